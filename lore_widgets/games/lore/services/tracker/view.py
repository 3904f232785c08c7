"""What the tracker's page is given to draw."""

from fractions import Fraction
from typing import Annotated, TypedDict

import msgspec

from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.core.views import Json
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.odds import AURA_STRENGTH, BOOSTS
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.services.tracker import record
from lore_widgets.games.lore.services.tracker.duel import TableDuel, auras, companion_strength
from lore_widgets.games.lore.services.tracker.game import BoxedGame
from lore_widgets.games.lore.services.tracker.guide import checklist, what_follows
from lore_widgets.games.lore.strength import Outcome
from lore_widgets.games.lore.terms import TIMES, Time, Trait
from lore_widgets.games.lore.view_types import Figures

FoeFields = Annotated[Json, record.TrackedFoe]
HeroFields = Annotated[Json, record.HeroSheet]


class TrackedHero(TypedDict):
    name: str
    colour: record.CubeColour
    sheet: HeroFields | None
    """None until it is entered."""
    aura: int
    """The strength that its auras add at this time of day."""
    companion: int


class TrackedRoll(TypedDict):
    hero: int
    monster: int
    outcome: Outcome


class TrackedDuel(TypedDict):
    foe: FoeFields
    active_abilities: int
    boosts: list[float]
    bonus: int
    monster_bonus: int
    roll: Trait | None
    monster_roll: Trait | None
    grid: list[list[TrackedRoll]]
    odds: dict[Outcome, float]
    figures: Figures | None
    follows: list[str]
    raisable: list[Trait]


class TrackedGame(TypedDict):
    id: str
    checklist: list[tuple[str, str]]
    ticked: list[int]
    begun: bool
    over: bool
    turn: int
    day: int
    time: Time
    seat: int
    next_seat: int | None
    reminders: list[tuple[str, str]]
    """Each after the name of its symbol."""
    heroes: list[TrackedHero]
    duel: TrackedDuel | None
    foes: list[FoeFields]
    """Those met before, and then the owner's for today."""
    latest: str
    can_undo: bool


class OwnCards(TypedDict):
    """Those of the owner's pack that are not stand-ins."""

    characters: list[HeroFields]
    companions: list[tuple[str, Annotated[Json, record.TrackedCompanion]]]


def own_cards(pack: Pack | None) -> OwnCards:
    characters = [card for card in pack.characters if not card.stand_in] if pack else []
    companions = [card for card in pack.companions if not card.stand_in] if pack else []
    return {
        "characters": [
            _fields(card, record.HeroSheet) | {"character": card.name[:LONGEST_NAME]}
            for card in characters
        ],
        "companions": [(card.name, _fields(card, record.TrackedCompanion)) for card in companions],
    }


def view(game: BoxedGame, pack: Pack | None) -> TrackedGame:
    day, time, seat = game.clock()
    duel = game.duel
    return {
        "id": game.record.id,
        "checklist": checklist(len(game.names)),
        "ticked": sorted(game.ticked),
        "begun": game.first is not None,
        "over": game.over,
        "turn": game.turn,
        "day": day,
        "time": time,
        "seat": seat,
        "next_seat": game.clock(game.turn + 1)[2] if game.turn + 1 < game.turns else None,
        "reminders": _reminders(game),
        "heroes": [
            {
                "name": player.name,
                "colour": player.colour,
                "sheet": msgspec.to_builtins(hero),
                "aura": AURA_STRENGTH * auras(hero).count(time) if hero else 0,
                "companion": companion_strength(hero) if hero else 0,
            }
            for player, hero in zip(game.record.players, game.heroes, strict=True)
        ],
        "duel": _duel(duel, game.heroes[seat] or duel.hero, pack) if duel else None,
        "foes": msgspec.to_builtins(list(dict.fromkeys([*game.known, *_own_foes(pack, day)]))),
        "latest": game.latest,
        "can_undo": bool(game.record.entries),
    }


def _fields(card: object, kind: type[msgspec.Struct]) -> Json:
    """Those of a stored kind, as far as the card has them."""
    fields = msgspec.structs.fields(kind)
    return {field.name: getattr(card, field.name, field.default) for field in fields}


def _reminders(game: BoxedGame) -> list[tuple[str, str]]:
    day, time, seat = game.clock()
    if game.over:
        return []
    if game.turn < len(game.names):
        return [("quest", "First take one of your starting Quest's rewards.")]
    if game.turn + 1 == game.turns:
        return [("points", "This is the last turn of the game.")]
    if seat != game.first:
        return []
    if time == TIMES[0]:
        return [("monster", f"A new day: change to the Day {day} Monster deck, and move to dawn.")]
    return [(time, f"Move the time marker on to {time}.")]


def _own_foes(pack: Pack | None, day: int) -> list[record.TrackedFoe]:
    if not pack:
        return []
    foes: list[tuple[Foe, str, bool]] = [
        (card, card.name, False) for card in pack.monsters if card.day == day
    ]
    foes += [(card, card.monster, True) for card in pack.quests if card.monster]
    return [
        record.TrackedFoe(name[:LONGEST_NAME], (card.red, card.green, card.blue), card.aura, quest)
        for card, name, quest in foes
        if not card.stand_in
    ]


def _duel(duel: TableDuel, hero: record.HeroSheet, pack: Pack | None) -> TrackedDuel:
    working, reckoning = duel.matchup().working(pack), duel.reckoning()
    figures: Figures | None = None
    if reckoning and duel.roll and duel.monster_roll:
        figures = {
            "roll": duel.roll,
            "monster_roll": duel.monster_roll,
            "hero": [list(term) for term in reckoning.hero],
            "monster": [list(term) for term in reckoning.monster],
            "outcome": reckoning.outcome,
        }
    return {
        "foe": msgspec.to_builtins(duel.foe),
        "active_abilities": duel.active_abilities,
        "boosts": list(BOOSTS),
        "bonus": duel.bonus,
        "monster_bonus": duel.monster_bonus,
        "roll": duel.roll,
        "monster_roll": duel.monster_roll,
        "grid": [
            [
                {"hero": mine["total"], "monster": theirs["total"], "outcome": outcome}
                for theirs, outcome in zip(working["monster"], line, strict=True)
            ]
            for mine, line in zip(working["hero"], working["grid"], strict=True)
        ],
        "odds": {
            outcome: float(Fraction(chance["exact"]))
            for outcome, chance in working["odds"][duel.time].items()
        },
        "figures": figures,
        "follows": what_follows(reckoning.outcome, quest=duel.foe.quest) if reckoning else [],
        "raisable": duel.raisable(hero),
    }
