"""Reading what follows "if", "while" or "unless"."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import ANY_NUMBER, Amount, Condition, Who
from lore_widgets.games.lorcana.reading.amounts import IT, each, earlier, played, standing_alone
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, at_any_split, number, since
from lore_widgets.games.lorcana.reading.nouns import (
    NAME,
    STATE,
    THIS,
    cards,
    in_play,
    in_state,
    one,
)
from lore_widgets.games.lorcana.terms import SYMBOLS

YOUR_TURN = Condition(Amount(1, "your turn"))
THEIR_TURN = Condition(Amount(1, "your turn"), 0, 0)
YOU_DID = Condition(Amount(1, "done"))
WAS_SHIFTED = Condition(Amount(1, "shifted"))
"""Of the card whose playing set the ability off."""
YOU_DID_NOT = Condition(Amount(1, "done"), 0, 0)

_THIS_IS = "(?:<self> is|he is|she is|he's|she's)"
_THAT = "(?:that|the chosen|the moved) (?:card|character|item|location)"

condition = Grammar[Condition]()


def both(first: Condition | None, second: Condition) -> Condition:
    return replace(first, also=(*first.also, second)) if first else second


def opposite(test: Condition) -> Condition:
    if test.also or (test.least and test.most != ANY_NUMBER):
        raise Unread(test.amount.per)
    return (
        Condition(test.amount, 0, test.least - 1)
        if test.least
        else Condition(test.amount, test.most + 1)
    )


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
    counted = Amount(1, "own lore") if text == "lore" and since(2) else each(text)
    return replace(counted, who=replace(counted.who, side="yours"))


@condition.rule("(?:an opponent has|one or more opponents have) an? <> in play")
def _opponent_has(rest: str) -> Condition:
    return Condition(Amount(1, "play", replace(in_play(rest), side="opposing")))


@condition.rule("an? <> is in play")
def _anyone_has(rest: str) -> Condition:
    return Condition(Amount(1, "play", in_play(rest)))


@condition.rule("an opponent has more (lore|cards in their hand) than you")
def _behind(what: str) -> Condition:
    return _compared("opponents with more", Amount(1, "own lore" if what == "lore" else "hand"))


def _compared(how: str, amount: Amount) -> Condition:
    return Condition(Amount(1, how, each=Condition(amount)))


def _this_is(state: str) -> Condition:
    return Condition(Amount(1, "play", in_state(THIS, state)))


@condition.rule(
    f"(?:<self> is|he is|she is|he's|she's) {STATE}",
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
    return Condition(played(cards(rest)), number(count))


@condition.rule("you do", "you removed damage this way")
def _did() -> Condition:
    return YOU_DID


@condition.rule("you don't(?: do so)?", since=2)
def _did_not() -> Condition:
    return YOU_DID_NOT


@condition.rule("you don't have an? <>", "you have 0 <>", since=2)
def _lack(rest: str) -> Condition:
    return Condition(_had(rest), 0, 0)


@condition.rule("you have (more|fewer|less) than <n> <>", since=2)
def _have_beyond(way: str, count: str, rest: str) -> Condition:
    if way == "more":
        return Condition(_had(rest), number(count) + 1)
    return Condition(_had(rest), 0, number(count) - 1)


@condition.rule("you have <n> or (?:fewer|less) <>", since=2)
def _have_few(count: str, rest: str) -> Condition:
    return Condition(_had(rest), 0, number(count))


@condition.rule("you have (?:exactly|only) <n> <>", since=2)
def _have_exactly(count: str, rest: str) -> Condition:
    return Condition(_had(rest), number(count), number(count))


@condition.rule("you have (an? .+?) (and|or) (an? .+?)( in play| in your discard)", since=2)
def _have_two(first: str, joint: str, second: str, where: str) -> Condition:
    if " in play" in first or " in your " in first:
        return condition(f"you have {first} {joint} you have {second}{where}")
    if " with " in second and " with " not in first:
        raise Unread(second)  # It may be meant for both.
    return condition(f"you have {first}{where} {joint} you have {second}{where}")


@condition.rule("all (?:the )?cards in your inkwell are exerted", since=2)
def _no_ready_ink() -> Condition:
    return Condition(Amount(1, "ready ink"), 0, 0)


@condition.rule("<n> (?:or more )?(.+ sang this song)", since=2)
def _sung_by(count: str, singers: str) -> Condition:
    return Condition(each(singers), number(count))


@condition.rule(f"you have characters named ({NAME}) and ({NAME}) in play", since=2)
def _have_both(*names: str) -> Condition:
    return both(*(condition(f"you have a character named {name}") for name in names))


@condition.rule(
    "you have a character in play with more ¤ than each opposing character(?: in play)?", since=2
)
def _have_the_strongest() -> Condition:
    return Condition(Amount(1, "strongest"))


@condition.rule("you have more <> than each opponent", since=2)
def _ahead_of_all(rest: str) -> Condition:
    return opposite(_compared("opponents with as many", _had(rest)))


def _as_their_own(text: str) -> str:
    if re.search(r"\b(yours?|you|oppo\w+|this|here|other|another)\b", text):
        raise Unread(text)  # Those would be read from the wrong side of the table.
    return text.replace("their hands", "their hand").replace("their", "your")


@condition.rule("an opponent has more <> than you", since=2)
def _behind_in(rest: str) -> Condition:
    return _compared("opponents with more", _had(_as_their_own(rest)))


@condition.rule("(?:an opponent has|one or more opponents have) <>", since=2)
def _an_opponent_has(rest: str) -> Condition:
    return Condition(Amount(1, "opponents", each=condition(f"you have {_as_their_own(rest)}")))


@condition.rule("there(?:'s| is| are) <n> (?:or more )?(.+ (?:in play|here))", since=2)
def _there_are(count: str, rest: str) -> Condition:
    return Condition(Amount(1, "play", in_play(rest)), number(count))


@condition.rule(f"<n> or more (?:of )?<> are {STATE}", since=2)
def _several_are(count: str, rest: str, state: str) -> Condition:
    return Condition(Amount(1, "play", in_state(in_play(rest), state)), number(count))


@condition.rule(f"((?:an?|another|one of) .+) (?:is {STATE}|has damage)", since=2)
def _one_is(rest: str, state: str | None) -> Condition:
    return Condition(Amount(1, "play", in_state(one(rest), state or "damaged")))


@condition.rule(f"{_THIS_IS} (at a location|being challenged|challenging)", since=2)
def _he_is(state: str) -> Condition:
    return _this_is(state)


@condition.rule(r"(?:he|she) has (\d{1,2}) ([¤⛉◊]) or more", since=2)
def _he_has_figure(least: str, symbol: str) -> Condition:
    return _has_figure(least, symbol)


@condition.rule(
    "there(?:'s| is| was| are) <n> (?:or more )?cards? under (?:him|her|<self>)",
    "(?:<self>|he|she) ha[sd] <n> (?:or more )?cards? under (?:him|her|it|them)",
    since=2,
)
def _has_cards_under(count: str) -> Condition:
    return Condition(Amount(1, "under"), number(count))


@condition.rule("(?:<self>|he|she) has <>", since=2)
def _this_has(rest: str) -> Condition:
    who = cards(f"card with {rest}")
    if who.bounds and who.bounds[0][0] == "damage":  # That can be told after it has left play.
        return Condition(Amount(1, "damage"), *who.bounds[0][1:])
    return Condition(Amount(1, "play", replace(who, this=True)))


@condition.rule("it's your turn", since=2)
def _your_turn() -> Condition:
    return YOUR_TURN


@condition.rule("this is your first turn", since=2)
def _first_turn() -> Condition:
    return both(YOUR_TURN, Condition(Amount(1, "round"), 1, 1))


@condition.rule("you're not the first player", since=2)
def _not_first() -> Condition:
    return Condition(Amount(1, "starter"), 0, 0)


@condition.rule("an? <> is chosen", since=2)
def _is_chosen(rest: str) -> Condition:
    return Condition(Amount(1, "selected", cards(rest)))


@condition.rule(f"(?:they're|it's|{_THAT} (?:is|was)) <>", since=2)
def _it_is(rest: str) -> Condition:
    rest = re.sub("^an? ", "", re.sub("^(?=named|at a location)", "card ", rest))
    return Condition(Amount(1, IT, cards(f"{rest} card" if re.fullmatch(STATE, rest) else rest)))


@condition.rule(f"(?:they|{_THAT}) ha(?:d|s|ve) <>", since=2)
def _it_has(rest: str) -> Condition:
    return _it_is(f"card with {rest}")


@condition.rule("you discarded an? <>(?: this way)?", "an? <> is discarded this way", since=2)
def _discarded(rest: str) -> Condition:
    return Condition(Amount(1, "taken", cards(rest)))


@condition.rule("<> this turn", since=2)
def _this_turn(rest: str) -> Condition:
    return _past(rest)


@condition.rule("(.+ and .+)", since=2)
def _and(text: str) -> Condition:
    return at_any_split(text, " and ", lambda one, other: both(_plain(one), _plain(other)))


@condition.rule("(.+ or .+)", since=2)
def _or(text: str) -> Condition:
    def read(*halves: str) -> Condition:
        standing_alone(tests := tuple(map(_plain, halves)))
        return Condition(Amount(1, "met", any_of=tests))

    if " and " in text:
        raise Unread(text)
    return at_any_split(text, " or ", read)


def _plain(text: str) -> Condition:
    """Where "and" meets "or", nothing shows which binds more tightly."""
    if (test := condition(text)).amount.any_of:
        raise Unread(text)
    return test


_past = Grammar[Condition]()
"""What comes before "this turn"."""

_PAST_EVENTS = {
    "banished": "is banished",
    "banished in a challenge": "is banished in a challenge",
    "challenged": "is challenged",
    "damaged": "takes damage",
    "dealt damage": "is dealt damage",
}
_PAST_DEEDS = {"challenged": "challenges", "quested": "quests", "sang a song": "sings a song"}
_YOU = Who(side="yours")


@_past.rule(f"<> (?:was|has been) ({'|'.join(_PAST_EVENTS)})")
def _suffered(card: str, event: str) -> Condition:
    return Condition(earlier(_PAST_EVENTS[event], one(card)))


@_past.rule(f"(none of |no )?<> (?:has |have )?({'|'.join(_PAST_DEEDS)})")
def _acted(none: str | None, card: str, deed: str) -> Condition:
    test = Condition(earlier(_PAST_DEEDS[deed], in_play(card) if none else one(card)))
    return opposite(test) if none else test


@_past.rule("you(?:'ve)? put a card under <>")
def _tucked(card: str) -> Condition:
    return Condition(earlier("has a card put under", THIS if card in ("him", "her") else one(card)))


@_past.rule("you (?:didn't play|haven't played) (?:an?|any) <>")
def _played_none(rest: str) -> Condition:
    return Condition(played(cards(rest)), 0, 0)


@_past.rule("you (?:didn't|haven't) put any cards into your inkwell")
def _inked_none() -> Condition:
    return opposite(Condition(earlier("ink", _YOU)))


@_past.rule("you(?:'ve)? (discarded|drawn|drew) <n> (?:or more )?cards?")
def _handled(deed: str, count: str) -> Condition:
    return Condition(earlier("discard" if deed == "discarded" else "draw", _YOU), number(count))


@_past.rule("<n> (?:or more )?cards? (?:has |have )?left (a player's|your) discard")
def _left_a_discard(count: str, whose: str) -> Condition:
    return Condition(earlier("leaves discard", _YOU if whose == "your" else Who()), number(count))


@_past.rule("you(?:'ve)? played (another .+)")
def _played_another(rest: str) -> Condition:
    return Condition(played(cards(rest)))


@_past.rule("<> (?:didn't|hasn't) (quest|challenge)(?:e?d)?")
def _did_not_act(card: str, deed: str) -> Condition:
    if one(card) != THIS:
        raise Unread(card)
    return opposite(Condition(earlier(f"{deed}s", THIS)))


@_past.rule("<n> (?:or more )?<> (?:was|were|has been|have been) put into your (discard|inkwell)")
def _put_away(count: str, which: str, pile: str) -> Condition:
    who = replace(cards(which), side="yours")
    if who.other or (pile == "inkwell" and who != _YOU):
        raise Unread(which)
    event = "ink" if pile == "inkwell" else "is put into the discard"
    return Condition(earlier(event, who), number(count))


@_past.rule("you(?:'ve)? removed (?:1 or more )?damage from <>")
def _healed(card: str) -> Condition:
    return Condition(replace(earlier("has damage removed", one(card)), by_you=True))
