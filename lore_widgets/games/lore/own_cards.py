"""An owner's cards, with stand-ins for what they leave out, and the slips to warn them of.

A save is held only to ``pack.read_pack``, so a check that is added here strands none.
"""

import contextlib
from collections.abc import Iterator

from lore_widgets.core.rules import Tables
from lore_widgets.core.words import count
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.loops import endless_effects
from lore_widgets.games.lore.pack import SHEETS, Pack, Sheets, assemble, read_sheets
from lore_widgets.games.lore.readings import misfits, readings
from lore_widgets.games.lore.setup import FIELD_COUNTS
from lore_widgets.games.lore.terms import DAYS, TRAITS
from lore_widgets.packs.columns import unknown
from lore_widgets.packs.drafts import Draft
from lore_widgets.packs.grids import key
from lore_widgets.packs.sheets import FIRST_ROW, STAND_IN, Problem, Row

MOST_QUEST_STEPS = 6
DECK_EMBLEMS = {
    "characters": "hooded-figure",
    "fields": "forest",
    "lore": "open-book",
    "quests": "scroll-quill",
    "monsters": "crowned-skull",
    "events": "star-swirl",
    "companions": "three-friends",
    "relics": "amphora",
    "abilities": "enlightenment",
    "rewards": "laurel-crown",
}

Cells = dict[str, str]


def merge(draft: Draft, built_in: Pack) -> Pack:
    """A sheet with rows is that whole deck. Any other sheet is the built-in one."""
    tables: Tables = {}
    notes: list[Problem] = []
    for kind in SHEETS:
        stand_ins = [cells.copy() for cells in built_in.tables[kind.sheet]]
        own = [_regular(kind, each.cells, stand_ins) for each in draft.sheets.get(kind.sheet, [])]
        extra = _top_up(kind, own, stand_ins) if own else stand_ins
        if own and extra:
            message = f"Too few for a game, so it has {count(len(extra), 'stand-in')} as well."
            notes.append(Problem(kind.sheet, None, None, message))
        tables[kind.sheet] = own + extra
    notes += _choose_emblems(tables, built_in)
    former = [each.cells for each in draft.replaced.get("abilities", [])]
    notes += _link_abilities(tables, [*built_in.tables["abilities"], *former])
    sheets, problems = read_sheets(tables)
    for odd in _odd_sets(tables):
        (problems if odd.row == FIRST_ROW else notes).append(odd)
    draft.refuse([*problems, *_slips(sheets), *misfits(draft, sheets), *endless_effects(sheets)])
    draft.notes += draft.locate([*notes, *readings(draft, sheets)])
    return assemble(sheets)


def _regular(kind: type[Row], written: Cells, stand_ins: list[Cells]) -> Cells:
    """Each cell in its regular spelling, and the stand-in mark only if the row is unchanged."""
    cells = stand_ins[0] | {STAND_IN: ""} | written if kind.settings else written.copy()
    for heading, column in kind.columns().items():
        with contextlib.suppress(ValueError):  # It is reported when the sheets are read.
            cells[heading] = column.write(column.read(cells.get(heading, "")))
    cells = {heading: cell for heading, cell in cells.items() if cell}
    if cells.get(STAND_IN) == "yes" and _substance(cells) not in map(_substance, stand_ins):
        del cells[STAND_IN]
    return cells


def _substance(cells: Cells) -> Cells:
    """A stand-in is one still, with another picture, name case or list of Abilities."""
    return {h: cell.casefold() for h, cell in cells.items() if h not in ("emblem", "abilities")}


def _top_up(kind: type[Row], own: list[Cells], stand_ins: list[Cells]) -> list[Cells]:
    """The stand-ins without which a short deck could not be dealt."""
    if kind is cards.Monster:
        bare = set(map(str, range(1, DAYS + 1))) - {cells.get("day") for cells in own}
        return [cells for cells in stand_ins if cells["day"] in bare]
    if kind not in (cards.Character, cards.Quest):
        return []
    names = {cells.get("name", "").casefold() for cells in own}
    spare = [cells for cells in stand_ins if cells["name"].casefold() not in names]
    return spare[: max(0, SHEETS[kind][0] - len(own))]


