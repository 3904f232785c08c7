"""Exercises that check themselves, and say why a wrong answer is wrong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from lore_widgets.bots import Bot, decide
from lore_widgets.core import numbers
from lore_widgets.core.errors import IllegalMove, SetupError, suggest
from lore_widgets.core.game import Game, checked_game
from lore_widgets.core.moves import Move
from lore_widgets.games import GAMES
from lore_widgets.teaching.typed import NotANumber, read_number, rounded_too_far, usual_tolerance

Answer = str | int | float | Fraction

BOARDS = tuple(board for manifest in GAMES.values() for board in manifest.boards)


def name_list(names: Iterable[str], what: str) -> list[str]:
    """A list of names. A single one needs no brackets."""
    items = list(names) if isinstance(names, list | tuple | Iterator) else [names]
    if not all(isinstance(name, str) for name in items):
        raise SetupError(f"{what} must be a list of names, not {names!r:.60}.")
    return [str(name) for name in items]


def board_names(boards: Sequence[str]) -> list[str]:
    names = name_list(boards, "boards")
    for name in names:
        if name not in BOARDS:
            raise SetupError(f"There is no board called {name:.40}. {suggest(name, BOARDS)}")
    return names


def _fits(move: Move, words: str) -> bool:
    """Whether its label begins so. "Spend 1" is not how "Spend 10" begins."""
    label, words = str(move).casefold(), words.strip().casefold()
    splits_a_number = words[-1:].isdigit() and label[len(words) :][:1].isdigit()
    return label.startswith(words) and not splits_a_number


def _ends_in(made: list[Move], slip: str | tuple[str, ...]) -> bool:
    *before, last = [slip] if isinstance(slip, str) else slip
    earlier = all(any(_fits(move, words) for move in made[:-1]) for words in before)
    return earlier and _fits(made[-1], last)


def _find(moves: list[Move], words: str) -> Move:
    """The first move with that label, or else with the only label that begins so."""
    fitting = [move for move in moves if _fits(move, words)]
    fitting = [move for move in fitting if len(str(move)) == len(words)] or fitting
    if len(set(map(str, fitting))) == 1:
        return fitting[0]
    if not moves:
        raise IllegalMove(f'"{words:.60}" cannot be played: there is no decision to make.')
    trouble = "Several moves begin" if fitting else "No move begins"
    offered = "; ".join(map(str, fitting or moves))
    raise IllegalMove(f'{trouble} with "{words:.60}". Choose from: {offered}.')


def play(game: Game, *moves: str) -> Game:
    """Play moves by the first words of their labels: ``play(game, "Stay", "Duel", "Roll")``.

    If one is not on offer, none is played. Returns the same game.
    """
    for each in (checked_game(game).copy(), game):
        for words in name_list(moves, "The moves"):
            each.play(_find(each.moves(), words))
    return game


@dataclass(frozen=True)
class Verdict:
    """How an attempt stands, and why. It is true only when solved."""

    status: Literal["open", "solved", "wrong"]
    reason: str = ""

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __repr__(self) -> str:
        word = {"open": "… Not finished.", "solved": "✓ Right.", "wrong": "✗ Not quite."}
        return f"{word[self.status]} {self.reason}".strip()


@dataclass(frozen=True, eq=False)
class Assignment:
    """What a ``Task`` and a ``Question`` have in common."""

    goal: str
    _: KW_ONLY
    hint: str = ""
    why: str = ""
    """Said when it is solved."""
    boards: Sequence[str] = BOARDS
    """The names of the boards to show."""

    def __post_init__(self) -> None:
        if not isinstance(self.goal, str):
            raise SetupError(f"The goal comes first, and must be text, not {self.goal!r:.40}.")
        object.__setattr__(self, "boards", board_names(self.boards))
        if not isinstance(getattr(self, "wrong", {}), Mapping):
            raise SetupError("wrong must be a dict of each mistake and why it is one.")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.goal}>"


@dataclass(frozen=True, eq=False, repr=False)
class Question(Assignment):
    """A number to type or, with ``wrong`` answers, a choice. It may be about a position."""

    game: Game | None = None
    _: KW_ONLY
    answer: Answer
    wrong: Mapping[Any, str] = field(default_factory=dict)
    """Each wrong answer, and why it is wrong."""
    tolerance: Answer | None = None
    """How far off a typed number may be. By default, only as far as rounding to three figures."""
    otherwise: str = "Work it through once more."
    """Said of a typed number that is wrong."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.typed:
            self._range()
        elif self.tolerance is not None:
            raise SetupError("A tolerance is for a typed answer. Leave out the wrong ones.")
        if _plain(self.answer) in map(_plain, self.wrong):
            raise SetupError(f"{self.answer} cannot be both the answer and a wrong one.")
        object.__setattr__(self, "game", self.game and _snapshot(self.game))

    @property
    def typed(self) -> bool:
        return not self.wrong

    @property
    def choices(self) -> list[str]:
        """In numerical or alphabetical order, which does not give the answer away."""
        if self.typed:
            return []
        answers = numbers.plain([self.answer, *self.wrong])
        numeric = all(isinstance(each, int | float | Fraction) for each in answers)
        return [str(each) for each in sorted(answers, key=float if numeric else _plain)]

    def check(self, answer: Answer) -> Verdict:
        """Typed text that is no number leaves the question open, and the verdict says why."""
        if self.typed:
            return self._check_number(answer)
        if _means(answer, self.answer):
            return Verdict("solved", self.why)
        reasons = (reason for each, reason in self.wrong.items() if _means(answer, each))
        return Verdict("wrong", next(reasons, f"Choose from: {'; '.join(self.choices)}."))

    def _check_number(self, typed: Answer) -> Verdict:
        least, most = self._range()
        try:
            right = least <= read_number(typed) <= most
        except NotANumber as error:
            return Verdict("open", str(error))
        if right:
            return Verdict("solved", self.why)
        if rounded_too_far(typed, read_number(self.answer)):
            return Verdict("wrong", "That is close. Give more figures, or a fraction.")
        return Verdict("wrong", self.otherwise)

    def _range(self) -> tuple[Fraction, Fraction]:
        """The least and the greatest number that is right."""
        try:
            answer = read_number(self.answer)
        except NotANumber:
            raise SetupError(
                f"{self.answer!r:.40} is not a number that can be typed, so the Question needs "
                'wrong answers to choose among, as in wrong={"Red": "Add the aura."}.'
            ) from None
        with suppress(NotANumber):
            given = self.tolerance
            slack = usual_tolerance(answer) if given is None else read_number(given)
            if slack >= 0:
                return answer - slack, answer + slack
        raise SetupError(f"The tolerance must be a number from 0 up, not {self.tolerance!r:.40}.")


