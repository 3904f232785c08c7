"""A game arranged by hand, on a small map with level attributes, so that no stand-in matters.

Every attribute is 2 unless a test says otherwise; Magic is 2 for casters and 0 for the rest.

                 Pict Lands - Wall - Peak
                                      ^
                          Camelot - Field - Road - Far - Astolat - Cornwall ~ Saxons, Romans
                                     /  "           |
                      The Lake ~ Shore   Wood      The Fens
                                          "
    ^ mountain  " forest  ~ water   Enchanted Forest
"""

import functools
import itertools

from lore_widgets import new_game
from lore_widgets.games.realm import decks, hostages, movement
from lore_widgets.games.realm.pack import read_pack, stand_in_pack
from lore_widgets.games.realm.state import Turn
from lore_widgets.games.realm.terms import ATTRIBUTES, LOYAL, NEUTRAL, NOBODY
from lore_widgets.games.realm.turns import PlayCard
from lore_widgets.games.realm.upgrades import FIXED_IN_VERSION_1

SPACES = {
    "Camelot": {"realm": "Wessex", "feature": "castle", "door": "yes", "structure": "4"},
    "Field": {"realm": "Downs"},
    "Road": {"realm": "Mercia"},
    "Far": {"realm": "Anglia"},
    "Astolat": {"realm": "Kent"},
    "Cornwall": {"realm": "Dumnonia"},
    "Wood": {"realm": "Mercia", "forest": "yes", "chips": "2"},
    "Enchanted Forest": {"realm": "Mercia", "feature": "enchanted forest"},
    "Shore": {"realm": "Cambria", "water": "yes"},
    "The Lake": {"realm": "Cambria", "feature": "lake"},
    "The Fens": {"realm": "Anglia", "feature": "fens", "water": "yes"},
    "Peak": {"realm": "Rheged"},
    "Wall": {},
    "Pict Lands": {},
    "Saxon Lands": {},
    "Roman Empire": {},
}
BORDERS = {
    "plain": "Camelot-Field,Field-Road,Road-Far,Far-Astolat,Astolat-Cornwall,Field-Shore,"
    "Far-The Fens,Peak-Wall,Wall-Pict Lands",
    "forest": "Field-Wood,Wood-Enchanted Forest",
    "mountain": "Field-Peak",
    "water": "Shore-The Lake,Cornwall-Saxon Lands,Cornwall-Roman Empire",
}
LIMITS = FIXED_IN_VERSION_1 | {
    "capital": "Camelot",
    "hand": "3",
    "realms to win": "5",
    "charms to turn": "3",
    "helpers per point": "2",
    "loyal provisions": "6",
    "usurper provisions": "6",
    "most provisions": "20",
    "most boons": "5",
}


@functools.cache
def level_pack(changes=(), limits=()):
    tables = stand_in_pack().tables
    characters = {
        row["name"]: row | dict.fromkeys(ATTRIBUTES, "2") | {"magic": "2" if "magic" in row else ""}
        for row in tables["characters"]
    }
    for name, column, value in changes:
        characters[name][column] = str(value)
    return read_pack(
        {
            "characters": list(characters.values()),
            "spaces": [{"name": name, **cells} for name, cells in SPACES.items()],
            "borders": [
                dict(zip(("first", "second", "terrain"), (*pair.split("-"), terrain), strict=True))
                for terrain, pairs in BORDERS.items()
                for pair in pairs.split(",")
            ],
            "quests": [row | {"amount": "2"} for row in tables["quests"]],
            "die": [{"face": face} for face in ("-1", "-1", "0", "0", "1", "1")],
            "limits": [LIMITS | {name.replace("_", " "): str(value) for name, value in limits}],
        }
    )


