"""Reading one line of a card: a keyword, or a triggered, activated or static ability."""

import contextlib
import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import (
    Amount,
    Choose,
    Condition,
    Cost,
    Meaning,
    Pick,
    Program,
    Static,
    Trigger,
    Who,
)
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.effects import read_effect
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number, sentences, splits
from lore_widgets.games.lorcana.reading.grants import VERB, grants, trait
from lore_widgets.games.lorcana.reading.nouns import THIS, cards
from lore_widgets.games.lorcana.reading.verbs import verb

EVENTS = (
    "quests",
    "sings a song",
    "challenges",
    "challenges another character",
    "is challenged",
    "is challenged and banished",
    "is banished",
    "is banished in a challenge",
    "banishes another character in a challenge",
    "leaves play",
    "moves to a location",
)
"""What can happen to a card in play, besides being played and being readied."""

_DURING = "during (your turn|an opponent's turn|opponents' turns)"
_CHARACTER = frozenset({"character"})

keyword = Grammar[Meaning]()
triggers = Grammar[tuple[Trigger, ...]]()
static = Grammar[Static]()
ability = Grammar[Meaning]()


@keyword.rule(rf"({terms.BOOST}|{terms.SHIFT}|{terms.SING_TOGETHER}) (\d\d?)(?: ⬡)?")
def _priced(name: str, price: str) -> Meaning:
    return Meaning(traits=((name, int(price)),))


@keyword.rule(r"([A-Z][a-z]+) Shift (\d\d?)(?: ⬡)?")
def _wider_shift(onto: str, price: str) -> Meaning:
    if onto in ("Duo", "Combo", "Temporary", "Potato"):
        raise Unread(onto)
    who = Who(_CHARACTER, tags=frozenset({onto} - {"Universal"}))
    return Meaning(traits=((terms.SHIFT, int(price)),), shifts_onto=who)


@keyword.rule("([A-Z].*)")
def _plain(text: str) -> Meaning:
    return Meaning(traits=(trait(text),))


def _during(turn: str) -> Condition:
    return nouns.YOUR_TURN if turn == "your turn" else nouns.THEIR_TURN


@triggers.rule(f"{_DURING}, <>")
def _only_during(turn: str, rest: str) -> tuple[Trigger, ...]:
    return tuple(replace(each, during=_during(turn)) for each in triggers(rest))


@triggers.rule(f"<> {_DURING}")
def _only_during_after(rest: str, turn: str) -> tuple[Trigger, ...]:
    return _only_during(turn, rest)


@triggers.rule("at the (start|end) of your turn")
def _each_turn(moment: str) -> tuple[Trigger, ...]:
    return (Trigger(moment),)


@triggers.rule("whenever a card is put into your (ink)well", "whenever you (draw) a card")
def _to_the_player(event: str) -> tuple[Trigger, ...]:
    return (Trigger(event),)


@triggers.rule("when(?:ever)? (you play|an opponent plays|you ready) <>")
def _by_a_player(deed: str, card: str) -> tuple[Trigger, ...]:
    who = nouns.one(card)
    if deed == "you ready":
        return (Trigger("is readied", replace(who, side="yours")),)
    if not who.this:  # A card is not yet in play to see itself being played.
        who = replace(who, side="yours" if deed == "you play" else "opposing", other=True)
    return (Trigger("is played", who),)


@triggers.rule(f"when(?:ever)? <> ({'|'.join(EVENTS)})(?: while (here|at a location))?")
def _to_a_card(card: str, event: str, where: str | None) -> tuple[Trigger, ...]:
    who = nouns.one(card)
    return (Trigger(event, nouns.in_state(who, where) if where else who),)


@triggers.rule("<> and (when.+)")
def _either(first: str, second: str) -> tuple[Trigger, ...]:
    return triggers(first) + triggers(second)


def _provided(rule: Static, condition: Condition) -> Static:
    if condition in (nouns.YOU_DID, nouns.WAS_SHIFTED):
        raise Unread(condition.amount.per)
    return replace(rule, conditions=(*rule.conditions, condition))


@static.rule(f"{_DURING}, <>")
def _static_during(turn: str, rest: str) -> Static:
    return _provided(static(rest), _during(turn))


@static.rule("(?:while|if) <>, <>")
def _while(test: str, rest: str) -> Static:
    rule = static(re.sub(r"^(he|she|it)\b", "this character", rest))
    if rest.startswith("it ") and "this " not in test:
        raise Unread(rest)
    if not rule.who.this and test in ("challenging", "being challenged"):
        raise Unread(test)
    return _provided(rule, nouns.condition(test))


@static.rule("for each <>, <>")
def _for_each(counted: str, rest: str) -> Static:
    return replace(static(rest), scale=nouns.each(counted))


@static.rule("<> for each <>")
def _for_each_after(rest: str, counted: str) -> Static:
    return _for_each(counted, rest)


@static.rule("<> while (here|at a location|challenging|being challenged)")
def _while_placed(rest: str, state: str) -> Static:
    rule = static(rest)
    return replace(rule, who=nouns.in_state(rule.who, state))


@static.rule("<> unless <>")
def _unless(rest: str, test: str) -> Static:
    met = nouns.condition(re.sub("^it is", "this character is", test))
    if met.least == 0:
        raise Unread(test)
    return _provided(static(rest), Condition(met.amount, 0, met.least - 1))


@static.rule("you pay <n> ⬡ less to play <>")
def _cheaper(count: str, what: str) -> Static:
    own = re.fullmatch("this (character|item|location)", what)
    who = THIS if own else replace(cards(what), side="yours")
    return Static(who, ((terms.DISCOUNT, number(count)),))


def _subject(text: str) -> Who:
    return THIS if re.fullmatch("this (character|item|location)", text) else nouns.group(text)


@static.rule("<> can't challenge (this .+|your .+)")
def _kept_off(challengers: str, defenders: str) -> Static:
    return Static(_subject(defenders), ((terms.SHIELDED, 1),), against=nouns.group(challengers))


@static.rule("<> can't be challenged by <>")
def _kept_from(defenders: str, challengers: str) -> Static:
    return _kept_off(challengers, defenders)


@static.rule(f"<> ({VERB} .+)")
def _grant(subject: str, granted: str) -> Static:
    return Static(_subject(subject), grants(granted), Amount(1))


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
        elif re.match("Banish |Discard |Choose and discard ", part):
            payment += verb(part[0].lower() + part[1:])
        else:
            raise Unread(part)
    needs = tuple(each for each in payment if isinstance(each, Choose | Pick))
    return Meaning(cost=replace(cost, needs=needs), program=payment + read_effect(effect))


@ability.rule("<>")
def _triggered(text: str) -> Meaning:
    for head, effect in splits(text[0].lower() + text[1:], ", "):
        with contextlib.suppress(Unread):
            causes = triggers(head)
            return Meaning(triggers=causes, program=read_effect(effect, causes))
    raise Unread(text)


@ability.rule("<>")
def _static(text: str) -> Meaning:
    if len(parts := sentences(text)) != 1 or len(re.findall(" while | for each |, ", text)) > 6:
        raise Unread(text)
    rule = static(parts[0])
    if rule.scale.per == "done":
        raise Unread(text)
    return Meaning(static=rule)
