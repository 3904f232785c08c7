"""A scored game in the form that the pad keeps it. js/src/pad/play.ts has the same shapes."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Literal, Self, get_args

import msgspec
from msgspec import Struct

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.games import rules_of
from lore_widgets.games.lore.endgame import rewards_of, tally_of
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import stand_in_pack
from lore_widgets.games.lore.scoring import HouseRules, Measure, Reward, Tally
from lore_widgets.games.lore.state import State
from lore_widgets.packs.sources import PackSource, open_pack

Colour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Player(Struct, frozen=True):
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
    players: list[Player]
    rewards: list[RewardCard]
    options: HouseRules


def seated(tallies: Sequence[Tally], characters: Iterable[str] = ()) -> list[Player]:
    """A player named after a colour gets it; the others take what is left, in order."""
    if not 2 <= len(tallies) <= len(COLOURS):
        raise SetupError(f"The score pad is for 2 to {len(COLOURS)} players, not {len(tallies)}.")
    names = [tally.name.strip().casefold() for tally in tallies]
    own: dict[str, Colour] = {
        name: colour for colour in COLOURS for name in names if name == colour
    }
    spare, played = (colour for colour in COLOURS if colour not in own), iter(characters)
    return [
        Player(tally, own.get(name) or next(spare), next(played, ""))
        for tally, name in zip(tallies, names, strict=True)
    ]


def play_of(game: Game) -> Play:
    """A game as it stands. Its id comes from its log, so a finished game always has the same."""
    state = game._state
    if not isinstance(state, State):
        raise SetupError(f"The score pad is for Lore, not {game.name}.")
    players = [
        Player(tally_of(state, seat), COLOURS[seat], hero.character.name)
        for seat, hero in enumerate(state.heroes)
    ]
    stand_in = _has_stand_in_rewards(state.pack)
    rewards = [RewardCard.of(reward, stand_in) for reward in rewards_of(state)]
    rules = {name: getattr(state.options, name) for name in HouseRules.__struct_fields__}
    story = msgspec.json.encode([players, [entry["text"] for entry in game.log()]])
    id = f"game-{hashlib.sha256(story).hexdigest()[:16]}"
    return Play(id, players, rewards, HouseRules(**rules))


def pack_rewards(source: PackSource) -> list[RewardCard]:
    pack = open_pack(rules_of("lore"), source)
    if not isinstance(pack, Pack):
        raise SetupError("The score pad takes its rewards from a pack for Lore.")
    stand_in = _has_stand_in_rewards(pack)
    return [
        RewardCard(
            card.name, card.points, None if card.most == "abilities" else card.most, (), stand_in
        )
        for card in pack.rewards
    ]


def _has_stand_in_rewards(pack: Pack) -> bool:
    """An owner's pack begins as a copy of the stand-ins, and its rewards may never be changed."""
    theirs, ours = (
        {(card.name, card.points, card.most) for card in each.rewards}
        for each in (pack, stand_in_pack())
    )
    return theirs == ours
