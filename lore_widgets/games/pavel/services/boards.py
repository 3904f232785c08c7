"""A session with a trait for each thing that one of Pavel's single boards shows."""

from lore_widgets.core.views import View
from lore_widgets.games.pavel import view_types as shown
from lore_widgets.games.pavel.terms import Soul
from lore_widgets.services.board_session import BoardSession
from lore_widgets.services.service import Output


class PavelBoards(BoardSession):
    only_for = "missions-in-pavel"

    view = Output[shown.View](BoardSession.view.help)
    round = Output[int]()
    stage = Output[int]()
    mission = Output[shown.Mission | None]("None between missions.")
    outcome = Output[shown.Outcome | None]("Of the latest challenge.")
    glory = Output[dict[str, int]]("By name.")
    stats = Output[dict[str, shown.Stats]]("The points that are left, by name.")
    owner = Output[int]("The seat of the player shown.")
    hero = Output[shown.Hero]()
    cards = Output[list[shown.TavernFace] | None]("None while they are hidden.")
    hand_size = Output[int]()
    soul = Output[Soul | None]("None while it is hidden.")

    def _traits_for(self, view: View) -> dict[str, object]:
        heroes = dict(zip(view["players"], view["heroes"], strict=True))
        owner = self.seat_shown(view, next(iter(view["waiting"]), 0))
        hero = view["heroes"][owner]
        return super()._traits_for(view) | {
            "round": view["clock"]["round"],
            "stage": view["clock"]["stage"],
            "mission": view["mission"],
            "outcome": view["outcome"],
            "glory": {name: each["glory"] for name, each in heroes.items()},
            "stats": {name: each["stats"] for name, each in heroes.items()},
            "owner": owner,
            "hero": hero,
            "cards": hero["hand"],
            "hand_size": hero["cards"],
            "soul": hero["soul"],
        }
