"""The map: which spaces touch, and how far apart they are."""

from collections.abc import Sequence

from lore_widgets.games.realm.cards import Border, Space
from lore_widgets.games.realm.terms import NOWHERE

UNREACHABLE = 999
FEATURES = {"forest": "enchanted forest", "water": "lake"}
"""The heart of each kind of domain."""


class Board:
    """Spaces and realms go by their numbers."""

    def __init__(self, spaces: Sequence[Space], borders: Sequence[Border]) -> None:
        self.spaces = tuple(spaces)
        self.named = {space.name: number for number, space in enumerate(spaces)}
        self.realms = tuple(dict.fromkeys(space.realm for space in spaces if space.realm))
        self.realm_of = tuple(self.realms.index(s.realm) if s.realm else NOWHERE for s in spaces)
        self.borders: tuple[dict[int, str], ...] = tuple({} for _ in spaces)
        """For each space, the terrain on the way to each neighbour."""
        for border in borders:
            first, second = self.named[border.first], self.named[border.second]
            self.borders[first][second] = self.borders[second][first] = border.terrain
        self.distance = tuple(map(self._distances, range(len(spaces))))
        self.domains = {
            terrain: tuple(
                number
                for number, space in enumerate(spaces)
                if getattr(space, terrain) or space.feature == feature
            )
            for terrain, feature in FEATURES.items()
        }
        self.features: dict[str, int] = {s.feature: n for n, s in enumerate(spaces) if s.feature}
        self.around = tuple((number, *others) for number, others in enumerate(self.borders))
        """Each space with its neighbours."""
        self.castles_around = tuple(
            tuple(each for each in around if spaces[each].structure) for around in self.around
        )

    def _distances(self, start: int) -> tuple[int, ...]:
        found = {start: 0}
        for space in (queue := [start]):
            for neighbour in self.borders[space]:
                if neighbour not in found:
                    found[neighbour] = found[space] + 1
                    queue.append(neighbour)
        return tuple(found.get(space, UNREACHABLE) for space in range(len(self.spaces)))
