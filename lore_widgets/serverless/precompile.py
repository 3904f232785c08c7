"""Run on Pyodide during an export: swaps the source of what the app imports for its bytecode.

Whatever is seldom needed, such as the readers of spreadsheets, stays as source, which is smaller.
"""

import importlib.util
import marshal
import re
import sys
import zipfile
from importlib import import_module

from lore_widgets.bots.strategy import strategy_for
from lore_widgets.games import GAMES, new_game, rules_of
from lore_widgets.services.play_session import PlaySession
from lore_widgets.services.tools import TOOLS

_UNCHECKED = b"\1\0\0\0" + bytes(8)
"""The rest of a .pyc's header, for one that has no source to be compared with."""
_BEFORE_ITS_NAME = re.compile(r"^(.*\.zip|/python)/")
"""Pyodide starts from the archive, and ``compile.mjs`` then unpacks it."""


def precompile(path: str) -> None:
    _import_the_app()
    loaded = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    wanted = {_BEFORE_ITS_NAME.sub("", file) for file in loaded if file.endswith(".py")}
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in sorted(wanted & files.keys()):
        code = compile(files.pop(name), name, "exec", dont_inherit=True, optimize=2)
        files[f"{name}c"] = importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents)


def _import_the_app() -> None:
    import_module("lore_widgets.serverless.host")
    import_module("lore_widgets.app.classroom")
    PlaySession.part_types()
    for tool in TOOLS.values():
        tool.load()()
    for game in GAMES:
        strategy_for(game)
        new_game(game, map(str, range(rules_of(game).player_counts[0]))).view()
