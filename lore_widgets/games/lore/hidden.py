"""Dealing again the cards that a seat cannot see, for bots and for testing views."""

from typing import Any

from msgspec.structs import replace

from lore_widgets.core.chance import Chance
from lore_widgets.games.lore.state import State


def reshuffle_hidden(state: State, seat: int | None) -> None:
    """Nothing is remembered: a card seen going under a deck may turn up anywhere in it."""
    chance = state.chance
    face_up = 0 if state.options.face_down else 1
    for deck in (state.action_deck, state.ability_deck, state.event_deck, state.relic_deck):
        _redeal(chance, [(deck, 0)])
    _redeal(chance, [(state.companion_deck, face_up)])
    dueling = int(bool(state.duel and state.duel.monster))
    for day, monsters in enumerate(state.monster_decks, 1):
        _redeal(chance, [(monsters, max(face_up, dueling) if day == state.day else 0)])

    others = [hero.dealt for each, hero in enumerate(state.heroes) if each != seat]
    face_down = [(pile, 0) for pile in (state.quest_deck, *others)]
    _redeal(chance, face_down + [(pile, face_up) for pile in state.quest_piles])

    started = [slot for slot in state.lore_board if slot and slot[-1].flipper is None]
    cards = [slot[-1].card for slot in started]
    _redeal(chance, [(state.lore_deck, 0), (cards, 0)])
    for slot, card in zip(started, cards, strict=True):
        slot[-1] = replace(slot[-1], card=card)


def _redeal(chance: Chance, piles: list[tuple[list[Any], int]]) -> None:
    """Shuffle piles together in place, leaving alone that many cards on the top of each."""
    hidden = [(pile, max(0, len(pile) - shown)) for pile, shown in piles]
    in_order = sorted((card for pile, size in hidden for card in pile[:size]), key=_identity)
    pool = chance.shuffled(in_order)
    for pile, size in hidden:
        pile[:size], pool = pool[:size], pool[size:]


def _identity(card: object) -> str:
    return str(getattr(card, "id", card))
