"""The table as one seat sees it, a section for each board."""

import functools
from collections.abc import Sequence

from msgspec import to_builtins

from lore_widgets.core.log import Entry
from lore_widgets.games.lore import view_types as shown
from lore_widgets.games.lore.abilities import active_abilities
from lore_widgets.games.lore.cards import Field
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.deeds import faces_monster
from lore_widgets.games.lore.duel import figures, foe_name
from lore_widgets.games.lore.endgame import RunningScore, running_score, score_table
from lore_widgets.games.lore.foresight import duel_chances
from lore_widgets.games.lore.odds import boost_for
from lore_widgets.games.lore.state import Duel, PlacedLore, State
from lore_widgets.games.lore.strength import outlook, reckon, tie_winner
from lore_widgets.games.lore.terms import ACTION_NAMES, TRAITS
from lore_widgets.packs.faces import face, wording
from lore_widgets.packs.sheets import Card

_NEWSWORTHY = {"event", "flip", "relic", "play", "roll", "complete", "duel"}
_NEWS_REACH = 16

_UNAVAILABLE = {
    "field": "You move once a turn, after the Event phase and before your action.",
    "event-deck": "You may draw an Event as your turn begins, if your field's aura matches.",
    "action": "You take one Action card a turn, after moving or staying.",
    "slot": "Starting or flipping a Lore card takes a Lore action.",
    "abilities": "Abilities are bought with a Merchant action.",
    "aura": "The second aura is unlocked with a Merchant action.",
    "trait": "Traits rise through cards, Abilities and duels that you do not win.",
    "companions": "A Companion action takes the top Companion. You may part as your turn ends.",
    "monsters": "A Duel action challenges the top Monster.",
    "quests": "A Quest action takes the Quest beside your field. Its steps are marked in order.",
}
"""Why each kind of thing is out of reach when the decision at hand is about something else."""


def view(state: State, seat: int | None) -> shown.LoreView:
    score = running_score(state)
    # The hero for whom each field's boost and the odds against the Monster are worked out.
    challenger = state.turn if seat is None else seat
    return {
        "clock": {"day": state.day, "time": state.time, "turn": state.turn},
        "fields": _fields(state, challenger),
        "lore": {
            "deck": len(state.lore_deck),
            "slots": [[*map(_placed, pile)] if pile else [] for pile in state.lore_board],
        },
        "merchant": _merchant(state),
        "actions": _actions(state),
        "decks": _decks(state, challenger),
        "heroes": [_hero(state, each, score, own=each == seat) for each in range(len(state.names))],
        "tokens": [hero.character.emblem for hero in state.heroes],
        "unavailable": _UNAVAILABLE.copy(),
        "duel": _duel(state, state.duel) if state.duel else None,
        "news": _news(state),
        "rewards": [*map(_reward, state.pack.rewards, score.leaders)],
        "score": to_builtins(score_table(state)) if state.result else None,
    }


def _reward(card: Card, leaders: Sequence[str]) -> shown.Reward:
    reward = face(card)
    reward["leaders"] = list(leaders)
    return reward


def _top(state: State, cards: Sequence[Card]) -> shown.Face | None:
    return face(cards[-1]) if cards and not state.options.face_down else None


def _fields(state: State, challenger: int) -> list[shown.FieldView]:
    fields: list[shown.FieldView] = []
    for field, quests in zip(state.fields, state.quest_piles, strict=True):
        active: list[shown.ActiveAbility] = []
        for card in state.heroes[challenger].abilities:
            if card.name in field.abilities:
                active.append({"name": card.name, "emblem": card.emblem})
        fields.append(
            {
                "card": face(field),
                "glowing": state.time in field.auras,
                "active": active,
                "boost": boost_for(len(active)),
                "quests": {"count": len(quests), "top": _top(state, quests)},
                "seats": [],
            }
        )
    for seat, hero in enumerate(state.heroes):
        fields[hero.field]["seats"].append(seat)
    return fields


def _placed(placed: PlacedLore) -> shown.PlacedLore:
    card = None if placed.flipper is None else face(placed.card)
    return {"card": card, "starter": placed.starter, "flipper": placed.flipper}


def _ability(state: State, card: Card) -> shown.Ability:
    ability = face(card)
    ability["active_at"] = list(_active_at(state.fields, card))
    return ability


@functools.lru_cache(maxsize=512)
def _active_at(fields: tuple[Field, ...], ability: Card) -> tuple[str, ...]:
    return tuple(field.name for field in fields if ability.name in field.abilities)


