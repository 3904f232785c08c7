"""A game that is nothing like Lore: everyone shows some pebbles at once, and the most wins."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.rules import Pack, Rules
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Poll, Step


class Hands(GameState, kw_only=True):
    shown: tuple[tuple[int, str], ...] = ()


class Show(Poll, frozen=True):
    def prompt(self, state):
        return "Show your pebbles."

    def choices(self, state, seat):
        return [Choice("show", f"Show {n}", str(n), n) for n in range(3)]

    def answer(self, state, seat, choice):
        state.shown += ((choice.index, state.names[seat]),)


class Count(Step, frozen=True):
    def run(self, state):
        state.result = Result([max(state.shown)[1]], "The most pebbles.", {})


class NoCards(Pack):
    tables = {}


class Pebbles(Rules):
    name = title = "pebbles"
    player_counts = range(3, 7)
    state_type = Hands

    def built_in_pack(self, *_):
        return NoCards()

    read_pack = pack_of = built_in_pack

    def set_up(self, names, chance, pack, options):
        assert not options
        state = Hands(names=names, chance=chance)
        state.push(Show(tuple(range(len(names)))), Count())
        return state

    def view(self, *_):
        return {}

    dice = reshuffle_hidden = view

    def audit(self, state):
        return []


RULES = Pebbles()
