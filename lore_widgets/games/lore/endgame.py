"""Reading each player's numbers off the table, for ``scoring`` to add up."""

import functools
import operator
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from lore_widgets.games.lore.cards import EndGameReward
from lore_widgets.games.lore.scoring import (
    HouseRules,
    Reward,
    Score,
    Tally,
    awards_and_lines,
    leaders_by,
    score_under,
    total_of,
)
from lore_widgets.games.lore.state import State

Counts = tuple[Any, ...]
"""The fields of a ``Tally``, in order. They are quicker to make and to compare."""

_tally = functools.lru_cache(maxsize=1024)(Tally)
_reward = functools.lru_cache(maxsize=256)(Reward)
_points = operator.attrgetter("points")
_renown = operator.attrgetter("renown")


class RunningScore(NamedTuple):
    """What the table shows of the score during a game."""

    totals: tuple[float, ...]
    """By seat, as are the lines."""
    lines: tuple[list[dict[str, Any]], ...]
    """The fields of each ``Line`` that scores. Copy them, for they are remembered."""
    leaders: tuple[tuple[str, ...], ...]
    """Of each End Game Reward."""


def tally_of(state: State, seat: int) -> Tally:
    hero = state.heroes[seat]
    return _tally(*_counts(state, seat, hero.renown, hero.gems))


def rewards_of(state: State) -> list[Reward]:
    abilities = [len(hero.abilities) for hero in state.heroes]
    return _rewards(state.pack.rewards, state.names, abilities)


def score_table(state: State) -> Score:
    """The score if the game ended now."""
    tallies = [tally_of(state, seat) for seat in range(len(state.heroes))]
    return score_under(state.options, tallies, rewards_of(state))


def running_score(state: State) -> RunningScore:
    """Most moves leave it as it was, so it is remembered."""
    rules, reward_cards = state.options, state.pack.rewards
    matter, most_renown = _what_matters(rules, reward_cards), max(map(_renown, state.heroes))
    counts, abilities = [], []
    for seat, hero in enumerate(state.heroes):
        # Unless it scores points, all that matters of Renown is who has the most.
        renown = hero.renown if rules.points_per_renown else int(hero.renown == most_renown > 0)
        counts.append(_counts(state, seat, renown, hero.gems if "gems" in matter else 0))
        abilities.append(len(hero.abilities) if "abilities" in matter else 0)
    return _running_score(rules, reward_cards, tuple(counts), tuple(abilities))


@functools.lru_cache(maxsize=64)
def _what_matters(rules: HouseRules, reward_cards: tuple[EndGameReward, ...]) -> set[str]:
    """Gems and Abilities come and go at most moves, and in most games they score nothing."""
    return {card.most for card in reward_cards} | ({"gems"} if rules.gems_per_point else set())


@functools.lru_cache(maxsize=64)
def _running_score(
    rules: HouseRules,
    reward_cards: tuple[EndGameReward, ...],
    counts: tuple[Counts, ...],
    abilities: tuple[int, ...],
) -> RunningScore:
    players = {each[0]: _tally(*each) for each in counts}
    awards, breakdown = awards_and_lines(rules, players, _rewards(reward_cards, players, abilities))
    scoring = [[{**vars(line)} for line in lines if line.points] for lines in breakdown.values()]
    leaders = [tuple(award.leaders) for award in awards]
    return RunningScore(tuple(map(total_of, breakdown.values())), tuple(scoring), tuple(leaders))


def _counts(state: State, seat: int, renown: int, gems: int) -> Counts:
    hero, solo, shared, started, steps = state.heroes[seat], 0, 0, 0, 0
    for slot in state.lore_board:
        for placed in slot:
            if placed.starter != seat:
                shared += placed.flipper == seat
            elif placed.flipper is None:
                started += 1
            elif placed.flipper == seat:
                solo += 1
            else:
                shared += 1
    for quest in hero.quests:
        steps += quest.done
    return (
        state.names[seat],
        solo,
        shared,
        tuple(map(_points, hero.completed)) if hero.completed else (),
        steps,
        tuple(map(_points, hero.monsters)) if hero.monsters else (),
        tuple(map(_points, hero.relics)) if hero.relics else (),
        hero.points,
        renown,
        gems,
        started,
    )


def _rewards(
    reward_cards: Sequence[EndGameReward], names: Iterable[str], abilities: Sequence[int]
) -> list[Reward]:
    """A tally does not count Abilities, so a reward for those names its leaders."""
    counts = dict(zip(names, abilities, strict=True))
    return [
        _reward(card.name, card.points, None, tuple(leaders_by(counts)))
        if card.most == "abilities"
        else _reward(card.name, card.points, card.most)
        for card in reward_cards
    ]
