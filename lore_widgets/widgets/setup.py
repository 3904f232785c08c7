"""What the setup screen offers."""

from typing import Any

from msgspec import Struct

from lore_widgets.bots import BOTS
from lore_widgets.core.game import Game
from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.core.rules import Tables
from lore_widgets.games import new_game, rules_of
from lore_widgets.packs.sources import open_pack
from lore_widgets.widgets.service import Service, request


class Plan(Struct, forbid_unknown_fields=True):
    """What the setup screen sends. Its pack is tables, so a visitor cannot name a file."""

    game: str
    players: list[str] = []
    bots: dict[int, str] = {}
    options: dict[str, Any] = {}
    pack: Tables | None = None

    def start(self) -> Game:
        return new_game(self.game, self.players, pack=self.pack, options=self.options)


class Setup(Service):
    @request
    def choices(self, game: str = "lore", pack: Tables | None = None) -> dict[str, Any]:
        rules = rules_of(game)
        return {
            "fewest_players": rules.player_counts[0],
            "most_players": rules.player_counts[-1],
            "longest_name": LONGEST_NAME,
            "bots": dict(BOTS),
            **rules.setup_choices(
                rules.built_in_pack() if pack is None else open_pack(rules, pack)
            ),
        }
