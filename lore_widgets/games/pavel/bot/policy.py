"""Rules of thumb: what each choice is likely to be worth, in Glory."""

import math
from functools import cached_property

from lore_widgets.core.moves import Choice
from lore_widgets.games.pavel import actives, passives, tavern
from lore_widgets.games.pavel.aiming import PickAmount, PickRival, PickStat, React
from lore_widgets.games.pavel.bot.guesses import Guess
from lore_widgets.games.pavel.bot.prospects import future, rounds_left, stat_worth
from lore_widgets.games.pavel.challenges import REFUND
from lore_widgets.games.pavel.dice import FATE
from lore_widgets.games.pavel.friends import SOLE_WINNER
from lore_widgets.games.pavel.groups import PENALTY
from lore_widgets.games.pavel.powers import Power
from lore_widgets.games.pavel.state import State

AT_ONCE, NEVER = 50.0, -50.0
"""For what does not end the turn, and so need not be weighed against what does."""

STAT_THEFTS = (tavern.TavernBrawl, actives.ArcaneAlliance, actives.SoulContract)
_BEST_COPIED = (
    actives.LiquidCourage,
    actives.LuckyFingers,
    actives.WebTrap,
    passives.DragonRage,
    passives.BruteForce,
    passives.CursedEmbrace,
)


