"""The keys of Lorcana's view. The page's types and the reference are generated from these."""

from typing import Annotated, TypedDict

from lore_widgets.core.views import CommonView, Json
from lore_widgets.games.lorcana.terms import CardType, Variant


class Ability(TypedDict):
    name: str
    text: str
    keyword: bool
    manual: bool
    """Not understood, and so carried out by hand."""


class Face(TypedDict):
    id: str
    name: str
    version: str
    full_name: str
    emblem: str
    stand_in: bool
    type: CardType
    song: bool
    inks: list[str]
    """Empty on the villain's cards."""
    cost: int
    inkable: bool
    strength: int
    willpower: int
    lore: int
    move_cost: int
    classifications: list[str]
    abilities: list[Ability]
    automatic: bool
    """Whether all of its text is understood."""


class Piece(TypedDict):
    """A card in play, with its numbers and keywords as they are now."""

    id: int
    face: Face
    exerted: bool
    drying: bool
    damage: int
    strength: int
    willpower: int
    lore: int
    keywords: list[str]
    at: int | None
    """The id of its location."""
    under: int
    """How many cards are beneath it."""


class Inkwell(TypedDict):
    total: int
    ready: int
    drops: int
    inked: bool
    """Whether a card has been inked this turn."""


class Side(TypedDict):
    name: str
    lore: int
    goal: int
    out: bool
    deck_name: str
    deck: int
    hand_size: int
    hand: list[Face] | None
    """None in anyone else's view."""
    discard: list[Face]
    """The top card is last."""
    ink: Inkwell
    play: list[Piece]


class Villain(Side):
    draws: int
    """How many cards it draws in a turn."""
    battleground: Face


class BagEntry(TypedDict):
    seat: int | None
    """None for the villain."""
    face: Face
    text: str


class LorcanaView(TypedDict):
    variant: Variant
    current_rules: bool
    round: int
    """0 during setup."""
    active: list[int]
    """The seats whose turn it is."""
    sides: list[Side]
    """By seat."""
    villain: Villain | None
    marked: list[str]
    """The targets picked so far in this decision."""
    resolving: Face | None
    shown: list[Face]
    """The cards that the viewer is looking at."""
    bag: list[BagEntry]
    """The abilities that wait to resolve."""
    tokens: list[str]
    unavailable: dict[str, str]


View = Annotated[Json, CommonView, LorcanaView]


class ListedDeck(TypedDict):
    name: str
    inks: list[str]
    size: int
    manual: int
    """How many of its cards have text to carry out by hand."""
    cover: Face


class Choices(TypedDict):
    """What the setup screen draws."""

    decks: list[ListedDeck]
    battlegrounds: list[Face]
