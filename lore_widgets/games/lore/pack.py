"""A whole set of Lore's components, read from tables and checked."""

from collections.abc import Iterator
from typing import Any

from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.core.words import count
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.terms import Trait
from lore_widgets.games.lore.timings import AfterRival, InOwnDuel, InRivalDuel, OnTurn
from lore_widgets.packs.columns import LONGEST_LIST, unknown
from lore_widgets.packs.drafts import MOST_CARDS, SheetPack
from lore_widgets.packs.parser import parse
from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import PackError, Problem, Row, read_sheet

SHEETS: dict[type[Row], range] = {
    cards.Character: range(4, 41),
    cards.Field: range(3, 61),
    cards.LoreCard: range(1, MOST_CARDS),
    cards.Quest: range(8, MOST_CARDS),
    cards.Monster: range(1, MOST_CARDS),
    cards.Event: range(1, MOST_CARDS),
    cards.Companion: range(1, MOST_CARDS),
    cards.Relic: range(MOST_CARDS),
    cards.Ability: range(LONGEST_LIST + 1),
    cards.EndGameReward: range(13),
    cards.ActionCards: range(1, 31),
    cards.ActionSlot: range(1, 7),
    cards.TreasureFace: range(1, 21),
    cards.DuelFace: range(1, 21),
    cards.Limits: range(1, 2),
}
"""Each kind of row, and how many of them four players can play with."""

_TIMINGS = {
    "enchantment": (OnTurn, InOwnDuel),
    "reaction": (OnTurn, InOwnDuel, InRivalDuel, AfterRival),
    "co-op": (OnTurn, InRivalDuel, AfterRival),
}

Sheets = dict[type[Row], tuple[Any, ...]]


class Pack(SheetPack):
    kinds = tuple(SHEETS)
    advice = (
        "Type each effect as it is printed. Checking the pack shows how it was understood.",
        "The phrases sheet lists all that the game can do.",
        'Join effects with "and" or "or", and group them with brackets: '
        "(take a Relic and end your turn) or gain 1 gem.",
        'Where no phrase fits, write "by hand:" and then what the card says. '
        "The game shows those words, and the player carries them out.",
        "When you are done, upload this file on the app's cards page, "
        "or run: lore-widgets pack check FILE",
    )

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

    def find(self, kind: type[Printed], reference: str) -> Printed | None:
        return parse(kind, reference) if issubclass(kind, Phrase) else self.rows.get(reference)


def read_pack(tables: Tables) -> Pack:
    """Complete tables, such as a save holds, taken as they are."""
    sheets, problems = read_sheets(tables)
    if problems:
        raise PackError(problems)
    return assemble(sheets)


def read_sheets(tables: Tables) -> tuple[Sheets, list[Problem]]:
    """The rows that can be read, and all that would break a game."""
    if sum(map(len, tables.values())) > MOST_CARDS:
        message = f"With the stand-ins that fill it out, it has over {MOST_CARDS} rows."
        raise PackError([Problem("The pack", None, None, message)])
    problems: list[Problem] = []
    sheets: Sheets = {kind: read_sheet(kind, tables, problems) for kind in SHEETS}
    for kind, allowed in SHEETS.items():
        if (size := len(tables.get(kind.sheet, ()))) not in allowed:
            bound = f"at least {allowed[0]}" if size < allowed[0] else f"at most {allowed[-1]}"
            problems.append(
                Problem(kind.sheet, None, None, f"It has {count(size, 'row')}, and takes {bound}.")
            )
    copies = [row.copies for row in sheets[cards.ActionCards]]
    if len(copies) == len(tables.get("actions", ())) and sum(copies) < len(
        sheets[cards.ActionSlot]
    ):
        problems.append(Problem("actions", None, "copies", "Too few to fill the Action row."))
    abilities = [cells.get("name", "") for cells in tables.get("abilities", ())]
    for rows in sheets.values():
        problems += [row.problem(*fault) for row in rows for fault in _faults(row, abilities)]
    return sheets, problems


def assemble(sheets: Sheets) -> Pack:
    decks: dict[str, Any] = {kind.sheet.replace(" ", "_"): rows for kind, rows in sheets.items()}
    duel_dice = decks.pop("duel_dice")
    decks["dueling_die"] = tuple(face.dueling_die for face in duel_dice)
    decks["monster_die"] = tuple(face.monster_die for face in duel_dice)
    decks["treasure_die"] = tuple(face.reward for face in decks["treasure_die"])
    decks["action_slots"] = tuple(sorted(decks["action_slots"], key=lambda row: row.slot))
    decks["limits"] = decks["limits"][0]
    return Pack(
        tables={kind.sheet: [row.cells() for row in rows] for kind, rows in sheets.items()},
        rows={row.id: row for rows in sheets.values() for row in rows},
        **decks,
    )


def _faults(row: Row, abilities: list[str]) -> Iterator[tuple[str, str]]:
    """What is wrong between the cells of a row, as a column and a message."""
    match row:
        case cards.Field():
            if strangers := [name for name in row.abilities if name not in abilities]:
                advice = " ".join(unknown(name, abilities) for name in strangers[:3])
                yield "abilities", f"Not on the abilities sheet. {advice}"
        case cards.Quest() if row.monster and row.steps[-1] != "duel":
            yield "steps", "A Monster Quest must end in a duel."
        case cards.Event() if row.kind in _TIMINGS:
            if not isinstance(row.when, _TIMINGS[row.kind]):
                allowed = "; ".join(timing.wording for timing in _TIMINGS[row.kind])
                allowed = allowed.replace("{deed}", "…")
                yield "when", f"Say when this {row.kind} card is played: {allowed}."
