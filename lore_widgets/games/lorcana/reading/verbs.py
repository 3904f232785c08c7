"""Reading one simple effect, such as "deal 2 damage to chosen character"."""

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import ANY_NUMBER, Amount, Program, Who
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number
from lore_widgets.games.lorcana.reading.grants import VERB, grants
from lore_widgets.games.lorcana.reading.nouns import cards, selection
from lore_widgets.games.lorcana.terms import Zone

_OWNERS = "(?:their player's|its player's|their players'|their|your)"
_DURATIONS = {
    "this turn": terms.THIS_TURN,
    "for the rest of this turn": terms.THIS_TURN,
    "until the start of your next turn": terms.UNTIL_YOUR_TURN,
    "during their next turn": terms.THEIR_NEXT_TURN,
    "during that challenge": terms.THIS_CHALLENGE,
}
_DURATION = f"({'|'.join(_DURATIONS)})"
_TOP = "the top (?:<n> )?cards? of your deck"

verb = Grammar[Program]()
place = Grammar[Zone]()


@place.rule(f"(?:in)?to {_OWNERS} hands?")
def _hand() -> Zone:
    return "hand"


@place.rule(f"in(?:to)? {_OWNERS} discard")
def _discard() -> Zone:
    return "discard"


@place.rule(f"into {_OWNERS} inkwell facedown( and exerted)?")
def _inkwell(exerted: str | None) -> Zone:
    return "exerted ink" if exerted else "ink"


@place.rule(f"(?:back )?on (?:the )?(top|bottom)(?: of {_OWNERS} decks?)?(?: in any order)?")
def _end_of_deck(end: str) -> Zone:
    return "top" if end == "top" else "bottom"


def _scaled(count: str, for_each: str | None, sign: int = 1) -> Amount:
    return replace(nouns.each(for_each) if for_each else Amount(1), times=sign * number(count))


@verb.rule("draw <n> cards?(?: for each <>)?")
def _draw(count: str, for_each: str | None) -> Program:
    return (do.Draw(_scaled(count, for_each)),)


@verb.rule("draw cards equal to <>")
def _draw_equal(amount: str) -> Program:
    return (do.Draw(nouns.amount(amount)),)


@verb.rule("(gain|lose) <n> lore(?: for each <>)?")
def _lore(way: str, count: str, for_each: str | None) -> Program:
    return (do.GainLore(_scaled(count, for_each, 1 if way == "gain" else -1)),)


@verb.rule("(gain|lose) lore equal to <>")
def _lore_equal(way: str, amount: str) -> Program:
    return (do.GainLore(replace(nouns.amount(amount), times=1 if way == "gain" else -1)),)


@verb.rule("get <n> ink drops?")
def _drops(count: str) -> Program:
    return (do.GetDrops(number(count)),)


@verb.rule("pay <n> ⬡")
def _pay(count: str) -> Program:
    return (do.PayInk(number(count)),)


@verb.rule("pay <n> ⬡ less for the next <> you play this turn")
def _discount(count: str, who: str) -> Program:
    return (do.Discount(number(count), cards(who)),)


@verb.rule("deal <n> damage (?:each )?to <>(?: for each <>)?")
def _deal(count: str, target: str, for_each: str | None) -> Program:
    return selection(target), do.Damage(_scaled(count, for_each))


@verb.rule("deal damage to <> equal to <>")
def _deal_equal(target: str, amount: str) -> Program:
    return selection(target), do.Damage(nouns.amount(amount))


@verb.rule("put <n> damage counters? on <>")
def _put_damage(count: str, target: str) -> Program:
    return selection(target), do.Damage(Amount(number(count)), dealt=False)


@verb.rule("remove (up to )?(?:<n>|all) damage (?:each )?from <>")
def _remove_damage(up_to: str | None, count: str | None, target: str) -> Program:
    return selection(target), do.RemoveDamage(number(count) if count else ANY_NUMBER, bool(up_to))


