"""A small game that owes nothing to Lore: sealed bids for a hidden prize, then a die."""

from typing import ClassVar

from lore_widgets.core.log import Entry
from lore_widgets.core.moves import Choice
from lore_widgets.core.rules import Rules
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Decision, Poll, Step

PRIZES = [1, 2, 3, 4]
DIE = [1, 2, 3]


class State(GameState, kw_only=True):
    prizes: list[int]
    won: list[list[int]]
    coins: list[int]
    bids: list[int]

    def copy(self):
        twin = super().copy()
        twin.prizes, twin.coins, twin.bids = self.prizes[:], self.coins[:], self.bids[:]
        twin.won = [pile[:] for pile in self.won]
        return twin


class Bid(Poll, frozen=True):
    private: ClassVar[bool] = True

    def prompt(self, state):
        return "Bid."

    def choices(self, state, seat):
        coins = state.coins[seat]
        return [Choice("bid", f"Bid {n}", f"coins:{n}", n) for n in range(coins + 1) if coins]

    def refusals(self, state, seat):
        return {"coins": "You have too few coins."}

    def answer(self, state, seat, choice):
        state.bids[seat] = choice.index
        state.log.append(Entry("bid", seat, f"You bid {choice.index}.", only_for=(seat,)))


class Sell(Step, frozen=True):
    def run(self, state):
        buyer = state.bids.index(max(state.bids))
        state.coins[buyer] -= state.bids[buyer]
        state.bids = [0] * len(state.names)
        state.won[buyer].append(state.prizes.pop())
        state.revealed = True
        state.say("buy", buyer, f"buys a {state.won[buyer][-1]}")
        state.push(Work(buyer))


class Work(Decision, frozen=True):
    def prompt(self, state):
        return "Roll for coins?"

    def choices(self, state):
        return [Choice("roll", "Roll"), Choice("rest", "Rest")]

    def answer(self, state, choice):
        if choice.verb == "roll":
            state.coins[self.seat] += state.chance.roll("wage", DIE)
        state.say(choice.verb, self.seat, f"has {state.coins[self.seat]} coins")
        state.push(NextLot())


class NextLot(Step, frozen=True):
    def run(self, state):
        if state.prizes:
            state.push(Bid(tuple(range(len(state.names)))), Sell())
            return
        totals = dict(zip(state.names, map(sum, state.won), strict=True))
        winners = [name for name in totals if totals[name] == max(totals.values())]
        state.result = Result(winners, "Sold out.", totals)


class Auction(Rules[State]):
    name = "auction"
    title = "The auction"
    player_counts = range(2, 4)
    state_type = State

    def set_up(self, names, chance, pack, options):
        state = State(
            names=names,
            chance=chance,
            prizes=chance.shuffled(PRIZES),
            won=[[] for _ in names],
            coins=list(options.get("coins", [2] * len(names))),
            bids=[0] * len(names),
        )
        state.push(NextLot())
        return state

    def view(self, state, seat):
        return {"coins": state.coins[:], "bid": None if seat is None else state.bids[seat]}

    def reshuffle_hidden(self, state, seat):
        state.prizes = state.chance.shuffled(sorted(state.prizes))
        state.bids = [bid if each == seat else 0 for each, bid in enumerate(state.bids)]

    def dice(self, state):
        return {"wage": DIE}

    def audit(self, state):
        prizes = sorted(state.prizes + [prize for pile in state.won for prize in pile])
        return [] if prizes == PRIZES else ["the prizes are wrong"]


RULES = Auction()


def play(game, verb, target="", seat=None):
    (move,) = (m for m in game.moves(seat) if (m.verb, m.target) == (verb, target))
    game.play(move)
    return move


def sell(game):
    """The first seat buys the lot for nothing, and is asked whether to roll."""
    for seat in game.waiting:
        play(game, "bid", "coins:0", seat)
    return game
