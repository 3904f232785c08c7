"""Reading what a card is given: figures, keywords, permissions and prohibitions."""

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.reading.grammar import Grammar, listed, unsealed

Traits = tuple[tuple[str, int], ...]

VERB = "(?:gets?|gains?|can't|can|may|counts? as|takes?|must|loses?)"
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
_ALSO_FORBIDDEN = {
    "ready": terms.NEVER_READIES,
    "move": terms.NO_MOVE,
    "move to locations": terms.NO_MOVE,
    "be dealt damage": terms.IMMUNE,
    "sing": terms.NO_SONG,
}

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


@trait.rule("the ([A-Z][a-z]+(?: [A-Z][a-z]+)?) classification", since=2)
def _classification(tag: str) -> tuple[str, int]:
    return terms.classified(tag), 1


@trait.rule("(“[^ ]+”)", since=2)
def _quoted(text: str) -> tuple[str, int]:
    """What it says is checked once the whole line is read."""
    return unsealed(text), 1


@grants.rule("gains? “This.character.([^ ]+)”", since=2)
def _quoted_quality(text: str) -> Traits:
    return grants(unsealed(text))


@grants.rule("(gains? .+|gets? .+) and (“This.character.[^ ]+”)", since=2)
def _and_a_quoted_quality(first: str, quoted: str) -> Traits:
    return grants(first) + grants(f"gains {quoted}")


@grants.rule("(?:gets?|gains?) <>")
def _gets(items: str) -> Traits:
    return tuple(map(trait, listed(items)))


@grants.rule(f"can't ({_DEED}(?: or {_DEED})?)")
def _cannot(deeds: str) -> Traits:
    return tuple((_FORBIDDEN[deed], 1) for deed in deeds.split(" or "))


@grants.rule("(?:can|may) challenge ready characters")
@grants.rule("(?:can|may) also challenge ready characters", since=2)
def _ambush() -> Traits:
    return ((terms.AMBUSH, 1),)


@grants.rule("takes? no damage from challenges")
def _unharmed() -> Traits:
    return ((terms.UNHARMED, 1),)


@grants.rule(r"counts? as having \+(\d\d?) cost to sing songs")
def _voice(more: str) -> Traits:
    return ((terms.VOICE, int(more)),)


@grants.rule(f"can't ({'|'.join(_ALSO_FORBIDDEN)})", since=2)
def _cannot_either(deed: str) -> Traits:
    return ((_ALSO_FORBIDDEN[deed], 1),)


@grants.rule("must quest(?: (?:each turn )?if able)?", since=2)
def _must_quest() -> Traits:
    return ((terms.MUST_QUEST, 1),)


@grants.rule(r"loses? (Evasive|Reckless|Rush|Support|Ward)(?: and can't gain \1)?", since=2)
def _loses(keyword: str) -> Traits:
    return ((keyword, terms.LOST),)


@grants.rule("can quest the turn (?:he's|she's|they're) played", since=2)
def _eager() -> Traits:
    return ((terms.EAGER, 1),)


@grants.rule(f"<> and ({VERB} .+)")
def _both(first: str, second: str) -> Traits:
    return grants(first) + grants(second)
