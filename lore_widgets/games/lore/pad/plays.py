"""A scored game in the form that the pad keeps it."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self, get_args

import msgspec
from msgspec import Struct

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.players import check_names
from lore_widgets.games.lore.endgame import rewards_of, tally_of
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.scoring import HouseRules, Measure, Reward, Tally
from lore_widgets.games.lore.state import State
from lore_widgets.packs.drafts import Draft
from lore_widgets.packs.sources import PackSource, open_pack
from lore_widgets.packs.spreadsheets import open_grids

Colour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class PadPlayer(Struct, frozen=True):
    tally: Tally
    colour: Colour
    character: str = ""


class RewardCard(Struct, frozen=True):
    """A reward on the pad. With no measure, it goes to the ``leaders`` that were tapped."""

    name: str
    points: int
    most: Measure | None
    leaders: tuple[str, ...] = ()
    stand_in: bool = False

    @classmethod
    def of(cls, reward: Reward, stand_in: bool = False) -> Self:
        leaders = tuple(str(name).strip() for name in reward.leaders or ())
        return cls(reward.name, reward.points, reward.most, leaders, stand_in)

    def reward(self) -> Reward:
        return Reward(self.name, self.points, self.most, None if self.most else self.leaders)


class Play(Struct, frozen=True):
    id: str
    players: list[PadPlayer]
    rewards: list[RewardCard]
    options: HouseRules


def seated(tallies: Sequence[Tally]) -> list[PadPlayer]:
    """A player named after a colour gets it; the others take what is left, in order."""
    if len(tallies) not in RULES.player_counts:
        raise SetupError(f"The score pad is for 2 to 4 players, not {len(tallies)}.")
    names = check_names(tally.name for tally in tallies)
    own = {name: colour for name in names for colour in COLOURS if name.casefold() == colour}
    spare = (colour for colour in COLOURS if colour not in own.values())
    return [
        PadPlayer(replace(tally, name=name), own.get(name) or next(spare))
        for tally, name in zip(tallies, names, strict=True)
    ]


def play_of(game: Game) -> Play:
    """A game as it stands. Its id comes from its log, so a finished game always has the same."""
    state = game.state
    if not isinstance(state, State):
        raise SetupError(f"The score pad is for Lore, not {game.name}.")
    players = [
        PadPlayer(tally_of(state, seat), COLOURS[seat], hero.character.name)
        for seat, hero in enumerate(state.heroes)
    ]
    rewards = [
        RewardCard.of(reward, card.stand_in)
        for reward, card in zip(rewards_of(state), state.pack.rewards, strict=True)
    ]
    rules = {name: getattr(state.options, name) for name in HouseRules.__struct_fields__}
    story = msgspec.json.encode([players, [entry["text"] for entry in game.log()]])
    id = f"game-{hashlib.sha256(story).hexdigest()[:16]}"
    return Play(id, players, rewards, HouseRules(**rules))


def pack_rewards(source: PackSource) -> list[RewardCard]:
    """A pack's own rewards. The pad does not count Abilities, so such a card has no measure."""
    pack = open_pack(RULES, source)
    if not isinstance(pack, Pack):
        raise SetupError("The score pad takes its rewards from a pack for Lore.")
    if not _lists_rewards(source):
        return []
    return [
        RewardCard(c.name, c.points, None if c.most == "abilities" else c.most, (), c.stand_in)
        for c in pack.rewards
    ]


def _lists_rewards(source: PackSource) -> bool:
    """A pack without the sheet is completed with stand-ins, which nobody asked to be scored by."""
    if isinstance(source, dict):
        return bool(Draft.of_tables(Pack.kinds, source).sheets.get("rewards"))
    if isinstance(source, str | os.PathLike):
        return bool(Draft(Pack.kinds, open_grids(source)).sheets.get("rewards"))
    return True
