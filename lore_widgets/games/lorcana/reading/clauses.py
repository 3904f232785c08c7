"""Reading one sentence of an effect: its conditions, its parts, and who carries them out."""

import re
from contextlib import suppress

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Amount, Program, Trigger

# Nothing here calls into ``looking``, but it teaches ``verb`` more sentences.
from lore_widgets.games.lorcana.reading import looking, nouns  # noqa: F401
from lore_widgets.games.lorcana.reading.amounts import amount, each
from lore_widgets.games.lorcana.reading.conditions import YOU_DID, YOU_DID_NOT, condition, opposite
from lore_widgets.games.lorcana.reading.grammar import (
    Grammar,
    Unread,
    at_any_split,
    number,
    since,
    unsealed,
)
from lore_widgets.games.lorcana.reading.nouns import FIGURE, selection
from lore_widgets.games.lorcana.reading.programs import follows, others_act_last, provided, then_you
from lore_widgets.games.lorcana.reading.triggers import triggers
from lore_widgets.games.lorcana.reading.verbs import DURATION, verb

MODES = do.Modes((), ())
"""Stands for "choose one:" until the options after it are read."""

_THIRD_PERSON = re.compile(r"\b(draw|gain|lose|choose|discard|exert|deal|return|put|banish)e?s\b")
_MORE_THIRD_PERSON = re.compile(r"\b(reveal|shuffle|look|play|pay|get|remove|move)s\b")
_OTHER_PLAYERS = {
    "each opposing player": "each opponent",
    "all opponents": "each opponent",
    "opponents": "each opponent",
    "that player": "its player",
    "their player": "its player",
    "that character's player": "its player",
    "the player or players with the most cards in their hand": "fullest hands",
    "the player or players with the most cards in their hands": "fullest hands",
    "the active player": "active player",
}

clause = Grammar[Program]()


@clause.rule("(?:then,? |you (?!may))<>")
def _filler(rest: str) -> Program:
    return clause(rest)


@clause.rule("if (.+)")
def _if(rest: str) -> Program:
    return at_any_split(rest, ", ", lambda test, effect: provided(condition(test), clause(effect)))


@clause.rule("(?:you )?may <>")
def _may(rest: str) -> Program:
    """Where all hangs on one choice, declining it is the way to say no."""
    first, *others = body = clause(rest)
    if isinstance(first, do.Choose | do.Pick) and first.count == 1 and all(map(follows, others)):
        return replace(first, optional=True), *others
    return do.May(len(body), unsealed(rest.partition(". ")[0] if since(2) else rest)), *body


@clause.rule(
    "(each opponent|each player|chosen opponent|chosen player|its player)"
    "( with more lore than you)? <>",
)
def _players(who: str, richer: str | None, rest: str) -> Program:
    body = clause(_as_their_own(rest))
    return do.Players(who, len(body), bool(richer)), *body  # type: ignore[arg-type]


def _as_their_own(text: str) -> str:
    """What another player does, in the words that their own card would use."""
    yours = "you|your|opposing|opponent|this character" + "|yours|chosen|here|opponents" * since(2)
    if re.search(rf"\b({yours})\b", text):
        raise Unread(text)  # Those would be read from the wrong side of the table.
    own = _THIRD_PERSON.sub(r"\1", text).replace("their", "your")
    if since(2):
        own = re.sub(
            r"\bthey (?=may|put|have|draw|choose|discard)",
            "you ",
            _MORE_THIRD_PERSON.sub(r"\1", own),
        )
        own = re.sub(" of your choice$", "", own)
    own = own if ". " in own else own.replace("that card", "them")
    return re.sub(r"^choose and (\w+) one of", r"\1 one of", own)


@clause.rule("the challenging (?:player|character's player) <>")
def _challenging_player(rest: str) -> Program:
    return do.Refer("attacker"), *_players("its player", None, rest)


@clause.rule("<>")
def _simple(text: str) -> Program:
    return verb(text)


