"""Reading a keyword."""

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Meaning, Pick, Shift, Who
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, number
from lore_widgets.games.lorcana.reading.grants import trait
from lore_widgets.games.lorcana.reading.nouns import cards

_CHARACTER = frozenset({"character"})
_SHIFTS = {
    "Duo": Shift(pair="must"),
    "Combo": Shift(pair="may"),
    "Temporary": Shift(temporary=True),
    "Potato": Shift(Who(frozenset({"item"}), names=frozenset({"potato"}))),
}

keyword = Grammar[Meaning]()


@keyword.rule(rf"({terms.BOOST}|{terms.SHIFT}|{terms.SING_TOGETHER}) (\d\d?)(?: ⬡)?")
def _priced(name: str, price: str) -> Meaning:
    return Meaning(traits=((name, int(price)),))


@keyword.rule(r"([A-Z][a-z]+) Shift (\d\d?)(?: ⬡)?")
def _wider_shift(onto: str, price: str) -> Meaning:
    if onto in _SHIFTS:
        raise Unread(onto)
    who = Who(_CHARACTER, tags=frozenset({onto} - {"Universal"}))
    return Meaning(traits=((terms.SHIFT, int(price)),), shift=Shift(who))


@keyword.rule(rf"({'|'.join(_SHIFTS)}) Shift (\d\d?)(?: ⬡)?", since=2)
def _other_shift(kind: str, price: str) -> Meaning:
    return Meaning(traits=((terms.SHIFT, int(price)),), shift=_SHIFTS[kind])


@keyword.rule(
    r"(Temporary )?((?!Temporary)[A-Z][a-z]+(?: [A-Z][a-z]+)?) Shift (\d\d?)(?: ⬡)?", since=2
)
def _longer_shift(temporary: str | None, onto: str, price: str) -> Meaning:
    if not _SHIFTS.keys().isdisjoint(onto.split()):
        raise Unread(onto)
    who = Who(_CHARACTER, tags=frozenset({onto} - {"Universal"}))
    return Meaning(traits=((terms.SHIFT, int(price)),), shift=Shift(who, temporary=bool(temporary)))


@keyword.rule("Shift: Discard <n> <>", since=2)
def _shift_for_cards(count: str, who: str) -> Meaning:
    price = Pick("hand", ("discard",), cards(who), number(count))
    return Meaning(traits=((terms.SHIFT, 0),), program=(price,))


@keyword.rule("([A-Z].*)")
def _plain(text: str) -> Meaning:
    return Meaning(traits=(trait(text),))
