"""The boards that the players share: Lore, the Merchant and the decks."""

from lore_widgets.core.views import Json, View
from lore_widgets.core.words import count
from lore_widgets.games.lore.picture.duels import chances
from lore_widgets.games.lore.picture.faces import card_of, names_of
from lore_widgets.games.lore.picture.symbols import COLOURS, SYMBOLS
from lore_widgets.pictures.card import WIDTH, cards
from lore_widgets.pictures.common import name_chip
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, flow, paragraph, row, span
from lore_widgets.pictures.page import FULL, Panel, listing
from lore_widgets.pictures.palette import GOLD, LINE, WHITE
from lore_widgets.pictures.pieces import chip, pile
from lore_widgets.pictures.text import SMALL, STRONG

_WILD = 120
_LIGHT = SMALL.coloured(WHITE)
_ACTION_COLOURS = {
    "lore": COLOURS["lore"],
    "treasure": "#0d7480",
    "quest": COLOURS["quests"],
    "companion": COLOURS["companions"],
    "merchant": COLOURS["merchant"],
    "duel": COLOURS["monsters"],
}


def lore(view: View, player: int) -> list[Panel]:
    tops = [slot[-1] if slot else None for slot in view["lore"]["slots"]]
    faces = [top and top["card"] for top in tops]
    slots = _slots(faces, ["Face down" if top else "Empty" for top in tops], COLOURS["lore"], _WILD)
    stacks = []
    for top, slot in zip(tops, slots, strict=True):
        seats = dict.fromkeys((top["starter"], top["flipper"])) if top else {}
        cubes = [name_chip(view, seat, WIDTH // 2 - 1) for seat in seats if seat is not None]
        stacks.append(column([slot, row(cubes, 2)], 4, centred=True))
    rewards = [
        chip(f"{each['points']} for most {each['most']}", COLOURS["lore"], SMALL)
        for each in view["rewards"]
    ]
    footer = "End Game Rewards" if rewards else ""

    def content(width: int) -> Drawing:
        return column(
            [flow(stacks, width), paragraph(footer, width, _LIGHT), flow(rewards, width, 3)]
        )

    shown = [top["card"]["name"] if top["card"] else "one face down" for top in tops if top]
    left, least = f"{view['lore']['deck']} left", min(FULL, span(stacks))
    return [Panel("Lore", content, [listing("Lore", shown)], left, "#2b2660", least)]


def merchant(view: View, player: int) -> list[Panel]:
    board = view["merchant"]
    faces = [*board["market"], None if board["away"] else board["character"]]
    blanks = ["Sold"] * len(board["market"]) + ["Away" if board["away"] else "No merchant"]
    wares = _slots(faces, blanks, "#6b4a2c")
    actions = [_action(each) for each in view["actions"]]

    def content(width: int) -> Drawing:
        return column([flow(wares, width), flow(actions, width)])

    on_offer = (f"{each['name']} ({_price(each)})" for each in view["actions"])
    summary = f"{listing('For sale', names_of(board['market']))} {listing('Actions', on_offer)}"
    note = f"Second aura: {count(board['aura_price'], 'gem')} · {board['deck']} Abilities to come"
    least = min(FULL, max(span(wares), span(actions)))
    return [Panel("Merchant", content, [summary], note, "#4d3320", least)]


def decks(view: View, player: int) -> list[Panel]:
    piles = view["decks"]
    monsters, companions = piles["monsters"], piles["companions"]
    tops = [monsters["top"], companions["top"]]
    slots = _slots(tops, ["Monsters", "Companions"], "#3d5c48", _WILD)
    stacks = [
        column([slot, paragraph(f"{each['count']} left", _WILD, _LIGHT, "middle")], 2)
        for slot, each in zip(slots, (monsters, companions), strict=True)
    ]
    hidden = [
        pile(piles[name], name.title(), COLOURS[name], _WILD, 40) for name in ("events", "relics")
    ]
    odds = f"Your duel: {chances(monsters['odds'])}" if "odds" in monsters else ""
    body = column([row(stacks), paragraph(odds, span(stacks), _LIGHT), row(hidden)], 4)
    return [Panel("The Wilds", [body], [listing("In the Wilds", names_of(tops))], fill="#24452f")]


def _slots(
    faces: list[Json | None], blanks: list[str], fill: str, width: int = WIDTH
) -> list[Drawing]:
    """Each card, or else its place with a word on it."""
    drawn = cards((card_of(face) for face in faces if face), width)
    height = drawn[0].height if drawn else 150
    slots = []
    for face, blank in zip(faces, blanks, strict=True):
        slot = drawn.pop(0) if face else Drawing(width, height)
        if not face:
            slot.background("none" if blank == "Empty" else fill, 7, LINE)
            back = SYMBOLS["lore"] if blank == "Face down" else ""
            slot.icon(width // 2 - 24, height // 2 - 40, 48, back, GOLD)
            slot.text(width // 2, height // 2 + 20 * bool(back), blank, _LIGHT, "middle")
        slots.append(slot)
    return slots


def _price(action: Json) -> str:
    return "taken" if action["taken"] else action["cost"]["text"] if action["cost"] else "free"


def _action(action: Json) -> Drawing:
    drawing = Drawing(WIDTH, 38)
    fill, edge = ("none", LINE) if action["taken"] else (_ACTION_COLOURS[action["action"]], GOLD)
    drawing.background(fill, 7, edge)
    drawing.text(WIDTH // 2, 12, action["name"], STRONG.coloured(WHITE), "middle")
    drawing.text(WIDTH // 2, 26, _price(action), _LIGHT, "middle", WIDTH - 6)
    return drawing
