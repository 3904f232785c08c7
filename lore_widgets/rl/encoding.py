"""A game's observations and numbered actions, from its rules and its own encoder."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.core.state import GameState
from lore_widgets.games import manifest_of
from lore_widgets.rl.encoder import Encoder
from lore_widgets.rl.features import Features

SPARE_ACTIONS = 16
_FEATURE, _MASK = np.dtype(np.int16), np.dtype(np.int8)
_NO_ACTIONS: Mapping[str, int] = {}

Observation = dict[str, NDArray[Any]]
"""``observation`` and ``action_mask``, as in PettingZoo's own board games."""

Offer = dict[int, Move | None]
"""The move that each legal action makes. ``more`` makes none."""


class Encoding:
    """Serves every game with the same rules, pack and number of players as the one given."""

    def __init__(self, game: Game) -> None:
        rules, players = game.rules, len(game.players)
        if not (kind := manifest_of(game.name).encoder):
            raise SetupError(f"{rules.title} has no encoder in its manifest.")
        features = Features()
        steps = sorted(rules.step_types(), key=attrgetter("__name__"))
        self._asked = {step: features.flag(f"asked={step.__name__}") for step in steps if step.asks}
        self._waiting = features.seats("waiting", players)
        self._seat = features.flags("seat", range(players))
        self.encoder: Encoder = kind.load()(features, game.pack, players)
        self.features = tuple(features.names)
        self.low = np.full(len(self.features), np.iinfo(np.int16).min, np.int16)
        self.high = np.full(len(self.features), np.iinfo(np.int16).max, np.int16)
        self.low[features.flag_places], self.high[features.flag_places] = 0, 1

        named = _named_actions(rules.verbs, self.encoder.targets())
        self._numbers: dict[str, dict[str, int]] = {}
        for number, (verb, target) in enumerate(named):
            self._numbers.setdefault(verb, {})[target] = number
        self._spare = range(len(named), len(named) + SPARE_ACTIONS)
        self._more = self._spare.stop
        self.actions = (
            *(f"{verb} {target}".strip() for verb, target in named),
            *(f"spare {number}" for number in range(SPARE_ACTIONS)),
            "more",
        )
        self._blank_observation = bytearray(self.low.nbytes)
        self._blank_mask = bytearray(len(self.actions))

    def offer(self, state: GameState, moves: list[Move], page: int = 0) -> Offer:
        """Number a seat's moves, once it has taken ``more`` that many times in this decision.

        Moves with no action of their own take the spare ones, in order, a page at a time.
        """
        offer: Offer = {}
        unnamed = []
        for move in moves:
            choice = move.choice
            actions = self._numbers.get(choice.verb, _NO_ACTIONS)
            action = actions.get(choice.target)
            if action is None:
                target = self.encoder.target_of(state, move.seat, choice)
                action = actions.get(target, actions.get(""))
            if action is None or action in offer:
                unnamed.append(move)
            else:
                offer[action] = move
        if unnamed:
            del unnamed[: page * SPARE_ACTIONS]
            offer.update(zip(self._spare, unnamed, strict=False))
            if len(unnamed) > SPARE_ACTIONS:
                offer[self._more] = None
        return offer

    def observe(self, game: Game, seat: int, offer: Offer) -> Observation:
        """New arrays, which the caller may keep or change."""
        # A memoryview and a bytearray are several times quicker to write to than NumPy's arrays.
        numbers: Any = memoryview(self._blank_observation.copy()).cast("h")
        state, mask = game.state, self._blank_mask.copy()
        numbers[self._seat[seat]] = 1
        if waiting := game.waiting:
            numbers[self._asked[type(state.stack[-1])]] = 1
            for each in waiting:
                numbers[self._waiting[each - seat]] = 1
        self.encoder.write(state, seat, numbers)
        for action in offer:
            mask[action] = 1
        return {
            "observation": np.frombuffer(numbers.obj, _FEATURE),
            "action_mask": np.frombuffer(mask, _MASK),
        }


def _named_actions(
    declared: Iterable[str], targets: Mapping[str, Iterable[str]]
) -> list[tuple[str, str]]:
    """Each as a verb and a target, in the order in which the rules declare their verbs."""
    by_verb: dict[str, tuple[str, ...]] = {
        verb: ("",) for verbs in declared for verb in verbs.split(", ")
    }
    for verbs, listed in targets.items():
        by_verb |= dict.fromkeys(verbs.split(", "), tuple(dict.fromkeys(listed)))
    return [(verb, target) for verb, listed in by_verb.items() for target in listed]
