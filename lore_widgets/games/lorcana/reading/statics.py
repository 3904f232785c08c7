"""Reading a static ability: one that holds for as long as its card is in play."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Amount, Condition, Static, Who
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.amounts import each
from lore_widgets.games.lorcana.reading.conditions import THEIR_TURN, condition, opposite
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, at_any_split, number, since
from lore_widgets.games.lorcana.reading.grants import VERB, grants
from lore_widgets.games.lorcana.reading.nouns import THIS, cards
from lore_widgets.games.lorcana.reading.places import EXTRA_INK
from lore_widgets.games.lorcana.reading.triggers import DURING, during

static = Grammar[Static]()


def _provided(rule: Static, test: Condition) -> Static:
    return replace(rule, conditions=(*rule.conditions, test))


@static.rule(f"{DURING}, <>")
def _static_during(turn: str, rest: str) -> Static:
    return _provided(static(rest), during(turn))


@static.rule("(?:while|if) <>, <>")
def _while(test: str, rest: str) -> Static:
    rule = static(re.sub(r"^(he|she|it)\b", "this character", rest))
    if rest.startswith("it ") and "this " not in test:
        raise Unread(rest)
    if not rule.who.this and test in ("challenging", "being challenged"):
        raise Unread(test)
    return _provided(rule, condition(test))


@static.rule("for each <>, <>")
def _for_each(counted: str, rest: str) -> Static:
    return replace(static(rest), scale=each(counted))


@static.rule("<> for each <>")
def _for_each_after(rest: str, counted: str) -> Static:
    return _for_each(counted, rest)


@static.rule("<> while (here|at a location|challenging|being challenged)")
def _while_placed(rest: str, state: str) -> Static:
    rule = static(rest)
    return replace(rule, who=nouns.in_state(rule.who, state))


@static.rule("<> unless <>")
def _unless(rest: str, test: str) -> Static:
    rule, met = static(rest), condition(re.sub("^it is", "this character is", test))
    if met.least == 0 and not since(2):
        raise Unread(test)
    if since(2) and not rule.who.this and re.match("(he|she|it)", test):
        raise Unread(test)
    return _provided(rule, opposite(met))


@static.rule("you pay <n> ⬡ less to play <>")
def _cheaper(count: str, what: str) -> Static:
    return Static(_to_play(what), ((terms.DISCOUNT, number(count)),))


def _to_play(text: str) -> Who:
    kinds = "character|item|location" + "|action|song|card" * since(2)
    return THIS if re.fullmatch(f"this ({kinds})", text) else replace(cards(text), side="yours")


def _subject(text: str) -> Who:
    if since(2) and text == "the challenging character":
        return nouns.in_state(cards("character"), "challenging")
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


@static.rule("during each opponent's turn, <>", since=2)
def _in_their_turns(rest: str) -> Static:
    return _provided(static(rest), THEIR_TURN)


@static.rule("(?:while|if) (.+, .+, .+)", since=2)
def _while_with_commas(text: str) -> Static:
    return at_any_split(text, ", ", _while)


@static.rule("while (challenging|being challenged), (your .+)", since=2)
def _while_in_a_challenge(state: str, rest: str) -> Static:
    return _while_placed(rest, state)


@static.rule("while challenging (an? .+), (this character .+)", since=2)
def _while_challenging(defender: str, rest: str) -> Static:
    target = Amount(1, "play", nouns.in_state(nouns.one(defender), "being challenged"))
    return _provided(_while("challenging", rest), Condition(target))


@static.rule("while one of (your .+) is (at a location|exerted), that character <>", since=2)
def _while_one_is(group: str, state: str, rest: str) -> Static:
    return Static(nouns.in_state(nouns.group(group), state), grants(rest))


@static.rule("<> unless they're being challenged", since=2)
def _unless_challenged(rest: str) -> Static:
    return _while_placed(rest, "not being challenged")


@static.rule("<> (?:while|if) ((?:you|this|there|an?) .+)", since=2)
def _while_after(rest: str, test: str) -> Static:
    return _provided(static(rest), condition(test))


@static.rule("(if .+ this turn, .+) this turn", since=2)
def _for_the_same_turn(rest: str) -> Static:
    return static(rest)


@static.rule("you (?:may|can) play <> for free", since=2)
def _free(what: str) -> Static:
    return Static(_to_play(what), ((terms.FREE, 1),))


@static.rule("(you|opponents) can't play <>", since=2)
def _unplayable(who: str, what: str) -> Static:
    barred = _to_play(what) if who == "you" else replace(cards(what), side="opposing")
    return Static(barred, ((terms.UNPLAYABLE, 1),))


@static.rule("opponents can't choose <> for abilities or effects", since=2)
def _warded(group: str) -> Static:
    return Static(_subject(group), ((terms.WARD, 1),))


@static.rule(f"<> enters? play exerted(?: and ({VERB} .+))?", since=2)
def _enter_exerted(subject: str, more: str | None) -> Static:
    return Static(_subject(subject), ((terms.ENTERS_EXERTED, 1), *(grants(more) if more else ())))


@static.rule("<> (?:may|can) move (here|to (?:a )?locations?) for free", since=2)
def _move_free(movers: str, where: str) -> Static:
    return _cheaper_move("99", movers, where)


@static.rule("you pay <n> ⬡ less to move <> (here|to (?:a )?locations?)", since=2)
def _cheaper_move(count: str, movers: str, where: str) -> Static:
    who = nouns.one(movers) if movers.startswith("a ") else _subject(movers)
    less = ((terms.MOVE_DISCOUNT, number(count)),)
    return Static(replace(who, side="yours"), less, against=THIS if where == "here" else None)


@static.rule(
    "whenever <> would be dealt damage, put that many damage counters on this character instead",
    since=2,
)
def _guards(card: str) -> Static:
    return Static(nouns.one(card), ((terms.GUARDED, 1),))


@static.rule(
    "the first time this character would take damage, (?:he|she|they) takes? no damage instead",
    since=2,
)
def _spared() -> Static:
    return Static(THIS, ((terms.SPARED, 1),))


@static.rule("<> (?:can|may) challenge ready <>", since=2)
def _preys(subject: str, prey: str) -> Static:
    return Static(_subject(subject), ((terms.PREYS, 1),), against=nouns.group(prey))


@static.rule("this character can't challenge <>", since=2)
def _spares(defenders: str) -> Static:
    return Static(nouns.group(defenders), ((terms.SHIELDED, 1),), against=THIS)


@static.rule(EXTRA_INK, since=2)
def _extra_ink() -> Static:
    return Static(THIS, ((terms.EXTRA_INK, 1),))
