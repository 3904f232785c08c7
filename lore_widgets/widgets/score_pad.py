"""The score pad in a notebook."""

import secrets
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
import traitlets

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.options import read_options
from lore_widgets.games.lore.scoring import (
    HouseRules,
    Reward,
    Score,
    Tally,
    list_of,
    score_under,
)
from lore_widgets.packs.sources import PackSource
from lore_widgets.pad.plays import Play, RewardCard, pack_rewards, play_of, seated
from lore_widgets.widgets.component import Component
from lore_widgets.widgets.service import Service, request


class ScorePad(Component):
    """Scores a game of Lore from the numbers on the table.

    Given a game or a list of ``Tally``, it starts filled in. ``rewards`` (or the rewards of
    ``pack``) and ``options`` take the place of the game's, or of those that the browser remembers.
    The traits follow every tap.
    """

    bundle = "score_pad"

    tallies = traitlets.List(traitlets.Instance(Tally), read_only=True)
    rewards = traitlets.List(traitlets.Instance(Reward), read_only=True)
    options = traitlets.Dict(read_only=True, help="The house rules, as score() takes them.")
    result = traitlets.Instance(Score, allow_none=True, read_only=True)

    def __init__(
        self,
        tallies: Game | Iterable[Tally] | None = None,
        *,
        rewards: Iterable[Reward] | None = None,
        options: Mapping[str, Any] | None = None,
        pack: PackSource | None = None,
    ) -> None:
        if rewards is not None and pack is not None:
            raise SetupError("Give the score pad rewards= or pack=, not both.")
        cards = None if pack is None else pack_rewards(pack) or None
        if rewards is not None:
            cards = [RewardCard.of(reward) for reward in list_of(Reward, rewards)]
        rules = None if options is None else read_options(HouseRules, options)
        super().__init__()
        self._sheet = _Sheet(cards, rules, self._follow)
        self._follow(None)
        self._serve("sheet", self._sheet)
        if tallies is not None:
            self.fill(tallies)

    def fill(self, tallies: Game | Iterable[Tally]) -> None:
        """Replace the sheet with a game as it stands, or with these tallies."""
        self._sheet.fill(tallies)

    def _follow(self, play: Play | None) -> None:
        """Set the traits together, so that an observer of one finds the others up to date."""
        tallies = [player.tally for player in play.players] if play else []
        rewards = [card.reward() for card in (play.rewards if play else self._sheet.rewards or ())]
        rules = play.options if play else self._sheet.options or HouseRules()
        result = score_under(rules, tallies, rewards) if play else None
        with self.hold_trait_notifications():
            self.set_trait("tallies", tallies)
            self.set_trait("rewards", rewards)
            self.set_trait("options", msgspec.structs.asdict(rules))
            self.set_trait("result", result)


class _Sheet(Service):
    """The browser keeps a sheet that it began. One filled from Python is kept here instead."""

    def __init__(
        self,
        rewards: list[RewardCard] | None,
        options: HouseRules | None,
        follow: Callable[[Play | None], None],
    ) -> None:
        self.rewards, self.options, self._follow = rewards, options, follow
        self._play: Play | None = None
        self._fills = 0
        self._author = ""

    def snapshot(self) -> dict[str, Any]:
        given = {"rewards": self.rewards, "options": self.options}
        # Pads that were given different rules must not share a sheet in the browser.
        own = zlib.crc32(msgspec.json.encode(given))
        key = "sheet" if self.rewards is None and self.options is None else f"sheet-{own:x}"
        kept = {"play": self._play, "author": self._author} if self._fills else {}
        shown: dict[str, Any] = msgspec.to_builtins(
            {**given, **kept, "key": key, "fills": self._fills}
        )
        return shown

    def fill(self, source: Game | Iterable[Tally]) -> None:
        if isinstance(source, Game):
            play = play_of(source)
        else:
            players = seated(list_of(Tally, source))
            play = Play(f"play-{secrets.token_hex(8)}", players, [], HouseRules())
        rewards = play.rewards if self.rewards is None else self.rewards
        play = Play(play.id, play.players, rewards, self.options or play.options)
        self._follow(play)
        self._play, self._author, self._fills = play, "", self._fills + 1
        self.changed()

    @request
    def edit(self, play: Play | None, author: str, fills: int) -> None:
        """``author`` names the view that made the edit. One made before the last fill is stale."""
        if fills == self._fills:
            self._follow(play)
            self._play, self._author = play, author
            self.changed()
