"""Reading each player's numbers off the table, for ``scoring`` to add up."""

from lore_widgets.games.lore.scoring import Reward, Score, Tally, leaders_by, score_under
from lore_widgets.games.lore.state import State


def tally_of(state: State, seat: int) -> Tally:
    hero = state.heroes[seat]
    cubes = [(placed.starter, placed.flipper) for slot in state.lore_board for placed in slot]
    solo, started = cubes.count((seat, seat)), cubes.count((seat, None))
    return Tally(
        state.names[seat],
        lore_solo=solo,
        lore_shared=sum(seat in pair for pair in cubes) - solo - started,
        lore_started=started,
        quests=[quest.points for quest in hero.completed],
        quest_steps=sum(quest.done for quest in hero.quests),
        monsters=[monster.points for monster in hero.monsters],
        relics=[relic.points for relic in hero.relics],
        other=hero.points,
        renown=hero.renown,
        gems=hero.gems,
    )


def rewards_of(state: State) -> list[Reward]:
    """A tally does not count Abilities, so a reward for those names its leaders."""
    abilities = {n: len(hero.abilities) for n, hero in zip(state.names, state.heroes, strict=True)}
    return [
        Reward(card.name, card.points, leaders=leaders_by(abilities))
        if card.most == "abilities"
        else Reward(card.name, card.points, most=card.most)
        for card in state.pack.rewards
    ]


def score_table(state: State) -> Score:
    """The score if the game ended now."""
    tallies = [tally_of(state, seat) for seat in range(len(state.heroes))]
    return score_under(state.options, tallies, rewards_of(state))
