"""Reading one simple effect, such as "deal 2 damage to chosen character"."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import ANY_NUMBER, Amount, Program, Who
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.amounts import COUNTED, THIS_WAY, amount, scaled
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, at_any_split, number, since
from lore_widgets.games.lorcana.reading.grants import VERB, grants
from lore_widgets.games.lorcana.reading.nouns import cards, selection
from lore_widgets.games.lorcana.reading.places import EXTRA_INK, OWNERS, place

_DURATIONS = {
    "this turn": terms.THIS_TURN,
    "for the rest of this turn": terms.THIS_TURN,
    "until the start of your next turn": terms.UNTIL_YOUR_TURN,
    "during their next turn": terms.THEIR_NEXT_TURN,
    "during that challenge": terms.THIS_CHALLENGE,
}
DURATION = f"({'|'.join(_DURATIONS)})"

verb = Grammar[Program]()


@verb.rule("draw <n> cards?(?: for each <>)?")
def _draw(count: str, for_each: str | None) -> Program:
    return (do.Draw(scaled(count, for_each)),)


@verb.rule("draw cards equal to <>")
def _draw_equal(words: str) -> Program:
    return (do.Draw(amount(words)),)


@verb.rule("(gain|lose) <n> lore(?: for each <>)?")
def _lore(way: str, count: str, for_each: str | None) -> Program:
    return (do.GainLore(scaled(count, for_each, 1 if way == "gain" else -1)),)


@verb.rule("(gain|lose) lore equal to <>")
def _lore_equal(way: str, words: str) -> Program:
    return (do.GainLore(replace(amount(words), times=1 if way == "gain" else -1)),)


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
    return selection(target), do.Damage(scaled(count, for_each))


@verb.rule("deal damage to <> equal to <>")
def _deal_equal(target: str, words: str) -> Program:
    return selection(target), do.Damage(amount(words))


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


@verb.rule("(?:return|put) <> ((?:to|into|on the) .+)")
def _send(target: str, where: str) -> Program:
    if (zone := place(where)) == "discard" or "any order" in where:
        raise Unread(where)
    return selection(target), do.Send(zone)


@verb.rule(f"shuffle <> into {OWNERS} deck")
def _shuffle_in(target: str) -> Program:
    return selection(target), do.Send("deck")


@verb.rule("move (?:an? (.+ of yours)|<>) to a location for free")
def _relocate(yours: str | None, target: str) -> Program:
    mover = selection(f"chosen {yours}" if yours else target)
    return mover, do.Choose(Who(frozenset({"location"}), "yours")), do.Relocate()


@verb.rule(f"<> ({VERB} .+?) {DURATION}(?: for each <>)?")
def _modify(target: str, granted: str, duration: str, for_each: str | None) -> Program:
    scale = scaled("1", for_each)
    which, modify = selection(target), do.Modify(grants(granted), _DURATIONS[duration], scale)
    if since(2) and isinstance(which, do.Every) and re.fullmatch("can't ((?! and ).)+", granted):
        return which, replace(modify, newcomers=which.who)
    return which, modify


@verb.rule(f"give <> ([+-].+?|[A-Z][a-z]+(?: \\+\\d)?) {DURATION}")
def _give(target: str, traits: str, duration: str) -> Program:
    return _modify(target, f"gets {traits}", duration, None)


@verb.rule("<> (?:can't|doesn't) ready at the start of (?:their|its|your) next turn")
def _stay_exerted(target: str) -> Program:
    return selection(target), do.Modify(((terms.STAYS_EXERTED, 1),), terms.THEIR_NEXT_TURN)


@verb.rule("<> takes no damage from the challenge")
def _unharmed(target: str) -> Program:
    return selection(target), do.Modify(((terms.UNHARMED, 1),), terms.THIS_CHALLENGE)


@verb.rule(f"<> ({VERB} .+?) {DURATION} if able", since=2)
def _modify_if_able(target: str, granted: str, duration: str) -> Program:
    return _modify(target, f"{granted} if able", duration, None)


@verb.rule(f"give (.+) {DURATION}", since=2)
def _give_several(rest: str, duration: str) -> Program:
    return at_any_split(
        rest,
        " (?=[A-Z“+-])",
        lambda target, traits: _modify(target, f"gets {traits}", duration, None),
    )


@verb.rule(f"<> (gets? \\+|gets? -|loses? )([¤◊]) equal to <> {DURATION}", since=2)
def _modify_by(target: str, way: str, symbol: str, words: str, duration: str) -> Program:
    change = ((terms.SYMBOLS[symbol], 1 if "+" in way else -1),)
    return selection(target), do.Modify(change, _DURATIONS[duration], amount(words))


@verb.rule("(they|that character) (gains? Rush)", since=2)
def _hurry(target: str, granted: str) -> Program:
    return selection(target), do.Modify(grants(granted), terms.WHILE_IN_PLAY)


@verb.rule("<> takes? no damage from (?:that|this) challenge", since=2)
def _unharmed_in_it(target: str) -> Program:
    return _unharmed(target)


@verb.rule("deal (?:that much|the same amount of) damage to <>", since=2)
def _deal_as_much(target: str) -> Program:
    return selection(target), do.Damage(COUNTED)


@verb.rule("deal damage equal to <> to <>", since=2)
def _deal_equal_first(words: str, target: str) -> Program:
    return _deal_equal(target, words)


@verb.rule("put <n> damage (?:counters? )?(?:each )?on <>", since=2)
def _put_damage_on_each(count: str, target: str) -> Program:
    return _put_damage(count, target)


@verb.rule("move all damage(?: counters)? from <> to <>", since=2)
def _move_all_damage(origin: str, target: str) -> Program:
    return _move_damage(None, "99", origin, target)


@verb.rule("(?:return|put) (.+)", since=2)
def _send_at_any_joint(rest: str) -> Program:
    """As the first "to" may be that of "up to"."""
    return at_any_split(rest, " (?=to |into |on the )", _send)


@verb.rule("⟳ <>", since=2)
def _exert_as_a_cost(target: str) -> Program:
    if not isinstance(chosen := selection(target), do.Choose):
        raise Unread(target)
    able = replace(chosen.who, side="yours", states=(*chosen.who.states, "ready", "dry"))
    return replace(chosen, who=able), do.Exert()


@verb.rule("choose (chosen .+|another .+|up to .+)", since=2)
def _choose_some(target: str) -> Program:
    return (selection(re.sub(r"^(another|up to \d) (?!chosen|of )", r"\1 chosen ", target)),)


@verb.rule("(ready|exert) all (?:the )?cards in your inkwell", since=2)
def _all_ink(deed: str) -> Program:
    return (do.Inkwell(deed == "ready"),)


@verb.rule("draw (?:cards )?until you have <n>(?: cards(?: in your hand)?)?", since=2)
def _draw_until(size: str) -> Program:
    return (do.Draw(Amount(-1, "hand", plus=number(size))),)


@verb.rule("draw that many cards", since=2)
def _draw_as_many() -> Program:
    return (do.Draw(Amount(1, f"{THIS_WAY}discarded")),)


@verb.rule("count (the number of .+)", since=2)
def _count(words: str) -> Program:
    return (do.Count(amount(words)),)


@verb.rule("pay that amount of ⬡ less for the next <> you play this turn", since=2)
def _discount_counted(who: str) -> Program:
    return do.Repeat(COUNTED, 1), *_discount("1", who)


@verb.rule("opponents can't play <> until the start of your next turn", since=2)
def _forbid(who: str) -> Program:
    return (do.Forbid(replace(cards(who), side="opposing")),)


@verb.rule(
    "move <> (?:to (?:a|the same) location|(here)|(there|to that location)) for free", since=2
)
def _relocate_to(target: str, here: str | None, there: str | None) -> Program:
    mover = selection(target)
    if isinstance(mover, do.Choose):
        mover = replace(mover, who=replace(mover.who, side="yours"))
    if here or there:
        return mover, do.Refer("this" if here else "there"), do.Relocate()
    return mover, do.Choose(Who(frozenset({"location"}), "yours")), do.Relocate()


@verb.rule(
    "put (?:the top card|a card from the top) of your deck (?:facedown under <>|under <> facedown)",
    since=2,
)
def _tuck(target: str | None, or_target: str) -> Program:
    return selection(target or or_target), do.Tuck()


@verb.rule("put all cards from under <> ((?:into|on the) .+?)(?: in a random order)?", since=2)
def _untuck(target: str, where: str) -> Program:
    if "any order" in where:
        raise Unread(where)
    return selection(target), do.Untuck(place(where))


@verb.rule(f"<> ({VERB} .+?) while <self> is in play", since=2)
def _modify_while_this_stays(target: str, granted: str) -> Program:
    return selection(target), do.Modify(grants(granted), terms.WHILE_SOURCE_STAYS)


@verb.rule("(deal <n> damage to .+?) and (\\d damage to .+)", since=2)
def _deal_twice(first: str, _: str, second: str) -> Program:
    return verb(first) + verb(f"deal {second}")


@verb.rule(f"{EXTRA_INK} this turn", since=2)
def _ink_again() -> Program:
    return (do.InkAgain(),)
