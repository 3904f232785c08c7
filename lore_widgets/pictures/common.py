"""The parts of a table that every game has."""

from lore_widgets.core.views import View
from lore_widgets.core.words import listed
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, flow, paragraph
from lore_widgets.pictures.page import FULL, Panel, listing, sentence
from lore_widgets.pictures.palette import GOLD, PAPER, seat_colour
from lore_widgets.pictures.pieces import chip, emblem, nameplate, pile
from lore_widgets.pictures.text import BODY, SMALL

MOST_MOVES = 16
LOG_LINES = 6


def status(view: View) -> str:
    """Whose decision it is and what they are asked, or else the result."""
    if view["result"]:
        return str(view["result"]["reason"])
    return f"{names(view, view['waiting'])} to decide: {view['prompt']['text']}"


def names(view: View, seats: list[int]) -> str:
    return listed(view["players"][seat] for seat in seats)


def name_chip(view: View, seat: int, room: int = 100) -> Drawing:
    return chip(view["players"][seat], seat_colour(seat), room=room)


def token_of(view: View, seat: int) -> str:
    """The outline of the emblem on a seat's token."""
    return emblem(view["tokens"][seat]) if seat < len(view["tokens"]) else ""


def hidden_hand(title: str, size: int, back: str) -> Panel:
    """A hand that is empty, or that the viewer may not see."""
    if not size:
        return sentence(title, "Empty.")
    return Panel(title, [pile(size, "face down", back, 72, 96)], [f"{title}: {size} face down."])


def prompt(view: View, player: int) -> list[Panel]:
    if view["result"]:
        return [sentence("Game over", status(view))]
    labels = [move["label"] for move in view["prompt"]["moves"]]
    if len(labels) > MOST_MOVES:
        labels[MOST_MOVES - 1 :] = [f"and {len(labels) - MOST_MOVES + 1} more"]

    def content(width: int) -> Drawing:
        moves = [chip(label, PAPER, BODY, room=width, edge=GOLD) for label in labels]
        return column([paragraph(view["prompt"]["text"], width, BODY), flow(moves, width)])

    summary = [status(view), f"Moves: {'; '.join(labels)}." if labels else ""]
    title = f"{names(view, view['waiting'])} to decide"
    return [Panel(title, content, summary, least=FULL if len(labels) > 6 else 440)]


def log(view: View, player: int) -> list[Panel]:
    entries = view["log"][-LOG_LINES:]

    def content(width: int) -> Drawing:
        lines = [paragraph(entry["text"], width, SMALL, most=3) for entry in entries]
        return column(lines or [paragraph("Nothing has happened yet.", width)], 3)

    latest = " ".join(entry["text"] for entry in entries[-2:])
    return [Panel("Log", content, [f"Log: {latest or 'empty.'}"], least=230)]


def players(view: View, player: int) -> list[Panel]:
    plates = [
        nameplate(name, seat, 150, token_of(view, seat))
        for seat, name in enumerate(view["players"])
    ]
    return [Panel("Players", plates, [listing("Players", view["players"])])]
