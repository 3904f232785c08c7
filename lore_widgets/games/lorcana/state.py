"""Everything on the table. A *side* is a player, or the villain, who comes after the last seat."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from lore_widgets.core.log import Entry
from lore_widgets.core.state import GameState
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.language import Ability, Await, Forbid, Instruction, Modify
from lore_widgets.games.lorcana.pack import Pack
from lore_widgets.games.lorcana.terms import THIS_CHALLENGE, THIS_TURN, Difficulty, Variant

NOBODY = -1


class Options(Struct, frozen=True, kw_only=True):
    variant: Variant | None = None
    decks: tuple[str, ...] = ()
    current_rules: bool = False
    chooser: int | None = None
    goal: Annotated[int, Meta(ge=1, le=99)] | None = None
    difficulty: Difficulty = "easy"
    gateway_packs: Annotated[int, Meta(ge=0, le=4)] = 0
    first_game: bool = False


class Modifier(Struct, frozen=True, gc=False, array_like=True):
    trait: str
    amount: int
    until: int


class Piece(Struct, gc=False, omit_defaults=True):
    """A card in play. With the id 0 it stands for a card elsewhere, to be matched or priced."""

    id: int
    card: Card
    side: int
    exerted: bool = False
    drying: bool = False
    damage: int = 0
    at: int = 0
    """The id of its location."""
    modifiers: tuple[Modifier, ...] = ()
    under: tuple[Card, ...] = ()
    """What it was shifted onto."""
    tucked: tuple[Card, ...] = ()
    """What Boost put beneath it, unseen."""
    boosted: bool = False


class Departed(Struct, frozen=True, gc=False):
    """A card that has left play, as it last was."""

    id: int
    card: Card
    side: int
    figures: dict[str, int]


class Watcher(Struct, frozen=True, gc=False, array_like=True):
    """A triggered or static ability of a card in play."""

    side: int
    source: int
    ability: Ability


class Happening(Struct, frozen=True, gc=False, array_like=True):
    """An event of this turn. One that happened to a player has no card."""

    event: str
    side: int
    id: int = 0
    card: Card | None = None
    by: int = NOBODY


class Frame(Struct, frozen=True, gc=False):
    """An ability waiting in the bag, or on its way through its program."""

    ability: Ability
    card: Card
    owner: int
    side: int
    """Who carries out this part of it."""
    source: int
    stop: int
    subject: int = 0
    """The card whose doings set it off."""
    challenge: tuple[int, int] = (0, 0)
    place: int = 0
    selected: tuple[int, ...] = ()
    before: tuple[int, ...] = ()
    """The selection before that."""
    done: int = 0
    """How much the last instruction achieved."""
    counted: int = 0
    """A number kept for later, such as the damage that set it off."""
    taken: tuple[Card, ...] = ()
    """The cards that were last moved from a pile in plain sight."""
    named: str = ""
    singers: tuple[int, ...] = ()

    @classmethod
    def of(cls, ability: Ability, card: Card, side: int, source: int = 0) -> Self:
        return cls(ability, card, side, side, source, len(ability.meaning.program))

    @property
    def instruction(self) -> Instruction:
        return self.ability.meaning.program[self.place]

    @property
    def lasts_a_round(self) -> bool:
        """Of an ongoing one: whether it outlasts this turn, until its player's next."""
        if isinstance(modify := self.instruction, Modify):
            return modify.until not in (THIS_TURN, THIS_CHALLENGE)
        if isinstance(wait := self.instruction, Await):
            return wait.for_a_round
        return isinstance(self.instruction, Forbid)


