"""The instructions that ask something: which card in play, and how much."""

import functools
from typing import TypeVar

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lorcana import damage, limits, stats, terms
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.cards import Card, Offers
from lore_widgets.games.lorcana.resolving import ask, carry_out, go_on, select, specific
from lore_widgets.games.lorcana.state import Frame, Piece, State
from lore_widgets.games.lorcana.triggers import happens_to

T = TypeVar("T", bound=do.Instruction)


def choose_piece(piece: Piece, label: str = "Choose") -> Choice:
    return _offers(label, piece.card)[piece.id]


@functools.lru_cache(maxsize=4_096)
def _offers(label: str, card: Card) -> Offers:
    return Offers("choose", f"{label} {card}", "card")


class EffectDecision(Decision, frozen=True):
    frame: Frame

    def at(self, kind: type[T]) -> T:
        """The instruction that asks."""
        instruction = self.frame.instruction
        assert isinstance(instruction, kind)
        return instruction

    def prompt(self, state: State) -> str:
        return f"{self.frame.card}: {self.frame.ability.text}"


def candidates(state: State, frame: Frame, choose: do.Choose) -> list[Piece]:
    """Ward keeps a card from being chosen by an opponent."""
    return [
        piece
        for piece in stats.every(
            state, specific(state, frame, choose.who), frame.side, frame.source
        )
        if not (choose.apart and piece.id in frame.selected)
        and not (piece.side in state.foes[frame.side] and stats.value(state, piece, terms.WARD))
    ]


@carry_out.register
def _choose(choose: do.Choose, state: State, frame: Frame) -> None:
    pieces = candidates(state, frame, choose)
    if len(pieces) > (0 if choose.optional else choose.count):
        ask(state, ChooseTarget(frame.side, frame))
    else:
        _chosen(state, frame, tuple(piece.id for piece in pieces))


def _chosen(state: State, frame: Frame, ids: tuple[int, ...]) -> None:
    if frame.card.type == "action":
        for piece in state.still_in_play(ids):
            if piece.side in state.foes[frame.side] and stats.value(state, piece, terms.VANISH):
                state.vanishing += (piece.id,)
    for piece in state.still_in_play(ids):
        happens_to(state, "is chosen", piece, by=frame.side)
    if not ids:
        limits.give_back(state, frame)
    select(state, frame, ids)


class ChooseTarget(EffectDecision, frozen=True):
    marked: tuple[int, ...] = ()

    def choices(self, state: State) -> list[Choice]:
        choose = self.at(do.Choose)
        pieces = candidates(state, self.frame, choose)
        choices = [choose_piece(piece) for piece in pieces if piece.id not in self.marked]
        if choose.optional:
            choices.append(Choice("done", "Choose no more" if self.marked else "Choose none"))
        return choices

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        fitting = stats.every(state, self.at(do.Choose).who, seat, self.frame.source)
        return {"card": "The effect cannot choose that card."} | {
            f"card:{piece.id}": "Ward keeps opponents from choosing it."
            for piece in fitting
            if stats.value(state, piece, terms.WARD)
        }

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "done":
            return _chosen(state, self.frame, self.marked)
        choose, marked = self.at(do.Choose), (*self.marked, choice.index)
        if len(marked) < choose.count and len(marked) < len(candidates(state, self.frame, choose)):
            return ask(state, replace(self, marked=marked))
        return _chosen(state, self.frame, marked)


@carry_out.register
def _remove_damage(removal: do.RemoveDamage, state: State, frame: Frame) -> None:
    origins = frame.before if removal.moved else frame.selected
    if removal.moved and not state.still_in_play(frame.selected):
        origins = ()
    damaged = tuple(piece.id for piece in state.still_in_play(origins) if piece.damage)
    _next_removal(state, replace(frame, done=0), removal, damaged)


def _next_removal(
    state: State, frame: Frame, removal: do.RemoveDamage, damaged: tuple[int, ...]
) -> None:
    if not damaged:
        go_on(state, frame)
    elif removal.up_to:
        ask(state, ChooseAmount(frame.side, frame, damaged))
    else:
        _remove(state, frame, removal, damaged, min(removal.most, state.piece(damaged[0]).damage))


def _remove(
    state: State, frame: Frame, removal: do.RemoveDamage, damaged: tuple[int, ...], amount: int
) -> None:
    if amount:
        piece = state.piece(damaged[0])
        damage.remove(state, piece, amount, frame.side)
        if removal.moved:
            damage.put(state, state.piece(frame.selected[0]), amount)
    _next_removal(state, replace(frame, done=frame.done + amount), removal, damaged[1:])


class ChooseAmount(EffectDecision, frozen=True):
    """How much of "up to" some damage, for the first of these cards."""

    damaged: tuple[int, ...]

    def choices(self, state: State) -> list[Choice]:
        removal, piece = self.at(do.RemoveDamage), state.piece(self.damaged[0])
        deed = "Move" if removal.moved else "Remove"
        return [
            Choice("amount", f"{deed} {n or 'no'} damage from {piece.card}", f"amount:{n}", n)
            for n in range(min(removal.most, piece.damage), -1, -1)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        _remove(state, self.frame, self.at(do.RemoveDamage), self.damaged, choice.index)
