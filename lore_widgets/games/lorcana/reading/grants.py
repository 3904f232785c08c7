"""Reading what a card is given: figures, keywords, permissions and prohibitions."""

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.reading.grammar import Grammar, listed

Traits = tuple[tuple[str, int], ...]

VERB = "(?:gets?|gains?|can't|can|may|counts? as|takes?)"
"""The words that a grant may begin with."""

_FORBIDDEN = {
    "quest": terms.NO_QUEST,
    "challenge": terms.NO_CHALLENGE,
    "be challenged": terms.UNCHALLENGEABLE,
    "sing songs": terms.NO_SONG,
    "⟳ to sing songs": terms.NO_SONG,
    "exert to sing songs": terms.NO_SONG,
    "ready at the start of your turn": terms.STAYS_EXERTED,
    "ready at the start of their turn": terms.STAYS_EXERTED,
}
_DEED = f"(?:{'|'.join(_FORBIDDEN)})"

trait = Grammar[tuple[str, int]]()
grants = Grammar[Traits]()


@trait.rule(r"([+-]\d{1,2}) ([¤◊])", r"(\+\d{1,2}) (⛉)")
def _figure(change: str, symbol: str) -> tuple[str, int]:
    return terms.SYMBOLS[symbol], int(change)


@trait.rule(f"({'|'.join(terms.PLAIN_KEYWORDS)})")
def _plain(keyword: str) -> tuple[str, int]:
    return keyword, 1


@trait.rule(rf"({'|'.join(terms.STACKING_KEYWORDS)}) \+(\d\d?)", rf"({terms.SINGER}) (\d\d?)")
def _numbered(keyword: str, value: str) -> tuple[str, int]:
    return keyword, int(value)


@grants.rule("(?:gets?|gains?) <>")
def _gets(items: str) -> Traits:
    return tuple(map(trait, listed(items)))


@grants.rule(f"can't ({_DEED}(?: or {_DEED})?)")
def _cannot(deeds: str) -> Traits:
    return tuple((_FORBIDDEN[deed], 1) for deed in deeds.split(" or "))


@grants.rule("(?:can|may) challenge ready characters")
def _ambush() -> Traits:
    return ((terms.AMBUSH, 1),)


@grants.rule("takes? no damage from challenges")
def _unharmed() -> Traits:
    return ((terms.UNHARMED, 1),)


@grants.rule(r"counts? as having \+(\d\d?) cost to sing songs")
def _voice(more: str) -> Traits:
    return ((terms.VOICE, int(more)),)


@grants.rule(f"<> and ({VERB} .+)")
def _both(first: str, second: str) -> Traits:
    return grants(first) + grants(second)
