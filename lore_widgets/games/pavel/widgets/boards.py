"""The parts of Pavel's table, each a widget. All follow their game, and can be played on."""

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.games.pavel.pack import Pack
from lore_widgets.games.pavel.services.boards import PavelBoards
from lore_widgets.widgets.board import Board, PlayerBoard
from lore_widgets.widgets.linked import Linked, synced


class PavelMission(Board):
    """The round and the mission, with the controls to spend points, bid, vote and shop."""

    bundle = "pavel-mission"
    parts = ("mission",)
    session_type = PavelBoards
    view = synced(PavelBoards.view)
    round = Linked(PavelBoards.round)
    stage = Linked(PavelBoards.stage)
    mission = Linked(PavelBoards.mission)
    outcome = Linked(PavelBoards.outcome)


class PavelHeroes(Board):
    """Everyone's Glory and stats."""

    bundle = "pavel-heroes"
    parts = ("heroes",)
    session_type = PavelBoards
    view = synced(PavelBoards.view)
    glory = Linked(PavelBoards.glory)
    stats = Linked(PavelBoards.stats)

    def _emblems_for(self, game: Game) -> dict[str, str]:
        return emblems(game.view()["tokens"])


class PavelHand(PlayerBoard):
    """One hero, with their Tavern cards."""

    bundle = "pavel-hand"
    parts = ("hand",)
    session_type = PavelBoards
    owner = synced(PavelBoards.owner)
    hero = synced(PavelBoards.hero)
    mission = synced(PavelBoards.mission)
    cards = Linked(PavelBoards.cards)
    hand_size = Linked(PavelBoards.hand_size)
    soul = Linked(PavelBoards.soul)

    def _emblems_for(self, game: Game) -> dict[str, str]:
        assert isinstance(game.pack, Pack)
        return emblems([*game.view()["tokens"], *(card.emblem for card in game.pack.tavern)])
