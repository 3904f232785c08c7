"""The model of the score pad in a notebook. The page does its own scoring, and reports each tap."""

import secrets
import zlib
from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

import msgspec

from lore_widgets.core.game import Game
from lore_widgets.core.views import Json
from lore_widgets.games.lore.pad.plays import Play, RewardCard, play_of, seated
from lore_widgets.games.lore.scoring import HouseRules, Reward, Score, Tally, list_of, score_under
from lore_widgets.services.service import Output, Service, request


class SheetSnapshot(TypedDict):
    rewards: list[Annotated[Json, RewardCard]] | None
    """These two are None unless Python gave them."""
    options: Annotated[Json, HouseRules] | None
    key: str
    """Where the browser keeps this pad's sheet, for as long as Python has not filled it."""
    fills: int
    """How many times Python has."""
    play: Annotated[Json, Play] | None
    author: str
    """The view that made the last edit."""


class ScoreSheet(Service):
    """The browser keeps a sheet that it began. One filled from Python is kept here instead."""

    name = "sheet"

    snapshot = Output[SheetSnapshot]()
    tallies = Output[list[Tally]]()
    rewards = Output[list[Reward]]()
    options = Output[dict[str, Any]]("The house rules, as score() takes them.")
    result = Output[Score | None]()

    def __init__(self, rewards: list[RewardCard] | None, options: HouseRules | None) -> None:
        super().__init__()
        self._rewards, self._options = rewards, options
        self._fills = 0
        self._take(None, "", fills=0)

    def fill(self, source: Game | Iterable[Tally]) -> None:
        if isinstance(source, Game):
            play = play_of(source)
        else:
            players = seated(list_of(Tally, source))
            play = Play(f"play-{secrets.token_hex(8)}", players, [], HouseRules())
        rewards = play.rewards if self._rewards is None else self._rewards
        play = Play(play.id, play.players, rewards, self._options or play.options)
        self._take(play, "", self._fills + 1)

    @request
    def edit(self, play: Play | None, author: str, fills: int) -> None:
        """``author`` names the view that made the edit. One made before the last fill is stale."""
        if fills == self._fills:
            self._take(play, author, fills)

    def _take(self, play: Play | None, author: str, fills: int) -> None:
        """A play that cannot be scored raises, and changes nothing."""
        tallies = [player.tally for player in play.players] if play else []
        rewards = [card.reward() for card in (play.rewards if play else self._rewards or ())]
        rules = play.options if play else self._options or HouseRules()
        result = score_under(rules, tallies, rewards) if play else None
        self._fills = fills
        snapshot = SheetSnapshot(
            rewards=msgspec.to_builtins(self._rewards),
            options=msgspec.to_builtins(self._options),
            key=self._storage_key(),
            fills=fills,
            play=msgspec.to_builtins(play) if fills else None,
            author=author if fills else "",
        )
        options = msgspec.structs.asdict(rules)
        self.publish(
            snapshot=snapshot, tallies=tallies, rewards=rewards, options=options, result=result
        )

    def _storage_key(self) -> str:
        """Pads that were given different rules must not share a sheet in the browser."""
        if self._rewards is None and self._options is None:
            return "sheet"
        given = {"rewards": self._rewards, "options": self._options}
        return f"sheet-{zlib.crc32(msgspec.json.encode(given)):x}"
