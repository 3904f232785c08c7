"""What the setup screen offers."""

from typing import Any

from msgspec import Struct

from lore_widgets.bots import BOTS
from lore_widgets.core.game import Game
from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.core.rules import Tables
from lore_widgets.games import new_game
from lore_widgets.games.lore.faces import face
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import RULES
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
    def choices(self, pack: Tables | None = None) -> dict[str, Any]:
        cards = RULES.built_in_pack() if pack is None else open_pack(RULES, pack)
        assert isinstance(cards, Pack)
        return {
            "fewest_players": RULES.player_counts[0],
            "most_players": RULES.player_counts[-1],
            "longest_name": LONGEST_NAME,
            "characters": [face(card) for card in cards.characters],
            "fields": [face(card) for card in cards.fields],
            "bots": dict(BOTS),
        }
