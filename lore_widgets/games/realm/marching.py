"""What the active character spends its moves and actions on crossing."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.realm import combat, guide, movement
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State, Turn
from lore_widgets.games.realm.terms import NOBODY


def steps(state: State, actor: Figure) -> list[Choice]:
    choices = offers(state.pack, "move", "Move to {}", "space")
    return [choices[space] for space in _in_reach(state, actor, state.turn)]


def _in_reach(state: State, actor: Figure, turn: Turn) -> list[int]:
    means, costs = turn.moves + turn.actions, state.pack.limits.costs
    if not (means or turn.gallops) or "hitches" in actor.card.has:
        return []
    return [
        space
        for space, terrain in state.pack.board.borders[actor.space].items()
        if (costs[terrain] <= means or movement.is_level(actor, terrain))
        and not movement.barrier(state, actor, space)
    ]


def reach(state: State, actor: Figure) -> dict[int, int]:
    """Each space that it could get to this turn, and the actions that would take.

    That is by the direct step where there is one, and otherwise by the cheapest way round.
    """
    start, found = state.turn, {actor.space: 0}
    seen, journeys = set(), [(actor, start)]
    for walker, turn in journeys:
        for space in _in_reach(state, walker, turn):
            after = replace(turn)
            after.actions -= _pay(state, walker, after, space)
            if (stage := (space, after.moves, after.actions, after.gallops)) not in seen:
                seen.add(stage)
                found[space] = min(found.get(space, start.actions), start.actions - after.actions)
                journeys.append((replace(walker, space=space), after))
    del found[actor.space]
    direct = _in_reach(state, actor, start)
    return found | {space: _pay(state, actor, replace(start), space) for space in direct}


def _pay(state: State, actor: Figure, turn: Turn, space: int) -> int:
    """Spend a gallop or moves on a border. What is left is owed in actions."""
    terrain = state.pack.board.borders[actor.space][space]
    cost, level = movement.cost(state, actor, terrain), movement.is_level(actor, terrain)
    if level and turn.gallops:
        turn.gallops -= 1
        return 0
    moves = min(cost, turn.moves)
    turn.moves -= moves
    turn.gallops = movement.gallops(state, actor) if level and moves else 0
    return cost - moves


def too_far(state: State, actor: Figure, terrain: str) -> str:
    if "hitches" in actor.card.has:
        return f"{actor} travels only by hitching a ride."
    if (cost := movement.cost(state, actor, terrain)) == 1:
        return f"{actor.does('has')} no move left."
    return f"A {terrain} border takes {guide.toll(state.pack.limits, cost)}."


def march(state: State, actor: Figure, space: int) -> None:
    for _ in range(_pay(state, actor, state.turn, space)):
        spend_action(state, actor)
    state.turn.assistant = NOBODY
    state.tell_of("move", actor, f"moves to {state.place(space)}")
    movement.arrive(state, actor, space)


def spend_action(state: State, actor: Figure) -> None:
    state.turn.actions -= 1
    state.turn.gallops = 0
    if actor.harried and actor.hunter != NOBODY:
        state.push(Maul(actor.id))


class Maul(Step, frozen=True):
    """The attack of a Beast that pursues."""

    quarry: int

    def run(self, state: State) -> None:
        quarry = state.figures[self.quarry]
        if quarry.hunter != NOBODY:
            movement.stand(state, hunter := state.figures[quarry.hunter], quarry.space)
            combat.pounce(state, hunter, quarry)
