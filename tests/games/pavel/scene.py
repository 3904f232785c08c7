"""A table at which a test decides the heroes, the cards and the dice.

Ada reads first, so Bo is the first Challenger. Every stat starts at 10.
"""

import functools

import pytest

from lore_widgets import IllegalMove
from lore_widgets.core.chance import Chance
from lore_widgets.core.game import Game
from lore_widgets.games.pavel.rules import RULES
from lore_widgets.packs.sources import open_pack

NAMES = ("Ada", "Bo", "Cy", "Dee")
ADA, BO, CY, DEE = range(4)
EASY, HARD, GROUP_EASY, GROUP_HARD = 4, 7, 10, 15
BYSTANDERS = ("Friendly AI", "Neighbor Witch", "Devil Boy", "Pig CEO", "Dark Stalker")
"""Their abilities do nothing until they are used."""


@functools.cache
def pack():
    plain = {"name": "Lift", "stat": "POW", "easy": EASY, "hard": HARD}
    group = {"name": "Haul", "stat": "POW", "easy": GROUP_EASY, "hard": GROUP_HARD, "group": "yes"}
    missions = [plain] * 30 + [group] * 4
    missions += [
        plain | {"name": "Think", "stat": "BRN", "easy": 1, "hard": 12},
        plain | {"name": "Magic Lift", "affinities": "Sky, Magic"},
        group | {"name": "Magic Haul", "affinities": "Magic, Stone"},
    ]
    return open_pack(RULES, {"missions": missions})


class Scene:
    def __init__(self, players=4, *, deck=(), hands=None, stats=10, fate=1, **named):
        """``bo="Sad Troll"`` gives Bo that hero. Any other keyword is an option."""
        chosen = [named.pop(name.lower(), None) for name in NAMES[:players]]
        spare = [name for name in BYSTANDERS if name not in chosen]
        options = {"variance": False, "characters": [name or spare.pop(0) for name in chosen]}
        state = RULES.opening(NAMES[:players], Chance("scene"), pack(), options | named)

        def take(name):
            return state.deck.pop([card.name for card in state.deck].index(name))

        for seat, cards in (hands or {}).items():
            state.heroes[seat].hand = [take(name) for name in cards]
        top = [take(name) for name in deck]
        state.deck.sort(key=lambda card: card.name == "Lift")
        state.deck += reversed(top)
        for hero in state.heroes if stats else ():
            hero.stats = [stats] * 5
        self.game, self.state = Game(RULES, state), state
        for name, hero in zip(NAMES, state.heroes, strict=False):
            setattr(self, name.lower(), hero)
        if fate and self.asked[0] == "RollFate":
            self.fate(fate)

    @property
    def asked(self):
        """The kind of question, and then the seats that it waits for."""
        return (type(self.state.stack[-1]).__name__, *self.game.waiting)

    @property
    def glory(self):
        return [hero.glory for hero in self.state.heroes]

    def offered(self, verb, seat=None):
        self.game._advance(None)  # The test may have changed the table.
        return [move.target for move in self.game.moves(seat) if move.verb == verb]

    def do(self, verb, target=None, *, seat=None, die=()):
        self.game._advance(None)
        self.game.script(die=die)
        seat = self.game.to_act if seat is None else seat
        decision = self.game.moves(seat)[0].decision
        self.game.play(self.game.find_move(seat, decision, verb, target or verb))
        assert RULES.audit(self.state) == []

    def refuses(self, verb, target, why):
        with pytest.raises(IllegalMove, match=why):
            self.do(verb, target)

    def fate(self, face=1):
        self.game.script(fate=face)
        self.do("roll", "fate")

    def attempt(self, points):
        self.do("attempt", f"points:{points}")

    def pick(self, *picks):
        for pick in picks:
            self.do("pick", f"seat:{pick}" if isinstance(pick, int) else pick)

    def use(self, *picks, die=()):
        self.do("use", "ability", die=die)
        self.pick(*picks)

    def card(self, name):
        return next(card.id for card in pack().tavern if card.name == name)

    def play(self, name, *picks, die=()):
        self.do("play", self.card(name), die=die)
        self.pick(*picks)

    def bid(self, bids):
        for seat, points in bids.items():
            self.do("bid", f"points:{points}", seat=seat)

    def duel(self, friend, own, theirs):
        seat = self.game.to_act
        self.do("challenge", f"seat:{friend}")
        self.bid({seat: own, friend: theirs})

    def vote(self, *joining):
        for seat in self.game.waiting:
            self.do("vote", "yes" if seat in joining else "no", seat=seat)

    def group(self, bids):
        self.vote(*bids)
        self.bid(bids)

    def until(self, *asked):
        """Play on with easy missions that nobody wins, and nothing used, up to that question."""
        while self.asked[: len(asked)] != asked:
            if self.asked[0] == "RollFate":
                self.fate()
            else:
                moves = self.game.moves()
                self.game.play(next((move for move in moves if move.verb == "pass"), moves[0]))

    def wins(self, seat, times=1):
        for _ in range(times):
            self.until("Turn", seat)
            self.attempt(EASY)

    def visit_shop(self):
        self.state.round = len(self.state.heroes) + 2
        self.until("Shop")

    def reads(self, seat):
        return " ".join(entry["text"] for entry in self.game.log(seat))
