"""What a code cell showed, as parts of a lesson. Whatever cannot be served is refused here."""

import itertools
import re
from collections.abc import Iterator
from html import escape
from typing import Any, cast

import ipywidgets
import msgspec

from lore_widgets.authoring.notebook import CellError
from lore_widgets.authoring.prose import IMAGE_TYPES, Block, blocks_of, image
from lore_widgets.authoring.shell import FRAME, LIVE, PRINTED, Output
from lore_widgets.core.game import Game
from lore_widgets.services.play_session import EVERY_SEAT
from lore_widgets.teaching import portable
from lore_widgets.teaching.course import Exhibit, FreePlay, PresetTool, Walkthrough
from lore_widgets.teaching.exercises import BOARDS, Question, Task
from lore_widgets.widgets.board import Board
from lore_widgets.widgets.exercise import Exercise
from lore_widgets.widgets.stepper import Stepper
from lore_widgets.widgets.table import Table

SERVED_TOOLS = ("lab",)
"""Those that the Learn page can set up, by the name of the trait that has a widget's snapshot."""

_FROM_PLOTTING = re.compile(r"<\w|\bText\(|^\(")
"""What a last call to Matplotlib returns: an object, a label or a tuple of limits."""


def parts_of(outputs: list[Output]) -> list[Block | Exhibit]:
    """The boards of one game become one table."""
    pictured = any(kind in output for output in outputs for kind in IMAGE_TYPES)
    shown = (
        part
        for output in outputs
        for part in (_live(output[LIVE]) if LIVE in output else _still(output, pictured))
    )
    parts: list[Block | Exhibit] = []
    for game, run in itertools.groupby(shown, _game_of_board):
        together = list(run)
        parts += [_joined(cast(list[FreePlay], together))] if game else together
    return parts


def checked_copy(exhibit: Exhibit) -> Exhibit:
    """Pickled and unpickled, as another process will have it. Raises ``LoreError`` if it fails."""
    pickled = portable.dumps(exhibit)
    try:
        copy: Exhibit = portable.loads(pickled)
        works = not isinstance(copy, Task) or copy.check(copy.solution)
    except Exception as error:
        raise CellError(f"It fails away from its notebook: {error!r}") from error
    if not works:
        raise CellError("Away from its notebook, its solution does not reach its goal.")
    return copy


def _live(shown: Any) -> Iterator[Exhibit]:
    match shown:
        case Task() | Question():
            yield shown
        case Exercise():
            yield shown.assignment
        case Game():
            yield FreePlay(shown, EVERY_SEAT)
        case Table():
            yield FreePlay(shown.game, shown.seat, bots=_bots_at(shown))
        case Board():
            if shown.table["bots"]:
                raise CellError("Bots can play in a lesson only at a whole Table.")
            player = getattr(shown, "player", None)
            boards = [part for part in shown.parts if part in BOARDS]
            seat = player if player is not None and shown.seat == EVERY_SEAT else shown.seat
            yield FreePlay(shown.game, seat, boards)
        case Stepper():
            yield Walkthrough(shown.game, shown.seat, shown.replay["boards"], shown.step)
        case ipywidgets.Box():
            for child in shown.children:
                yield from _live(child)
        case _ if tool := next(filter(shown.has_trait, SERVED_TOOLS), None):
            yield PresetTool(tool, msgspec.to_builtins(getattr(shown, tool)))
        case _:
            raise _cannot_show(f"the widget {type(shown).__name__}")


def _bots_at(table: Table) -> dict[int, str]:
    seating = table.table["seating"]
    if seating["own_bots"]:
        raise CellError('A lesson can have only the built-in bots, such as "heuristic".')
    return {seat: name for seat, name in enumerate(seating["bot_names"]) if name}


def _game_of_board(part: Block | Exhibit) -> Game | None:
    return part.game if isinstance(part, FreePlay) and part.boards is not None else None


def _joined(boards: list[FreePlay]) -> FreePlay:
    """If they name just one player, only that one is played."""
    game, seats = boards[0].game, {each.seat for each in boards} - {EVERY_SEAT}
    named = {seat if seat is None else game.seat_of(seat) for seat in seats}
    parts = dict.fromkeys(part for each in boards for part in each.boards or ())
    return FreePlay(game, named.pop() if len(named) == 1 else EVERY_SEAT, list(parts))


def _still(output: Output, pictured: bool) -> Iterator[Block]:
    text = output.get(PRINTED) or output.get("text/plain", "")
    if kind := next((each for each in IMAGE_TYPES if each in output), None):
        yield Block(image(kind, output[kind], "" if text.startswith("<") else text))
    elif FRAME in output:
        yield Block(output[FRAME])
    elif markdown := output.get("text/markdown") or output.get("text/latex"):
        yield from blocks_of(markdown, {})
    elif text.startswith("<IPython.") or (text.startswith("<") and "text/html" in output):
        raise _cannot_show("HTML, scripts, sound or video")
    elif text and (
        PRINTED in output or "text/html" in output or not (pictured and _FROM_PLOTTING.search(text))
    ):
        yield Block(f"<pre>{escape(text.rstrip())}</pre>")


def _cannot_show(what: str) -> CellError:
    return CellError(
        f"A lesson cannot show {what}. It can show exercises, a game's table or boards, a Stepper, "
        "a DuelLab, pictures and text. To leave this out, give the cell the tag remove-output."
    )
