"""What the setup screen offers."""

from typing import Annotated, Any, TypedDict

from msgspec import Struct

from lore_widgets.bots import BOTS
from lore_widgets.core.game import Game
from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games import DEFAULT_GAME, new_game, rules_of
from lore_widgets.packs.sources import open_pack
from lore_widgets.services.service import Service, request


class Plan(Struct, forbid_unknown_fields=True):
    """What the setup screen sends. Its pack is tables, so a visitor cannot name a file."""

    game: str
    players: list[str] = []
    bots: dict[int, str] = {}
    options: dict[str, Any] = {}
    pack: Tables | None = None

    def start(self) -> Game:
        return new_game(self.game, self.players, pack=self.pack, options=self.options)


class SetupChoices(TypedDict):
    """What every game offers. Its ``setup_choices`` adds to these."""

    fewest_players: int
    most_players: int
    longest_name: int
    bots: dict[str, str]


class Setup(Service):
    name = "setup"

    @request
    def choices(
        self, game: str = DEFAULT_GAME, pack: Tables | None = None
    ) -> Annotated[Json, SetupChoices]:
        rules = rules_of(game)
        common = SetupChoices(
            fewest_players=rules.player_counts[0],
            most_players=rules.player_counts[-1],
            longest_name=LONGEST_NAME,
            bots=dict(BOTS),
        )
        cards = rules.built_in_pack() if pack is None else open_pack(rules, pack)
        return {**common, **rules.setup_choices(cards)}
