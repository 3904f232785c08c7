"""Reading a number as a learner types it. The text is only ever matched, never evaluated."""

import re
import unicodedata
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from lore_widgets.core.errors import LoreError

LONGEST_ANSWER = 40
SIGNIFICANT_FIGURES = 3

_DECIMAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d\d?)?"
_NUMBER = re.compile(
    rf"""(?P<sign>[+-]?) \s*
    (?: (?P<whole>\d+) \s+ (?=\d+\s*/) )?
    (?P<top>{_DECIMAL}) (?: \s*/\s* (?P<bottom>{_DECIMAL}) )?
    \s* (?P<percent>%?)""",
    re.VERBOSE | re.IGNORECASE,
)
_PERHAPS_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_ONE_LETTER_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SIGNS = str.maketrans("−–\u2044\uff0f÷\uff05\uff0e\uff0c", "--///%.,")


class NotANumber(LoreError):
    """What was typed cannot be read, so it is neither right nor wrong."""


def read_number(typed: object) -> Fraction:
    """The exact value of a number, or of text such as ``8/18``, ``0,444``, ``44.4%`` or ``1½``."""
    if isinstance(typed, int | Fraction) and not isinstance(typed, bool):
        return Fraction(typed)
    text = str(typed).strip()
    found = len(text) <= LONGEST_ANSWER and _NUMBER.fullmatch(_in_plain_signs(text))
    if not found:
        raise NotANumber("Type one number, fraction or percentage, such as 0.25, 1/4 or 25%.")
    top, bottom = _decimal(found["top"]), _decimal(found["bottom"] or "1")
    if not bottom:
        raise NotANumber("A fraction cannot have 0 under the line.")
    size = (int(found["whole"] or 0) + top / bottom) / (100 if found["percent"] else 1)
    return -size if found["sign"] == "-" else size


def usual_tolerance(answer: Fraction) -> Fraction:
    """Zero for a whole number. For any other, enough for rounding it to three figures."""
    if answer.denominator == 1:
        return Fraction(0)
    first_digit = (Decimal(answer.numerator) / answer.denominator).adjusted()
    return Fraction(10) ** (first_digit + 1 - SIGNIFICANT_FIGURES) / 2


def rounded_too_far(typed: object, answer: Fraction) -> bool:
    """Whether a decimal or a percentage is the answer, rounded or cut short: 66% for 2/3."""
    if answer.denominator == 1 or "/" in _in_plain_signs(str(typed)):
        return False
    contexts = (Context(n, way) for n in range(2, 10) for way in (ROUND_HALF_UP, ROUND_DOWN))
    roundings = (each.divide(answer.numerator, answer.denominator) for each in contexts)
    return read_number(typed) in map(Fraction, roundings)


def _in_plain_signs(text: str) -> str:
    """Only fractions are normalised: the same treatment would turn 2² into 22."""
    spelt = _ONE_LETTER_FRACTION.sub(lambda one: f" {unicodedata.normalize('NFKC', one[0])}", text)
    return spelt.translate(_SIGNS).strip()


def _decimal(digits: str) -> Fraction:
    if _PERHAPS_THOUSANDS.fullmatch(digits):
        raise NotANumber(f"Do you mean {digits.replace(',', '')} or {digits.replace(',', '.')}?")
    return Fraction(digits.replace(",", "."))
