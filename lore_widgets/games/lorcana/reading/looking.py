"""Reading a look at the top of the deck. It takes several sentences, which are read together."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import ANY_NUMBER, Program
from lore_widgets.games.lorcana.reading.amounts import amount
from lore_widgets.games.lorcana.reading.conditions import YOU_DID
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number
from lore_widgets.games.lorcana.reading.nouns import cards
from lore_widgets.games.lorcana.reading.piles import FOR_FREE, picked, some
from lore_widgets.games.lorcana.reading.places import TOP, place
from lore_widgets.games.lorcana.reading.programs import provided
from lore_widgets.games.lorcana.reading.verbs import verb
from lore_widgets.games.lorcana.terms import Zone

looking = Grammar[Program]()
"""The four commonest shapes, each as a whole. Any other is read a sentence at a time."""

_LOOK = f"look at {TOP}(?:\\.|,| and)"


def _look(count: str | None, *picks: do.Pick, openly: bool = False) -> Program:
    return do.FromDeck(number(count or "1"), "shown", openly), *picks


def _the_rest(*zones: Zone) -> do.Pick:
    return do.Pick("shown", zones, count=ANY_NUMBER)


@looking.rule(f"{_LOOK} put (?:it|them) <>")
def _arrange(count: str | None, where: str) -> Program:
    if where == "on either the top or the bottom of your deck":
        return _look(count, _the_rest("top", "bottom"))
    return _look(count, _the_rest(place(where)))


@looking.rule(f"{_LOOK} put <n> <>(?: and|\\. put) the (?:other|rest) <>")
def _share_out(count: str | None, taken: str, where: str, rest: str) -> Program:
    first = do.Pick("shown", (place(where),), count=number(taken))
    return _look(count, first, _the_rest(place(rest)))


@looking.rule(
    f"{_LOOK} you may reveal (?:up to )?<n> <> and put (?:it|them) into your hand\\."
    " put the rest <>"
)
def _search(count: str | None, taken: str, who: str, rest: str) -> Program:
    found = do.Pick("shown", ("hand",), cards(who), number(taken), optional=True, openly=True)
    return _look(count, found, _the_rest(place(rest)))


@looking.rule(
    r"reveal the top card of your deck\. if it's an? <>, (you may )?"
    r"(put (?:it|that card) into your hand|play it for free)\. otherwise, put it <>"
)
def _reveal(who: str, may: str | None, deed: str, rest: str) -> Program:
    to: Zone = "play" if deed.startswith("play") else "hand"
    found = do.Pick("shown", (to,), cards(who), optional=bool(may), openly=True)
    return _look(None, found, _the_rest(place(rest)), openly=True)


_sorting = Grammar[Program]()
"""A sentence on what becomes of the cards that are shown."""
_fate = Grammar[do.Pick]()
"""What is done with a card once it is singled out."""

_IT = "(?:it|them|that (?:card|character|item|location|action|song))"
_EITHER = (
    r"(on (?:either )?(?:the )?top(?: of your deck)?) or (?:on )?(?:the (bottom .+)|(into .+))"
)


@verb.rule(
    rf"(look at|reveal) (?:{TOP}|a number of cards from the top of your deck equal to ([^.]+?))"
    r"(?:(?:\.|,| and) (.+))?",
    since=2,
)
def _look_and_sort(how: str, count: str | None, equal_to: str | None, rest: str | None) -> Program:
    """Every card shown must end up somewhere. A single one that is not moved stays on top."""
    single, openly = not (count or equal_to), how == "reveal"
    steps = [each for part in (rest.split(". ") if rest else ()) for each in _sorting(part)]
    if not single and re.search(r"\b(if|otherwise)\b", rest or ""):
        raise Unread(how)
    if re.search(r"if [^,]+, gain [^.]+\. otherwise", rest or ""):
        raise Unread(how)  # The card would be moved either way.
    if not steps or not isinstance(last := steps[-1], do.Pick) or last != _the_rest(*last.to):
        if not single:
            raise Unread(how)
        steps.append(_the_rest("top"))
    if openly:
        steps = [replace(s, openly=True) if isinstance(s, do.Pick) else s for s in steps]
    repeat = (do.Repeat(amount(equal_to), 1),) if equal_to else ()
    return *repeat, *_look(count, openly=openly), *steps


def _places(where: str) -> tuple[Zone, ...]:
    if either := re.fullmatch(_EITHER, where):
        return "top", place(either[3] or f"on the {either[2]}")
    return (place(where),)


@_sorting.rule(
    f"(?:then,? |otherwise, )?(?:you )?(?:put|shuffle) (?:{_IT}|the (?:rest|others?)) <>",
    f"you may put {_IT} (on either .+)",
    "put any number of them (on the top or .+)",
)
def _put_the_rest(where: str) -> Program:
    return (_the_rest(*_places(where)),)


@_sorting.rule("(you may )?put <> ((?:into|on) .+?)(?: and (?:put )?the (?:other|rest) <>)?")
def _put_some(may: str | None, which: str, where: str, rest: str | None) -> Program:
    pick = picked(some("one" if re.fullmatch(_IT, which) else which), "shown", place(where))
    first = replace(pick, optional=True, every=False) if may else pick
    return (first, *_put_the_rest(rest)) if rest else (first,)


@_sorting.rule("put one <>, one <>, and (?:one|the rest) <>")
def _put_three_ways(*places: str) -> Program:
    first, second, last = map(place, places)
    return do.Pick("shown", (first,)), do.Pick("shown", (second,)), _the_rest(last)


@_sorting.rule("you may reveal <> and ((?:put|play) .+)")
def _reveal_some(which: str, deed: str) -> Program:
    fate, picks = _fate(deed), [some(each) for each in re.split(" and (?=up to |an? )", which)]
    if "play" in fate.to and [pick.count for pick in picks] != [1]:
        raise Unread(which)
    return tuple(replace(fate, who=p.who, count=p.count, optional=True, openly=True) for p in picks)


@_sorting.rule(
    f"if (?:it's|it is|that card is) (?:an? |(?=the named))<>, (you may )?(reveal {_IT} and )?"
    "((?:put|play) .+?)(?: and ((?:gain|draw) .+))?"
)
def _if_it_is(who: str, may: str | None, shown: str | None, deed: str, more: str | None) -> Program:
    pick = replace(_fate(deed), who=cards(who), optional=bool(may), openly=bool(shown))
    return (pick, do.If(YOU_DID, len(verb(more))), *verb(more)) if more else (pick,)


@_sorting.rule("if (?:it's|it is|that card is) an? <>, (gain <n> lore)")
def _reward_if_it_is(who: str, reward: str, _: str) -> Program:
    return provided(do.Condition(do.Amount(1, "shown", cards(who))), verb(reward))


@_fate.rule(f"put {_IT} <>")
def _put(where: str) -> do.Pick:
    return do.Pick("shown", (place(where),))


@_fate.rule(f"play {_IT} {FOR_FREE}")
def _play(exerted: str | None) -> do.Pick:
    return do.Pick("shown", ("play",), exerted=bool(exerted))
