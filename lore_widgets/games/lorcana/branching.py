"""The instructions that decide what happens next: whether, which of several, and for whom."""

from itertools import accumulate

from lore_widgets.core.log import NOTE
from lore_widgets.core.moves import Choice
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import limits
from lore_widgets.games.lorcana.choosing import EffectDecision
from lore_widgets.games.lorcana.prices import can_pay, price_in
from lore_widgets.games.lorcana.resolving import ask, carry_out, go_on, is_met, measure, skip
from lore_widgets.games.lorcana.state import Frame, State


def _pass_over(state: State, frame: Frame, length: int) -> None:
    limits.give_back(state, frame)
    skip(state, frame, length)


@carry_out.register
def _if(test: do.If, state: State, frame: Frame) -> None:
    if is_met(state, frame, test.condition):
        go_on(state, frame)
    elif frame.place + 1 + test.length < frame.stop:
        skip(state, frame, test.length)
    else:
        limits.give_back(state, frame)


@carry_out.register
def _else(otherwise: do.Else, state: State, frame: Frame) -> None:
    go_on(state, frame, otherwise.length)


@carry_out.register
def _repeat(repeat: do.Repeat, state: State, frame: Frame) -> None:
    _hand_over(state, frame, repeat.length, [frame.side] * measure(state, frame, repeat.amount))


@carry_out.register
def _await(wait: do.Await, state: State, frame: Frame) -> None:
    state.ongoing += (frame,)
    go_on(state, frame, wait.length)


@carry_out.register
def _may(may: do.May, state: State, frame: Frame) -> None:
    """A price that cannot be paid in full is not offered."""
    rest = frame.ability.meaning.program[frame.place + 1 :]
    price = price_in(rest, may.length) if state.revision >= 2 else ()
    if can_pay(state, frame, price or (rest[:1] if isinstance(rest[0], do.PayInk) else ())):
        ask(state, May(frame.side, frame))
    else:
        _pass_over(state, frame, may.length)


class May(EffectDecision, frozen=True):
    def choices(self, state: State) -> list[Choice]:
        return [Choice("yes", f"Yes, {self.at(do.May).wording}"), Choice("no", "No")]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "yes":
            go_on(state, self.frame)
        else:
            _pass_over(state, self.frame, self.at(do.May).length)


def _open_modes(state: State, frame: Frame, modes: do.Modes) -> list[int]:
    program, starts = frame.ability.meaning.program, accumulate((frame.place + 1, *modes.lengths))
    return [
        number
        for number, (length, start) in enumerate(zip(modes.lengths, starts, strict=False))
        if not modes.strict or can_pay(state, frame, program[start : start + length], peek=True)
    ]


@carry_out.register
def _modes(modes: do.Modes, state: State, frame: Frame) -> None:
    if _open_modes(state, frame, modes):
        ask(state, ChooseMode(frame.side, frame))
    else:
        skip(state, frame, sum(modes.lengths))


class ChooseMode(EffectDecision, frozen=True):
    def choices(self, state: State) -> list[Choice]:
        modes = self.at(do.Modes)
        numbers = _open_modes(state, self.frame, modes)
        return [Choice("mode", modes.wordings[n], f"mode:{n}", n) for n in numbers]

    def answer(self, state: State, choice: Choice) -> None:
        lengths = self.at(do.Modes).lengths
        over = sum(lengths[: choice.index])
        go_on(state, self.frame, sum(lengths))
        go_on(state, self.frame, over, stop=self.frame.place + 1 + over + lengths[choice.index])


def _players(state: State, frame: Frame, players: do.Players) -> list[int]:
    """In turn order, from the active player."""
    if players.who == "its player":
        return [card.side for piece_id in frame.selected if (card := state.recall(piece_id))]
    if players.who in ("you", "active player"):
        return [frame.owner] if players.who == "you" else list(state.active)
    if players.who == "fullest hands":
        sides = _players(state, frame, do.Players("each player", 0))
        most = max(len(state.sides[side].hand) for side in sides)
        return [side for side in sides if len(state.sides[side].hand) == most]
    least = state.sides[frame.side].lore + 1 if players.richer else 0
    return [
        side
        for side in state.in_turn_order(state.active[0])
        if not state.sides[side].out
        and state.sides[side].lore >= least
        and (players.who.endswith("player") or side in state.foes[frame.side])
    ]


def _hand_over(state: State, frame: Frame, length: int, sides: list[int]) -> None:
    """Have each side in turn carry out the next instructions, and then go on past those."""
    go_on(state, frame, length)
    for side in reversed(sides):
        go_on(state, frame, side=side, stop=frame.place + 1 + length)


@carry_out.register
def _for_players(players: do.Players, state: State, frame: Frame) -> None:
    sides = _players(state, frame, players)
    if players.who.startswith("chosen") and len(sides) > 1:
        ask(state, ChoosePlayer(frame.side, frame))
    else:
        _hand_over(state, frame, players.length, sides)


class ChoosePlayer(EffectDecision, frozen=True):
    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("choose", f"Choose {state.sides[side].name}", f"seat:{side}", side)
            for side in _players(state, self.frame, self.at(do.Players))
        ]

    def answer(self, state: State, choice: Choice) -> None:
        state.tell(NOTE, self.seat, f"chooses {state.sides[choice.index].name}")
        _hand_over(state, self.frame, self.at(do.Players).length, [choice.index])
