"""A table of Lore laid out by hand, with plain boards and whatever cards a test prints."""

import functools
import itertools

from lore_widgets import new_game
from lore_widgets.core.game import Game
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.days import begin_turn
from lore_widgets.games.lore.effects import Condition, Effect, Passive, Resolve, Timing
from lore_widgets.games.lore.passives import gather_passives
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.state import ActiveQuest, PlacedLore
from lore_widgets.packs.parser import parse

NAMES = ["Red", "Blue", "Green", "Yellow"]
WEST, CENTRE, EAST = range(3)


def rows(headings, *lines):
    return [dict(zip(headings.split("|"), line.split("|"), strict=True)) for line in lines]


# Each field pays points, so that a hero's points count its field rewards.
PLAIN_BOARDS = {
    "characters": rows(
        "name|emblem|red|green|blue|renown|gems|aura|second aura",
        *(f"The {name} One|tiara|3|4|5|5|0|sunset|dawn" for name in NAMES),
    ),
    "fields": rows(
        "name|emblem|field set|auras|reward",
        "West|forest|a|dawn, night|score 10 points",
        "Centre|forest|a|night|score 1 point",
        "East|forest|a|day|score 20 points",
    ),
    "action slots": rows("slot|requirement", "1|2 Renown", "2|2 gems", "3|1 gem", "4|"),
    "treasure die": rows("reward", "gain 1 gem", "gain 2 gems", "gain 3 gems"),
    "limits": rows(
        "highest trait|highest renown|ability slots|abilities for sale|second aura price",
        "10|15|6|3|3",
    ),
}


@functools.cache
def plain_pack():
    return RULES.read_pack(RULES.built_in_pack().tables | PLAIN_BOARDS)


_PHRASES = {"when": Timing, "requires": Condition, "passive": Passive}
_PHRASES |= dict.fromkeys(["effect", "reward", "penalty", "gift"], Effect)
_serial = itertools.count(1000)


def _printer(printed, **usual):
    def print_card(**given):
        number = next(_serial)
        fields = {"id": f"{printed.sheet}:{number}", "name": f"Card {number}", "emblem": "forest"}
        for name, value in (usual | given).items():
            fields[name] = parse(_PHRASES[name], value) if name in _PHRASES else value
        return printed(**fields)

    return print_card


ability = _printer(cards.Ability, theme="passive", price=2, boost="red")
companion = _printer(
    cards.Companion, strength=1, trait="red", requirement=6, boosted_strength=4, gift="gain 2 gems"
)
event = _printer(cards.Event, kind="situation", effect="do nothing")
field = _printer(cards.Field, field_set="a", auras=("night",), reward="score 1 point")
lore_card = _printer(cards.LoreCard)
quest = _printer(cards.Quest, reward="do nothing", steps=("lore", "lore"), points=6)
relic = _printer(cards.Relic, points=4, reward="gain 7 gems")
monster = _printer(
    cards.Monster,
    day=1,
    red=4,
    green=4,
    blue=4,
    points=3,
    reward="gain 2 gems",
    penalty="lose 1 Renown",
)
monster_quest = functools.partial(
    quest, monster="the Beast", steps=("lore", "duel"), red=4, green=4, blue=4
)
merchant = functools.partial(event, kind="merchant", effect="gain 1 Renown")
enchantment = functools.partial(event, kind="enchantment", when="on your turn", effect="gain 1 gem")
reaction = functools.partial(event, kind="reaction", when="in your duel", effect="add 1 strength")
co_op = functools.partial(event, kind="co-op", when="on your turn", effect="gain 1 gem")

WIN, TIE, LOSE = "blue", "green", "red"
"""The rolls with which a plain hero (red 3, green 4, blue 5) meets a plain monster's 4."""


class Scene:
    """Red's turn is about to begin, by day, with everyone empty-handed in the centre.

    Arrange ``state`` freely. The game runs on to its next decision whenever it is consulted.
    """

    def __init__(self, players=2, time="day", pack=None, **options):
        game = new_game("lore", NAMES[:players], seed=0, pack=pack or plain_pack(), options=options)
        for seat in game.waiting:
            game.play(game.moves(seat)[0])
        self.state = state = game.at(0).state
        state.quest_piles = [[quest(), quest()] for _ in state.fields]
        state.action_row = ["lore", "quest", "merchant", "treasure"]
        state.market = [ability() for _ in state.market]
        state.lore_deck = [lore_card() for _ in state.lore_deck]
        state.event_deck = [event() for _ in range(5)]
        state.time = time
        for hero in state.heroes:
            hero.dealt = []
        self.red, self.blue = state.heroes[:2]
        self.begin_turn(0)

    def begin_turn(self, seat):
        self.state.stack.clear()
        begin_turn(self.state, seat)

    @property
    def game(self):
        """A game on this very state, whose history starts here."""
        return Game(RULES, self.state)

    @property
    def prompt(self):
        game = self.game
        return game.view(game.to_act)["prompt"]

    @property
    def asking(self):
        """The kind of question that is waiting, and for whom."""
        return (self.prompt["kind"], *self.game.waiting)

    @property
    def story(self):
        return [entry["text"] for entry in self.game.log()]

    def targets(self, verb, seat=None):
        return [move.target for move in self.game.moves(seat) if move.verb == verb]

    def why_not(self, target):
        return self.prompt["refusals"][getattr(target, "id", target)]

    def play(self, verb, target=None, seat=None):
        game, wanted = self.game, getattr(target, "id", target)
        moves = [m for m in game.moves(seat) if m.verb == verb and wanted in (None, m.target)]
        assert len(moves) == 1, f"{verb} {wanted} is not one move of {game.moves(seat)}: {game}"
        game.play(moves[0])

    def resolve(self, effect, seat=0):
        """Have an effect happen now, ahead of whatever is waiting."""
        effect = parse(Effect, effect) if isinstance(effect, str) else effect
        self.state.push(Resolve(seat, effect))
        Game(RULES, self.state)

    def act(self, action):
        """Stay put, and take this action from the free slot."""
        self.state.action_row[-1] = action
        self.play("stay")
        self.play(action, "action:3")

    def roll(self, dueling, monster="red"):
        self.game.script(dueling=dueling, monster=monster)
        self.play("roll")

    def duel(self, dueling, foe=None, monster_roll="red"):
        """Take the Duel action against this Monster, or a plain one, and roll."""
        foe = foe or monster()
        self.state.monster_deck.append(foe)
        self.act("duel")
        self.roll(dueling, monster_roll)
        return foe

    def hunt(self, dueling, monster_roll="red"):
        self.play("stay")
        self.play("hunt")
        self.roll(dueling, monster_roll)

    def draw(self, card, seat=0):
        self.state.event_deck.append(card)
        self.resolve("draw an Event", seat)
        return card

    def give(self, card, seat=0, done=0):
        hero = self.state.heroes[seat]
        if isinstance(card, cards.Quest):
            hero.quests.append(ActiveQuest(card, done, begun=True))
            return hero.quests[-1]
        getattr(hero, card.sheet).append(card)
        gather_passives(self.state)
        return card

    def lay_lore(self, slot, starter, flipper=None, card=None):
        self.state.lore_board[slot].append(PlacedLore(card or lore_card(), starter, 0, flipper))
        gather_passives(self.state)

    @property
    def last_duel(self):
        """The two totals, and the outcome."""
        figures = [entry for entry in self.game.log() if entry["kind"] == "duel"][-1]["detail"]
        return figures["hero"][-1][1], figures["monster"][-1][1], figures["outcome"]


def stand_in(name):
    return next(row for row in RULES.built_in_pack().rows.values() if str(row) == name)
