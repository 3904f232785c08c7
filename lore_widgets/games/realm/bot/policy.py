"""Rules of thumb: plan the best move and action of this turn, and look no further."""

import functools
from random import Random

from lore_widgets.bots.work import spend
from lore_widgets.core.moves import Choice, Move
from lore_widgets.games.realm import movement, rolls
from lore_widgets.games.realm.action import ACTIONS, Scene
from lore_widgets.games.realm.activation import Activation
from lore_widgets.games.realm.bot.deeds import expected
from lore_widgets.games.realm.bot.ground import Ground
from lore_widgets.games.realm.bot.worth import might, worth
from lore_widgets.games.realm.combat import Evade
from lore_widgets.games.realm.lending import Levy
from lore_widgets.games.realm.movement import Deploy, Send
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL

WORTH_A_JOURNEY = ("attack", "blast", "drain", "charm", "quest", "besiege", "shatter")
EFFORT = 0.02
"""What a step costs, so that nobody wanders."""
AN_ASSIST, A_BOON = 0.2, 0.6
WHIM = 0.01
NEVER = -1e9
SHORTLIST, CLOSE_CALL = 3, 3.0
"""A search tries that many moves, of those rated within that much of the best."""
A_PLAN, A_SPACE = 0.15, 0.04
"""The work of beginning a plan, and of looking for something to do in one space."""


class Plan:
    """What one character could make of a turn. It walks the character about a copy of the state."""

    def __init__(self, state: State, character: int) -> None:
        spend(A_PLAN)
        self._state = state.copy()
        self._actor = actor = self._state.figures[character]
        self.ground = Ground(self._state, actor)
        self.pace = 0 if "hitches" in actor.card.has else 1 + movement.gallops(state, actor)
        self._verbs = [
            verb
            for verb in WORTH_A_JOURNEY
            if ACTIONS[verb].suits(actor.card) and (actor.magic or not ACTIONS[verb].spell)
        ]
        self.outlook = functools.cache(self._outlook)
        self._standing = functools.cache(self.ground.of)
        self._deed = functools.cache(self._best_deed)
        self._exits = functools.cache(self._easy_exits)

    def _outlook(self, space: int, steps: int, action: bool) -> float:
        """The best that can come of being there, with that many steps and perhaps the action."""
        best = self._standing(space)
        if action:
            best = self._deed(space) + self.outlook(space, steps >= max(self.pace, 1), False)
        for onward in self._exits(space) if steps else ():
            best = max(best, self.outlook(onward, steps - 1, action) - EFFORT)
        return best

    def _best_deed(self, space: int) -> float:
        spend(A_SPACE)
        state, actor = self._state, self._actor
        movement.stand(state, actor, space)
        scene, best = Scene(state, actor), 0.0
        for verb in self._verbs:
            if targets := ACTIONS[verb].targets(scene):
                for target in (0,) if targets is True else targets:
                    best = max(best, expected(state, actor, verb, target))
        return best

    def _easy_exits(self, space: int) -> list[int]:
        state, actor = self._state, self._actor
        movement.stand(state, actor, space)
        borders = state.pack.board.borders[space]
        return [s for s in movement.exits(state, actor) if movement.is_level(actor, borders[s])]


def choose(state: State, moves: list[Move], random: Random) -> Move:
    if isinstance(state.stack[-1], Activation):
        return _activate(state, moves, random)
    return _best(moves, _rates(state, moves), random)


def shortlist(state: State, moves: list[Move]) -> list[Move]:
    rates = dict(zip(moves, _rates(state, moves), strict=True))
    best = sorted(moves, key=lambda move: -rates[move])[:SHORTLIST]
    return [move for move in best if rates[move] >= rates[best[0]] - CLOSE_CALL]