class Scene:
    """Dice show 0 unless a move says otherwise, and nobody is in a hand unless put there."""

    def __init__(self, *changes, players=2, limits=None, **options):
        self.game = new_game(
            "arthurs-realm", ["A", "B", "C", "D", "E", "F"][:players], seed=0,
            pack=level_pack(changes, tuple((limits or {}).items())), options=options,
        )  # fmt: skip
        self.state = self.game.state
        self.loyals, self.usurpers = self.state.teams

    def __getitem__(self, name):
        return self.state.named(name)

    def site(self, name):
        return self.state.sites[self.state.pack.board.named[name]]

    def where(self, name):
        return self.state.place(self[name].space) if self[name].space >= 0 else None

    def put(self, space, *names, revealed=True):
        for name in names:
            figure = self[name]
            if figure.status == "unmet":
                figure.status = "in play"
                if figure.card.allegiance in ("either", "fay"):
                    figure.side = LOYAL
                if figure.side != NEUTRAL:
                    self.state.teams[figure.side].deck.append(figure.id)
            figure.revealed |= revealed
            movement.stand(self.state, figure, self.state.pack.board.named[space])
        return self

    def set(self, name, **values):
        for field, value in values.items():
            setattr(self[name], field, value)
        return self

    def side(self, name, side):
        decks.join(self.state, self[name], side)
        return self

    def hold(self, captor, *names):
        for name in names:
            self.put(self.where(captor), name)
            hostages.capture(self.state, self[captor], self[name])
        return self

    def next_quest(self, what):
        """Put on top the card of this kind, or the one that names this character."""
        deck, cards = self.state.quest_deck, self.state.pack.quests
        card = next(each for each in deck if what in (cards[each].kind, cards[each].character))
        deck.append(deck.pop(deck.index(card)))
        return self

    def give(self, name, item):
        self.next_quest(item).state.quests_drawn.append(self.state.quest_deck.pop())
        self[name].items += (item,)
        return self

    def turn(self, name, holding=(), seat=None, **dice):
        """Begin a turn by playing this character, with those others in their sides' hands."""
        state, seat = self.state, self[name].side if seat is None else seat
        for each, hand in enumerate(state.hands):
            state.teams[each % 2].deck[:0] = hand
            hand.clear()
        for figure in map(state.named, (name, *holding)):
            decks.withdraw(state, figure)
            state.hands[seat if figure.side == seat % 2 else figure.side].append(figure.id)
        limits = state.pack.limits
        state.turns = next(turn for turn in itertools.count() if state.seat_at(turn) == seat)
        state.turn = Turn(seat, NOBODY, limits.moves, limits.actions)
        state.stack[:] = [PlayCard(seat)]
        self.game._advance(None)
        return self.do("play", name, **dice)

    def do(self, verb, target="", roll=0, against=0):
        (move,) = (m for m in self.game.moves() if (m.verb, self._name(m)) == (verb, target))
        self.state.chance.script = ()
        faces = [face for each in (roll, against) for face in (each // 2, each - each // 2)]
        self.game.script(arthur=faces + [0] * 12)
        self.game.play(move)
        assert self.game.rules.audit(self.state) == []
        return self

    def finish(self):
        return self.do("end") if self.asked == "Activation" else self

    def end_chapter(self):
        """Play a turn that leaves the Usurpers with no card."""
        self.put("Camelot", "Kay").turn("Kay")
        self.usurpers.discard += self.usurpers.deck
        self.usurpers.deck = []
        return self.do("end")

    def offered(self, verb):
        """The names of its targets, or [""] if it has none."""
        return [self._name(move) for move in self.game.moves() if move.verb == verb]

    def odds(self, verb, target=""):
        (move,) = (m for m in self.game.moves() if (m.verb, self._name(m)) == (verb, target))
        return self.game.view(move.seat)["odds"][f"{verb} {move.target}"]

    def sum(self, verb, target=""):
        return self.odds(verb, target)["text"]

    def told(self, lines=1):
        return " ".join(entry["text"] for entry in self.game.log(last=lines))

    def hand(self, seat):
        return [str(self.state.figures[card]) for card in self.state.hands[seat]]

    def in_deck(self, name, side):
        return self[name].id in self.state.teams[side].deck

    @property
    def asked(self):
        return type(self.state.stack[-1]).__name__

    def _name(self, move):
        kind, _, number = move.target.partition(":")
        if kind == "helpers":
            return number
        pack = self.state.pack
        things = {"space": pack.board.spaces, "quest": pack.quests}.get(kind, pack.characters)
        return things[int(number)].name if kind else ""


def meet(first, *others, space="Field", **options):
    """They stand in one space, and it is the first one's turn."""
    return Scene(**options).put(space, first, *others).turn(first)


def reveal(character, quester="Erec", roll=0, scene=None):
    """The quester clears the Field's stack and draws this character, who rolls next."""
    scene = (scene or Scene()).put("Field", quester).next_quest(character)
    scene.site("Field").chips = 1
    return scene.turn(quester).do("quest", against=roll)
