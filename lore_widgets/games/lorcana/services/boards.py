"""A session with a trait for each thing that one of Lorcana's single boards shows."""

from lore_widgets.core.views import View
from lore_widgets.games.lorcana import view_types as shown
from lore_widgets.services.board_session import BoardSession
from lore_widgets.services.service import Output


class LorcanaBoards(BoardSession):
    only_for = "lorcana"

    view = Output[shown.View](BoardSession.view.help)
    round = Output[int]("0 during setup.")
    lore = Output[dict[str, int]]("By name.")
    villain = Output[shown.Villain | None]("None unless it is a Quest.")
    owner = Output[int]("The seat of the player shown.")
    in_play = Output[list[shown.Piece]]()
    ink = Output[shown.Inkwell]()
    deck = Output[int]("How many cards are left in it.")
    discard = Output[list[shown.Face]]("The top card is last.")
    cards = Output[list[shown.Face] | None]("Those in hand. None while they are hidden.")
    hand_size = Output[int]()

    def _traits_for(self, view: View) -> dict[str, object]:
        owner = self.seat_shown(view, next(iter(view["waiting"]), 0))
        side = view["sides"][owner]
        return super()._traits_for(view) | {
            **{key: view[key] for key in ("round", "villain")},
            **{key: side[key] for key in ("ink", "deck", "discard", "hand_size")},
            "lore": {each["name"]: each["lore"] for each in view["sides"]},
            "owner": owner,
            "in_play": side["play"],
            "cards": side["hand"],
        }
