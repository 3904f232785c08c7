"""The lesson in which a student writes a bot, and the running of what they write.

It runs a visitor's code, so no server may host it. The static site does, in a worker of its own.
"""

import io
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Annotated, Literal, TypedDict

from lore_widgets.bots import Bot, simulate
from lore_widgets.bots.roster import BOTS
from lore_widgets.bots.tournaments.entrants import BotFile
from lore_widgets.core.errors import LoreError, summary
from lore_widgets.core.views import Json, PlayView
from lore_widgets.services.course import built_in_lessons
from lore_widgets.services.markdown import html
from lore_widgets.services.service import Service, request
from lore_widgets.teaching import Task
from lore_widgets.teaching.lesson import Stage

FILE = "/bot.py"
RACE_GAMES = 20
MOST_PRINTED = 4_000
STARTER = "def bot(situation):\n    return situation.moves[0]  # Change this.\n"

Status = Literal["solved", "wrong", "raced", "failed"]


class BotStage(TypedDict):
    title: str
    html: str
    goal: str
    hint: str
    starter: str
    """The code that the editor begins with."""
    view: Annotated[Json, PlayView]
    boards: list[str]
    moves: list[str]
    """The label and verb of each move that the bot is first offered."""


class BotLesson(TypedDict):
    title: str
    stages: list[BotStage]


class BotRun(TypedDict):
    status: Status
    text: str
    traceback: str
    """Only the lines in the student's own file."""
    printed: str


class BotEditor(Service):
    name = "bot_editor"

    def __init__(self) -> None:
        super().__init__()
        lessons = built_in_lessons().items()
        self._number, self._lesson = next(each for each in lessons if each[1].needs_code)

    @request
    def lesson(self) -> BotLesson:
        title = f"Lesson {self._number}: {self._lesson.title}"
        return {"title": title, "stages": [*map(_listed, self._lesson.all_stages)]}

    @request
    def check(self, stage: str, code: str) -> BotRun:
        task = self._lesson[stage]
        assert isinstance(task, Task)

        def judge(bot: Bot) -> tuple[Status, str]:
            verdict = task.check(bot)
            return "solved" if verdict else "wrong", verdict.reason

        return _run(code, judge)

    @request
    def race(self, code: str, rival: str) -> BotRun:
        """Whole games against a built-in bot. The deals are always the same, so races compare."""
        if rival not in BOTS:
            raise LoreError(f"There is no bot called {rival:.30}.")

        def race(bot: Bot) -> tuple[Status, str]:
            record, _ = simulate([bot, rival], RACE_GAMES, seed=1).by_bot.values()
            low, high = record.interval
            return "raced", (
                f"Your bot won {float(record.wins):g} of {RACE_GAMES} games against {rival}. "
                f"In the long run it would probably win {low:.0%} to {high:.0%}."
            )

        return _run(code, race)


class _Tail(io.TextIOBase):
    """Keeps only the end of what is printed, so that a loop cannot fill the memory."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_PRINTED:]
        return len(text)


def _listed(stage: Stage) -> BotStage:
    task = stage.exercise
    assert isinstance(task, Task)
    return {
        "title": stage.title,
        "html": html(stage.text),
        "goal": task.goal,
        "hint": task.hint,
        "starter": stage.starter or STARTER,
        "view": task.game.view(task.seat),
        "boards": list(task.boards),
        "moves": [f'{move}, whose verb is "{move.verb}"' for move in task.game.moves()],
    }


def _run(code: str, use: Callable[[Bot], tuple[Status, str]]) -> BotRun:
    printed, where = _Tail(), ""
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            status, text = use(BotFile(FILE, code.encode(errors="replace")).load())
        except BaseException as error:
            status, (text, where) = "failed", _described(error)
    return {"status": status, "text": text, "traceback": where, "printed": printed.text}


def _described(error: BaseException) -> tuple[str, str]:
    """What went wrong, and where."""
    told = traceback.TracebackException.from_exception(error)
    own = traceback.StackSummary.from_list([each for each in told.stack if each.filename == FILE])
    place = [*told.format_exception_only()][:-1] if isinstance(error, SyntaxError) else []
    text = str(error) if isinstance(error, LoreError) else summary(error)
    return text[:MOST_PRINTED], "".join([*own.format(), *place])[-MOST_PRINTED:]
