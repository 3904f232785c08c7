"""Games for bots to play: Lore, and a small one that they know nothing about."""

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.core.chance import Chance
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Choice
from lore_widgets.core.rules import Rules
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Decision


def positions(bot="random", players=2, seed=1, **setup):
    """One game of Lore, at each of its decisions and then at its end."""
    game = new_game("lore", ["Red", "Blue", "Green", "Yellow"][:players], seed=seed, **setup)
    bot = make_bot(bot, seed)
    while not game.result:
        yield game
        game.play(decide(bot, game))
    yield game


def finished(bot="random", **setup):
    *_, game = positions(bot, **setup)
    return game


class Heap(GameState):
    stones: int


class Take(Decision, frozen=True):
    def prompt(self, state):
        return "Take one stone or two. Whoever takes the last wins."

    def choices(self, state):
        return [Choice("take", f"Take {n}", str(n), n) for n in (1, 2) if n <= state.stones]

    def answer(self, state, choice):
        state.stones -= choice.index
        if state.stones:
            state.push(Take(1 - self.seat))
        else:
            state.result = Result([state.names[self.seat]], "The last stone is taken.", {})


class Nim(Rules):
    name = title = "nim"
    built_in_pack = read_pack = set_up = pack_of = dice = audit = view = None

    def reshuffle_hidden(self, state, seat):
        """Nothing is hidden."""


def nim(stones):
    """The way to win is to leave a multiple of three."""
    state = Heap(names=("Red", "Blue"), chance=Chance("nim"), stones=stones)
    state.push(Take(0))
    return Game(Nim(), state)
