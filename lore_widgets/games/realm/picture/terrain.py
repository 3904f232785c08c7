"""The land: a hexagon for each space, and what lies between them."""

from collections import defaultdict

from lore_widgets.core.views import View
from lore_widgets.games.realm.view_types import Space
from lore_widgets.pictures.drawing import Drawing

HALF, ROW = 66, 112
"""Half the width of a space, and the distance between rows."""
SEA = "#79aebb"
STROKES = {
    "forest": ("#3f7d3a", 5, "1 8"),
    "mountain": ("#6b5642", 5, "9 9"),
    "water": ("#2f7fb0", 5, ""),
    "route": ("#16435e", 2, "2 5"),
}
"""The colour, weight and dashes of each kind of border."""
_PEAK, _SHORE = 68, 3
_SHOULDER = ROW - _PEAK
_CORNERS = [
    (0, -_PEAK),
    (HALF, -_SHOULDER),
    (HALF, _SHOULDER),
    (0, _PEAK),
    (-HALF, _SHOULDER),
    (-HALF, -_SHOULDER),
]
"""Clockwise from the top. Side n runs from corner n to the next, and faces neighbour n."""
_NEIGHBOURS = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)]
_TINTS = ("#e6d9a2", "#d3dba0", "#e8cfa4", "#bcd39a", "#dfe0b4", "#ecd9b4", "#efe2a0", "#dcc9a6")
_ABROAD, _LAKE, _FRONTIER = "#cbc2b0", "#a5d2dc", "#6b4f26"


def centre(space: Space) -> tuple[int, int]:
    return _SHORE + (space["column"] + 1) * HALF, _SHORE + _PEAK + space["row"] * ROW


def terrain(view: View) -> Drawing:
    spaces: list[Space] = view["spaces"]
    xs, ys = zip(*map(centre, spaces), strict=True)
    land = Drawing(max(xs) + HALF + _SHORE, max(ys) + _PEAK + _SHORE)
    tints = {realm["name"]: _TINTS[n % len(_TINTS)] for n, realm in enumerate(view["realms"])}
    realm_at = {(space["column"], space["row"]): space["realm"] for space in spaces}
    grounds: dict[str, str] = defaultdict(str)
    frontiers = ""
    for space in spaces:
        tint = _LAKE if space["feature"] == "lake" else tints.get(space["realm"], _ABROAD)
        grounds[tint] += f"M{' '.join(_corner(space, n) for n in range(6))}z"
        for side, (across, down) in enumerate(_NEIGHBOURS):
            beyond = realm_at.get((space["column"] + across, space["row"] + down))
            if beyond is None or (beyond != space["realm"] and side < 3):
                frontiers += _edge(space, side)
    for tint, outline in grounds.items():
        land.path(outline, tint, "#fff8e4")
    land.path(frontiers, "none", _FRONTIER)

    borders: dict[str, str] = defaultdict(str)
    for border in view["borders"]:
        first, second = spaces[border["first"]], spaces[border["second"]]
        step = (second["column"] - first["column"], second["row"] - first["row"])
        if step in _NEIGHBOURS:
            borders[border["terrain"]] += _edge(first, _NEIGHBOURS.index(step))
        else:
            borders["route"] += _route(first, second)
    for kind, stroke in STROKES.items():
        land.path(borders[kind], "none", *stroke)
    return land


def _corner(space: Space, number: int) -> str:
    (x, y), (across, down) = centre(space), _CORNERS[number % 6]
    return f"{x + across} {y + down}"


def _edge(space: Space, side: int) -> str:
    return f"M{_corner(space, side)} {_corner(space, side + 1)}"


def _route(first: Space, second: Space) -> str:
    """From shore to shore, between spaces that are joined and do not touch."""
    start, end = complex(*centre(first)), complex(*centre(second))
    inland = (end - start) / (abs(end - start) or 1) * (HALF - 10)
    return "M" + " ".join(f"{p.real:.0f} {p.imag:.0f}" for p in (start + inland, end - inland))
