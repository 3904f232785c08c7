"""The services that the app makes at their first request, by name."""

from lore_widgets.games import GAMES
from lore_widgets.manifest import Lazy
from lore_widgets.services.service import Service

TOOLS: dict[str, Lazy[type[Service]]] = {
    "learn": Lazy(__package__, "learn:Learn"),
    "pack_files": Lazy(__package__, "pack_files:PackFiles"),
    "setup": Lazy(__package__, "setup:Setup"),
    **{name: tool for game in GAMES.values() for name, tool in game.tools.items()},
}
