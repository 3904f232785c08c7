"""The map, with who and what is on each space."""

from lore_widgets.core.views import View
from lore_widgets.core.words import count
from lore_widgets.games.realm.picture.faces import SIDE_COLOURS
from lore_widgets.games.realm.picture.terrain import HALF, SEA, STROKES, centre, terrain
from lore_widgets.games.realm.view_types import Piece, Space
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import boxed, column, flow, in_rows, paragraph, row
from lore_widgets.pictures.page import Panel, listing
from lore_widgets.pictures.palette import FADED, GOLD, PANEL, ink_on
from lore_widgets.pictures.text import SMALL, STRONG, Font, shorten

_ROOM = 2 * HALF - 8
_ROWS = 3
_TINY = Font(9)


def realm_map(view: View, player: int) -> list[Panel]:
    land = terrain(view)
    holders = {realm["name"]: realm["side"] for realm in view["realms"]}
    active = view["turn"] and view["turn"]["character"]
    crowds, whereabouts = [], []
    for space in view["spaces"]:
        pieces: list[Piece] = [view["characters"][str(each)] for each in space["characters"]]
        pieces.sort(key=lambda piece: piece["face"]["id"] != active)
        counters = [_counter(_label(p), p["side"], p["face"]["id"] == active) for p in pieces]
        rows = in_rows(counters, _ROOM, 2)
        if len(rows) > _ROWS:
            rest = counters[sum(map(len, rows[: _ROWS - 1])) :]
            rows[_ROWS - 1 :] = [[paragraph(f"and {len(rest)} more", _ROOM, _TINY, "middle")]]
            name = f"Also at {space['name']}:"
            crowds.append(
                flow([paragraph(name, STRONG.width(name), STRONG), *rest], land.width - 16, 3)
            )
        x, y = centre(space)
        usurped = holders.get(space["realm"]) == "usurper"
        realm = space["realm"] + ", usurped" * usurped
        land.text(x, y - 45, realm, _TINY.coloured(FADED), "middle", _ROOM - 10)
        land.text(x, y - 33, space["name"], STRONG, "middle", _ROOM)
        present = column([row(each, 2) for each in rows], 2, centred=True)
        land.put(x - present.width // 2, y - 24, present)
        land.put(x - _ROOM // 2, y + 22, paragraph(_ground(space), _ROOM, _TINY, "middle", 2))
        if pieces:
            whereabouts.append(f"{space['name']} ({', '.join(p['face']['name'] for p in pieces)})")
    key = boxed(column([*crowds, _legend(land.width - 16)]), PANEL)
    body = column([land, key])
    body.stand_in = bool(view["stand_ins"])
    note = "*With stand-ins" if view["stand_ins"] else ""
    summary = [listing("On the map", whereabouts)]
    return [Panel("The realm", [body], summary, note, SEA, least=body.width)]


def _label(piece: Piece) -> str:
    wounds = f" −{piece['wounds']}" if piece["wounds"] else ""
    return (
        shorten(piece["face"]["name"], _TINY, _ROOM - 40) + "?" * (not piece["revealed"]) + wounds
    )


def _counter(label: str, side: str | None, active: bool = False) -> Drawing:
    """A Loyal's is round and a Usurper's square, so that they differ without colour."""
    counter, fill = Drawing(_TINY.width(label) + 6, 13), SIDE_COLOURS.get(side or "", PANEL)
    radius = 0 if side == "usurper" else 6
    if active:
        counter.rect(-2, -2, counter.width + 4, 17, GOLD, radius + 2)
    counter.background(fill, radius, "" if side else FADED)
    counter.text(counter.width // 2, 7, label, _TINY.coloured(ink_on(fill)), "middle")
    return counter


def _ground(space: Space) -> str:
    things = [
        space["most_structure"] and f"walls {space['structure']}/{space['most_structure']}",
        space["door"] and f"door {space['door']}",
        *space["items"],
        space["chips"] and count(space["chips"], "chip"),
        space["maidens"] and count(space["maidens"], "maiden"),
    ]
    return ", ".join(str(thing) for thing in things if thing)


def _legend(width: int) -> Drawing:
    def words(text: str) -> Drawing:
        return paragraph(text, SMALL.width(text))

    keys = [_counter("Loyal", "loyal"), _counter("Usurper", "usurper"), _counter("Neutral", None)]
    keys += [_counter("In play", None, active=True), words("? unrevealed"), words("−1 a wound")]
    for kind, stroke in STROKES.items():
        sample = Drawing(32, 13)
        sample.path("M2 7h27", "none", *stroke)
        keys.append(row([sample, words(kind)], 4))
    legend = flow(keys, width, 10)
    legend.width = width
    return legend
