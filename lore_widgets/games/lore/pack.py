"""A whole set of Lore's components, read from tables and checked."""

from collections.abc import Iterator
from typing import Any

from lore_widgets.core import rules
from lore_widgets.core.errors import suggest
from lore_widgets.core.printed import Printed
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.terms import DAYS, Trait
from lore_widgets.games.lore.timings import AfterRival, InOwnDuel, InRivalDuel, OnTurn
from lore_widgets.packs.parser import parse
from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import PackError, Problem, Row, read_sheet

SHEETS: dict[type[Row], int] = {
    cards.Character: 4,
    cards.Field: 3,
    cards.LoreCard: 1,
    cards.Quest: 8,
    cards.Monster: 1,
    cards.Event: 1,
    cards.Companion: 1,
    cards.Relic: 0,
    cards.Ability: 0,
    cards.EndGameReward: 0,
    cards.ActionCards: 1,
    cards.ActionSlot: 1,
    cards.TreasureFace: 1,
    cards.DuelFace: 1,
    cards.Limits: 1,
}
"""Each kind of row, and the fewest that four players can play with."""

_TIMINGS = {
    "enchantment": (OnTurn, InOwnDuel),
    "reaction": (OnTurn, InOwnDuel, InRivalDuel, AfterRival),
    "co-op": (OnTurn, InRivalDuel, AfterRival),
}


class Pack(rules.Pack):
    rows: dict[str, Row]
    characters: tuple[cards.Character, ...]
    fields: tuple[cards.Field, ...]
    lore: tuple[cards.LoreCard, ...]
    quests: tuple[cards.Quest, ...]
    monsters: tuple[cards.Monster, ...]
    events: tuple[cards.Event, ...]
    companions: tuple[cards.Companion, ...]
    relics: tuple[cards.Relic, ...]
    abilities: tuple[cards.Ability, ...]
    rewards: tuple[cards.EndGameReward, ...]
    actions: tuple[cards.ActionCards, ...]
    action_slots: tuple[cards.ActionSlot, ...]
    treasure_die: tuple[Effect, ...]
    dueling_die: tuple[Trait, ...]
    monster_die: tuple[Trait, ...]
    limits: cards.Limits

    def resolve(self, kind: type[Printed], reference: str) -> Printed:
        if issubclass(kind, Phrase):
            return parse(kind, reference)
        if not isinstance(row := self.rows.get(reference), kind):
            raise ValueError(f"the pack has no card {reference:.40}")
        return row


def read_pack(tables: rules.Tables) -> Pack:
    problems: list[Problem] = []
    sheets: dict[str, Any] = {
        kind.sheet.replace(" ", "_"): read_sheet(kind, tables, problems) for kind in SHEETS
    }
    for kind, fewest in SHEETS.items():
        if len(tables.get(kind.sheet, ())) < fewest:
            problems.append(Problem(kind.sheet, None, None, f"It needs at least {fewest} rows."))
    rows = {row.id: row for sheet in sheets.values() for row in sheet}
    abilities = [cells.get("name", "").strip() for cells in tables.get("abilities", ())]
    for row in rows.values():
        number = int(row.id.rpartition(":")[2]) + 2
        problems += [Problem(row.sheet, number, *fault) for fault in _faults(row, abilities)]
    if problems:
        raise PackError(problems)
    if sum(row.copies for row in sheets["actions"]) < len(sheets["action_slots"]):
        raise PackError([Problem("actions", None, "copies", "Too few to fill the Action row.")])

    duel_dice = sheets.pop("duel_dice")
    sheets["dueling_die"] = tuple(face.dueling_die for face in duel_dice)
    sheets["monster_die"] = tuple(face.monster_die for face in duel_dice)
    sheets["treasure_die"] = tuple(face.reward for face in sheets["treasure_die"])
    sheets["limits"] = sheets["limits"][0]
    return Pack(tables=tables, rows=rows, **sheets)


def _faults(row: Row, abilities: list[str]) -> Iterator[tuple[str, str]]:
    """What is wrong between the cells of a row, as a column and a message."""
    match row:
        case cards.Field():
            for name in row.abilities:
                if name not in abilities:
                    yield "abilities", f"{name}: no such Ability. {suggest(name, abilities)}"
        case cards.Monster() if not 1 <= row.day <= DAYS:
            yield "day", f"The day must be 1 to {DAYS}."
        case cards.Character() if row.renown < 1:
            yield "renown", "Renown starts at 1 or more."
        case cards.Quest() if row.monster and row.steps[-1] != "duel":
            yield "steps", "A Monster Quest must end in a duel."
        case cards.Event() if row.kind in _TIMINGS:
            if not isinstance(row.when, _TIMINGS[row.kind]):
                allowed = "; ".join(timing.wording for timing in _TIMINGS[row.kind])
                yield "when", f"A {row.kind} card needs one of: {allowed}."
