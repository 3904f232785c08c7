"""Where the built-in characters differ from the booklet's entries: in powers, and in names."""

from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.terms import Power

_INVENTED: dict[str, dict[Power, str]] = {
    "Arthur": {"enthroned": "1", "reigns": ""},
    "Basilisk": {"known": ""},
    "Dragon": {"known": ""},
    "Gaheris": {"gallant": ""},
    "Ghost": {"known": ""},
    "Hagueniax": {"leans loyal": ""},
    "Isolde": {"loves": "Tristan"},
    "Palamedes": {"hunter": "1", "slays": "Dragon"},
    "Peasants": {"fortifies": "2"},
    "Red Knight": {"bully": "1"},
    "Serfs": {"fortifies": "2"},
    "Stag": {"game": "2"},
    "Tristan": {"archer": ""},
    "Unicorn": {"beast": ""},
    "White Stag": {"game": "4"},
    "Wolves": {"known": "", "no muster": ""},
}
"""The powers whose rule or figure no entry gives, with their built-in values."""

_SIDE_INVENTED = ("Unicorn",)

OTHER_NAMES = {
    "Bedevere": "Bedivere",
    "Breunor": "Breunor le Noir, La Cote Mal Taillée",
    "Elaine": "the Lady of Shalott, Shalot",
    "Faerie Knight": "the Fairy Knight",
    "Free Men": "Freemen",
    "Gareth": "Beaumains",
    "Green Knight": "Bertilak",
    "Mab": "the Fay Queen, the Faerie Queen",
    "Morgan": "Morgana",
    "Pellinore": "Pellionore",
    "Red Knight": "the Red Knight of the Red Lands",
    "Stag": "the Stags",
    "White Stag": "the Stags",
    "Wolves": "the wolf pack",
}
"""What else a player may know a character as, beside its name and its title."""


def is_invented(card: Character, power: Power) -> bool:
    """A value that an owner has corrected is no longer our invention."""
    return _INVENTED.get(card.name, {}).get(power) == card.own_powers[power]


def is_side_invented(card: Character) -> bool:
    return card.name in _SIDE_INVENTED