def _choose_emblems(tables: Tables, built_in: Pack) -> list[Problem]:
    """For want of one: its namesake's, one named as a word of its name is, or its deck's."""
    emblems = {key(emblem): emblem for emblem in built_in.emblems()}
    by_word = {emblem.removesuffix("-head"): emblem for emblem in emblems.values()}
    notes = []
    for sheet, plain in DECK_EMBLEMS.items():
        namesakes = {key(cells["name"]): cells["emblem"] for cells in built_in.tables[sheet]}
        for number, cells in enumerate(tables[sheet], FIRST_ROW):
            name, wanted = cells.get("name", ""), cells.get("emblem", "")[:60]
            if wanted and key(wanted) not in emblems:
                advice = unknown(wanted, emblems.values())
                notes.append(Problem(sheet, number, "emblem", f"No such picture. {advice}"))
            fitting = (by_word[word] for word in map(key, name.split()[::-1]) if word in by_word)
            cells["emblem"] = (
                emblems.get(key(wanted)) or namesakes.get(key(name)) or next(fitting, plain)
            )
    return notes


def _link_abilities(tables: Tables, former: list[Cells]) -> list[Problem]:
    """Spell the fields' lists as the Abilities are spelled, and fit stand-in fields to them.

    Those fields drop any of the ``former`` Abilities that the pack no longer has.
    """
    names = {
        cells["name"].casefold(): cells["name"] for cells in tables["abilities"] if "name" in cells
    }
    gone = {cells.get("name", "").casefold() for cells in former} - names.keys()
    lists, sets = [], dict[str, list[list[str]]]()
    for cells in tables["fields"]:
        listed = [
            names.get(name.casefold(), name) for name in cells.get("abilities", "").split(", ")
        ]
        if cells.get(STAND_IN) == "yes":
            listed = [name for name in listed if name.casefold() not in gone]
            sets.setdefault(cells["field set"], []).append(listed)
        lists.append(listed)
    placed = {name for listed in lists for name in listed}
    homeless = [name for name in names.values() if name not in placed and _listable(name)]
    for fields in sets.values():
        for name in homeless:
            min(fields, key=len).append(name)
    for cells, listed in zip(tables["fields"], lists, strict=True):
        cells["abilities"] = ", ".join(filter(None, listed))
    if not homeless:
        return []
    fate = "so each is active on a stand-in field of every set" if sets else "so never active"
    return [Problem("abilities", None, None, f"On no field's list, {fate}: {', '.join(homeless)}.")]


def _listable(name: str) -> bool:
    column = cards.Field.columns()["abilities"]
    with contextlib.suppress(ValueError):
        return bool(column.read(name) == (name,))
    return False


def _odd_sets(tables: Tables) -> Iterator[Problem]:
    """Their fields can still be played in a mix, so only the first set must be sound."""
    letters = [cells.get("field set", "").casefold() for cells in tables["fields"]]
    if len(letters) >= FIELD_COUNTS[0] and all(letters):
        for letter in dict.fromkeys(letters):
            if (size := letters.count(letter)) not in FIELD_COUNTS:
                message = f"Set {letter} has {count(size, 'field')}, and a set takes 3 to 12."
                yield Problem("fields", letters.index(letter) + FIRST_ROW, "field set", message)


def _slips(sheets: Sheets) -> Iterator[Problem]:
    """What could be played, but is surely not what was meant."""
    for kind, heading in (
        (cards.Character, "name"),
        (cards.Field, "name"),
        (cards.ActionSlot, "slot"),
    ):
        seen = set()
        for row in sheets[kind]:
            if (value := row.cells()[heading]).casefold() in seen:
                yield row.problem(heading, f"{value} is on this sheet twice. Each needs its own.")
            seen.add(value.casefold())
    limits = next(iter(sheets[cards.Limits]), None)
    for rows in sheets.values():
        yield from (row.problem(*slip) for row in rows for slip in _slips_in(row, limits))


def _slips_in(row: Row, limits: cards.Limits | None) -> Iterator[tuple[str, str]]:
    match row:
        case cards.Character() if limits:
            tops = dict.fromkeys(TRAITS, limits.highest_trait) | {"renown": limits.highest_renown}
            for track, top in tops.items():
                if getattr(row, track) > top:
                    yield track, f"{row.name} starts above {top}, the top set on the limits sheet."
        case cards.Quest():
            if len(row.steps) > MOST_QUEST_STEPS:
                yield "steps", f"A Quest has at most {MOST_QUEST_STEPS} steps."
            strong = row.red or row.green or row.blue
            if (strong or row.aura) and not row.monster:
                yield "monster", "Name the monster that has these strengths, or clear them."
            if row.monster and not strong:
                yield "red", f"Give {row.monster} its red, green and blue strengths."
        case cards.Event():
            if row.reward and row.kind != "merchant":
                yield "reward", "Only a merchant has a reward. Put this in the effect column."
            if row.when and row.kind in ("merchant", "situation"):
                yield "when", f"A {row.kind} is never held, so leave this blank."
        case cards.Ability() if not _listable(row.name):
            yield "name", "A field could not list this name. Write it without commas or semicolons."
