"""The parts of Lorcana's table, each a widget. All follow their game, and can be played on."""

from lore_widgets.games.lorcana.services.boards import LorcanaBoards
from lore_widgets.widgets.board import Board, PlayerBoard
from lore_widgets.widgets.linked import Linked, synced


class _Board(Board):
    session_type = LorcanaBoards
    view = synced(LorcanaBoards.view)


class LorcanaRace(_Board):
    """The round and the lore totals. In a Quest, it has the villain's mat too."""

    bundle = "lorcana-race"
    parts = ("race",)
    round = Linked(LorcanaBoards.round)
    lore = Linked(LorcanaBoards.lore)
    villain = Linked(LorcanaBoards.villain)


class _PlayerBoard(_Board, PlayerBoard):
    owner = synced(LorcanaBoards.owner)


class LorcanaMat(_PlayerBoard):
    """A player's cards in play, inkwell, deck and discard."""

    bundle = "lorcana-mat"
    parts = ("mat",)
    in_play = Linked(LorcanaBoards.in_play)
    ink = Linked(LorcanaBoards.ink)
    deck = Linked(LorcanaBoards.deck)
    discard = Linked(LorcanaBoards.discard)


class LorcanaHand(_PlayerBoard):
    """A player's hand, and any other cards that they are choosing from."""

    bundle = "lorcana-hand"
    parts = ("hand",)
    cards = Linked(LorcanaBoards.cards)
    hand_size = Linked(LorcanaBoards.hand_size)
