"""Lore's colours, and its few-stroke symbols as in js/src/games/lore/shapes.ts."""

from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.pictures.palette import GOLD

TRAIT_COLOURS = {"red": "#b92d25", "green": "#21733a", "blue": "#2259b0"}
GEM, RENOWN, POINTS = "#08707d", "#7a35a8", GOLD

COLOURS = {
    "characters": "#4d4468",
    "fields": "#4d6633",
    "lore": "#3c3585",
    "quests": "#8a5a14",
    "monsters": "#7d1f24",
    "companions": "#2c6b3f",
    "relics": "#7a6200",
    "abilities": "#1f5f8b",
    "rewards": "#2d5fa0",
    "events": "#54506b",
    "merchant": "#9a4a17",
    "enchantment": "#73308f",
    "reaction": "#a02c5c",
    "co-op": "#14706e",
}
"""By deck, or by kind of Event."""

SYMBOLS = {
    "lore": "M12 84q120-30 228 30v334q-108-56-228-28zM500 84q-120-30-228 30v334q108-56 228-28z",
    "quests": "M64 16h52v480H64zM136 40h340l-92 124 92 124H136z",
    "relics": "M96 32h320q0 208-128 248v120l96 48v40H128v-40l96-48V280Q96 240 96 32z",
    "abilities": "M320 4L76 296h144l-36 212 252-308H288z",
    "events": "M256 4l252 252-252 252L4 256zM218 116l12 184h52l12-184zM222 334v66h68v-66z",
}
"""By deck. On a full table they take the place of emblems, which are ten times the size."""


def trait_chips(levels: dict[str, int]) -> list[tuple[str, str]]:
    """Each with its initial, which tells them apart on a black and white print."""
    return [(f"{trait[0].upper()}{levels[trait]}", TRAIT_COLOURS[trait]) for trait in TRAITS]
