"""The numbers in the rows of a game's moves. Teammates share all but their hands."""

from lore_widgets.core.figures import Figures, Row
from lore_widgets.games.realm.state import State


class RealmFigures(Figures[State]):
    amounts = ("helpers",)

    def clock(self, state: State) -> Row:
        return {"chapter": state.chapter, "turn": state.turns}

    def score(self, state: State, seat: int) -> float:
        return state.holders.count(seat % 2)

    def holdings(self, state: State, seat: int) -> dict[str, int]:
        team = state.teams[seat % 2]
        on_the_map = [each for each in state.figures if each.standing and each.side == seat % 2]
        return {
            "provisions": team.provisions,
            "boons": team.boons,
            "hand": len(state.hands[seat]),
            "characters": len(on_the_map),
            "wounds": sum(each.wounds for each in on_the_map),
        }