class Side(Struct, kw_only=True):
    name: str
    deck_name: str
    deck_list: tuple[Card, ...]
    goal: int
    deck: list[Card]
    """Top last."""
    hand: list[Card] = []
    discard: list[Card] = []
    inkwell: list[Card] = []
    play: list[Piece] = []
    resolving: tuple[Card, ...] = ()
    """Announced, and not yet in play or in the discard."""
    shown: tuple[Card, ...] = ()
    """Off the deck, being looked at."""
    blank_ink: int = 0
    """Ink that is no card."""
    ready_ink: int = 0
    drops: int = 0
    lore: int = 0
    most_lore: int = 0
    inked: bool = False
    played: tuple[Card, ...] = ()
    """This turn."""
    discounts: tuple[Frame, ...] = ()
    """Each stands at its ``Discount`` instruction."""
    out: bool = False

    @property
    def ink(self) -> int:
        return len(self.inkwell) + self.blank_ink

    def copy(self) -> Self:
        twin = replace(self)
        twin.deck, twin.hand = self.deck.copy(), self.hand.copy()
        twin.discard, twin.inkwell = self.discard.copy(), self.inkwell.copy()
        twin.play = list(map(replace, self.play))
        return twin


class State(GameState, kw_only=True):
    pack: Pack
    options: Options
    variant: Variant
    sides: list[Side]
    foes: tuple[tuple[int, ...], ...]
    """Each side's opponents still in the game, from its left."""
    villain: int = NOBODY
    battleground: Card | None = None
    has_manual_cards: bool = False
    starter: int = 0
    round: int = 0
    active: tuple[int, ...] = ()
    """Whose turn it is."""
    last_id: int = 0
    watchers: dict[str, tuple[Watcher, ...]] = {}
    """By the event awaited or the trait granted."""
    granting: bool = False
    """Whether any of them grants a quality. If none does, most cards are as printed."""
    modified: bool = False
    """Whether any card in play may have a modifier."""
    bag: tuple[Frame, ...] = ()
    challenge: tuple[int, int] = (0, 0)
    """The ids of the attacker and the defender."""
    departed: tuple[Departed, ...] = ()
    """This turn."""
    vanishing: tuple[int, ...] = ()
    barren_turns: int = 0
    """Turns begun with every deck empty since lore was last gained."""
    happened: tuple[Happening, ...] = ()
    """This turn. Most events are kept only if the pack is ``eventful``."""
    ongoing: tuple[Frame, ...] = ()
    """Each stands at an ``Await``, a ``Forbid``, or a ``Modify`` that reaches newcomers."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.sides = [side.copy() for side in self.sides]
        twin.watchers = self.watchers.copy()
        return twin

    def pieces(self) -> Iterator[Piece]:
        for side in self.sides:
            yield from side.play

    def find(self, piece_id: int) -> Piece | None:
        for side in self.sides:
            for piece in side.play:
                if piece.id == piece_id:
                    return piece
        return None

    def piece(self, piece_id: int) -> Piece:
        if piece := self.find(piece_id):
            return piece
        raise KeyError(f"no card in play has the id {piece_id}")

    def still_in_play(self, ids: tuple[int, ...]) -> list[Piece]:
        return list(filter(None, map(self.find, ids)))

    def recall(self, piece_id: int) -> Piece | Departed | None:
        gone = (each for each in self.departed if each.id == piece_id)
        return self.find(piece_id) or next(gone, None)

    def times(self, event: str, piece_id: int) -> int:
        """How often something has happened to a card this turn."""
        return sum(each.event == event and each.id == piece_id for each in self.happened)

    def team(self, side: int) -> tuple[int, ...]:
        return (side,) if self.villain in (NOBODY, side) else tuple(range(self.villain))

    def in_turn_order(self, first: int) -> list[int]:
        return [*range(first, len(self.sides)), *range(first)]

    def tell(self, kind: str, side: int, deed: str, card: Card | None = None) -> None:
        """Like ``say``, but for the villain too."""
        seat = None if side == self.villain else side
        self.log.append(
            Entry(kind, seat, f"{self.sides[side].name} {deed}.", card.id if card else "")
        )

    def tell_of(self, kind: str, piece: Piece, deed: str) -> None:
        seat = None if piece.side == self.villain else piece.side
        self.log.append(Entry(kind, seat, f"{piece.card.full_name} {deed}.", piece.card.id))
