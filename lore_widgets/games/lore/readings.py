"""Showing an owner how each phrase was understood, and refusing one that cannot be meant."""

import re
from collections.abc import Iterator
from typing import Literal, TypedDict

from lore_widgets.games.lore import cards
from lore_widgets.games.lore.conditions import OfDuel
from lore_widgets.games.lore.costs import BothCosts
from lore_widgets.games.lore.discards import Cards
from lore_widgets.games.lore.effects import Condition, Cost, Effect, Passive
from lore_widgets.games.lore.pack import Sheets
from lore_widgets.games.lore.passives import After, OnceEach
from lore_widgets.games.lore.reactions import effect_of
from lore_widgets.games.lore.rivals import PickRival, ThatRival
from lore_widgets.games.lore.timings import AfterRival, InOwnDuel, InRivalDuel
from lore_widgets.packs.drafts import Draft
from lore_widgets.packs.english.reader import by_hand
from lore_widgets.packs.grids import straighten, tidy
from lore_widgets.packs.parser import PhraseError
from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import Problem, Row

Cells = dict[str, str]
DuelAtHand = Literal["under way", "just over"] | None


class Reading(TypedDict):
    understood: str
    """In the game's own words. Blank if the cell was not understood."""
    suggestions: list[str]
    """What else may have been meant. Each is ready to put in the cell."""
    by_hand: Cells | None
    """The cells to change, to keep these words for the players to carry out."""


def reading_of(kind: type[Row], cells: Cells, heading: str) -> Reading:
    column, cell = kind.columns()[heading], cells.get(heading, "")
    try:
        value = column.read(cell)
    except ValueError as error:
        suggestions = list(error.suggestions) if isinstance(error, PhraseError) else []
        return Reading(
            understood="", suggestions=suggestions, by_hand=_by_hand(kind, cells, heading)
        )
    if not isinstance(value, Phrase):
        return Reading(understood=column.write(value), suggestions=[], by_hand=None)
    co_op = heading == "effect" and cells.get("kind") == "co-op"
    if (
        co_op
        and isinstance(value, Effect)
        and not (value.needs_a_rival or type(value) is PickRival)
    ):
        value = ThatRival(then=value)
    kept = any(part.by_hand for part in value.parts())
    return Reading(
        understood=value.bracketed,
        suggestions=column.other_readings(cell),
        by_hand=None if kept else _by_hand(kind, cells, heading),
    )


def _by_hand(kind: type[Row], cells: Cells, heading: str) -> Cells | None:
    """A condition cannot be by hand alone, so its words join those of the effect."""
    column, words = kind.columns()[heading], tidy(straighten(cells.get(heading, "")))
    if heading == "requires":
        effect = by_hand(Effect, f"{words.rstrip('.')}: {tidy(cells.get('effect', ''))}")
        return {"requires": "", "effect": effect} if effect else None
    phrase = by_hand(column.kind, words) if column.holds_phrase else None
    return {heading: phrase} if phrase else None


def readings(draft: Draft, sheets: Sheets) -> Iterator[Problem]:
    """A note on each cell that was put into other words, or that English could read otherwise."""
    for row, heading, typed in _typed(draft, sheets):
        column, cell = row.columns()[heading], typed[heading]
        if cell != row.cells().get(heading) and (
            column.is_english(cell) or column.other_readings(cell)
        ):
            reading = reading_of(type(row), typed | {"kind": row.cells().get("kind", "")}, heading)
            others = "".join(
                f" If it means “{each}”, write that." for each in reading["suggestions"]
            )
            yield row.problem(heading, f"Understood as “{reading['understood']}”.{others}")


def misfits(draft: Draft, sheets: Sheets) -> Iterator[Problem]:
    """Phrases that are sound, and could not do on their card what they say."""
    for row, heading, typed in _typed(draft, sheets):
        column = row.columns()[heading]
        for part, duel in _outermost(row, heading):
            if isinstance(part, Effect) and part.needs_a_rival and not _names_a_rival(row):
                message = 'Nothing says who "that rival" is. Begin with "Choose another player."'
                yield row.problem(heading, message)
            # The exact wording is let through, as packs that hold it must go on loading.
            if (message := _duel_misfit(part, duel)) and column.is_english(typed[heading]):
                yield row.problem(heading, message)
        if (phrase := row.phrases().get(heading)) and _takes_twice(phrase):
            yield row.problem(heading, "This price takes the same thing twice. Add the two up.")
        if isinstance(row, cards.Event) and row.kind == "co-op" and heading == "effect":
            yield from _co_op_misfits(row, typed[heading])


def _duel_misfit(part: Phrase, duel: DuelAtHand) -> str:
    if isinstance(part, Effect) and part.changes_a_duel and duel != "under way":
        return "This changes a duel, and none is under way just then."
    if part.has(OfDuel) and not duel:
        return "This asks about a duel, and there is none just then."
    return ""


def _co_op_misfits(event: cards.Event, typed: str) -> Iterator[Problem]:
    """One that names no rival acts wholly on the rival, though English speaks to its player."""
    effect = effect_of(event)
    if effect.has(PickRival):
        yield event.problem("effect", 'A co-op card is for one rival. Call them "that player".')
    elif (
        effect is event.effect
        and not effect.needs_a_rival
        and event.columns()["effect"].is_english(typed)
        and (re.search(r"(?i)\byour?\b", typed) or effect.has(Cost))
    ):
        yield event.problem(
            "effect",
            'As it names no rival, all of this would go to the rival, even what it asks of "you". '
            'Name both, as in "That player gains 2 gems. You gain 1 Renown."',
        )


def _typed(draft: Draft, sheets: Sheets) -> Iterator[tuple[Row, str, Cells]]:
    """Each of an owner's cells that may hold English: its row, its heading and the typed row."""
    for kind, rows in sheets.items():
        records = draft.sheets.get(kind.sheet, [])
        for row in rows:
            typed = records[row.index].cells if row.index < len(records) else {}
            for heading, column in kind.columns().items():
                if column.english and heading in typed:
                    yield row, heading, typed


def _outermost(row: Row, heading: str) -> Iterator[tuple[Phrase, DuelAtHand]]:
    """The effects in a cell or its one condition, each with how a duel may stand at the time."""
    phrase = row.phrases().get(heading)
    if isinstance(phrase, Effect | Condition):
        yield phrase, _duel_at(row.when if isinstance(row, cards.Event) else row)
    for clause in phrase.clauses if isinstance(phrase, Passive) else ():
        yield from ((part, _duel_at(clause)) for part in clause.inner() if isinstance(part, Effect))


def _duel_at(cause: Row | Phrase | None) -> DuelAtHand:
    match cause:
        case cards.Relic() | InOwnDuel() | InRivalDuel() | OnceEach():
            return "under way"
        case cards.Monster() | cards.Field():
            return "just over"
        case After() | AfterRival() if cause.deed.endswith(("duel", "completed Quest")):
            return "just over"
    return None


def _takes_twice(phrase: Phrase) -> bool:
    """Each half of a price is checked alone, so one purse must not serve for both."""

    def purses(cost: Cost) -> set[object]:
        plain = (part for part in cost.parts() if not part.inner())
        return {part.kind if isinstance(part, Cards) else type(part) for part in plain}

    halved = (part for part in phrase.parts() if isinstance(part, BothCosts))
    return any(purses(cost.first) & purses(cost.second) for cost in halved)


def _names_a_rival(row: Row) -> bool:
    return isinstance(row, cards.Event) and (
        row.kind == "co-op" or isinstance(row.when, InRivalDuel | AfterRival)
    )