class Policy:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.hero = state, seat, state.heroes[seat]
        self._future = future(state)
        self._spite = 1 / (len(state.heroes) - 1)
        """What it is worth that one rival goes without a Glory."""

    @cached_property
    def guess(self) -> Guess:
        return Guess(self.state, self.seat)

    @property
    def deficit(self) -> int:
        """How far behind the best of the rivals this hero is."""
        rivals = (hero for hero in self.state.heroes if hero is not self.hero)
        return max(hero.glory for hero in rivals) - self.hero.glory

    def rate(self, choice: Choice) -> float:
        index, step = choice.index, self.state.stack[-1]
        match choice.verb:
            case "attempt":
                return self._attempt(index)
            case "meditate":
                return self._meditation()
            case "challenge":
                return self._challenge(index)
            case "bid" if self.state.current.card.group:
                return self._contribution(index)
            case "bid":
                (rival,) = set(self.state.current.members) - {self.seat}
                return self._duel(index, rival)
            case "vote":
                return self._contribution(self.guess.share(self.seat)) if index else 0
            case "gamble":
                return self._gamble(index)
            case "buy":
                stat, points = divmod(index, 10)
                return -self.hero.stats[stat] - points
            case "play":
                card = next(card for card in self.hero.hand if card.id == choice.target)
                return AT_ONCE + self._urgency(card.power) if self._wants(card.power) else NEVER
            case "use" if isinstance(step, React):
                return AT_ONCE if self._reacts(step) else NEVER
            case "use":
                return AT_ONCE if self._wants(self.hero.ability) else NEVER
            case "pick" if isinstance(step, PickRival):
                return self._rival(step.power, index)
            case "pick" if isinstance(step, PickStat):
                return self._stat(step, index)
            case "pick" if isinstance(step, PickAmount):
                return index if index <= self.state.heroes[step.rival].stats[step.stat] else NEVER
            case "choose":
                return any(choice.target.endswith(kind.name) for kind in _BEST_COPIED)
        return 0 if choice.verb == "pass" else 1

    def _gain(self, stat: int, points: int) -> float:
        held = self.hero.stats[stat]
        return self._future * (stat_worth(held + points) - stat_worth(held))

    def _gain_all(self, points: int) -> float:
        return math.fsum(self._gain(stat, points) for stat in range(len(self.hero.stats)))

    def _wager(self, points: int, chance: float, glory: float, refund: int = REFUND) -> float:
        stat = self.state.current.stat_of(self.seat)
        won = glory * (1 + self.hero.doubled) + self._gain(stat, min(refund, points) - points)
        return chance * won + (1 - chance) * self._gain(stat, -points)

    def _attempt(self, points: int) -> float:
        """A mission that is won is also kept from those still to come."""
        mission = self.state.current
        glory = mission.glory * (1 + self._spite * bool(mission.queue))
        return self._wager(points, self.guess.alone(points), glory)

    def _meditation(self) -> float:
        """Attempting with nothing is as cheap, so it takes an ability to make this worthwhile."""
        if isinstance(self.hero.ability, passives.LivingInk):
            return self._gain_all(1)
        if isinstance(self.hero.ability, passives.InnerPeace):
            return self._gain(self.hero.stats.index(min(self.hero.stats)), 4)
        return -0.01

    def _duel(self, points: int, rival: int, challenging: bool = False) -> float:
        glory = self.state.current.glory + SOLE_WINNER * (1 - self.guess.rival(rival))
        return self._wager(points, self.guess.alone(points, challenging), glory)

    def _challenge(self, rival: int) -> float:
        guess = self.guess
        bids = range(min(guess.purse(self.seat), guess.targets[-1]) + 1)
        gift = self._spite * guess.rival(rival) * self.state.current.glory
        return max(self._duel(points, rival, challenging=True) for points in bids) - gift

    def _contribution(self, points: int) -> float:
        chance = self.guess.together(points)
        penalty = (1 - chance) * self._gain_all(-PENALTY)
        return self._wager(points, chance, self.state.current.glory, refund=0) + penalty

    def _gamble(self, stake: int) -> float:
        """An even bet helps only somebody who is about to lose without it."""
        desperate = rounds_left(self.state) < 1 and self.deficit > self.state.current.glory
        return AT_ONCE / 2 - abs(stake - self.deficit - 1) / 100 if desperate else NEVER

    def _wants(self, power: Power) -> bool:
        hero, guess = self.hero, self.guess
        purse, ending = guess.purse(self.seat), rounds_left(self.state) < 1
        rivals = [each for each in self.state.heroes if each is not hero]
        match power:
            case tavern.SpyNetwork():
                return guess.alone(purse) > 0.5 and (guess.mission.hard or ending)
            case tavern.MissionSwap():
                return guess.alone(purse, challenging=True) < 0.3
            case tavern.DoubleOrNothing():
                return ending or (guess.mission.hard and guess.alone(purse) > 0.5)
            case tavern.FatesCoin() | actives.CasinoDice():
                return hero.loaded != 1 and (hero.loaded == 6 or not ending or self.deficit > 0)
            case tavern.ChaosRound():
                return False
            case actives.SystemOverride():
                return sum(hero.stats) * (1 if ending else 3) < sum(hero.card.stats)
            case actives.AnyStat():
                return max(hero.stats) > purse + 3
            case actives.SoulContract() | actives.ArcaneAlliance():
                return max(self._most_loot(power, each.stats) for each in rivals) > 3
            case actives.LiquidCourage():
                return hero.loaded != 1
        return True

    @staticmethod
    def _urgency(power: Power) -> float:
        """A charm goes before any roll, and a swap after whatever might make it needless."""
        return isinstance(power, tavern.LuckyCharm) - isinstance(power, tavern.MissionSwap)

    def _reacts(self, step: React) -> bool:
        die = self.state.die
        if not isinstance(step.power, actives.ChaosReroll):
            return True
        return die.purpose != FATE and (die.face <= 3 if die.seat == self.seat else die.face >= 5)

    def loot(self, power: Power, stats: list[int], stat: int) -> int:
        """What there is to gain of one of a rival's stats."""
        return stats[stat] - self.hero.stats[stat] * isinstance(power, actives.SoulContract)

    def _most_loot(self, power: Power, stats: list[int]) -> int:
        return max(self.loot(power, stats, stat) for stat in range(len(stats)))

    def _rival(self, power: Power, seat: int) -> float:
        rival = self.state.heroes[seat]
        if isinstance(power, actives.AssassinationContract):
            return 0.5 - self.guess.rival(seat)
        if isinstance(power, actives.AncientRoots):
            return self.guess.purse(seat)
        thieving = isinstance(power, STAT_THEFTS)
        prize = self._most_loot(power, rival.stats) if thieving else rival.glory
        return prize + NEVER * bool(rival.shields)

    def _stat(self, step: PickStat, stat: int) -> float:
        own = self.hero.stats[stat]
        if isinstance(step.power, actives.AnyStat):
            return own - self.guess.purse(self.seat) - 3
        if step.rival < 0:
            return -own
        theirs = self.state.heroes[step.rival].stats[stat]
        if isinstance(step.power, actives.SoulContract):
            return theirs - own
        return self._gain(
            stat, min(3, theirs) if isinstance(step.power, tavern.TavernBrawl) else theirs
        )
