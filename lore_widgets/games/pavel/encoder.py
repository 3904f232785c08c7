"""Missions in Pavel in numbers, for reinforcement learning. It shows what a view does."""

from collections.abc import Iterable, Mapping

from lore_widgets.games.pavel.alchemist import MOST_PER_STAT
from lore_widgets.games.pavel.challenges import affinity
from lore_widgets.games.pavel.dice import FACES
from lore_widgets.games.pavel.gambling import STAKES
from lore_widgets.games.pavel.hidden import knows_target
from lore_widgets.games.pavel.pack import Pack
from lore_widgets.games.pavel.powers import POWERS, Ability
from lore_widgets.games.pavel.state import Mission, State
from lore_widgets.games.pavel.terms import SOULS, STATS
from lore_widgets.rl.encoder import Encoder, Numbers, ids, numbered
from lore_widgets.rl.features import Features

MOST_POINTS = 63
"""The rules put no limit on a stat. To spend more than this takes a spare action."""


def _abilities() -> list[str]:
    return sorted(name for name, power in POWERS.items() if isinstance(power, Ability))


class PavelEncoder(Encoder[State]):
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        super().__init__(features, pack, players)
        self.round = features.count("round")
        self.rounds_left = features.count("rounds_left")
        self.deck = features.count("deck")
        self.reader = features.seats("reader", players)
        self.challenger = features.seats("challenger", players)
        self.die = features.flags("die", FACES)
        self.soul = features.flags("soul", SOULS)
        self.hand = features.counts("hand", ids(pack.tavern))
        self.aim = _Aim(features.within("aim"), players)
        self.mission = _Mission(features.within("mission"), players)
        self.heroes = [_Hero(features.within(f"hero+{n}"), pack, players) for n in range(players)]

    def write(self, state: State, seat: int, out: Numbers) -> None:
        out[self.round], out[self.rounds_left] = state.round, state.rounds - state.round
        out[self.deck] = len(state.deck)
        out[self.reader[state.reader - seat]] = 1
        if state.challenger is not None:
            out[self.challenger[state.challenger - seat]] = 1
        if state.die.number:
            out[self.die[state.die.face]] = 1
        own = state.heroes[seat]
        out[self.soul[own.soul]] = 1
        for card in own.hand:
            out[self.hand[card.id]] += 1
        self.aim.write(state, seat, out)
        if state.mission:
            self.mission.write(state, state.mission, seat, out)
        for each in range(self.players):
            self.heroes[each - seat].write(state, each, seat, out)

    def targets(self) -> Mapping[str, Iterable[str]]:
        points = numbered("points", range(MOST_POINTS + 1))
        return {
            "roll": ["fate", "gamble"],
            "attempt, bid": points,
            "challenge": self.seats[1:],
            "gamble": [stake.target for stake in STAKES],
            "vote": ["yes", "no"],
            "play": ids(self.pack.tavern),
            "pick": [*self.seats, *numbered("stat", STATS), *points[1:]],
            "choose": numbered("ability", _abilities()),
            "buy": [t for stat in STATS for t in numbered(stat, range(1, MOST_PER_STAT + 1))],
        }


class _Aim:
    """The card or ability that the observer is asked about, and what it is aimed at so far."""

    def __init__(self, features: Features, players: int) -> None:
        self.power = features.flags("power", sorted(POWERS))
        self.rival = features.seats("rival", players)
        self.stat = list(features.flags("stat", STATS).values())

    def write(self, state: State, seat: int, out: Numbers) -> None:
        asked = state.stack[-1] if state.stack else None
        if getattr(asked, "seat", None) != seat:
            return
        if power := getattr(asked, "power", None):
            out[self.power[power.name]] = 1
        if (rival := getattr(asked, "rival", -1)) >= 0:
            out[self.rival[rival - seat]] = 1
        if (stat := getattr(asked, "stat", -1)) >= 0:
            out[self.stat[stat]] = 1


class _Mission:
    """Which card it is stays out, since an agent would learn each card's secret targets."""

    def __init__(self, features: Features, players: int) -> None:
        self.stat = list(features.flags("stat", STATS).values())
        self.group = features.flag("group")
        self.follow_up = features.flag("follow_up")
        self.affinity = features.flag("affinity")
        self.fate = features.flags("fate", FACES)
        self.target = features.count("target")
        self.floor = features.count("floor")
        self.queued = features.seats("queued", players)
        self.passed = features.seats("passed", players)
        self.member = features.seats("member", players)
        self.sealed = features.seats("sealed", players)
        self.my_vote = features.flag("my_vote")
        self.my_bid = features.count("my_bid")

    def write(self, state: State, mission: Mission, seat: int, out: Numbers) -> None:
        out[self.stat[mission.stat_of(seat)]] = 1
        out[self.group], out[self.follow_up] = mission.card.group, mission.follow_up
        out[self.affinity] = bool(affinity(state, seat, mission.card))
        if mission.fate:
            out[self.fate[mission.fate]] = 1
            out[self.floor] = mission.floor
            if knows_target(state, seat):
                out[self.target] = mission.target
        for places, seats in (
            (self.queued, () if mission.card.group or mission.members else mission.queue),
            (self.passed, [each for each, _ in mission.passed]),
            (self.member, mission.members or mission.drafted),
            (self.sealed, mission.bids if mission.members else mission.votes),
        ):
            for each in seats:
                out[places[each - seat]] = 1
        out[self.my_vote] = mission.votes.get(seat, False)
        out[self.my_bid] = mission.bids.get(seat, 0)


class _Hero:
    def __init__(self, features: Features, pack: Pack, players: int) -> None:
        self.card = features.flags("card", ids(pack.heroes))
        self.stats = list(features.counts("stat", STATS).values())
        self.bought = list(features.counts("bought", STATS).values())
        self.glory = features.count("glory")
        self.meditations = features.count("meditations")
        self.cards = features.count("cards")
        self.ability = features.flags("ability", _abilities())
        self.uses = features.count("uses")
        self.shields = features.count("shields")
        self.loaded = features.count("loaded")
        self.doubled = features.flag("doubled")
        self.decreed = features.flag("decreed")
        self.mark = features.seats("mark", players)

    def write(self, state: State, seat: int, observer: int, out: Numbers) -> None:
        hero = state.heroes[seat]
        out[self.card[hero.card.id]] = out[self.ability[hero.ability.name]] = 1
        for place, points in zip(self.stats, hero.stats, strict=True):
            out[place] = points
        if state.baskets:
            for place, points in zip(self.bought, state.baskets[seat], strict=True):
                out[place] = points
        out[self.glory], out[self.meditations] = hero.glory, hero.meditations
        out[self.cards], out[self.uses] = len(hero.hand), hero.uses or 0
        out[self.shields], out[self.loaded] = hero.shields, hero.loaded
        out[self.doubled], out[self.decreed] = hero.doubled, hero.decreed
        if hero.mark is not None and state.mission:
            out[self.mark[hero.mark - observer]] = 1