@verb.rule("move (up to )?<n> damage(?: counters?)? from <> to <>")
def _move_damage(up_to: str | None, count: str, origin: str, target: str) -> Program:
    first, second = selection(origin), selection(target)
    if isinstance(second, do.Choose) and second.count == 1:
        second = replace(second, apart=True)
    elif second != do.Refer("this"):
        raise Unread(target)
    return first, second, do.RemoveDamage(number(count), bool(up_to), moved=True)


@verb.rule("banish <>")
def _banish(target: str) -> Program:
    return selection(target), do.Send("discard")


@verb.rule("exert <>")
def _exert(target: str) -> Program:
    return selection(target), do.Exert()


@verb.rule("ready <>")
def _ready(target: str) -> Program:
    return selection(target), do.Ready()


@verb.rule("choose (?:an? (.+)|one of (your .+))")
def _choose(any_one: str | None, yours: str) -> Program:
    return (do.Choose(nouns.in_play(any_one or yours)),)


@verb.rule("(?:return|put) (this|that) card <>")
def _reclaim(which: str, where: str) -> Program:
    return (do.Reclaim("this" if which == "this" else "subject", place(where)),)


@verb.rule(f"put {_TOP} <>")
def _from_deck(count: str | None, where: str) -> Program:
    return (do.FromDeck(number(count or "1"), place(where)),)


@verb.rule("(?:return|put) (up to )?(?:<n>|any) <> from your (discard|hand) <>")
def _pick(up_to: str | None, count: str | None, who: str, zone: Zone, where: str) -> Program:
    return (do.Pick(zone, (place(where),), cards(who), number(count or "1"), bool(up_to)),)


@verb.rule("(?:return|put) <> ((?:to|into|on the) .+)")
def _send(target: str, where: str) -> Program:
    if (zone := place(where)) == "discard" or "any order" in where:
        raise Unread(where)
    return selection(target), do.Send(zone)


@verb.rule(f"shuffle <> into {_OWNERS} deck")
def _shuffle_in(target: str) -> Program:
    return selection(target), do.Send("deck")


@verb.rule("(?:choose and )?discard <n> <>")
def _discard_chosen(count: str, who: str) -> Program:
    return (do.Pick("hand", ("discard",), cards(who), number(count)),)


@verb.rule("discard (?:<n> cards? at random|your hand|all cards in your hand)")
def _discard_unchosen(count: str | None) -> Program:
    return (do.DiscardUnchosen(number(count) if count else ANY_NUMBER),)


@verb.rule("play an? <>( from your discard)? for free")
def _play_free(who: str, from_discard: str | None) -> Program:
    return (do.Pick("discard" if from_discard else "hand", ("play",), cards(who)),)


@verb.rule("move (?:an? (.+ of yours)|<>) to a location for free")
def _relocate(yours: str | None, target: str) -> Program:
    mover = selection(f"chosen {yours}" if yours else target)
    return mover, do.Choose(Who(frozenset({"location"}), "yours")), do.Relocate()


@verb.rule(f"<> ({VERB} .+?) {_DURATION}(?: for each <>)?")
def _modify(target: str, granted: str, duration: str, for_each: str | None) -> Program:
    scale = _scaled("1", for_each)
    return selection(target), do.Modify(grants(granted), _DURATIONS[duration], scale)


@verb.rule(f"give <> ([+-].+?|[A-Z][a-z]+(?: \\+\\d)?) {_DURATION}")
def _give(target: str, traits: str, duration: str) -> Program:
    return _modify(target, f"gets {traits}", duration, None)


@verb.rule("<> (?:can't|doesn't) ready at the start of (?:their|its|your) next turn")
def _stay_exerted(target: str) -> Program:
    return selection(target), do.Modify(((terms.STAYS_EXERTED, 1),), terms.THEIR_NEXT_TURN)


@verb.rule("<> takes no damage from the challenge")
def _unharmed(target: str) -> Program:
    return selection(target), do.Modify(((terms.UNHARMED, 1),), terms.THIS_CHALLENGE)


looking = Grammar[Program]()
"""Looking at the deck takes several sentences, which are read together."""

_LOOK = f"look at {_TOP}(?:\\.|,| and)"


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
