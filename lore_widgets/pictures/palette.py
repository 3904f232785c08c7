"""The light theme's colours, as in js/src/kit/theme.css."""

PAPER = "#f4ead6"
PANEL = "#fffaf0"
SUNKEN = "#e9dcc0"
INK = "#2c2218"
FADED = "#65563f"
LINE = "#cdb98f"
ACCENT = "#7a2e1d"
GOLD = "#ffc83d"
GOOD = "#1f6b35"
BAD = "#a82219"
WHITE = "#fff"

_SEATS = (
    "#c0332b",
    "#2563b8",
    "#237a3c",
    "#946c00",
    "#7440a8",
    "#0d7480",
    "#b8500c",
    "#b52d74",
    "#52606f",
    "#6f4a2c",
)


def seat_colour(seat: int | None) -> str:
    return FADED if seat is None else _SEATS[seat % len(_SEATS)]


def is_dark(colour: str) -> bool:
    digits = colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 140


def ink_on(colour: str) -> str:
    """The colour for text on that background."""
    return WHITE if is_dark(colour) else INK
