"""Reading one line of a card that is no keyword: a triggered, activated or static ability."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Cost, Meaning, Program
from lore_widgets.games.lorcana.reading.amounts import standing_alone
from lore_widgets.games.lorcana.reading.effects import read_effect
from lore_widgets.games.lorcana.reading.grammar import (
    Grammar,
    Unread,
    at_any_split,
    number,
    sentences,
    since,
)
from lore_widgets.games.lorcana.reading.nouns import NAME
from lore_widgets.games.lorcana.reading.statics import static
from lore_widgets.games.lorcana.reading.triggers import triggers
from lore_widgets.games.lorcana.reading.verbs import verb

_PAYMENTS = "Banish |Discard |Choose and discard "
_MORE_PAYMENTS = r"⟳ |Exert |Return |Put |Reveal |Deal \d damage to this "

ability = Grammar[Meaning]()


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:]


def _raised(text: str) -> str:
    return text[0].upper() + text[1:]


@ability.rule(r"This (?:character|item) enters play (?:exerted|with <n> damage)\.")
def _enters(damage: str | None) -> Meaning:
    how = (terms.ENTERS_DAMAGED, number(damage)) if damage else (terms.ENTERS_EXERTED, 1)
    return Meaning(traits=(how,))


@ability.rule("<> [—–-] <>")
def _activated(costs: str, effect: str) -> Meaning:
    cost = Cost()
    payment: Program = ()
    for part in costs.split(", "):
        if part == "⟳":
            cost = replace(cost, exert=True)
        elif match := re.fullmatch(r"([1-9]\d?) ⬡", part):
            cost = replace(cost, ink=int(match[1]))
        elif match := re.fullmatch(r"Pay ([1-9]\d?) lore", part):
            cost = replace(cost, lore=int(match[1]))
        elif re.match(_PAYMENTS, part) or (since(2) and re.match(_MORE_PAYMENTS, part)):
            payment += _payment(_lowered(part))
        else:
            raise Unread(part)
    if cost.exert and since(2):
        payment = tuple(map(_but_for_this, payment))
    needs = tuple(each for each in payment if isinstance(each, do.Choose | do.Pick | do.FromDeck))
    return Meaning(cost=replace(cost, needs=needs), program=read_effect(effect, paid=payment))


def _but_for_this(part: do.Instruction) -> do.Instruction:
    """A card cannot be exerted twice over, to pay for its own ability."""
    if isinstance(part, do.Choose) and "ready" in part.who.states:
        return replace(part, who=replace(part.who, other=True))
    return part


def _payment(words: str) -> Program:
    payment = verb(words.replace("exert ", "⟳ "))
    if any(isinstance(each, do.Governing) for each in payment):
        raise Unread(words)
    return payment


@ability.rule("<>")
def _triggered(text: str) -> Meaning:
    def read(head: str, effect: str) -> Meaning:
        standing_alone(causes := triggers(head))
        return Meaning(triggers=causes, program=read_effect(effect, causes))

    return at_any_split(_lowered(text), ", ", read)


@ability.rule("<>")
def _static(text: str) -> Meaning:
    if len(parts := sentences(text)) != 1 or len(re.findall(" while | for each |, ", text)) > 6:
        raise Unread(text)
    standing_alone(rule := static(parts[0]))
    return Meaning(static=rule)


@ability.rule("(Once|Twice) (per turn|during your turn|during each opponent's turn), <>", since=2)
def _limited(times: str, when: str, rest: str) -> Meaning:
    if rest.startswith(("you ", "⟳")):
        meaning = _at_will(rest, when)
    else:
        meaning = _triggered(rest if when == "per turn" else f"{when}, {rest}")
    return replace(meaning, limit=1 if times == "Once" else 2)


def _at_will(text: str, when: str) -> Meaning:
    """Such as "you may pay 2 ⬡ to draw a card", which is used like an activated ability."""
    if "opponent" in when:
        raise Unread(when)
    if re.match(r"you pay \d ⬡ less for the next ", text):
        return Meaning(cost=Cost(), program=read_effect(text))
    if not text.startswith("you may "):
        raise Unread(text)
    offer = text.removeprefix("you may ").removeprefix("pay ")
    return at_any_split(offer, " to ", lambda price, effect: _activated(_raised(price), effect))


@ability.rule("At the (start|end) of each (opponent|player)'s turn, <>", since=2)
def _in_each_turn(moment: str, whose: str, effect: str) -> Meaning:
    """Each sentence is about the player whose turn it is."""
    cause = do.Trigger(moment, by="opponent" if whose == "opponent" else "anyone")
    if not all(re.match("(if )?they ", part) for part in sentences(effect)):
        raise Unread(effect)
    theirs = ". ".join(f"The active player {part}" for part in sentences(effect))
    return Meaning(triggers=(cause,), program=read_effect(theirs))


@ability.rule(rf"This character also counts as being named ({NAME}) for Shift\.", since=2)
def _alias(name: str) -> Meaning:
    return Meaning(alias=name.casefold())


@ability.rule(
    r"You may play any character with Shift on this character as if .+ any name\.", since=2
)
def _any_name() -> Meaning:
    return Meaning(alias=terms.ANY_NAME)


@ability.rule(
    r"You (?:may|can) (?:only )?have (?:(?!\. [A-Z][a-z]+ [a-z]).)+ in your deck"
    r"(?: regardless of ink type)?\.",
    since=2,
)
def _building_a_deck() -> Meaning:
    """It has no part in play."""
    return Meaning()
