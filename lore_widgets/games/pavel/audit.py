"""Whatever would make a state impossible. Saves are held to it, and so are random games."""

from collections import Counter
from collections.abc import Iterator

from lore_widgets.games.pavel.state import MOST_ROUNDS, Hero, Mission, State
from lore_widgets.games.pavel.terms import STATS

MOST_POINTS = 20_000
"""Out of reach in play. A turn offers a move for each point, so a save must not claim more."""


def audit(state: State) -> list[str]:
    seats = range(len(state.names))
    if len(state.heroes) != len(seats):
        return ["the heroes and the players do not match"]
    problems = [problem for hero in state.heroes for problem in _hero(hero, seats)]
    if not 0 <= state.round <= state.rounds <= MOST_ROUNDS:
        problems.append(f"there is no round {state.round} of {state.rounds}")
    if state.reader not in seats or state.challenger not in (None, *seats):
        problems.append("the Reader or the Challenger has no seat")
    if state.reader == state.challenger:
        problems.append("the Reader is the Challenger")
    cards = [*state.deck, *state.discards, *state.played]
    cards += [card for hero in state.heroes for card in hero.hand]
    if state.mission:
        cards.append(state.mission.card)
        problems += _mission(state, state.mission, seats)
    if dict(Counter(cards)) != dict(Counter(state.pack.deck_for(len(seats)))):
        problems.append("cards have been made or lost")
    return problems


def _hero(hero: Hero, seats: range) -> Iterator[str]:
    name, stats = hero.card.name, hero.stats
    if len(stats) != len(STATS) or min(stats) < 0 or max(stats) > MOST_POINTS:
        yield f"{name} has impossible stats"
    if min(hero.meditations, hero.shields, hero.uses or 0, hero.wins, hero.lost[1]) < 0:
        yield f"{name} has less than none of something"
    if hero.loaded not in (0, 1, 6) or hero.lost[0] not in range(len(STATS)):
        yield f"{name} is under an effect that does not exist"
    if hero.mark is not None and hero.mark not in seats:
        yield f"{name} has bet against nobody"


def _mission(state: State, mission: Mission, seats: range) -> Iterator[str]:
    taking_part = {*mission.queue, *mission.members, *mission.drafted, *mission.votes}
    if state.reader in taking_part or not taking_part.issubset(seats):
        yield "the mission is open to somebody who cannot take part"
    elif not {mission.stat, *mission.other_stats.values()}.issubset(range(len(STATS))):
        yield "the mission takes a stat that does not exist"
    elif not mission.bids.keys() <= set(mission.members):
        yield "a bid is from somebody who was not asked"
    else:
        for seat, points in mission.bids.items():
            if not 0 <= points <= state.heroes[seat].stats[mission.stat_of(seat)]:
                yield f"{state.names[seat]} has bid more than they have"
    if mission.fate and mission.target < mission.floor:
        yield "the target is lower than a total that failed"
