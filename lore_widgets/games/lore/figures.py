"""The numbers in the rows of a game's moves."""

from lore_widgets.core.figures import Figures, Row
from lore_widgets.games.lore.endgame import score_table
from lore_widgets.games.lore.state import State


class LoreFigures(Figures[State]):
    def clock(self, state: State) -> Row:
        return {"day": state.day, "time": state.time, "turn": state.turn_number}

    def score(self, state: State, seat: int) -> float:
        return score_table(state).totals[state.names[seat]]

    def holdings(self, state: State, seat: int) -> dict[str, int]:
        hero = state.heroes[seat]
        return {
            "gems": hero.gems,
            "renown": hero.renown,
            **{str(trait): level for trait, level in hero.traits.items()},
            "abilities": len(hero.abilities),
            "events": len(hero.events),
            "companions": len(hero.companions),
            "relics": len(hero.relics),
            "monsters": len(hero.monsters),
            "quests_completed": len(hero.completed),
        }
