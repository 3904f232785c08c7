"""Reading targets: which cards are meant."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import (
    ANY_NUMBER,
    EARLIER,
    Choose,
    Every,
    Instruction,
    Likeness,
    Refer,
    Who,
)
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, listed, number, since
from lore_widgets.games.lorcana.terms import KEYWORDS, SYMBOLS

THIS = Who(this=True)

_TYPES = frozenset({"character", "action", "item", "location"})
_KIND = "(?:character|action|item|location|song)s?"
_OR = "(?:,? (?:and/or|and|or) |, )"
_WORD = r"[A-Z0-9][^ ,]*"
NAME = rf"{_WORD}(?: (?:(?:of|the|de|la|von|&) )*{_WORD})*"
_TAG = "[A-Z][a-z]+(?: [A-Z][a-z]+)?"
STATE = "(damaged|undamaged|exerted|ready)"
FIGURE = "([¤⛉◊]|cost)"
_THAT = "(?:that|the (?:banished|exerted|chosen|returned)) (?:character|item|location)"
_CLASSIFICATIONS = (
    "Alien|Ally|Broom|Captain|Deity|Detective|Dinosaur|Dragon|Dreamborn|Fairy|Floodborn|Gargoyle"
    "|Ghost|Giant|Hero|Hunny|Hyena|Illusion|Inventor|King|Knight|Madrigal|Mentor|Monster"
    "|Musketeer|Pirate|Prince|Princess|Puppy|Queen|Racer|Robot|Sorcerer|Storyborn|Super|Titan|Toy"
    "|Villain|Whisper"
)
"""Those that are known even with no capital or no noun to show what they are."""
_LONG_CLASSIFICATIONS = ("Red Panda", "Seven Dwarfs")

cards = Grammar[Who]()
"""A description with no article: "opposing damaged character with cost 2 or less"."""
selection = Grammar[Instruction]()


def in_state(who: Who, state: str) -> Who:
    return replace(who, states=(*who.states, state))


@cards.rule("cards?")
def _any_card() -> Who:
    return Who()


@cards.rule("non-(character|action|item|location) cards?")
def _all_but(kind: str) -> Who:
    return Who(_TYPES - {kind})


@cards.rule(f"({_KIND}(?:{_OR}{_KIND})*)(?: cards?)?")
def _of_kinds(kinds: str) -> Who:
    return Who(frozenset(kind.removesuffix("s") for kind in listed(kinds)))


@cards.rule(f"({_TAG}(?:{_OR}{_TAG})*) (characters?(?: cards?)?|cards?|items?|locations?)")
def _classified(tags: str, kind: str) -> Who:
    return replace(cards(kind), tags=frozenset(listed(tags)))


@cards.rule("(?:other|another) <>")
def _other(rest: str) -> Who:
    return replace(cards(rest), other=True)


@cards.rule("opposing <>", "<> opponents have in play")
def _opposing(rest: str) -> Who:
    return replace(cards(rest), side="opposing")


@cards.rule("your <>", "<> (?:of yours|you have in play|you have)")
def _yours(rest: str) -> Who:
    return replace(cards(rest), side="yours")


@cards.rule(f"{STATE} <>")
def _in_a_state(state: str, rest: str) -> Who:
    return in_state(cards(rest), state)


@cards.rule("<> (?:while )?(here|at a location)", "<> that (isn't a song)")
def _placed(rest: str, state: str) -> Who:
    if since(2) and "location" in cards(rest).kinds:
        raise Unread(rest)  # It can be meant only for the characters.
    return in_state(cards(rest), state)


@cards.rule("<> in play")
def _in_play(rest: str) -> Who:
    return cards(rest)


@cards.rule(f"<> named ({NAME}(?: or {NAME})*)")
def _named(rest: str, names: str) -> Who:
    if cards(rest).either:
        raise Unread(names)  # It is meant for only the last of them.
    return replace(cards(rest), names=frozenset(names.casefold().split(" or ")))


def _bounded(who: Who, trait: str, limit: str, way: str | None) -> Who:
    if who.either:
        raise Unread(limit)  # It may be meant for only the last of them.
    least = 0 if way == "less" else int(limit)
    most = ANY_NUMBER if way in ("more", "greater") else int(limit)
    return replace(who, bounds=(*who.bounds, (trait, least, most)))


@cards.rule(r"<> with (?:a )?cost (?:of )?(\d{1,2})(?: or (less|more))?")
def _costing(rest: str, limit: str, way: str | None) -> Who:
    return _bounded(cards(rest), "cost", limit, way)


@cards.rule(r"<> with (\d{1,2}) ([¤⛉◊])(?: or (less|more|greater))?")
def _with_figure(rest: str, limit: str, symbol: str, way: str | None) -> Who:
    return _bounded(cards(rest), SYMBOLS[symbol], limit, way)


@cards.rule(f"<> with ({'|'.join(KEYWORDS)})")
def _with_keyword(rest: str, keyword: str) -> Who:
    return _bounded(cards(rest), keyword, "1", "more")


@cards.rule(f"<> without ({'|'.join(KEYWORDS)})", since=2)
def _without_keyword(rest: str, keyword: str) -> Who:
    return _bounded(cards(rest), keyword, "0", None)


@cards.rule("<> with (no )?damage", since=2)
def _with_damage(rest: str, no: str | None) -> Who:
    return in_state(cards(rest), "undamaged" if no else "damaged")


@cards.rule(r"<> with (\d{1,2})(?: or (less|more))? damage", since=2)
def _with_so_much_damage(rest: str, limit: str, way: str | None) -> Who:
    return _bounded(cards(rest), "damage", limit, way)


@cards.rule("non-(character|action|item|location)s?", since=2)
def _all_but_in_short(kind: str) -> Who:
    return _all_but(kind)


@cards.rule("<> with (?:a card|cards|1 or more cards) under (?:them|it)", since=2)
def _covering(rest: str) -> Who:
    return in_state(cards(rest), "covering")


@cards.rule("<> (?:who|that) was challenged this turn", since=2)
def _challenged(rest: str) -> Who:
    return in_state(cards(rest), f"{EARLIER}is challenged")


@cards.rule("(.+ or (?:less|more)) each", since=2)
def _each_of_them(rest: str) -> Who:
    return cards(rest)


@cards.rule("<> at locations", since=2)
def _at_locations(rest: str) -> Who:
    return _placed(rest, "at a location")


@cards.rule(f"({_CLASSIFICATIONS})s?", since=2)
def _by_classification_alone(tag: str) -> Who:
    return cards(f"{tag} character")


@cards.rule(f"({_CLASSIFICATIONS.lower()})((?:{_OR}{_TAG})* characters.*)", since=2)
def _opening_a_sentence(tag: str, rest: str) -> Who:
    return cards(tag.title() + rest)


@cards.rule("([a-z]+ [A-Z][a-z]+) (characters.*)", since=2)
def _two_words_opening_a_sentence(tag: str, rest: str) -> Who:
    if tag.title() not in _LONG_CLASSIFICATIONS:
        raise Unread(tag)
    return cards(f"{tag.title()} {rest}")


@cards.rule(
    r"(.+ card.*?) or an? ((?:\w+ )+card(?: named .+)?)",
    r"(.+ card with .+?) or an? (.+ card with .+)",
    r"(character with [A-Z]\w+) or (item|location)",
    since=2,
)
def _either(*both: str) -> Who:
    first, second = map(cards, both)
    return Who(first.kinds and second.kinds and first.kinds | second.kinds, either=(first, second))


def trait_of(figure: str) -> str:
    return SYMBOLS.get(figure, figure)


def _like(rest: str, trait: str, other: str | None, plus: int = 0) -> Who:
    this = other in ("this character", "this character's")
    return replace(cards(rest), like=Likeness(trait_of(trait), "this" if this else "same", plus))


@cards.rule(
    f"<> with the same (name) as (this character|{_THAT})",
    f"<> with (cost) equal to or less than ({_THAT})'s cost",
    f"<> with the same (cost) or less( as {_THAT})?",
    rf"<> with (¤) equal to or less than (this character|{_THAT})'s ¤",
    since=2,
)
def _no_more_than(rest: str, trait: str, other: str | None) -> Who:
    return _like(rest, trait, other)


@cards.rule(f"<> with less {FIGURE} than (this character|{_THAT})", since=2)
def _less_than(rest: str, trait: str, other: str) -> Who:
    return _like(rest, trait, other, -1)


@cards.rule(f"<> with (cost) up to <n> more than ({_THAT})", since=2)
def _a_little_more_than(rest: str, trait: str, plus: str, other: str) -> Who:
    return _like(rest, trait, other, number(plus))


@cards.rule("<> with that name", "the named (card)", since=2)
def _as_named(rest: str) -> Who:
    return replace(cards(rest), like=Likeness("name", "named"))


def one(text: str) -> Who:
    """Any one card that fits: "a song", "another character", "one of your items"."""
    if re.fullmatch("this (character|item|location)|he|she", text):
        return THIS
    if since(2) and text.startswith("one of your opponents' "):
        return replace(cards(text.partition("' ")[2]), side="opposing")
    if match := re.fullmatch("(?:an?|any|one of(?= your)) (.+)|(another .+)", text):
        return cards(match[1] or match[2])
    raise Unread(text)


def in_play(text: str) -> Who:
    """A description that can be of cards in play, and of no others."""
    who = cards(text)
    if not who.kinds or who.kinds & {"action", "song"}:
        raise Unread(text)
    if since(2) and re.search(r"\bcards?\b(?! under)", text):
        raise Unread(text)  # A "character card" is one in a pile.
    return who


def group(text: str) -> Who:
    """All the cards that fit: "your other characters", "each opposing character"."""
    match = re.fullmatch("(?:each of|all of|all|each) (.+)", text)
    if not match and not re.search(r"\b(characters|items|locations)\b", text):
        raise Unread(text)
    return in_play(match[1] if match else text)


@selection.rule("<self>")
def _this() -> Instruction:
    return Refer("this")


@selection.rule("he|she|him|her")
def _he() -> Instruction:
    return Refer("he")


@selection.rule("they|them|it|that character|each of them|those characters|the chosen character")
def _they() -> Instruction:
    return Refer("they")


@selection.rule("the (challenging|challenged) character")
def _in_the_challenge(role: str) -> Instruction:
    return Refer("attacker" if role == "challenging" else "defender")


@selection.rule("(another )?chosen <>")
def _chosen(another: str | None, rest: str) -> Instruction:
    return Choose(in_play(f"{another or ''}{rest}"))


@selection.rule("one of (your .+)")
def _one_of_yours(rest: str) -> Instruction:
    return Choose(in_play(rest))


@selection.rule("(up to )?<n> (other )?chosen <>")
def _several(up_to: str | None, count: str, other: str | None, rest: str) -> Instruction:
    return Choose(in_play(f"{other or ''}{rest}"), number(count), optional=bool(up_to))


@selection.rule("that item|those (?:items|locations)", since=2)
def _that() -> Instruction:
    return Refer("they")


@selection.rule("the (?:exerted|banished|readied) character|the chosen (?:item|location)", since=2)
def _the_one_chosen() -> Instruction:
    return Refer("chosen")


@selection.rule("that location", since=2)
def _that_location() -> Instruction:
    return Refer("there")


@selection.rule("an? (?:chosen )?(.+ (?:here|of yours))", "an? chosen <>", since=2)
def _any_one(rest: str) -> Instruction:
    who = in_play(rest)
    return Choose(replace(who, side="yours") if "here" in who.states else who)


@selection.rule(
    "(up to |another )?(?:<n>|any number) "
    "(?:of (?=your|chosen|other chosen)|(?=chosen|.+ of yours))(other )?(?:chosen )?<>",
    since=2,
)
def _some(how: str | None, count: str | None, other: str | None, rest: str) -> Instruction:
    who = in_play(f"other {rest}" if other or how == "another " else rest)
    return Choose(who, number(count) if count else ANY_NUMBER, how == "up to " or not count)


@selection.rule("<>")
def _all(text: str) -> Instruction:
    return Every(group(text))
