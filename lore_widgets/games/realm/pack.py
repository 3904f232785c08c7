"""A whole set of components, read from tables and checked."""

import functools
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.core.words import count
from lore_widgets.games.realm.board import FEATURES, UNREACHABLE, Board
from lore_widgets.games.realm.cards import Border, Character, DieFace, Limits, Quest, Space
from lore_widgets.games.realm.powers import POWERS
from lore_widgets.games.realm.terms import Power
from lore_widgets.packs.columns import unknown
from lore_widgets.packs.drafts import Draft, SheetPack
from lore_widgets.packs.sheets import PackError, Problem, Row, built_in_tables, read_sheet

SHEETS: dict[type[Row], range] = {
    Character: range(2, 201),
    Space: range(2, 101),
    Border: range(1, 401),
    Quest: range(1, 201),
    DieFace: range(1, 21),
    Limits: range(1, 2),
}
MEETINGS: tuple[Power, ...] = ("tempts", "loves", "pines", "envies")
"""The powers that act when their owner shares a space with the character that they name."""


class Pack(SheetPack):
    kinds = tuple(SHEETS)
    advice = (
        "A character's powers are listed with commas, in the words on the phrases sheet.",
        "The limits sheet holds the order of play, the cost of each terrain and the wound track.",
        "When you are done, upload this file on the setup screen of Arthur's Realm, "
        "or run: lore-widgets pack check FILE --game arthurs-realm",
    )

    characters: tuple[Character, ...]
    named: dict[str, int]
    """The number of each character."""
    board: Board
    quests: tuple[Quest, ...]
    die: tuple[int, ...]
    limits: Limits

    @functools.cached_property
    def capital(self) -> int:
        return self.board.named[self.limits.capital]

    @functools.cached_property
    def meetings(self) -> tuple[tuple[str, int, int], ...]:
        return tuple(
            (power, number, self.named[card.has[power]])
            for power in MEETINGS
            for number, card in enumerate(self.characters)
            if power in card.has
        )

    def find(self, kind: type[Printed], reference: str) -> Printed | None:
        return self.rows.get(reference)

    def glossary(self) -> list[list[str]]:
        blanks = {slot: f"<{slot}>" for slot in ("name", "number", "terrain")}
        rows = [["power", "meaning"]]
        for word, meaning in POWERS.items():
            value = "".join(
                f": {blank}" for slot, blank in blanks.items() if f"{{{slot}}}" in meaning
            )
            rows.append([word + value, meaning.format(**blanks)])
        return rows


def merge(draft: Draft, built_in: Pack) -> Pack:
    try:
        pack = read_pack(built_in.overlaid(draft))
    except PackError as error:
        draft.refuse(error.problems)
        raise
    draft.refuse([])
    draft.notes += draft.locate(_overlaps(pack.board.spaces))
    return pack


@functools.cache
def stand_in_pack() -> Pack:
    return read_pack(built_in_tables(files(__package__) / "stand_ins"))


def read_pack(tables: Tables) -> Pack:
    problems = [
        Problem(kind.sheet, None, None, f"It has {count(size, 'row')}, and takes {_between(span)}.")
        for kind, span in SHEETS.items()
        if (size := len(tables.get(kind.sheet, ()))) not in span
    ]
    _refuse(problems)
    sheets: dict[type[Row], Any] = {kind: read_sheet(kind, tables, problems) for kind in SHEETS}
    _refuse(problems)
    _refuse(list(_broken_references(sheets)))
    pack = Pack(
        tables={kind.sheet: [row.cells() for row in rows] for kind, rows in sheets.items()},
        rows={row.id: row for rows in sheets.values() for row in rows},
        characters=sheets[Character],
        named={card.name: card.index for card in sheets[Character]},
        board=Board(sheets[Space], sheets[Border]),
        quests=sheets[Quest],
        die=tuple(row.face for row in sheets[DieFace]),
        limits=sheets[Limits][0],
    )
    _refuse(list(_unplayable(pack)))
    return pack


def _between(span: range) -> str:
    return f"{span[0]} to {span[-1]}" if len(span) > 1 else f"just {span[0]}"


def _overlaps(spaces: Sequence[Space]) -> Iterator[Problem]:
    """A game can be played so in Python, but not on the map."""
    drawn: dict[tuple[int, int], Space] = {}
    for space in spaces:
        if (other := drawn.setdefault((space.column, space.row), space)) is not space:
            yield space.problem("column", f"{space.name} would be drawn over {other.name}.")


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise PackError(problems)


def _broken_references(sheets: dict[type[Row], Any]) -> Iterator[Problem]:
    people, places = ([row.name for row in sheets[kind]] for kind in (Character, Space))
    for kind, names in ((Character, people), (Space, places)):
        for row in sheets[kind]:
            if names.index(row.name) != row.index:
                yield row.problem("name", f"{row.name} is on this sheet twice.")
    references = [
        *((row, "starts", places) for row in sheets[Character] if row.starts),
        *((row, end, places) for row in sheets[Border] for end in ("first", "second")),
        *(
            (row, "character", people)
            for row in sheets[Quest]
            if row.kind in ("character", "rally")
        ),
        (sheets[Limits][0], "capital", places),
    ]
    for row, column, names in references:
        if (name := getattr(row, column)) not in names:
            yield row.problem(column, unknown(name, names) if name else "This cell needs a name.")
    for border in sheets[Border]:
        if border.first == border.second:
            yield border.problem("second", "A space cannot border itself.")
    for card in sheets[Character]:
        for word, value in card.own_powers.items():
            if fault := _power_fault(word, value, [name for name in people if name != card.name]):
                yield card.problem("powers", fault)


def _power_fault(word: str, value: str, others: Sequence[str]) -> str | None:
    if word not in POWERS:
        return unknown(word, POWERS)
    if "{number}" in POWERS[word]:
        return None if value in list("123456789") else f'Write "{word}: 2", with 1 to 9.'
    for slot, allowed in (("{name}", others), ("{terrain}", list(FEATURES))):
        if slot in POWERS[word]:
            return None if value in allowed else unknown(value or word, allowed)
    return f"{word} takes no value." if value else None


def _unplayable(pack: Pack) -> Iterator[Problem]:
    board = pack.board
    for space, distance in zip(board.spaces, board.distance[pack.capital], strict=True):
        if distance == UNREACHABLE:
            yield space.problem("name", f"No borders lead from {space.name} to the capital.")
    for side in ("loyal", "usurper"):
        if not any(
            card.allegiance == side and "pendragon" in card.has and card.basic and not card.by_quest
            for card in pack.characters
        ):
            message = f"The {side} side must start the basic game with a Pendragon."
            yield Problem("characters", None, None, message)
    for quest in pack.quests:
        if not quest.amount and quest.kind not in ("character", "Excalibur"):
            yield quest.problem("amount", f"A {quest.kind} card needs an amount of 1 or more.")
    for card in pack.characters:
        for power in ("waits", "reigns"):
            if power in card.has and not card.starts:
                yield card.problem("starts", f"A character who {power} needs a space to start in.")
        if card.allegiance == "either" and not card.by_quest:
            yield card.problem("by quest", "Only a Quest can reveal one who joins either side.")
        if len({"fay" in card.has, "domain" in card.has, card.allegiance == "fay"}) > 1:
            message = "The fay archetype, the fay allegiance and a domain go together."
            yield card.problem("archetype", message)
        elif (terrain := card.has.get("domain")) and FEATURES[terrain] not in board.features:
            yield card.problem("powers", f"No space has the feature {FEATURES[terrain]}.")
