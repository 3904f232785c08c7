"""The numbers in the rows of a game's moves."""

from lore_widgets.core.figures import Figures, Row
from lore_widgets.games.lorcana.state import State


class LorcanaFigures(Figures[State]):
    amounts = ("amount",)

    def clock(self, state: State) -> Row:
        return {"round": state.round}

    def score(self, state: State, seat: int) -> float:
        return state.sides[seat].lore

    def holdings(self, state: State, seat: int) -> dict[str, int]:
        side = state.sides[seat]
        return {
            "ink": side.ink,
            "ready_ink": side.ready_ink,
            "hand": len(side.hand),
            "deck": len(side.deck),
            "in_play": len(side.play),
            "discard": len(side.discard),
            "damage": sum(piece.damage for piece in side.play),
        }
