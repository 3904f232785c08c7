"""Other ways to say the same thing. Each is put into the usual words before a line is read."""

import re

_PLAY = r"([Pp]lay an? [^.]+?)"
_NO_CHOICE = r"(?:(?![Cc]ho[os])[^“])*?"
"""Words that bring no other card in, so that a pronoun after them is still about the trigger."""

_USUAL_WORDS = {
    r"until the end of (?:the|this) turn": "this turn",
    r"([Cc]hoose one) of the following": r"\1",
    r"\. If not, ": ". Otherwise, ",
    r"If (?:they're|that character is) already (exerted, [^.]+ instead)": r"If they're \1",
    rf"{_PLAY} from your hand( with [^.]+?)? for free": r"\1\2 for free",
    rf"{_PLAY}( from your (?:hand or )?discard)( with [^.]+?) for free": r"\1\3\2 for free",
    r"to one of your locations for free": "to a location for free",
    r"(this \w+ is returned to your hand),": r"\1 from play,",
    r"(if you have an? [^,.]+ here) (?=gain|draw)": r"\1, ",
    r"(is banished[^,.]*, (?:you may )?(?:return|put)) (?:him|her|them) ": r"\1 that card ",
    rf"(this character challenges an?(?:other)? [^,]+, {_NO_CHOICE})that character": (
        r"\1the challenged character"
    ),
}


def in_usual_words(text: str) -> str:
    for pattern, usual in _USUAL_WORDS.items():
        text = re.sub(pattern, usual, text)
    return text
