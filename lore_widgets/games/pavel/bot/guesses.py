"""The chance of reaching a target, for a seat that may not know it."""

from bisect import bisect_right
from statistics import fmean

from lore_widgets.games.pavel.challenges import COURAGE, bonus
from lore_widgets.games.pavel.dice import FACES
from lore_widgets.games.pavel.fate import likely_targets
from lore_widgets.games.pavel.hidden import knows_target
from lore_widgets.games.pavel.state import State


class Guess:
    """Even in a sampled game it leaves the target alone, or playouts would be of mind-readers."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.mission = state, seat, state.current
        self.certain = knows_target(state, seat)
        self.targets = [self.mission.target] if self.certain else likely_targets(state)

    def reaching(self, total: int) -> float:
        return bisect_right(self.targets, total) / len(self.targets)

    def purse(self, seat: int) -> int:
        return self.state.heroes[seat].stats[self.mission.stat_of(seat)]

    def total(self, points: int) -> int:
        return points + bonus(self.state, self.seat, points)

    def alone(self, points: int, challenging: bool = False) -> float:
        return self.reaching(self.total(points) + COURAGE * challenging)

    def rival(self, seat: int) -> float:
        """A rival's chance, alone or in the group, if the bids are what a likely target needs."""
        if self.mission.card.group:
            return self._with_gamble(sum(map(self.share, self._party())))
        courage = COURAGE * (self.mission.members[:1] == (seat,))
        return self.reaching(min(self.purse(seat) + courage, self._high_target()))

    def share(self, seat: int) -> int:
        """A member's fair part of a group's target. Before the vote, all are taken to join."""
        return min(self.purse(seat), self._high_target() // len(self._party()))

    def together(self, points: int) -> float:
        """A group's chance with the last gamble, if the others each put in their share."""
        others = sum(self.share(seat) for seat in self._party() if seat != self.seat)
        return self._with_gamble(self.total(points) + others)

    def _with_gamble(self, total: int) -> float:
        return fmean([self.reaching(total + face) for face in FACES])

    def _party(self) -> tuple[int, ...]:
        return self.mission.members or tuple(self.state.left_of_reader())

    def _high_target(self) -> int:
        return self.targets[len(self.targets) * 2 // 3]