@clause.rule("<>")
def _in_sequence(text: str) -> Program:
    return at_any_split(text, ",? then |,? and ", lambda first, rest: verb(first) + clause(rest))


@clause.rule("<>")
def _at_a_price(text: str) -> Program:
    """In "banish this item to draw a card", the second part hangs on the first."""
    return at_any_split(text, " to ", _paying)


def _paying(first: str, second: str) -> Program:
    price, body = verb(first), clause(second)
    if others_act_last(price):
        return then_you(price, body, YOU_DID)
    if not since(2) and any(i.count != 1 for i in price if isinstance(i, do.Choose | do.Pick)):
        raise Unread(first)
    in_full = price[0].count if isinstance(price[0], do.FromDeck) else 1
    return *price, *provided(replace(YOU_DID, least=in_full), body)


@clause.rule(f"({'|'.join(_OTHER_PLAYERS)}) <>", since=2)
def _other_players(who: str, rest: str) -> Program:
    return _players(_OTHER_PLAYERS[who], None, rest)


@clause.rule("have ((?:each|chosen) (?:opponent|player) .+)", since=2)
def _have_them(rest: str) -> Program:
    return clause(rest)


@clause.rule("(each player|each opponent) with (.+? in their hand) <>", since=2)
def _players_with(who: str, had: str, rest: str) -> Program:
    return _players(who, None, f"if they have {had}, {rest}")


@clause.rule("you and (chosen opponent|each opponent) each <>", since=2)
def _you_and_they(who: str, rest: str) -> Program:
    return verb(rest) + _players(who, None, rest)


@clause.rule(
    "((?:each|chosen) opponent) reveals their hand and discards an? <> of your choice", since=2
)
def _discard_of_your_choice(who: str, which: str) -> Program:
    pick = do.Pick("hand", ("discard",), nouns.cards(which), by_owner=True)
    return (
        do.Players("each opponent" if "each" in who else "chosen opponent", 2),
        do.ShowHand(),
        pick,
    )


@clause.rule("((?:each|chosen|all) .+?),? (?:and|then) (you .+)", since=2)
def _and_you(first: str, second: str) -> Program:
    theirs, yours = clause(first), clause(second)
    return then_you(theirs, yours) if "lore lost" in second else theirs + yours


@clause.rule("choose one:", since=2)
def _choose_one() -> Program:
    return (MODES,)


@clause.rule("(.+ or .+)", since=2)
def _one_or_the_other(text: str) -> Program:
    def read(*wordings: str) -> Program:
        first, second = map(verb, wordings)
        labels = tuple(unsealed(words[0].upper() + words[1:]) for words in wordings)
        return do.Modes((len(first), len(second)), labels, strict=True), *first, *second

    return at_any_split(text, " or ", read)


@clause.rule("<> unless <>", since=2)
def _unless(effect: str, test: str) -> Program:
    if re.search(" (and|then|to) (?!chosen|discard)", effect):
        raise Unread(effect)  # It may be meant for only the last part.
    if any(isinstance(deed, do.Modify) for deed in verb(effect)):
        raise Unread(effect)  # It would have to be asked for as long as the effect lasts.
    return provided(opposite(condition(test)), verb(effect))


@clause.rule("<> unless you ((?:pay|discard|choose and discard|banish|return|put) .+)", since=2)
def _unless_paid(penalty: str, price: str) -> Program:
    if re.search(" (and|then) ", penalty):
        raise Unread(penalty)  # It may be meant for only the last part.
    return *_may(price), *provided(YOU_DID_NOT, verb(penalty))


@clause.rule("play (an? .+) from your hand or discard (for free.*)", since=2)
def _play_from_either(which: str, how: str) -> Program:
    first, second = verb(f"play {which} {how}"), verb(f"play {which} from your discard {how}")
    labels = ("Play it from the hand", "Play it from the discard")
    return do.Modes((len(first), len(second)), labels), *first, *second


@clause.rule("(while <self> is in play), <>", since=2)
def _while_this_stays(duration: str, rest: str) -> Program:
    return verb(f"{rest} {duration}")


