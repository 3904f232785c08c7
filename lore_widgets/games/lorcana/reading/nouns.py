"""Reading targets: which cards are meant, how many of something, and on what condition."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import (
    ANY_NUMBER,
    Amount,
    Choose,
    Condition,
    Every,
    Instruction,
    Refer,
    Who,
)
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, listed, number
from lore_widgets.games.lorcana.terms import KEYWORDS, SYMBOLS

THIS = Who(this=True)
YOUR_TURN = Condition(Amount(1, "your turn"))
THEIR_TURN = Condition(Amount(1, "your turn"), 0, 0)
YOU_DID = Condition(Amount(1, "done"))
WAS_SHIFTED = Condition(Amount(1, "shifted"))
"""Of the card whose playing set the ability off."""

_TYPES = frozenset({"character", "action", "item", "location"})
_KIND = "(?:character|action|item|location|song)s?"
_OR = "(?:,? (?:and/or|and|or) |, )"
_WORD = r"[A-Z0-9][^ ,]*"
_NAME = rf"{_WORD}(?: (?:(?:of|the|de|la|von|&) )*{_WORD})*"
_TAG = "[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_STATE = "(damaged|undamaged|exerted|ready)"

cards = Grammar[Who]()
"""A description with no article: "opposing damaged character with cost 2 or less"."""
selection = Grammar[Instruction]()
each = Grammar[Amount]()
"""What follows "for each"."""
amount = Grammar[Amount]()
"""What follows "equal to"."""
condition = Grammar[Condition]()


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


@cards.rule(f"{_STATE} <>")
def _in_a_state(state: str, rest: str) -> Who:
    return in_state(cards(rest), state)


@cards.rule("<> (?:while )?(here|at a location)", "<> that (isn't a song)")
def _placed(rest: str, state: str) -> Who:
    return in_state(cards(rest), state)


@cards.rule("<> in play")
def _in_play(rest: str) -> Who:
    return cards(rest)


@cards.rule(f"<> named ({_NAME}(?: or {_NAME})*)")
def _named(rest: str, names: str) -> Who:
    return replace(cards(rest), names=frozenset(names.casefold().split(" or ")))


def _bounded(who: Who, trait: str, limit: str, way: str | None) -> Who:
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


def one(text: str) -> Who:
    """Any one card that fits: "a song", "another character", "one of your items"."""
    if re.fullmatch("this (character|item|location)|he|she", text):
        return THIS
    if match := re.fullmatch("(?:an?|any|one of(?= your)) (.+)|(another .+)", text):
        return cards(match[1] or match[2])
    raise Unread(text)


def in_play(text: str) -> Who:
    """A description that can be of cards in play, and of no others."""
    who = cards(text)
    if not who.kinds or who.kinds & {"action", "song"}:
        raise Unread(text)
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


@selection.rule("<>")
def _all(text: str) -> Instruction:
    return Every(group(text))


@each.rule("cards? in your hand")
def _card_in_hand() -> Amount:
    return Amount(1, "hand")


@each.rule("cards? in (?:your )?opponents' hands")
def _card_in_their_hands() -> Amount:
    return Amount(1, "opposing hands")


@each.rule("cards? in your inkwell")
def _card_in_inkwell() -> Amount:
    return Amount(1, "ink")


@each.rule("<> in your discard")
def _card_in_discard(rest: str) -> Amount:
    return Amount(1, "discard", cards(rest))


@each.rule("1 damage on (?:him|her|<self>)")
def _damage_on_this() -> Amount:
    return Amount(1, "damage")


@each.rule("1 damage removed this way")
def _damage_removed() -> Amount:
    return Amount(1, "done")


@each.rule("<>")
def _card_in_play(text: str) -> Amount:
    return Amount(1, "play", in_play(text))


@amount.rule("the number of <>")
def _number_of(rest: str) -> Amount:
    return each(rest)


@amount.rule("(?:this character's|his|her) ([¤⛉◊])")
def _own_figure(symbol: str) -> Amount:
    return Amount(1, SYMBOLS[symbol])


@condition.rule("you have no <>", "you don't have any <>")
def _have_none(rest: str) -> Condition:
    return Condition(_had(rest), 0, 0)


@condition.rule("you have <n> or more <>", "you have at least <n> <>")
def _have_several(count: str, rest: str) -> Condition:
    return Condition(_had(rest), number(count))


@condition.rule("you have (?:an?|any) <>", "you have (another .+)")
def _have_one(rest: str) -> Condition:
    return Condition(_had(rest))


def _had(text: str) -> Amount:
    counted = each(text)
    return replace(counted, who=replace(counted.who, side="yours"))


@condition.rule("(?:an opponent has|one or more opponents have) an? <> in play")
def _opponent_has(rest: str) -> Condition:
    return Condition(Amount(1, "play", replace(in_play(rest), side="opposing")))


@condition.rule("an? <> is in play")
def _anyone_has(rest: str) -> Condition:
    return Condition(Amount(1, "play", in_play(rest)))


@condition.rule("an opponent has more (lore|cards in their hand) than you")
def _behind(what: str) -> Condition:
    return Condition(Amount(1, "richer opponents" if what == "lore" else "fuller hands"))


def _this_is(state: str) -> Condition:
    return Condition(Amount(1, "play", in_state(THIS, state)))


@condition.rule(
    f"(?:<self> is|he is|she is|he's|she's) {_STATE}",
    "(?:<self> is )?(at a location|being challenged|challenging)",
)
def _in_state(state: str) -> Condition:
    return _this_is(state)


@condition.rule("(?:<self>|he|she) has (no )?damage")
def _has_damage(no: str | None) -> Condition:
    return _this_is("undamaged" if no else "damaged")


@condition.rule("there's a card under <self>")
def _covers_a_card() -> Condition:
    return _this_is("covering")


@condition.rule("you used Shift to play (?:him|her|them|this character)")
def _shifted() -> Condition:
    return WAS_SHIFTED


@condition.rule(r"<self> has (\d{1,2}) ([¤⛉◊]) or more")
def _has_figure(least: str, symbol: str) -> Condition:
    return Condition(Amount(1, SYMBOLS[symbol]), int(least))


@condition.rule("you(?:'ve)? played <n> (?:or more )?<> this turn")
def _played(count: str, rest: str) -> Condition:
    return Condition(Amount(1, "played", cards(rest)), number(count))


@condition.rule("you do", "you removed damage this way")
def _did() -> Condition:
    return YOU_DID
