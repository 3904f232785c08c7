"""A card as LorcanaJSON gives it, in any of its languages, and as a row of a pack."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from lore_widgets.games.lorcana.cards import LARGEST_FIGURE
from lore_widgets.games.lorcana.terms import INKS

Name = Annotated[str, Meta(min_length=1, max_length=120)]
Word = Annotated[str, Meta(max_length=60)]
Text = Annotated[str, Meta(max_length=2_000)]
Number = Annotated[int, Meta(ge=0, le=LARGEST_FIGURE)]

BANS = {"core": (("2", 149), ("4", 200)), "infinity": (("2", 149),)}
"""As of August 2026, for files that are older: the set and number of each first printing."""

_TRANSLATIONS = {
    "Character": ("Personnage", "Charakter", "Personaggio"),
    "Action": ("Aktion", "Azione"),
    "Item": ("Objet", "Gegenstand", "Oggetto"),
    "Location": ("Lieu", "Ort", "Luogo"),
    "Song": ("Chanson", "Lied", "Canzone"),
    "Amber": ("Ambre", "Bernstein", "Ambra"),
    "Amethyst": ("Améthyste", "Ametista"),
    "Emerald": ("Émeraude", "Emeraude", "Smaragd", "Smeraldo"),
    "Ruby": ("Rubis", "Rubin", "Rubino"),
    "Sapphire": ("Saphir", "Zaffiro"),
    "Steel": ("Acier", "Stahl", "Acciaio"),
}
"""The French, German and Italian for the words that the rules depend on."""
_ENGLISH = {word: english for english, words in _TRANSLATIONS.items() for word in (english, *words)}


class Ability(Struct, frozen=True, rename="camel", omit_defaults=True):
    full_text: Text
    name: Text = ""


class Standing(Struct, frozen=True, rename="camel", omit_defaults=True):
    """That of a card in one format."""

    allowed: bool = True
    allowed_until_date: Word | None = None
    banned_since_date: Word | None = None


class Standings(Struct, frozen=True, rename="pascal", omit_defaults=True):
    core: Standing = Standing()
    infinity: Standing = Standing()


class Printing(Struct, frozen=True, rename="camel", omit_defaults=True):
    """As much of a card as is needed here. The fields are LorcanaJSON's, but for the last."""

    full_name: Name
    type: Word
    cost: Number
    inkwell: bool
    color: Word
    """Empty on a scenario card, and like ``Amber-Steel`` on one of two inks."""
    version: Text = ""
    strength: Number | None = None
    willpower: Number | None = None
    lore: Number | None = None
    move_cost: Number | None = None
    subtypes: tuple[Word, ...] = ()
    full_text: Text = ""
    effects: tuple[Text, ...] = ()
    abilities: tuple[Ability, ...] = ()
    colors: tuple[Word, ...] = ()
    set_code: Word = ""
    number: int = 0
    promo_grouping: Word = ""
    max_copies_in_deck: int | Literal["unsaid"] | None = "unsaid"
    allowed_in_formats: Standings | None = None
    allowed_in_tournaments_from_date: Word | None = None
    unreadable: tuple[Word, ...] = ()
    """The fields whose numbers made no sense, and stand at 0."""

    @property
    def inks(self) -> tuple[str, ...]:
        inks = self.colors or filter(None, self.color.split("-"))
        return tuple(_ENGLISH.get(ink, ink) for ink in inks)

    @property
    def kind(self) -> str:
        """Its type in English. In an unknown language, its fields tell."""
        if self.type.title() in _ENGLISH:
            return _ENGLISH[self.type.title()]
        if self.willpower is not None:
            return "Character" if self.move_cost is None else "Location"
        return "Action" if self.effects else "Item"

    @property
    def flaw(self) -> str:
        """Why no game can take it, if none can."""
        if strange := [ink for ink in self.inks if ink.lower() not in INKS]:
            return f"The card file gives {self.full_name} an unknown ink, {strange[0]}."
        if self.unreadable:
            return f"The card file has no readable {self.unreadable[0]} for {self.full_name}."
        return ""

    def standing(self, format: str) -> Standing:
        """Files give some new cards a last day from before their first, which is passed over."""
        standing: Standing = getattr(self.allowed_in_formats or Standings(), format)
        last, first = standing.allowed_until_date, self.allowed_in_tournaments_from_date or ""
        return replace(standing, allowed_until_date=None) if last and last <= first else standing

    def is_allowed_in(self, format: str) -> bool:
        standing = self.standing(format)
        last = standing.allowed_until_date
        return standing.allowed and not (last and last < date.today().isoformat())

    def is_banned_in(self, format: str) -> bool:
        since = self.standing(format).banned_since_date
        listed = (self.set_code, self.number) in BANS[format] and not self.promo_grouping
        return listed or bool(since and since <= date.today().isoformat())


def row_of(card: Printing) -> dict[str, str]:
    name, _, version = card.full_name.partition(" - ")
    if card.full_name.endswith(f" - {card.version}"):
        name, version = card.full_name.removesuffix(f" - {card.version}"), card.version
    texts = [*map(_text_of, card.abilities), *card.effects] or [card.full_text]
    numbers = {
        "cost": card.cost,
        "strength": card.strength,
        "willpower": card.willpower,
        "lore": card.lore,
        "move cost": card.move_cost,
    }
    return {
        "name": name,
        "version": version,
        "type": card.kind.lower(),
        "inks": ", ".join(card.inks).lower(),
        "inkable": "yes" if card.inkwell else "no",
        **{column: "" if number is None else str(number) for column, number in numbers.items()},
        "classifications": ", ".join(_ENGLISH.get(tag, tag) for tag in card.subtypes),
        "text": "\n".join(" ".join(text.split()) for text in texts),
        **{column: cell for column, cell in _limits(card).items() if cell},
    }


def _limits(card: Printing) -> dict[str, str]:
    most = card.max_copies_in_deck
    return {
        "most copies": "" if most == "unsaid" else "any" if most is None else str(most),
        "banned in": ", ".join(filter(card.is_banned_in, BANS)),
        "not allowed in": ", ".join(format for format in BANS if not card.is_allowed_in(format)),
    }


def _text_of(ability: Ability) -> str:
    text, name = " ".join(ability.full_text.split()), " ".join(ability.name.split())
    return f"[{name}] {text.removeprefix(name)}" if name else text
