"""A card: what is printed on it, and what the rules make of that."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.moves import Choice
from lore_widgets.core.pictured import Pictured
from lore_widgets.core.printed import Printed
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Ability, Meaning, Shift, Static, Who
from lore_widgets.games.lorcana.reading.lines import STRAIGHT, read_lines
from lore_widgets.games.lorcana.terms import CardType, Difficulty
from lore_widgets.packs.sheets import STAND_IN

LONGEST_NAME = 100
LONGEST_TEXT = 2_000
LARGEST_FIGURE = 99
ROLES = ("", "scenario", "opening", *get_args(Difficulty))
"""A player's card has none. The villain starts with ``opening``; the rest are battlegrounds."""
_PAIR = re.compile(r"\(This character counts as being named both (.+?) and (.+?)\.\)")


class Offers(dict[int, Choice]):
    """One move with a card, by its place in the hand or its id in play. Each is made only once."""

    def __init__(self, verb: str, label: str, zone: str) -> None:
        self._verb, self._label, self._zone = verb, label, zone

    def __missing__(self, index: int) -> Choice:
        self[index] = choice = Choice(self._verb, self._label, f"{self._zone}:{index}", index)
        return choice


class Card(Printed, Pictured):
    _drawn_by = "games.lorcana.picture:card_picture"

    id: str
    name: str
    version: str
    full_name: str
    type: CardType
    inks: tuple[str, ...]
    cost: int
    inkable: bool
    move_cost: int
    classifications: tuple[str, ...]
    abilities: tuple[Ability, ...]
    emblem: str
    stand_in: bool
    role: str

    # The rest follows from those, and is worked out once.
    traits: dict[str, int]
    """Its printed figures and keywords."""
    names: frozenset[str]
    kinds: frozenset[str]
    tags: frozenset[str]
    song: bool
    automatic: bool
    shifts_onto: Who | None
    shift: Shift
    shift_price: Ability | None
    """What must be discarded to shift it."""
    aliases: frozenset[str]
    """The other names by which it can be shifted onto."""
    activated: tuple[Ability, ...]
    rebates: tuple[Static, ...]
    """What lowers its own price, or keeps it from being played, from the hand."""
    watches: tuple[tuple[str, Ability], ...]
    """Each event that it waits for and each trait that it grants, while it is in play."""
    ordinary: bool
    """Whether there is just one way to play it, and its own text never changes the price."""
    to_set_aside: Offers
    to_take_back: Offers
    to_ink: Offers
    to_play: Offers
    to_quest: Offers

    @property
    def reference(self) -> str:
        return self.id

    def __str__(self) -> str:
        return self.full_name


def is_automatic(row: Mapping[str, str]) -> bool:
    """Whether all of a card's text is understood, so that it needs no manual controls."""
    return read_card(row).automatic


def full_name(row: Mapping[str, str]) -> str:
    return " - ".join(filter(None, (row.get(part, "").strip() for part in ("name", "version"))))


def read_card(row: Mapping[str, str], index: int = 0, revision: int = terms.REVISION) -> Card:
    """Raises ``SetupError`` for a row that is no card. Text that is not understood is no fault."""
    try:
        printed = _printed(row)
        lines = _abilities(row.get("text", ""), f"cards:{index}", printed["type"], revision)
    except ValueError as error:
        raise SetupError(f"{full_name(row) or f'Card {index + 1}':.60}: {error}") from error
    names = _names(row, revision)
    song = printed["type"] == "action" and "Song" in printed["classifications"]
    meanings = [line.meaning for line in lines]
    traits = printed.pop("traits")
    for trait, amount in (pair for meaning in meanings for pair in meaning.traits):
        traits[trait] = amount + (traits.get(trait, 0) if trait in terms.STACKING_KEYWORDS else 0)
    namesake = Who(frozenset({"character"}), names=names) if terms.SHIFT in traits else None
    shift = next((each.shift for each in meanings if each.shift), Shift())
    rebates = tuple(each.static for each in meanings if each.static and each.static.is_rebate)
    title = printed["full_name"]
    return Card(
        id=f"cards:{index}",
        **printed,
        abilities=lines,
        traits=traits,
        names=names,
        kinds=frozenset({printed["type"], *(["song"] if song else [])}),
        tags=frozenset({*printed["classifications"], *map(str.title, printed["inks"])}),
        song=song,
        automatic=not any(line.manual for line in lines),
        shifts_onto=shift.onto or namesake,
        shift=shift,
        shift_price=next((line for line in lines if line.keyword and line.meaning.program), None),
        aliases=frozenset(each.alias for each in meanings if each.alias),
        activated=tuple(line for line in lines if line.meaning.cost),
        rebates=rebates,
        ordinary=not (song or rebates or terms.SHIFT in traits or terms.BODYGUARD in traits),
        to_set_aside=Offers("aside", f"Set aside {title}", "hand"),
        to_take_back=Offers("take-back", f"Take back {title}", "hand"),
        to_ink=Offers("ink", f"Ink {title}", "hand"),
        to_play=Offers("play", f"Play {title}", "hand"),
        to_quest=Offers("quest", f"Quest with {title}", "card"),
        watches=tuple((key, line) for line in lines for key in _watched(line.meaning)),
    )


