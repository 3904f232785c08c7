"""How good a place each space is for one character to end its turn."""

import math
from collections.abc import Iterator

from lore_widgets.games.realm import vignettes
from lore_widgets.games.realm.bot.worth import VICTORY, claimants, might, worth
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NOWHERE, USURPER

A_REALM = 4.0


class Ground:
    def __init__(self, state: State, figure: Figure) -> None:
        self._state, self._figure = state, figure
        self._claims = claimants(state, without=figure)
        self._enemies = [
            each for each in state.figures if each.standing and each.side == 1 - figure.side
        ]
        self._goals = list(self._find_goals())
        self._threats = list(self._find_threats())

    def of(self, space: int) -> float:
        distance = self._state.pack.board.distance[space]
        pull = max((prize / (1 + distance[goal]) for goal, prize in self._goals), default=0)
        return self.claim(space) + pull - self.danger(space) + self._fate(space)

    def claim(self, space: int) -> float:
        """What standing there does for the control of its realm."""
        state, figure = self._state, self._figure
        realm = state.pack.board.realm_of[space]
        if realm == NOWHERE or "fay" in figure.card.has or figure.side in self._claims[realm]:
            return 0
        ours, contested = state.holders[realm] == figure.side, bool(self._claims[realm])
        return A_REALM * (1 if ours == contested else 0.3)

    def danger(self, space: int) -> float:
        state, figure = self._state, self._figure
        distance, sheltered = state.pack.board.distance[space], state.sites[space].closed
        risk = math.fsum(
            threat / (1 + distance[at])
            for at, threat in self._threats
            if distance[at] <= (0 if sheltered else 1)
        )
        return worth(figure) * min(risk, 0.7)

    def _find_threats(self) -> Iterator[tuple[int, float]]:
        state, figure = self._state, self._figure
        if figure.revealed:
            defence = might(state, figure) - figure.wounds
            for enemy in self._enemies:
                if (edge := might(state, enemy) - defence + 1) > 0:
                    yield enemy.space, 0.04 * edge

    def _find_goals(self) -> Iterator[tuple[int, float]]:
        """Places worth travelling towards over several turns."""
        state, figure = self._state, self._figure
        capital, has = state.pack.capital, figure.card.has
        if "Grail" in figure.items and figure.side == LOYAL:
            yield capital, VICTORY
        elif "king" in has:
            yield capital, 12
        elif "beast" not in has:
            skill = max(figure.card.quest, figure.magic)
            for space, site in enumerate(state.sites):
                if "Grail" in site.items:
                    yield space, 3.0 * skill
                elif site.chips and figure.side == LOYAL and state.quest_deck:
                    yield space, 0.3 * skill
        if "lady" not in has and "king" not in has and might(state, figure) >= 3:
            for enemy in self._enemies:
                if enemy.revealed and worth(enemy) > 10:
                    yield enemy.space, 3.0

    def _fate(self, space: int) -> float:
        """What the Grail and the vignettes would bring about there."""
        state, figure = self._state, self._figure
        distance, value = state.pack.board.distance[space], 0.0
        if "Grail" in figure.items and figure.side == USURPER:
            value += 2 * distance[state.pack.capital]
        for power, one, other in state.pack.meetings:
            if figure.id in (one, other):
                partner = state.figures[one + other - figure.id]
                if partner.standing and partner.space == space:
                    ours = state.figures[one].side == figure.side
                    value += 3 if power == "loves" or not ours else -10
        if beloved := vignettes.longed_for(state, figure):
            value -= 1.5 * distance[beloved.space]
        return value
