"""The active character's move and action, in either order."""

import functools
from typing import NamedTuple

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step

# Nothing here calls actions, gifts or spells, but an action is on offer only once it is defined.
from lore_widgets.games.realm import (  # noqa: F401
    actions,
    free_deeds,
    gifts,
    marching,
    movement,
    quests,
    spells,
    treachery,
    vignettes,
)
from lore_widgets.games.realm.action import ACTIONS, Action, Scene
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.state import Figure, State

END = Choice("end", "End the turn")

Offer = tuple[Action, tuple[Choice, ...]]


class _Repertoire(NamedTuple):
    alone: tuple[Offer, ...]
    among_foes: tuple[Offer, ...]


@functools.lru_cache(maxsize=1024)
def _repertoire(pack: Pack, character: int, casts: bool) -> _Repertoire:
    suited = tuple(
        (action, offers(pack, verb, action.label_in(pack), action.kind))
        for verb, action in sorted(ACTIONS.items(), key=lambda item: (item[1].spell, item[0]))
        if action.suits(pack.characters[character]) and (casts or not action.spell)
    )
    return _Repertoire(tuple(offer for offer in suited if not offer[0].needs_foe), suited)


class Proceed(Step, frozen=True):
    """Settle who has met whom, then ask the active character for more, if it has more to do."""

    def run(self, state: State) -> None:
        if meeting := vignettes.next_meeting(state):
            state.push(meeting, self)
            return
        turn = state.turn
        actor = state.figures[turn.character]
        if not actor.standing or (actor.side != turn.seat % 2 and "fay" not in actor.card.has):
            return
        if state.sites[actor.space].items:
            quests.pick_up(state, actor)
        if turn.moves or turn.actions or turn.gallops or actor.hostages or actor.items:
            state.push(Activation(turn.seat))


PROCEED = Proceed()


class Activation(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        turn = state.turn
        left = ["move"] * bool(turn.moves or turn.gallops) + ["act"] * bool(turn.actions)
        return f"{state.figures[turn.character]} may {' and '.join(left) or 'end the turn'}."

    def choices(self, state: State) -> list[Choice]:
        turn, pack = state.turn, state.pack
        actor = state.figures[turn.character]
        choices = marching.steps(state, actor)
        if turn.actions:
            scene = Scene(state, actor)
            repertoire = _repertoire(pack, actor.id, actor.magic > 0)
            for action, offered in repertoire.among_foes if scene.foes else repertoire.alone:
                if (targets := action.targets(scene)) is True:
                    choices += offered
                elif targets:
                    for target in targets:
                        choices.append(offered[target])
            choices += free_deeds.aids(state, actor)
        if actor.hostages or actor.items:
            choices += free_deeds.handovers(state, actor)
        if choices:
            choices += free_deeds.asides(state, actor)
            choices.append(END)
        return choices

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        turn = state.turn
        actor = state.figures[turn.character]
        reasons = {
            "card": "You play one card a turn.",
            "space": f"{actor.does('moves')} one border at a time.",
            "character": f"{actor} can do nothing with that character from here."
            if turn.actions
            else f"{actor.does('has')} used this turn's action.",
        }
        for space, terrain in state.pack.board.borders[actor.space].items():
            why = movement.barrier(state, actor, space) or marching.too_far(state, actor, terrain)
            reasons[f"space:{space}"] = reasons[f"move space:{space}"] = why
        for other in state.crowd(actor.space):
            if other.side != actor.side and (safe := treachery.protection(state, actor, other)):
                reasons[f"character:{other.id}"] = f"{other.does(safe)}."
        return reasons

    def answer(self, state: State, choice: Choice) -> None:
        verb, turn = choice.verb, state.turn
        if verb == "end":
            return
        actor = state.figures[turn.character]
        state.push(PROCEED)
        if verb == "move":
            marching.march(state, actor, choice.index)
        elif verb in ACTIONS:
            act(state, actor, ACTIONS[verb], choice.index)
        else:
            free_deeds.do(state, actor, choice)


def act(state: State, actor: Figure, action: Action, target: int) -> None:
    marching.spend_action(state, actor)
    victim = action.victim(state, actor, target)
    whom = state.place(target) if action.kind == "space" else victim
    state.tell_of(action.verb, actor, action.deed.format(whom))
    if action.is_hostile(state, actor, target):
        treachery.act_openly(state, actor, victim)
    action.perform(state, actor, target)
