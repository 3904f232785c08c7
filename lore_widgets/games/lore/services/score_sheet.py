"""The model of the score pad in a notebook. The page does its own scoring, and reports each tap."""

import secrets
import zlib
from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

import msgspec
from msgspec.structs import replace

from lore_widgets.core.game import Game
from lore_widgets.core.options import read_options
from lore_widgets.core.views import Json
from lore_widgets.games.lore.pad.plays import Play, RewardCard, play_of, seated
from lore_widgets.games.lore.scoring import HouseRules, Reward, Score, Tally, list_of, score_under
from lore_widgets.services.service import Input, Output, Service, request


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
    tallies = Input[list[Tally]]("Assigning to it replaces the sheet.")
    rewards = Input[list[Reward]]()
    options = Input[dict[str, Any]]("The house rules, as score() takes them.")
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
            play = _with_tallies(None, list_of(Tally, source))
        given = play.rewards if self._rewards is None else self._rewards
        rewards = [_led_in(play, card, refilling=bool(self._play)) for card in given]
        play = Play(play.id, play.players, rewards, self._options or play.options)
        self._take(play, "", self._fills + 1)

    @request
    def edit(self, play: Play | None, author: str, fills: int) -> None:
        """``author`` names the view that made the edit. One made before the last fill is stale."""
        if fills == self._fills:
            self._take(play, author, fills)

    def _configure(self, inputs: dict[str, Any]) -> None:
        """The sheet as it stands, with these in place of its own, is from then on kept here."""
        rewards, options, play = self._rewards, self._options, self._play
        if "rewards" in inputs:
            marked = [c.reward() for c in (play.rewards if play else rewards or ()) if c.stand_in]
            wanted = list_of(Reward, inputs["rewards"])
            rewards = [RewardCard.of(each, each in marked) for each in wanted]
        if "options" in inputs:
            options = read_options(HouseRules, inputs["options"])
        if "tallies" in inputs:
            tallies = list_of(Tally, inputs["tallies"])
            play = _with_tallies(play, tallies) if tallies else None
        if play:
            own = {"rewards": rewards, "options": options}
            new = {name: own[name] for name in own if name in inputs or not self._play}
            play = replace(play, **{name: each for name, each in new.items() if each is not None})
            _score(play)
        self._rewards, self._options = rewards, options
        self._take(play, "", self._fills + bool(play or self._play))

    def _take(self, play: Play | None, author: str, fills: int) -> None:
        """A play that cannot be scored raises, and changes nothing."""
        tallies = [player.tally for player in play.players] if play else []
        rewards = [card.reward() for card in (play.rewards if play else self._rewards or ())]
        rules = play.options if play else self._options or HouseRules()
        result = _score(play) if play else None
        self._play, self._fills = play, fills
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


def _score(play: Play) -> Score:
    tallies = [player.tally for player in play.players]
    return score_under(play.options, tallies, [card.reward() for card in play.rewards])


def _with_tallies(play: Play | None, tallies: list[Tally]) -> Play:
    """The same names correct the play. Others begin a new one, under the same rules."""
    players, new_id = seated(tallies), f"play-{secrets.token_hex(8)}"
    if play is None:
        return Play(new_id, players, [], HouseRules())
    before = {each.tally.name: each for each in play.players}
    if before.keys() != {each.tally.name for each in players}:
        rewards = [replace(card, leaders=()) for card in play.rewards]
        return Play(new_id, players, rewards, play.options)
    return replace(play, players=[replace(before[p.tally.name], tally=p.tally) for p in players])


def _led_in(play: Play, card: RewardCard, *, refilling: bool) -> RewardCard:
    """A game knows who leads a reward that the pad cannot count, such as one for Abilities.

    Leaders left from the last sheet give way to those, and otherwise stay if they are playing.
    """
    if card.most or (card.leaders and not refilling):
        return card
    names = {player.tally.name for player in play.players}
    staying = tuple(name for name in card.leaders if name in names)
    known = (each.leaders for each in play.rewards if each.name == card.name)
    return replace(card, leaders=next(known, staying))
