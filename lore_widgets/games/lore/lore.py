"""The Lore action: one to start a card, and one to flip it."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import gather_passives, gather_passives_of
from lore_widgets.games.lore.state import PlacedLore, State

LORE_SLOTS = 3


def _slot_obstacle(state: State, seat: int, slot: int) -> str | None:
    """Why a hero can neither flip the card in a slot nor start one there."""
    board = state.lore_board
    if _unfinished(board[slot]):
        top = board[slot][-1]
        too_soon = top.starter == seat and top.started_on == state.turn_number
        return "You cannot flip your own card in the turn that you start it." if too_soon else None
    if not state.lore_deck:
        return "There are no Lore cards left to start."
    for pile in board:
        if pile and pile[-1].starter == seat and _unfinished(pile):
            return "The Lore card that you started must be flipped before you start another."
    if [] in board and slot != board.index([]):
        return "The first three Lore cards go from left to right."
    return None


def _unfinished(pile: list[PlacedLore]) -> bool:
    return bool(pile) and pile[-1].flipper is None


def _start(state: State, seat: int, slot: int) -> None:
    pile = state.lore_board[slot]
    pile.append(PlacedLore(state.lore_deck.pop(), seat, state.turn_number))
    state.say("start", seat, f"starts a Lore card in slot {slot + 1}")
    if len(pile) > 1:
        gather_passives(state)  # The card that it covers loses its passive.
    did(state, seat, "Lore action", "lore")
    did(state, seat, "started Lore card")


def _flip(state: State, seat: int, slot: int) -> None:
    placed = state.lore_board[slot][-1] = replace(state.lore_board[slot][-1], flipper=seat)
    card, alone = placed.card, placed.starter == seat
    state.revealed = True
    company = "alone" if alone else f"with {state.names[placed.starter]}"
    state.say("flip", seat, f"completes {card.name} {company}", card.id)
    did(state, seat, "Lore action", "lore")
    did(state, seat, "flipped Lore card")
    contributors = [seat] if alone else [seat, placed.starter]
    for each in contributors:
        gather_passives_of(state, each)
    if card.reward:
        state.push(*(Resolve(each, card.reward) for each in contributors))


class TakeLoreAction(Effect):
    wording = "take a Lore action"
    shorthand = "[lore]"

    def obstacle(self, state: State, seat: int) -> str | None:
        for slot in range(LORE_SLOTS):
            if not _slot_obstacle(state, seat, slot):
                return None
        return "there is no Lore card to start or flip"

    def apply(self, state: State, seat: int) -> None:
        state.push(ChooseLore(seat))


class ChooseLore(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Start a Lore card, or flip one that is started."

    def options(self, state: State) -> list[Choice]:
        return [
            _FLIP[slot] if _unfinished(pile) else _START[slot]
            for slot, pile in enumerate(state.lore_board)
            if not _slot_obstacle(state, self.seat, slot)
        ]

    def objections(self, state: State) -> dict[str, str]:
        reasons = {slot: _slot_obstacle(state, self.seat, slot) for slot in range(LORE_SLOTS)}
        return {f"slot:{slot}": reason for slot, reason in reasons.items() if reason}

    def choose(self, state: State, choice: Choice) -> None:
        (_start if choice.verb == "start" else _flip)(state, self.seat, choice.index)


_START, _FLIP = (
    [Choice(verb, f"{label} in slot {n + 1}", f"slot:{n}", n) for n in range(LORE_SLOTS)]
    for verb, label in (("start", "Start a Lore card"), ("flip", "Flip the Lore card"))
)
