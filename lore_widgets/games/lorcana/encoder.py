"""Lorcana in numbers, for reinforcement learning. It shows what a view does.

A card out of play goes by what it is, and a card in play by its side and its place in that row.
"""

from collections.abc import Iterable, Mapping, Sequence

from lore_widgets.core.moves import Choice
from lore_widgets.core.state import Result
from lore_widgets.games.lorcana import stats, terms
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.pack import Pack
from lore_widgets.games.lorcana.setup import AlterHand
from lore_widgets.games.lorcana.state import NOBODY, Piece, Side, State
from lore_widgets.games.lorcana.view import card_resolving
from lore_widgets.rl.encoder import Encoder, Numbers, ids, numbered
from lore_widgets.rl.features import Features

PLACES = 20
"""How many of a side's cards in play are described. Later ones take spare actions."""
COPIES = 4
MODES = 4
MOST_DAMAGE = 20
FIGURES = (terms.STRENGTH, terms.WILLPOWER, terms.LORE)


class LorcanaEncoder(Encoder[State]):
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        super().__init__(features, pack, players)
        self.names = [*(f"side+{after}" for after in range(players)), "villain"]
        """The sides, from the observer's own. The villain's is empty outside the Quest."""
        cards = ids(pack.cards)
        self.round = features.count("round")
        self.hand = features.counts("hand", cards)
        self.aside = features.counts("aside", cards)
        self.shown = features.counts("shown", cards)
        self.bag = features.counts("bag", cards)
        self.resolving = features.flags("resolving", cards)
        self.battleground = features.flags("battleground", cards)
        self.sides = [_Side(features.within(name), cards) for name in self.names]

    def write(self, state: State, seat: int, out: Numbers) -> None:
        own, asked = state.sides[seat], state.stack[-1] if state.stack else None
        aside = asked.aside if isinstance(asked, AlterHand) and asked.seat == seat else ()
        out[self.round] = state.round
        for places, cards in (
            (self.hand, own.hand),
            (self.aside, [own.hand[index] for index in aside]),
            (self.shown, own.shown),
            (self.bag, [frame.card for frame in state.bag]),
            (self.resolving, [card_resolving(state)]),
            (self.battleground, [state.battleground]),
        ):
            for card in filter(None, cards):
                out[places[card.id]] += 1
        marked = getattr(asked, "marked", ())
        for side in range(len(state.sides)):
            self.sides[self._after(seat, side)].write(state, side, marked, out)

    def targets(self) -> Mapping[str, Iterable[str]]:
        cards = self.pack.with_role("")

        def copies(zone: str, cards: Iterable[Card]) -> list[str]:
            return [_copy(zone, card, copy) for card in cards for copy in range(COPIES)]

        rows = [[f"{name}.play{place}" for place in range(PLACES)] for name in self.names]
        return {
            "start, pass": self.seats,
            "aside, play, play-exerted": copies("hand", cards),
            "ink": copies("hand", cards) + copies("shown", cards),
            "shift": copies("hand", (card for card in cards if card.shifts_onto)),
            "sing": copies("hand", (card for card in cards if card.song)),
            "quest, challenge, move, boost, use, use-2": rows[0],
            "battleground-2": [""],
            "choose": [
                *self.seats,
                "seat:villain",
                *(place for row in rows for place in row),
                *copies("hand", cards),
                *copies("discard", cards),
            ],
            "take, top, bottom": copies("shown", cards),
            "amount": numbered("amount", range(MOST_DAMAGE + 1)),
            "mode": numbered("mode", range(MODES)),
            "resolve": copies("bag", self.pack.cards),
        }

    def target_of(self, state: State, seat: int, choice: Choice) -> str:
        own = state.sides[seat]
        match choice.target.split(":"):
            case ["hand", _]:
                return _among("hand", own.hand, choice.index)
            case ["shown", _] if choice.index < len(own.shown):
                return _among("shown", own.shown, choice.index)
            case ["discard", side, _] if int(side) == seat:
                return _among("discard", own.discard, choice.index)
            case ["bag", _]:
                return _among("bag", [frame.card for frame in state.bag], choice.index)
            case ["card", _]:
                piece = state.piece(choice.index)
                name = self.names[self._after(seat, piece.side)]
                return f"{name}.play{state.sides[piece.side].play.index(piece)}"
            case ["seat", _] if choice.index == state.villain:
                return "seat:villain"
        return super().target_of(state, seat, choice)

    def rewards(self, state: State, result: Result) -> list[float]:
        """In the Quest the players win or lose together."""
        if state.villain == NOBODY:
            return super().rewards(state, result)
        return [1.0 if result.winners else -1.0] * self.players

    def _after(self, seat: int, side: int) -> int:
        return side if side == self.players else (side - seat) % self.players


def _copy(zone: str, card: Card, earlier: int) -> str:
    return f"{zone}:{card.id}" + (f"#{earlier + 1}" if earlier else "")


def _among(zone: str, cards: Sequence[Card], index: int) -> str:
    return _copy(zone, cards[index], cards[:index].count(cards[index]))


class _Side:
    def __init__(self, features: Features, cards: list[str]) -> None:
        self.active = features.flag("active")
        self.out = features.flag("out")
        self.inked = features.flag("inked")
        self.lore = features.count("lore")
        self.goal = features.count("goal")
        self.deck = features.count("deck")
        self.hand = features.count("hand")
        self.in_play = features.count("in_play")
        self.ink = features.count("ink")
        self.ready_ink = features.count("ready_ink")
        self.drops = features.count("drops")
        self.discard = features.counts("discard", cards)
        self.play = [_Piece(features.within(f"play{place}"), cards) for place in range(PLACES)]

    def write(self, state: State, index: int, marked: Sequence[int], out: Numbers) -> None:
        side = state.sides[index]
        out[self.active], out[self.out] = index in state.active, side.out
        out[self.lore], out[self.goal] = side.lore, side.goal
        out[self.deck], out[self.hand] = len(side.deck), len(side.hand)
        out[self.ink], out[self.ready_ink] = side.ink, side.ready_ink
        out[self.drops], out[self.inked] = side.drops, side.inked
        out[self.in_play] = len(side.play)
        for card in side.discard:
            out[self.discard[card.id]] += 1
        for place, piece in zip(self.play, side.play, strict=False):
            place.write(state, side, piece, out)
            out[place.marked] = piece.id in marked


class _Piece:
    def __init__(self, features: Features, cards: list[str]) -> None:
        self.card = features.flags("card", cards)
        self.exerted = features.flag("exerted")
        self.drying = features.flag("drying")
        self.marked = features.flag("marked")
        self.damage = features.count("damage")
        self.under = features.count("under")
        self.at = features.count("at")
        self.figures = {name: features.count(name) for name in FIGURES}
        self.keywords = features.counts("keyword", terms.KEYWORDS + terms.STATES)

    def write(self, state: State, side: Side, piece: Piece, out: Numbers) -> None:
        out[self.card[piece.card.id]] = 1
        out[self.exerted], out[self.drying] = piece.exerted, piece.drying
        out[self.damage], out[self.under] = piece.damage, len(piece.under) + len(piece.tucked)
        if piece.at:
            out[self.at] = next((n for n, p in enumerate(side.play, 1) if p.id == piece.at), 0)
        for trait, place in self.figures.items():
            out[place] = stats.figure(state, piece, trait)
        for keyword, amount in stats.keywords(state, piece).items():
            out[self.keywords[keyword]] = amount
