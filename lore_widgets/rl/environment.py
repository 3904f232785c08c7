"""A game behind PettingZoo's Agent Environment Cycle."""

import operator
import secrets
from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from lore_widgets.bots.protocol import Bot, Situation, playable
from lore_widgets.core.errors import IllegalMove, MalformedMove, SetupError, suggest
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.core.numbers import plain
from lore_widgets.games import new_game, rules_of
from lore_widgets.packs.sources import PackSource, open_pack
from lore_widgets.rl.encoding import Encoding, Observation, Offer

RENDER_MODES = ["ansi", "human", "svg"]

Policy = Callable[[Observation], SupportsIndex]
"""Any function from an observation to an action that its mask allows."""


class Environment(AECEnv):  # type: ignore[misc]
    """Made by ``env``. Seat 0 is the agent ``player_0``, and so on."""

    game: Game
    """The game in play, secrets included. Look at it, but move only with ``step``."""
    _offer: Offer
    """The legal actions of the agent to act. It is empty once the game has ended."""

    def __init__(
        self,
        game: str,
        players: int,
        pack: PackSource | None,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        max_moves: int,
    ) -> None:
        rules, (players, max_moves) = rules_of(game), plain((players, max_moves))
        counts = rules.player_counts
        if type(players) is not int or players not in counts:
            raise SetupError(
                f"Give players as a number from {counts[0]} to {counts[-1]}, not {players!r:.30}."
            )
        if type(max_moves) is not int or max_moves < 1:
            raise SetupError(f"max_moves must be a whole number, 1 or more, not {max_moves!r:.30}.")
        if render_mode not in (None, *RENDER_MODES):
            advice = suggest(str(render_mode), RENDER_MODES)
            raise SetupError(f"There is no render mode called {render_mode!r:.30}. {advice}")
        self.metadata = {"name": game, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._pack = None if pack is None else open_pack(rules, pack)
        self._options, self._max_moves = plain(options), max_moves
        self._seed: int | str = secrets.token_hex(16)
        self._games = 0

        self._encoding = encoding = Encoding(self._deal(self._seed))
        self.features = encoding.features
        """The name of each number in an observation."""
        self.actions = encoding.actions
        """The name of each action."""
        self.observation_spaces = {agent: _observation_space(encoding) for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: object = None) -> None:
        """Deal as ``new_game`` does with this seed, which also fixes the unseeded deals after it.

        PettingZoo's ``options`` are ignored. Give the game's own to ``env``.
        """
        if seed is None:
            self._games += 1
            self.game = self._deal(f"{self._seed}/{self._games}")
        else:
            self.game = self._deal(seed)
            self._seed, self._games = seed, 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> Observation:
        """What that agent may see. Its mask is all zeros unless it is the one to act."""
        if agent not in self._seats:
            advice = suggest(str(agent), self._seats)
            raise SetupError(f"There is no agent called {agent!r:.30}. {advice}")
        offer = self._offer if agent == self.agent_selection else {}
        return self._encoding.observe(self.game, self._seats[agent], offer)

    def moves(self) -> Offer:
        """The move that each legal action would make. ``more`` has None."""
        return self._offer.copy()

    def step(self, action: SupportsIndex | None) -> None:
        """Act for ``agent_selection``. A masked action raises ``IllegalMove`` and does nothing."""
        if not self._offer:
            if not self.agents:
                raise IllegalMove("The game is over. Call reset() for another.")
            self._was_dead_step(action)
        elif move := _chosen(self._encoding, self._offer, action):
            try:
                self.game.play(move)
                self._move_on()
            except KeyboardInterrupt:  # The move was made whole or not at all. Go on from there.
                self._move_on()
                raise
            if self.render_mode == "human":
                self.render()
        else:
            self._page += 1
            self._offer = self._encoding.offer(self.game.state, playable(self.game), self._page)

    def render(self) -> str | None:
        """The table as a spectator sees it: ``svg`` and ``ansi`` return it, ``human`` prints it."""
        match self.render_mode:
            case "svg":
                return self.game.picture().svg
            case "ansi":
                return self.game.picture().text
            case "human":
                print(self.game.picture().text, end="\n\n")
            case _:
                logger.warn("There is nothing to render. Give env() a render_mode.")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def bot(self, policy: Policy) -> Bot:
        """A policy as a bot, for ``simulate`` or a ``Table`` of the same game, cards and size."""
        if not callable(policy):
            raise SetupError(f"A policy is a function of an observation, not {policy!r:.40}.")
        return _PolicyBot(policy, self._encoding, self.game.name)

    def _repr_svg_(self) -> str:
        return self.game.picture().svg

    def _deal(self, seed: int | str) -> Game:
        name, agents = self.metadata["name"], self.possible_agents
        return new_game(str(name), agents, seed=seed, pack=self._pack, options=self._options)

    def _move_on(self) -> None:
        """Select the next agent. Seats that answer at once are asked one after another."""
        game, agents = self.game, self.possible_agents
        if (moves := playable(game)) and game.version < self._max_moves:
            self.agent_selection, self._page = agents[moves[0].seat], 0
            self._offer = self._encoding.offer(game.state, moves)
            return
        self.agent_selection, self._offer = agents[0], {}
        if result := game.result:
            rewards = self._encoding.encoder.rewards(game.state, result)
            self.rewards = dict(zip(agents, rewards, strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(agents, True)
            self.infos = {agent: {"score": result.totals[agent]} for agent in agents}
        else:
            self.truncations = dict.fromkeys(agents, True)


class _PolicyBot:
    """It observes a sampled game, which looks to its seat exactly as the real one does."""

    def __init__(self, policy: Policy, encoding: Encoding, game: str) -> None:
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)
        self._policy, self._encoding, self._game = policy, encoding, game

    def __call__(self, situation: Situation) -> Move:
        game, seat, encoding = situation.sample(), situation.seat, self._encoding
        made_for = (self._game, encoding.encoder.players, encoding.encoder.pack.tables)
        if (game.name, len(game.players), game.pack.tables) != made_for:
            raise SetupError(
                f"This bot plays only {self._game} for {encoding.encoder.players} players, "
                "with the cards of its environment."
            )
        page = 0
        while True:
            offer = encoding.offer(game.state, situation.moves, page)
            if move := _chosen(encoding, offer, self._policy(encoding.observe(game, seat, offer))):
                return move
            page += 1


def _chosen(encoding: Encoding, offer: Offer, action: Any) -> Move | None:
    try:
        return offer[number := operator.index(action)]
    except TypeError:
        raise MalformedMove(f"An action is a whole number, not {action!r:.40}.") from None
    except KeyError:
        names = encoding.actions
        fault = f"({names[number]}) is masked" if 0 <= number < len(names) else "does not exist"
        raise IllegalMove(f"Action {number} {fault}. Choose one that the mask allows.") from None


def _observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(encoding.low, encoding.high, dtype=np.int16),
        action_mask=spaces.Box(0, 1, (len(encoding.actions),), np.int8),
    )
