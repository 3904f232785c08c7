"""Checking that a state is one that play could reach, as far as counting can tell."""

from collections import Counter
from collections.abc import Iterator

from lore_widgets.games.lore.lore import LORE_SLOTS
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import DAYS, TRAITS
from lore_widgets.packs.sheets import Card


def audit(state: State) -> list[str]:
    return [*_miscounted(state), *_out_of_range(state)]


def _miscounted(state: State) -> Iterator[str]:
    pack = state.pack
    box = Counter[Card]()
    for deck in (pack.lore, pack.quests, pack.monsters, pack.events):
        box.update(deck)
    box.update((*pack.companions, *pack.relics, *pack.abilities))
    table = Counter(_cards_on_table(state))
    yield from (f"{card.name} is missing" for card in box - table)
    yield from (f"{card.name} is in two places" for card in table - box)
    actions = Counter(state.action_deck + state.action_row + state.action_discards)
    if actions != Counter(row.action for row in pack.actions for _ in range(row.copies)):
        yield "the Action cards are not those of the pack"


def _cards_on_table(state: State) -> Iterator[Card]:
    yield from (*state.quest_deck, *state.lore_deck, *state.ability_deck, *state.merchants)
    yield from (*state.event_deck, *state.event_discards, *state.companion_deck, *state.relic_deck)
    yield from filter(None, state.market)
    yield from (quest for pile in state.quest_piles for quest in pile)
    yield from (monster for deck in state.monster_decks for monster in deck)
    yield from (placed.card for slot in state.lore_board for placed in slot)
    for hero in state.heroes:
        yield from (*hero.abilities, *hero.events, *hero.dealt, *hero.completed)
        yield from (*hero.companions, *hero.relics, *hero.monsters)
        yield from (quest.card for quest in hero.quests)


def _out_of_range(state: State) -> Iterator[str]:
    seats = range(len(state.names))
    asked = [getattr(step, "seat", 0) for step in state.stack]
    if len(state.heroes) != len(seats) or any(seat not in seats for seat in (state.turn, *asked)):
        yield "the seats do not match the players"
    if not 1 <= state.day <= DAYS or len(state.monster_decks) != DAYS:
        yield f"the game lasts {DAYS} days"
    if len(state.lore_board) != LORE_SLOTS or len(state.quest_piles) != len(state.fields):
        yield "a board is incomplete"
    for name, hero in zip(state.names, state.heroes, strict=False):
        if hero.field not in range(len(state.fields)):
            yield f"{name} is on no field"
        if hero.gems < 0 or hero.renown < 1 or set(hero.traits) != set(TRAITS):
            yield f"{name}'s Character board is impossible"
        if any(quest.done not in range(len(quest.card.steps)) for quest in hero.quests):
            yield f"{name} has a Quest with too many steps marked"
