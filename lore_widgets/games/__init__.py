"""The games that run on the core, and the ways to start or resume one."""

import os
import secrets
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

from lore_widgets.core import saves
from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SaveError, SetupError, suggest
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.core.players import check_names
from lore_widgets.core.rules import Pack, Rules
from lore_widgets.core.save_errors import blaming_the_file
from lore_widgets.manifest import Manifest
from lore_widgets.packs.sources import PackSource, open_pack

FOLDERS = [
    "lore",
    "pavel",
    "lorcana",
    "realm",
]

GAMES: dict[str, Manifest] = {
    manifest.name: manifest
    for manifest in (import_module(f"{__name__}.{folder}.manifest").MANIFEST for folder in FOLDERS)
}
DEFAULT_GAME = next(iter(GAMES))
"""The one that is meant wherever no game is named."""


def manifest_of(game: str) -> Manifest:
    if not isinstance(game, str) or game not in GAMES:
        raise SetupError(f"There is no game called {game!r:.40}. {suggest(str(game), GAMES)}")
    return GAMES[game]


def rules_of(game: str) -> Rules:
    return manifest_of(game).rules.load()


def new_game(
    game: str,
    players: Iterable[str],
    *,
    seed: int | str | None = None,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """Set up a game. The first player named goes first; the same seed gives the same game."""
    rules = rules_of(game)
    names, seed, options = _seated(rules, plain(players)), plain(seed), plain(options)
    if not isinstance(seed, int | str | None):
        raise SetupError(f"The seed must be a whole number or text, not {seed!r:.40}.")
    if not isinstance(options, Mapping | None):
        raise SetupError(f"The options must be a dict, not {options!r:.40}.")
    chance = Chance(secrets.token_hex(16) if seed is None else str(seed))
    cards: Pack = rules.built_in_pack() if pack is None else open_pack(rules, pack)
    return Game(rules, rules.opening(names, chance, cards, options or {}))


def load_game(path: str | os.PathLike[str]) -> Game:
    """Open a file written by ``Game.save``."""
    return game_from_bytes(saves.read(path))


def game_from_bytes(data: bytes) -> Game:
    rules, save = saves.decode(data, GAMES, rules_of)
    with blaming_the_file():
        history = save.history
        upgraded = [history.checkpoint.state] if history.checkpoint else []
        for state in (save.state, history.opening, *upgraded):
            _seated(rules, state.names)
            for problem in state.strangers() or rules.audit(state):
                raise SaveError(problem)
        game = Game(rules, save.state, save)
        if bool(game.waiting) == bool(game.result):
            raise SaveError("it is neither over nor anybody's turn")
        for seat in range(len(game.players)):
            game.view(seat)
    return game


def game_from_trusted_bytes(data: bytes) -> Game:
    """A save that this program has just written or stored, without the audit that a file gets."""
    rules, save = saves.decode(data, GAMES, rules_of)
    return Game(rules, save.state, save)


def _seated(rules: Rules, players: Iterable[str]) -> tuple[str, ...]:
    names = check_names(players)
    counts = rules.player_counts
    if len(names) not in counts:
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise SetupError(f"{rules.title} is for {span} players, not {len(names)}.")
    return names