def _rates(state: State, moves: list[Move]) -> list[float]:
    asked, side = state.stack[-1], moves[0].seat % 2
    if isinstance(asked, Activation):
        actor = state.figures[state.turn.character]
        plan = Plan(state, actor.id)
        rates = [_rate(state, actor, plan, move.choice) for move in moves]
    elif isinstance(asked, Deploy):
        plan = Plan(state, asked.character)
        rates = [plan.outlook(move.choice.index, min(plan.pace, 1), True) for move in moves]
    elif isinstance(asked, Send):
        figure = state.figures[asked.character]
        ground, sign = Ground(state, figure), 1 if figure.side == side else -1
        rates = [sign * ground.of(move.choice.index) for move in moves]
    elif isinstance(asked, Evade):  # A hostage is a shield, and is kept.
        rates = [float(("release", "stand", "hide").index(move.verb)) for move in moves]
    elif isinstance(asked, Levy):
        spare = state.figures[asked.lender].helpers - 1
        rates = [-abs(move.choice.index - spare) - (move.choice.index > spare) for move in moves]
    else:
        rates = [_rate_answer(state, side, move.choice) for move in moves]
    return rates


def _best(moves: list[Move], rates: list[float], random: Random) -> Move:
    shaken = [rate + WHIM * random.random() for rate in rates]
    return moves[shaken.index(max(shaken))]


def _rate_answer(state: State, side: int, choice: Choice) -> float:
    match choice.verb:
        case "play" | "keep":
            return _urgency(state, state.figures[choice.index])
        case "return":
            return -_urgency(state, state.figures[choice.index])
        case "next":
            grail = state.pack.quests[choice.index].kind == "Grail"
            return 1 if grail == (side == LOYAL) else -1
        case "ride" | "release" | "take-boon":
            return 1
    return 0


def _urgency(state: State, figure: Figure) -> float:
    crowd = state.crowd(figure.space) if figure.standing else []
    quarry = max((worth(each) for each in crowd if each.side == 1 - figure.side), default=0)
    return worth(figure) + quarry * might(state, figure) / 5


def _activate(state: State, moves: list[Move], random: Random) -> Move:
    actor = state.figures[state.turn.character]
    plan = Plan(state, actor.id)
    best = _best(moves, [_rate(state, actor, plan, move.choice) for move in moves], random)
    return next((move for move in moves if _prepares(state, actor, plan, move, best)), best)


def _rate(state: State, actor: Figure, plan: Plan, choice: Choice) -> float:
    turn, here, target = state.turn, actor.space, choice.index
    if choice.verb == "end":
        return plan.outlook(here, 0, False) + 2 * WHIM
    if choice.verb in ACTIONS:
        deed = expected(state, actor, choice.verb, target)
        return deed + plan.outlook(here, plan.pace * turn.moves, False) if deed > 0 else NEVER
    if choice.verb == "move":
        steps = plan.pace * turn.moves + turn.gallops
        if steps and movement.is_level(actor, state.pack.board.borders[here][target]):
            return plan.outlook(target, steps - 1, turn.actions > 0) - EFFORT
        return plan.outlook(target, 0, False) - EFFORT
    return NEVER


def _prepares(state: State, actor: Figure, plan: Plan, free: Move, best: Move) -> bool:
    """Whether a free move should come before the best one."""
    verb, target = best.verb, best.choice.index
    if free.verb == "declare":
        space = target if verb == "move" else actor.space
        return worth(actor) < 10 and "lady" not in actor.card.has and plan.ground.claim(space) > 0
    if free.verb == "give":
        heir = state.figures[free.choice.index]
        return "Grail" not in actor.items and might(state, heir) > might(state, actor)
    if free.verb not in ("assist", "boon") or verb not in ACTIONS:
        return False
    bonus, cost = state.pack.limits.boon, A_BOON
    if free.verb == "assist":
        foes = [state.figures[target]] if ACTIONS[verb].kind == "character" else []
        bonus = rolls.assistance(state.figures[free.choice.index], actor, verb, foes)
        cost = AN_ASSIST
    return expected(state, actor, verb, target, bonus) - expected(state, actor, verb, target) > cost