def _names(row: Mapping[str, str], revision: int) -> frozenset[str]:
    """A pair has the name of each of the two as well, though only a reminder may say so."""
    name = row["name"].strip()
    pair = _PAIR.search(row.get("text", "")) if revision >= 2 else None
    names = (name, *name.split(" & "), *(pair.groups() if pair else ()))
    return frozenset(each.translate(STRAIGHT).casefold() for each in names)


def _watched(meaning: Meaning) -> list[str]:
    if meaning.static and not meaning.static.is_rebate:
        return list(dict(meaning.static.traits))
    return list(dict.fromkeys(trigger.event for trigger in meaning.triggers))


def _printed(row: Mapping[str, str]) -> dict[str, Any]:
    if not row.get("name", "").strip() or len(full_name(row)) > LONGEST_NAME:
        raise ValueError(f"a card needs a name, of at most {LONGEST_NAME} characters.")
    kind = _one_of(row.get("type", ""), get_args(CardType), "type")
    traits = {trait: _figure(row, trait) for trait in terms.SYMBOLS.values()}
    if kind in ("character", "location") and not traits[terms.WILLPOWER]:
        raise ValueError(f"a {kind} needs a willpower of 1 or more.")
    return {
        "name": row["name"].strip(),
        "version": row.get("version", "").strip(),
        "full_name": full_name(row),
        "type": kind,
        "inks": tuple(_one_of(ink, terms.INKS, "ink") for ink in items(row.get("inks", ""))),
        "cost": _figure(row, "cost"),
        "inkable": _one_of(row.get("inkable") or "no", ("yes", "no"), "inkable value") == "yes",
        "move_cost": _figure(row, "move cost"),
        "classifications": items(row.get("classifications", "")),
        "emblem": row.get("emblem", ""),
        "stand_in": row.get(STAND_IN) == "yes",
        "role": _one_of(row.get("role", ""), ROLES, "role"),
        "traits": traits,
    }


def items(cell: str) -> tuple[str, ...]:
    """Those of a cell such as "amber, steel"."""
    return tuple(filter(None, map(str.strip, cell.split(","))))


def _one_of(cell: str, known: tuple[str, ...], what: str) -> str:
    if (word := cell.strip().lower()) not in known:
        raise ValueError(f"there is no {what} {cell!r:.30}. {suggest(word, known)}")
    return word


def _figure(row: Mapping[str, str], column: str) -> int:
    cell = row.get(column, "").strip() or "0"
    if not re.fullmatch("[0-9]{1,2}", cell):
        raise ValueError(f"its {column} must be from 0 to {LARGEST_FIGURE}, not {cell!r:.30}.")
    return int(cell)


def _abilities(text: str, card_id: str, kind: CardType, revision: int) -> tuple[Ability, ...]:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"its text is over {LONGEST_TEXT:,} characters long.")
    return tuple(
        Ability(
            id=f"{card_id}/{index}",
            name=name,
            text=words,
            meaning=meaning or Meaning(),
            keyword=keyword,
            manual=meaning is None,
        )
        for index, (name, words, meaning, keyword) in enumerate(read_lines(text, kind, revision))
    )
