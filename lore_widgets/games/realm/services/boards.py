"""A session with a trait for each thing that a single board of Arthur's Realm shows."""

from lore_widgets.core.views import View
from lore_widgets.games.realm import view_types as shown
from lore_widgets.games.realm.terms import Side
from lore_widgets.services.board_session import BoardSession
from lore_widgets.services.service import Output

_AS_IN_THE_VIEW = (
    *("chapter", "chapters", "teams", "realms", "realms_to_win", "quests", "fallen"),
    *("spaces", "characters", "turn"),
)


class RealmBoards(BoardSession):
    only_for = "arthurs-realm"

    view = Output[shown.View](BoardSession.view.help)
    chapter = Output[int]()
    chapters = Output[int]()
    teams = Output[dict[Side, shown.Team]]()
    realms = Output[list[shown.Realm]]()
    realms_to_win = Output[int]("How many the Usurpers need.")
    quests = Output[shown.Quests]()
    fallen = Output[list[str]]()
    spaces = Output[list[shown.Space]]()
    characters = Output[dict[str, shown.Piece]]("By id: on the map, in a hand or just drawn.")
    turn = Output[shown.Turn | None]("None until a card is played.")
    owner = Output[int]("The seat of the player shown.")
    side = Output[Side]("Their team.")
    cards = Output[list[shown.Piece]]("Those in their hand, which is open.")

    def _traits_for(self, view: View) -> dict[str, object]:
        owner = self.seat_shown(view, next(iter(view["waiting"]), 0))
        return super()._traits_for(view) | {
            **{key: view[key] for key in _AS_IN_THE_VIEW},
            "owner": owner,
            "side": view["sides"][owner],
            "cards": [view["characters"][str(card)] for card in view["hands"][owner]],
        }