@clause.rule("(chosen .+?) (gets .+ (?:on|under) them|deals damage equal to their .+)", since=2)
def _by_its_own_figure(target: str, rest: str) -> Program:
    return selection(target), *clause(re.sub("^gets", "they get", re.sub("^deals", "deal", rest)))


@clause.rule("for each (.+)", since=2)
def _for_each(rest: str) -> Program:
    def read(counted: str, effect: str) -> Program:
        return do.Repeat(each(counted), len(clause(effect))), *clause(effect)

    return at_any_split(rest, ", ", read)


@clause.rule(f"{DURATION}, <>", since=2)
def _duration_first(duration: str, rest: str) -> Program:
    if waiting := re.fullmatch("(whenever .+?), (.+)", rest):
        return clause(f"{waiting[1]} {duration.removeprefix('for the rest of ')}, {waiting[2]}")
    return verb(f"{rest} {duration}")


@clause.rule("(this character|they|he|she) may move (.+ for free)", since=2)
def _may_move(mover: str, rest: str) -> Program:
    return _may(f"move {'them' if mover == 'they' else mover} {rest}")


@clause.rule("at the end of (?:the|your|this) turn, <>", since=2)
def _at_the_end(rest: str) -> Program:
    return do.Await(Trigger("end", by="anyone"), len(clause(rest)), once=True), *clause(rest)


@clause.rule(
    "(whenever|the next time) <> (this turn|until the start of your next turn), <>", since=2
)
def _for_a_time(how: str, cause: str, duration: str, rest: str) -> Program:
    """Such as "whenever they quest this turn", where "they" were just chosen."""
    cause, theirs = re.subn(r"^they (quest|challenge)", r"a character \1s", cause)
    (trigger, *more), body = triggers(f"whenever {cause}"), clause(rest)
    if more:
        raise Unread(cause)
    wait = do.Await(trigger, len(body), how != "whenever", bool(theirs), duration != "this turn")
    return (do.Refer("they"), wait, *body) if theirs else (wait, *body)


_figure = Grammar[Program]()
"""A figure of a card that is chosen or pointed to, as a program that counts it."""


@_figure.rule(f"the (?:{FIGURE} of|(damage) on) <>")
def _figure_of(figure: str | None, damage: str, card: str) -> Program:
    return selection(card), do.Count(Amount(1, nouns.trait_of(figure or damage)), of_selection=True)


@_figure.rule(f"(?:<>'s|their|its) {FIGURE}")
def _its_figure(card: str | None, figure: str) -> Program:
    return _figure_of(figure, "", card or "them")


@_figure.rule("1 damage on (them|that character)")
def _damage_on_it(card: str) -> Program:
    return _figure_of("damage", "", card)


@_figure.rule("card (?:that was )?under (them|that character)")
def _under_it(card: str) -> Program:
    return _figure_of("under", "", card)


@clause.rule("<>, to a maximum of <n> (?:lore|damage|cards)(?: each)?", since=2)
def _at_most(text: str, most: str) -> Program:
    deed, _, words = text.partition(" equal to ")
    *choice, count = _counting(words)
    assert isinstance(count, do.Count)
    return *choice, replace(count, most=number(most)), *clause(f"{deed} equal to that number")


def _counting(words: str) -> Program:
    with suppress(Unread):
        return (do.Count(amount(words)),)
    return _figure(words)


@clause.rule("((?:(?!chosen|, | to (?!$)).)+?) (equal to|for each) <>", since=2)
def _by_a_figure(deed: str, joint: str, rest: str) -> Program:
    """The figure is counted first, and the sentence is then read with that number in its place."""
    counted = "that number" if joint == "equal to" else "one counted"

    def read(words: str, ending: str) -> Program:
        return *_figure(words), *clause(f"{deed} {joint} {counted}{ending}")

    return at_any_split(rest, "(?=,? (?:to|then|this turn|until) ?)|$", read)
