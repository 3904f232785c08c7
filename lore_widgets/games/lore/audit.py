"""Checking that a state is one that play could reach, as far as counting can tell."""

from collections import Counter
from collections.abc import Iterator, Sized

from lore_widgets.games.lore.action_row import SlideRow
from lore_widgets.games.lore.days import NextTurn
from lore_widgets.games.lore.duel import EndDuel, FaceMonster
from lore_widgets.games.lore.last_call import CallForRelics, EndGame, LastRelic
from lore_widgets.games.lore.lore import LORE_SLOTS
from lore_widgets.games.lore.setup import BeginGame
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.terms import DAYS, TRAITS
from lore_widgets.packs.sheets import Card

_LAST_STEPS = (BeginGame, NextTurn, CallForRelics, LastRelic, EndGame)
"""One of these lies under all the others, until the game is over."""


def audit(state: State) -> list[str]:
    return [*_miscounted(state), *_boards(state), *_heroes(state)] or [*_under_way(state)]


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


def _boards(state: State) -> Iterator[str]:
    pack = state.pack
    if not 1 <= state.day <= DAYS or len(state.monster_decks) != DAYS:
        yield f"the game lasts {DAYS} days"
    sizes: list[tuple[Sized, int]] = [
        (state.lore_board, LORE_SLOTS),
        (state.quest_piles, len(state.fields)),
        (state.action_row, len(pack.action_slots)),
        (state.market, pack.limits.abilities_for_sale),
    ]
    if any(len(board) != size for board, size in sizes):
        yield "a board is incomplete"
    seats = range(len(state.names))
    if len(state.heroes) != len(seats) or any(seat not in seats for seat in _seats(state)):
        yield "the seats do not match the players"


def _seats(state: State) -> Iterator[int]:
    yield state.turn
    yield from (owner for owner, _ in state.offers)
    yield from (getattr(step, "target", 0) for step in state.stack)
    yield from (seat for step in state.stack for seat in getattr(step, "waiting", ()))
    yield state.duel.seat if state.duel else 0
    for slot in state.lore_board:
        yield from (seat for placed in slot for seat in (placed.starter, placed.flipper or 0))


def _heroes(state: State) -> Iterator[str]:
    for name, hero in zip(state.names, state.heroes, strict=False):
        if hero.field not in range(len(state.fields)):
            yield f"{name} is on no field"
        if hero.gems < 0 or hero.renown < 1 or set(hero.traits) != set(TRAITS):
            yield f"{name}'s Character board is impossible"
        if any(quest.done not in range(len(quest.card.steps)) for quest in hero.quests):
            yield f"{name} has a Quest with too many steps marked"
        if not set(hero.used_once) <= set(hero.events):
            yield f"{name} has a cube on an Event that is not in hand"


def _under_way(state: State) -> Iterator[str]:
    """Whatever has begun on the table must have the step that ends it on the stack."""
    steps = Counter(map(type, state.stack))
    last = type(state.stack[0]) if state.stack else None
    endings = (None,) if state.result else _LAST_STEPS
    if last not in endings or sum(steps[kind] for kind in _LAST_STEPS) > 1:
        yield "the order of play is broken"
    if any(bool(hero.dealt) != (last is BeginGame) for hero in state.heroes):
        yield "the starting Quests are out of place"
    taken = state.action_taken
    if steps[SlideRow] != (taken is not None) or (taken or 0) not in range(len(state.action_row)):
        yield "the Action card in play is not in the row"
    if steps[EndDuel] != bool(state.duel) or (state.duel and not _can_end(state, state.duel)):
        yield "the duel cannot be finished"
    if any(card not in state.heroes[seat].events for seat, card in state.offers):
        yield "an Event on offer is not in hand"


def _can_end(state: State, duel: Duel) -> bool:
    rolled = duel.roll and duel.monster_roll
    if not rolled and FaceMonster(duel.seat) not in state.stack:
        return False
    if duel.monster:
        return duel.monster in state.monster_deck
    return any(quest.card is duel.quest for quest in state.heroes[duel.seat].quests)
