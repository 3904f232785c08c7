"""The sixty cards that were written before the reader of English, and a pack that holds them."""

import functools
import tomllib
from pathlib import Path

from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.sources import from_tables

_FILE = Path(__file__).parent / "fixtures" / "printed-cards.toml"
CARDS = [
    (sheet.replace("-", " "), card)
    for sheet, cards in tomllib.loads(_FILE.read_text(encoding="utf-8")).items()
    for card in cards
]


@functools.cache
def opened():
    """Each card that can be read takes the place of a stand-in, and keeps that one's numbers."""
    tables = {sheet: list(rows) for sheet, rows in RULES.built_in_pack().tables.items()}
    placed = dict.fromkeys(tables, 0)
    for sheet, card in CARDS:
        if all(card["understood"].values()):
            cells = {heading: cell for heading, cell in card.items() if heading != "understood"}
            usual = {} if sheet == "events" else tables[sheet][placed[sheet]]
            if sheet == "quests":
                usual = {"points": "7"}
            if sheet in ("abilities", "fields", "action slots"):
                del cells["name"]  # Other rows depend on these names, and a slot has none.
            tables[sheet][placed[sheet]] = usual | cells
            placed[sheet] += 1
    return from_tables(RULES, tables)