def _merchant(state: State) -> shown.Merchant:
    return {
        "deck": len(state.ability_deck),
        "market": [_ability(state, card) if card else None for card in state.market],
        "character": face(state.merchants[-1]) if state.merchants else None,
        "characters": len(state.merchants),
        "away": state.merchant_face_down,
        "aura_price": state.pack.limits.second_aura_price,
    }


def _actions(state: State) -> list[shown.ActionCard]:
    slots = state.pack.action_slots
    return [
        {
            "action": action,
            "name": ACTION_NAMES[action],
            "cost": wording(cost) if (cost := slots[slot].requirement) else None,
            "taken": slot == state.action_taken,
        }
        for slot, action in enumerate(state.action_row)
    ]


def _decks(state: State, challenger: int) -> shown.Decks:
    deck, companions = state.monster_deck, state.companion_deck
    monsters: shown.MonsterPile = {"count": len(deck), "top": _top(state, deck)}
    if monsters["top"]:
        monsters["odds"] = _odds(state, Duel(seat=challenger, monster=deck[-1]))
    return {
        "events": len(state.event_deck),
        "event_discards": len(state.event_discards),
        "relics": len(state.relic_deck),
        "companions": {"count": len(companions), "top": _top(state, companions)},
        "monsters": monsters,
    }


def _hero(state: State, seat: int, score: RunningScore, own: bool) -> shown.Hero:
    hero, name, limits = state.heroes[seat], state.names[seat], state.pack.limits
    active = active_abilities(state, seat)
    abilities, events, quests, companions = [], [], [], []
    for ability in hero.abilities:
        abilities.append(seen := _ability(state, ability))
        seen["active"] = ability in active
    for event in hero.events:
        events.append(seen := face(event))
        seen["used_once"] = event in hero.used_once
    for quest in hero.quests:
        quests.append(seen := face(quest.card))
        seen["done"] = quest.done
        if faces_monster(quest):
            seen["odds"] = _odds(state, Duel(seat=seat, quest=quest.card))
    for companion in hero.companions:
        companions.append(seen := face(companion))
        seen["gives"] = strength_of(companion, hero)
    return {
        "seat": seat,
        "name": name,
        "character": face(hero.character),
        "field": hero.field,
        "traits": hero.traits.copy(),
        "renown": hero.renown,
        "gems": hero.gems,
        "second_aura": hero.second_aura,
        "highest_trait": limits.highest_trait,
        "ability_slots": limits.ability_slots,
        "boost": boost_for(len(active)),
        "wins_ties_with": tie_winner(state, seat),
        "abilities": abilities,
        "events": events,
        "dealt": [*map(face, hero.dealt)] if hero.dealt and own else [],
        "quests": quests,
        "completed": [*map(face, hero.completed)] if hero.completed else [],
        "companions": companions,
        "relics": [*map(face, hero.relics)] if hero.relics else [],
        "monsters": [*map(face, hero.monsters)] if hero.monsters else [],
        "score": score.totals[seat],
        "score_lines": [*map(dict.copy, score.lines[seat])],
    }


def _odds(state: State, duel: Duel) -> shown.Odds:
    win, tie, lose = duel_chances(state, duel).floats
    return {"win": win, "tie": tie, "lose": lose}


def _duel(state: State, duel: Duel) -> shown.Duel:
    grid = outlook(state, duel)
    return {
        "seat": duel.seat,
        "foe": face(duel.foe),
        "name": foe_name(duel),
        "figures": figures(duel, reckon(state, duel)) if duel.roll else None,
        "odds": _odds(state, duel),
        "grid": to_builtins([[grid[mine, theirs] for theirs in TRAITS] for mine in TRAITS]),
    }


def _news(state: State) -> list[shown.News]:
    """The latest cards shown and dice rolled, in full, for the table to hold up."""
    start = max(0, len(state.log) - _NEWS_REACH)
    recent = enumerate(state.log[start:], start)
    return [
        _headline(state, number, entry) for number, entry in recent if entry.kind in _NEWSWORTHY
    ]


def _headline(state: State, number: int, entry: Entry) -> shown.News:
    card = state.pack.rows.get(entry.card)
    return {
        "number": number,
        "kind": entry.kind,
        "seat": entry.seat,
        "text": entry.text,
        "card": face(card) if isinstance(card, Card) else None,
        "detail": to_builtins(entry.detail),
    }