@dataclass(frozen=True, eq=False, repr=False)
class Task(Assignment):
    """A goal to reach by playing, as the seat that is to act. Moves are named as for ``play``."""

    game: Game
    _: KW_ONLY
    solution: Sequence[str]
    done: Callable[[dict[str, Any]], bool] | None = None
    """Tells from the learner's view whether the goal is met. Without it, only the solution is."""
    wrong: Mapping[Any, str] = field(default_factory=dict)
    """Moves that end the attempt, and why. The first that fits counts; none binds the solution.

    A tuple of moves fits its last one, once the others have been played.
    """
    otherwise: str = "That does not reach the goal."
    """The reason for any other failure."""
    replies: Sequence[str] = ()
    """The rivals' moves. The attempt ends when it is their decision and none is left."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.game, Game) or self.game.result:
            raise SetupError("A Task needs a game that is not over, such as position() gives.")
        if self.done and not callable(self.done):
            raise SetupError(f"done must be a function of a view, not {self.done!r:.40}.")
        object.__setattr__(self, "game", _snapshot(self.game))
        for name in ("solution", "replies"):
            object.__setattr__(self, name, tuple(name_list(getattr(self, name), f"The {name}")))
        try:
            verdict = self.check(self.attempt(self.solution))
        except IllegalMove as error:
            raise SetupError(f"The solution cannot be played. {error}") from error
        if not verdict:
            raise SetupError("The solution does not reach the goal.")

    @property
    def seat(self) -> int:
        return self.game.waiting[0]

    def start(self) -> Game:
        """A new attempt, in which the rivals reply by themselves."""
        game = self.game.copy()
        game.follow(lambda: self._reply(game))
        return game

    def attempt(self, player: Iterable[str] | Bot) -> Game:
        """A new attempt, played from a list of moves or by a bot, up to its verdict."""
        game = self.start()
        if callable(player):
            while self.check(game).status == "open":
                game.play(decide(player, game, self.seat))
        else:
            for words in name_list(player, "The moves"):
                game.play(_find(game.moves(self.seat), words))
        return game

    def line(self) -> list[str]:
        """The full labels of the solution's moves."""
        return list(self._line)

    def check(self, attempt: Game | Iterable[str] | Bot) -> Verdict:
        """Judge a game made by ``start``, a list of moves, or a bot."""
        played = attempt if isinstance(attempt, Game) else self.attempt(attempt)
        game, line = self.game.copy(), self._line
        made: list[Move] = []
        for move in played.history:
            if not (again := game.same_move(move)):
                raise SetupError("That game is no attempt at this Task. Begin one with start().")
            game.play(again)
            if move.seat == self.seat:
                made.append(move)
                following = list(map(str, made)) == line[: len(made)]
                reasons = [why for slip, why in self.wrong.items() if _ends_in(made, slip)]
                if not following and (reasons or not self.done):
                    return Verdict("wrong", reasons[0] if reasons else self.otherwise)
            if self._reached(game, len(made)):
                return Verdict("solved", self.why)
        if self.seat in game.waiting or self._next_reply(game):
            return Verdict("open")
        return Verdict("wrong", self.otherwise)

    @cached_property
    def _line(self) -> list[str]:
        history = self.attempt(self.solution).history
        return [str(move) for move in history if move.seat == self.seat]

    def _reached(self, game: Game, made: int) -> bool:
        return self.done(game.view(self.seat)) if self.done else made == len(self.solution)

    def _next_reply(self, game: Game) -> Move | None:
        made = sum(move.seat != self.seat for move in game.history)
        if self.seat in game.waiting or made >= len(self.replies):
            return None
        return next((move for move in game.moves() if _fits(move, self.replies[made])), None)

    def _reply(self, game: Game) -> None:
        """Playing calls this again, for the next reply."""
        if move := self._next_reply(game):
            game.play(move)


def _snapshot(game: Game) -> Game:
    """A copy with no past, which later moves cannot change and undo cannot go behind."""
    return checked_game(game).without_past()


def _means(given: Answer, answer: Answer) -> bool:
    """Whether it is that answer, as a value or as the text of its choice."""
    return _plain(given) == _plain(answer) or given == str(numbers.plain(answer))


def _plain(answer: Answer) -> str:
    if isinstance(answer, float):
        return f"{answer:.0f}" if answer.is_integer() else f"{answer:g}"
    return str(answer).strip().casefold()
