"""What the active character spends its moves and actions on crossing."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.realm import combat, guide, movement
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NOBODY


def steps(state: State, actor: Figure) -> list[Choice]:
    turn = state.turn
    means = turn.moves + turn.actions or min(turn.gallops, 1)
    if not means or "hitches" in actor.card.has:
        return []
    choices = offers(state.pack, "move", "Move to {}", "space")
    return [
        choices[space]
        for space, terrain in state.pack.board.borders[actor.space].items()
        if movement.cost(state, actor, terrain) <= means
        and not movement.barrier(state, actor, space)
    ]


def too_far(state: State, actor: Figure, terrain: str) -> str:
    if "hitches" in actor.card.has:
        return f"{actor} travels only by hitching a ride."
    if (cost := movement.cost(state, actor, terrain)) == 1:
        return f"{actor.does('has')} no move left."
    return f"A {terrain} border takes {guide.toll(state.pack.limits, cost)}."


def march(state: State, actor: Figure, space: int) -> None:
    turn = state.turn
    cost = movement.cost(state, actor, state.pack.board.borders[actor.space][space])
    if cost == 1 and turn.gallops:
        turn.gallops -= 1
    else:
        moves = min(cost, turn.moves)
        turn.moves -= moves
        turn.gallops = movement.gallops(state, actor) if cost == 1 else 0
        for _ in range(cost - moves):
            spend_action(state, actor)
    turn.assistant = NOBODY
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
