"""Reading how many of something."""

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import EARLIER, Amount, Likeness, Who, parts
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number, since
from lore_widgets.games.lorcana.reading.nouns import cards, in_play
from lore_widgets.games.lorcana.terms import SYMBOLS

COUNTED = Amount(1, "counted")
THIS_WAY = "this way: "
"""Before a verb, it stands for how much was just done, until the text is all read."""
IT = "it"
"""What an amount is per if it asks about a pronoun, until the text is all read."""
_OF_AN_EFFECT = ("done", "shifted", "counted", "taken", "selected", "singers", IT)
"""What an amount can be per only while an effect resolves."""

each = Grammar[Amount]()
"""What follows "for each"."""
amount = Grammar[Amount]()
"""What follows "equal to"."""


def scaled(count: str, for_each: str | None, sign: int = 1) -> Amount:
    return replace(each(for_each) if for_each else Amount(1), times=sign * number(count))


def earlier(event: str, who: Who) -> Amount:
    """How often it has happened this turn. What state a card was in is not remembered."""
    if who.states or who.bounds:
        raise Unread(event)
    return Amount(1, EARLIER + event, who)


def played(who: Who) -> Amount:
    """How many the player has played this turn. Only a card in play has "another"."""
    if not (who.other and since(2)):
        return Amount(1, "played", who)
    if not who.kinds or who.kinds & {"action", "song"}:
        raise Unread("another")
    return earlier("is played", replace(who, side="yours"))


def standing_alone(whole: object) -> None:
    """Refuses what needs an effect to point back to."""
    for part in parts(whole):
        if isinstance(part, Likeness) or (
            isinstance(part, Amount)
            and (part.per in _OF_AN_EFFECT or part.per.startswith(THIS_WAY))
        ):
            raise Unread(str(part))


@each.rule("cards? in your hand")
def _card_in_hand() -> Amount:
    return Amount(1, "hand")


@each.rule("cards? in (?:your )?opponents' hands")
def _card_in_their_hands() -> Amount:
    return Amount(1, "opposing hands")


@each.rule("cards? in your inkwell")
def _card_in_inkwell() -> Amount:
    return Amount(1, "ink")


@each.rule("<> in your discard")
def _card_in_discard(rest: str) -> Amount:
    return Amount(1, "discard", cards(rest))


@each.rule("1 damage on (?:him|her|<self>)")
def _damage_on_this() -> Amount:
    return Amount(1, "damage")


@each.rule("1 damage removed this way")
def _damage_removed() -> Amount:
    return Amount(1, "done")


@each.rule("cards? (?:that (?:was|were) )?under (?:him|her|it|<self>)", since=2)
def _card_under_this() -> Amount:
    return Amount(1, "under")


@each.rule("1 damage on (.+ characters.*)", since=2)
def _damage_on_all(rest: str) -> Amount:
    return Amount(1, "damage in play", in_play(rest))


@each.rule(
    "(?:1 )?damage(?: counter)? (moved) this way",
    "(?:1 )?lore (lost)(?: this way)?",
    "(?:character|item|location) (banished|exerted|readied|returned) this way",
    "character you (moved)(?: this way)?",
    since=2,
)
def _done_this_way(verb: str) -> Amount:
    return Amount(1, THIS_WAY + verb)


@each.rule("<> (?:(?:you )?discarded|put into your discard) this way", since=2)
def _discarded(rest: str) -> Amount:
    return Amount(1, "taken", cards(rest))


@each.rule("<> (banished(?: in a challenge)?) this turn", since=2)
def _banished_this_turn(rest: str, event: str) -> Amount:
    return earlier(f"is {event}", in_play(rest))


@each.rule("<> you(?:'ve)? played this turn", since=2)
def _played_this_turn(rest: str) -> Amount:
    return played(cards(rest))


@each.rule("<> (?:that |who )?sang this song", since=2)
def _singers(rest: str) -> Amount:
    return Amount(1, "singers", in_play(rest))


@each.rule("different ink types? (?:of|among) <>", since=2)
def _ink_types(rest: str) -> Amount:
    return Amount(1, "inks in play", in_play(rest))


@each.rule("ink drops?(?: you have)?", since=2)
def _ink_drops() -> Amount:
    return Amount(1, "drops")


@each.rule("of (your .+)", since=2)
def _of_yours(rest: str) -> Amount:
    return each(rest)


@each.rule("one counted", since=2)
def _one_counted() -> Amount:
    return COUNTED


@each.rule("<>")
def _card_in_play(text: str) -> Amount:
    return Amount(1, "play", in_play(text))


@amount.rule("the number of <>")
def _number_of(rest: str) -> Amount:
    return each(rest)


@amount.rule("(?:this character's|his|her) ([¤⛉◊])")
def _own_figure(symbol: str) -> Amount:
    return Amount(1, SYMBOLS[symbol])


@amount.rule("that (?:number|amount)", since=2)
def _counted() -> Amount:
    return COUNTED


@amount.rule("the (lore lost(?: this way)?)", since=2)
def _lore_lost(rest: str) -> Amount:
    return each(rest)
