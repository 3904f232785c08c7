"""Reading a simple effect on cards that are not in play: in a hand, a discard or a deck."""

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import ANY_NUMBER, Amount, Program
from lore_widgets.games.lorcana.reading.amounts import each
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number
from lore_widgets.games.lorcana.reading.nouns import cards
from lore_widgets.games.lorcana.reading.places import OWNERS, TOP, place
from lore_widgets.games.lorcana.reading.verbs import verb
from lore_widgets.games.lorcana.terms import Zone

FOR_FREE = r"for free(,? exerted|,? and (?:they|it|he|she) enters? play exerted)?"
_THEN = r"(?:,? and|,? then|\. then,?|[.,]) "
_FOUND = "(?:it|that card)"

some = Grammar[do.Pick]()
"""How many of which cards, as in "up to 2 item cards". Where from and where to are left open."""


def _some(who: str, count: int, *, optional: bool = False, every: bool = False) -> do.Pick:
    return do.Pick("shown", (), cards(who), count, optional, every=every)


@some.rule("(up to )?<n>(?: of them| (?!of )<>)?")
def _so_many(up_to: str | None, count: str, who: str | None) -> do.Pick:
    return _some(who or "card", number(count), optional=bool(up_to))


@some.rule("any number of <>")
def _any_number(who: str) -> do.Pick:
    return _some("card" if who == "them" else who, ANY_NUMBER, optional=True)


@some.rule("(?:(?:all|each) (?:the |revealed )?|revealed )<>")
def _all(who: str) -> do.Pick:
    return _some(who, ANY_NUMBER, every=True)


def picked(pick: do.Pick, zone: Zone, *to: Zone) -> do.Pick:
    """Cards that go on or under the deck are chosen one by one, for their order."""
    return replace(pick, zone=zone, to=to, every=pick.every and not {"top", "bottom"} & {*to})


@verb.rule("(?:return|put) (this|that) card <>")
def _reclaim(which: str, where: str) -> Program:
    return (do.Reclaim("this" if which == "this" else "subject", place(where)),)


@verb.rule(f"put {TOP} <>")
def _from_deck(count: str | None, where: str) -> Program:
    return (do.FromDeck(number(count or "1"), place(where)),)


@verb.rule("(?:return|put) (up to )?(?:<n>|any) <> from your (discard|hand) <>")
def _pick(up_to: str | None, count: str | None, who: str, zone: Zone, where: str) -> Program:
    return (do.Pick(zone, (place(where),), cards(who), number(count or "1"), bool(up_to)),)


@verb.rule("(?:choose and )?discard <n> <>")
def _discard_chosen(count: str, who: str) -> Program:
    return (do.Pick("hand", ("discard",), cards(who), number(count)),)


@verb.rule("discard (?:<n> cards? at random|your hand|all cards in your hand)")
def _discard_unchosen(count: str | None) -> Program:
    return (do.DiscardUnchosen(number(count) if count else ANY_NUMBER),)


@verb.rule("play an? <>( from your discard)? for free")
def _play_free(who: str, from_discard: str | None) -> Program:
    return (do.Pick("discard" if from_discard else "hand", ("play",), cards(who)),)


@verb.rule(
    "(?:return|put) (this|that) card from your discard <>",
    f"shuffle (this|that) card (?:from your discard )?(into {OWNERS} deck)",
    since=2,
)
def _reclaim_from_discard(which: str, where: str) -> Program:
    return _reclaim(which, where)


@verb.rule("(?:return|put|shuffle) <> (?:from|in) your (discard|hand) <>", since=2)
def _pick_some(which: str, zone: Zone, where: str) -> Program:
    return (picked(some(which), zone, place(where)),)


@verb.rule("(?:put|shuffle) <> from (?:chosen|any) (player's |opponent's )?discard <>", since=2)
def _pick_theirs(which: str, whose: str | None, where: str) -> Program:
    if "your" in where:
        raise Unread(where)
    pick = replace(picked(some(which), "discard", place(where)), by_owner=True)
    return do.Players("chosen opponent" if whose == "opponent's " else "chosen player", 1), pick


@verb.rule("(?:choose and )?discard (any number of .+|up to .+)", since=2)
def _discard_some(which: str) -> Program:
    return (picked(some(which), "hand", "discard"),)


@verb.rule("((?:choose and )?discard a card) for each <>", since=2)
def _discard_for_each(deed: str, counted: str) -> Program:
    return do.Repeat(each(counted), 1), *verb(deed)


@verb.rule("(?:choose and )?discard (?:cards )?until you have <n>(?: cards in your hand)?", since=2)
def _discard_until(size: str) -> Program:
    return do.Repeat(Amount(1, "hand", plus=-number(size)), 1), *verb("discard a card")


@verb.rule("reveal an? <> (?:in|from) your hand", since=2)
def _reveal(who: str) -> Program:
    return (do.Pick("hand", ("hand",), cards(who), openly=True),)


@verb.rule("reveal your hand", since=2)
def _reveal_hand() -> Program:
    return (do.ShowHand(),)


@verb.rule("look at (each|chosen) opponent's hand", since=2)
def _look_at_hand(which: str) -> Program:
    return do.Players("each opponent" if which == "each" else "chosen opponent", 1), do.ShowHand(
        False
    )


@verb.rule(
    f"play an? <>( from your discard)? {FOR_FREE}"
    "(?:, then put (?:it|that (?:action |song )?card) <> instead of into your discard)?",
    since=2,
)
def _play_free_and(
    who: str, from_discard: str | None, exerted: str | None, to: str | None
) -> Program:
    pick = do.Pick(
        "discard" if from_discard else "hand", ("play",), cards(who), exerted=bool(exerted)
    )
    if to and not (pick.who.kinds and pick.who.kinds <= {"action", "song"}):
        raise Unread(to)
    return (replace(pick, afterwards=place(to) if to else "discard"),)


@verb.rule("(?:return|put) (another .+) from your discard <>", since=2)
def _pick_another(who: str, where: str) -> Program:
    return _pick(None, None, who, "discard", where)


@verb.rule("shuffle your hand into your deck", since=2)
def _shuffle_hand_in() -> Program:
    return _pick_some("all cards", "hand", "into your deck")


@verb.rule("name a card", since=2)
def _name() -> Program:
    return (do.NameCard(),)


@verb.rule(
    f"search your deck for (?:an?|any) <>({_THEN}reveal {_FOUND}(?: to all players)?)?{_THEN}"
    f"(?:put {_FOUND} into your (hand){_THEN}shuffle your deck"
    f"|shuffle your deck{_THEN}put {_FOUND} on top(?: of it)?)",
    since=2,
)
def _search(who: str, openly: str | None, hand: str | None) -> Program:
    return (do.Search(cards(who), "hand" if hand else "top", bool(openly)),)
