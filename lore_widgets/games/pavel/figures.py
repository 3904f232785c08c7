"""The numbers in the rows of a game's moves."""

from lore_widgets.core.figures import Figures, Row
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import STATS


class PavelFigures(Figures[State]):
    amounts = ("points", "stake", *STATS)

    def clock(self, state: State) -> Row:
        return {"round": state.round}

    def score(self, state: State, seat: int) -> float:
        return state.heroes[seat].glory

    def holdings(self, state: State, seat: int) -> dict[str, int]:
        hero = state.heroes[seat]
        return {
            **dict(zip(map(str.lower, STATS), hero.stats, strict=True)),
            "meditations": hero.meditations,
            "hand": len(hero.hand),
        }
