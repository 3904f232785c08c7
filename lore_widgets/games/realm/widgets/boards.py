"""The parts of the table of Arthur's Realm. All follow their game, and can be played on."""

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.games.realm.services.boards import RealmBoards
from lore_widgets.widgets.board import Board, PlayerBoard
from lore_widgets.widgets.linked import Linked, synced


class RealmMap(Board):
    """The map, with the characters on it and the latest roll."""

    bundle = "realm-map"
    parts = ("map",)
    session_type = RealmBoards
    view = synced(RealmBoards.view)
    spaces = Linked(RealmBoards.spaces)
    characters = Linked(RealmBoards.characters)
    turn = Linked(RealmBoards.turn)


class RealmKingdom(Board):
    """The chapter, the two teams, who holds each realm, the Quests and the fallen."""

    bundle = "realm-kingdom"
    parts = ("kingdom",)
    session_type = RealmBoards
    chapter = synced(RealmBoards.chapter)
    chapters = synced(RealmBoards.chapters)
    teams = synced(RealmBoards.teams)
    realms = synced(RealmBoards.realms)
    realms_to_win = synced(RealmBoards.realms_to_win)
    quests = synced(RealmBoards.quests)
    fallen = synced(RealmBoards.fallen)

    def _emblems_for(self, game: Game) -> dict[str, str]:
        return emblems(game.view()["tokens"])


class RealmHand(PlayerBoard):
    """A player's cards, which are open, and the orders for the character that they have in play."""

    bundle = "realm-hand"
    parts = ("hand",)
    session_type = RealmBoards
    view = synced(RealmBoards.view)
    owner = synced(RealmBoards.owner)
    side = Linked(RealmBoards.side)
    cards = Linked(RealmBoards.cards)
