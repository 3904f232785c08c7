"""Game Setup: the heroes, the Quest Length and the deck."""

from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.cards import HeroCard
from lore_widgets.games.pavel.heroes import ChooseAbility, printed_ability
from lore_widgets.games.pavel.pack import Pack
from lore_widgets.games.pavel.rounds import BeginRound
from lore_widgets.games.pavel.state import MOST_ROUNDS, Hero, Options, State

ROUNDS_OVER_PLAYERS = 5
"""The usual length, which takes in one shop."""


def set_up(names: tuple[str, ...], chance: Chance, pack: Pack, options: Options) -> State:
    if options.rounds is not None and not 1 <= options.rounds <= MOST_ROUNDS:
        raise SetupError(f"The Quest Length is 1 to {MOST_ROUNDS} rounds, not {options.rounds}.")
    seats = range(len(names))
    cards = _heroes(pack, options.characters, len(names), chance)
    state = State(
        names=names,
        chance=chance,
        pack=pack,
        options=options,
        heroes=[
            Hero(card=card, soul=card.soul, stats=card.stats, ability=card.power) for card in cards
        ],
        deck=chance.shuffled(pack.deck_for(len(names))),
        rounds=options.rounds or len(names) + ROUNDS_OVER_PLAYERS,
    )
    for seat in seats:
        state.equip(seat, printed_ability(state, seat))
    choosing = [seat for seat in seats if cards[seat].power.alternatives(state, seat)]
    state.push(*map(ChooseAbility, choosing), Gather(), BeginRound())
    return state


class Gather(Step, frozen=True):
    def run(self, state: State) -> None:
        for seat, hero in enumerate(state.heroes):
            hero.card.power.on_start(state, seat)


def _heroes(pack: Pack, wanted: tuple[str, ...], seats: int, chance: Chance) -> list[HeroCard]:
    if len(wanted) > seats:
        raise SetupError(f"There are {len(wanted)} heroes for {seats} players.")
    if len(pack.heroes) < seats:
        raise SetupError(f"This pack has too few heroes for {seats} players: each needs one.")
    chosen = [_named(pack, name) if name else None for name in wanted]
    for card in filter(None, chosen):
        if chosen.count(card) > 1:
            raise SetupError(f"Two players cannot both be {card.name}.")
    spare = chance.shuffled([card for card in pack.heroes if card not in chosen])
    return [card or spare.pop() for card in chosen + [None] * (seats - len(chosen))]


def _named(pack: Pack, name: str) -> HeroCard:
    for card in pack.heroes:
        if card.name.casefold() == name.strip().casefold():
            return card
    advice = suggest(name, [card.name for card in pack.heroes])
    raise SetupError(f"There is no hero called {name:.40}. {advice}")
