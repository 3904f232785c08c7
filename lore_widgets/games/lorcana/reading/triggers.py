"""Reading what sets a triggered ability off."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import Amount, Condition, Trigger, Who
from lore_widgets.games.lorcana.reading import conditions, nouns
from lore_widgets.games.lorcana.reading.amounts import earlier
from lore_widgets.games.lorcana.reading.conditions import both, condition
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number, since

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
_PARAPHRASES = {
    "challenges a character": "challenges another character",
    "banishes a character in a challenge": "banishes another character in a challenge",
    "is dealt damage": "is dealt damage",
    "is damaged": "takes damage",
    "takes damage": "takes damage",
    "deals damage to another character in a challenge": "deals damage in a challenge",
    "exerts": "is exerted",
    "becomes exerted": "is exerted",
    "is exerted": "is exerted",
    "is chosen for Support": "is chosen for Support",
    "is chosen for an action or ability": "is chosen",
    "is returned to your hand from play": "is returned to hand",
    "is returned to their hand from play": "is returned to hand",
}
"""More that can happen to it, each with its event."""
MEASURED = (
    *("is dealt damage", "is dealt damage by an action", "takes damage"),
    *("deals damage in a challenge", "has damage removed"),
)
"""The events that come with a number."""

DURING = "during (your turn|an opponent's turn|opponents' turns)"
_NTH = ("first", "second", "third")

triggers = Grammar[tuple[Trigger, ...]]()


def during(turn: str) -> Condition:
    return conditions.YOUR_TURN if turn == "your turn" else conditions.THEIR_TURN


def _provided(causes: tuple[Trigger, ...], test: Condition) -> tuple[Trigger, ...]:
    """Revision 1 let one condition take the place of another."""
    return tuple(replace(t, during=both(t.during if since(2) else None, test)) for t in causes)


@triggers.rule(f"{DURING}, <>")
def _only_during(turn: str, rest: str) -> tuple[Trigger, ...]:
    return _provided(triggers(rest), during(turn))


@triggers.rule(f"<> {DURING}")
def _only_during_after(rest: str, turn: str) -> tuple[Trigger, ...]:
    if since(2) and " and when" in rest:
        raise Unread(rest)  # It is meant for the second trigger alone.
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
        return (Trigger("is readied", replace(who, side="yours"), by="you" if since(2) else ""),)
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


@triggers.rule("<> and (at the .+)", since=2)
def _also_each_turn(first: str, second: str) -> tuple[Trigger, ...]:
    return _either(first, second)


@triggers.rule("during each opponent's turn, <>", since=2)
def _in_their_turns(rest: str) -> tuple[Trigger, ...]:
    return _provided(triggers(rest), conditions.THEIR_TURN)


@triggers.rule("while <>, (when.+)", since=2)
def _while(test: str, rest: str) -> tuple[Trigger, ...]:
    return _provided(triggers(rest), condition(test))


@triggers.rule("(when.+?) while <>", since=2)
def _while_after(rest: str, test: str) -> tuple[Trigger, ...]:
    causes = triggers(rest)
    if test.startswith(("this ", "you ", "there")) or causes[0].who == nouns.THIS:
        return _provided(causes, condition(test))
    raise Unread(test)  # It may be about the card that the event happens to.


@triggers.rule(
    f"when(?:ever)? <> ({'|'.join(_PARAPHRASES)})(?: while (here|at a location))?", since=2
)
def _in_other_words(card: str, event: str, where: str | None) -> tuple[Trigger, ...]:
    return _to_a_card(card, _PARAPHRASES[event], where)


@triggers.rule("when(?:ever)? (he|she)'s (challenged|banished)", since=2)
def _contracted(card: str, event: str) -> tuple[Trigger, ...]:
    return _to_a_card(card, f"is {event}", None)


@triggers.rule("when(?:ever)? <> challenges and is banished", since=2)
def _banished_as_challenger(card: str) -> tuple[Trigger, ...]:
    return _to_a_card(card, "is banished in a challenge", "challenging")


@triggers.rule("when(?:ever)? <> challenges (an? .+?)(?: while (here|at a location))?", since=2)
def _challenges(card: str, defender: str, where: str | None) -> tuple[Trigger, ...]:
    return (replace(_to_a_card(card, "challenges", where)[0], against=nouns.one(defender)),)


@triggers.rule(
    "(when(?:ever)? (?:you play )?)this character or ((?:another|one of your) .+)", since=2
)
def _this_or_another(opening: str, rest: str) -> tuple[Trigger, ...]:
    other, *more = triggers(opening + rest)
    if more or not other.who or other.who.states or other.who.this:
        raise Unread(rest)
    return replace(other, who=nouns.THIS), replace(other, who=replace(other.who, other=True))


@triggers.rule("when(?:ever)? you put a card under <>", since=2)
def _tucked(card: str) -> tuple[Trigger, ...]:
    return (Trigger("has a card put under", replace(nouns.one(card), side="yours")),)


@triggers.rule("whenever you use the Boost ability of <>", since=2)
def _boosted(card: str) -> tuple[Trigger, ...]:
    return (Trigger("boosts", replace(nouns.one(card), side="yours")),)


@triggers.rule(
    "when(?:ever)? you move <> (here|to a location)", "when(?:ever)? <> moves (here)", since=2
)
def _moved(card: str, where: str) -> tuple[Trigger, ...]:
    who = replace(nouns.one(card), side="yours")
    return (
        Trigger("moves to a location", nouns.in_state(who, "here") if where == "here" else who),
    )


@triggers.rule("whenever you remove (?:1 or more )?damage from <>", since=2)
def _healed(card: str) -> tuple[Trigger, ...]:
    return (Trigger("has damage removed", nouns.one(card), by="you"),)


@triggers.rule("when you play (an? .+) on this card", since=2)
def _shifted_onto(card: str) -> tuple[Trigger, ...]:
    return (Trigger("is shifted onto", replace(nouns.one(card), this=True)),)


@triggers.rule("whenever you play (?:a|your) (first|second|third) <> (?:in a|each) turn", since=2)
def _nth_played(nth: str, kind: str) -> tuple[Trigger, ...]:
    place = _NTH.index(nth) + 1
    test = Condition(Amount(1, "played", nouns.cards(kind)), place, place)
    return _provided(_by_a_player("you play", f"a {kind}"), test)


@triggers.rule(
    "when(?:ever)? you put a card into your (ink)well",
    "whenever you (discard) a card",
    "whenever a card (leaves) your discard",
    since=2,
)
def _with_a_card(event: str) -> tuple[Trigger, ...]:
    return (Trigger("leaves discard" if event == "leaves" else event),)


@triggers.rule("whenever an opponent (draw|discard)s a card", since=2)
def _by_an_opponent(event: str) -> tuple[Trigger, ...]:
    return (Trigger(event, by="opponent"),)


@triggers.rule(
    "(.+), if it's the (first|second|third) card you've (put into your inkwell|drawn) this turn",
    since=2,
)
def _nth_card(rest: str, nth: str, deed: str) -> tuple[Trigger, ...]:
    """It is counted as it happens, as more may have come by the time that the ability resolves."""
    causes, event = triggers(rest), "draw" if deed == "drawn" else "ink"
    if any(each.event != event or each.by for each in causes):
        raise Unread(rest)
    place = _NTH.index(nth) + 1
    return _provided(causes, Condition(earlier(event, Who(side="yours")), place, place))


@triggers.rule(
    "(when(?:ever)? .+?) (quests|challenges|sings a song) or ((?:quests|challenges|sings|is).*)",
    since=2,
)
def _one_event_or_another(opening: str, first: str, second: str) -> tuple[Trigger, ...]:
    if re.search(" (while|during) ", second):
        raise Unread(second)  # It may be meant for both.
    return triggers(f"{opening} {first}") + triggers(f"{opening} {second}")


@triggers.rule("when(?:ever)? you shift <>", since=2)
def _shifted(card: str) -> tuple[Trigger, ...]:
    return (Trigger("is played", nouns.in_state(_played_by_you(card), "shifted")),)


@triggers.rule("whenever you pay <n> ⬡ or less to play <>", since=2)
def _played_cheaply(most: str, card: str) -> tuple[Trigger, ...]:
    return (Trigger("is played for ink", _played_by_you(card), most=number(most)),)


def _played_by_you(card: str) -> Who:
    who = _by_a_player("you play", card)[0].who
    assert who
    return who


@triggers.rule("whenever one of your actions deals damage to <>", since=2)
def _hurt_by_an_action(card: str) -> tuple[Trigger, ...]:
    return (Trigger("is dealt damage by an action", nouns.one(card), by="you"),)


@triggers.rule("when(?:ever)? an opponent chooses <> for an action or ability", since=2)
def _chosen_by_an_opponent(card: str) -> tuple[Trigger, ...]:
    return (Trigger("is chosen", nouns.one(card), by="opponent"),)
