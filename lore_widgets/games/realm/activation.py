"""The active character's move and action, in either order, and what it may do for free."""

import functools
from typing import NamedTuple

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step

# Nothing calls into these three, but an action is on offer only once it is defined.
from lore_widgets.games.realm import (  # noqa: F401
    actions,
    combat,
    gifts,
    hostages,
    movement,
    quests,
    spells,
    treachery,
    victory,
    vignettes,
)
from lore_widgets.games.realm.action import ACTIONS, Action, Scene
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NOBODY

BOON = Choice("boon", "Stake a boon: +1")
APPEAR = Choice("appear", "Become visible")
DECLARE = Choice("declare", "Declare for the Usurpers")
END = Choice("end", "End the turn")

Offer = tuple[Action, tuple[Choice, ...]]


class _Repertoire(NamedTuple):
    alone: tuple[Offer, ...]
    among_foes: tuple[Offer, ...]


@functools.lru_cache(maxsize=1024)
def _repertoire(pack: Pack, character: int, casts: bool) -> _Repertoire:
    suited = tuple(
        (action, offers(pack, verb, action.label, action.kind))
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
        if turn.move or turn.action or turn.gallop or actor.hostages or actor.items:
            state.push(Activation(turn.seat))


PROCEED = Proceed()


class Activation(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        turn = state.turn
        left = ["move"] * (turn.move or turn.gallop) + ["act"] * turn.action
        return f"{state.figures[turn.character]} may {' and '.join(left) or 'end the turn'}."

    def choices(self, state: State) -> list[Choice]:
        turn, pack = state.turn, state.pack
        actor = state.figures[turn.character]
        choices = _steps(state, actor)
        if turn.action:
            scene = Scene(state, actor)
            repertoire = _repertoire(pack, actor.id, actor.magic > 0)
            for action, offered in repertoire.among_foes if scene.foes else repertoire.alone:
                if targets := action.targets(scene):
                    choices += offered if targets is True else [offered[each] for each in targets]
            if turn.boons < actor.boons + scene.team.boons:
                choices.append(BOON)
            if turn.assistant == NOBODY:
                choices += _assists(state, actor)
        if actor.hostages or actor.items:
            choices += _handovers(state, actor)
        if choices:
            choices += [APPEAR] * actor.invisible + [DECLARE] * (not actor.revealed) + [END]
        return choices

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        turn = state.turn
        actor = state.figures[turn.character]
        reasons = {
            "card": "You play one card a turn.",
            "space": f"{actor} moves one border at a time.",
            "character": f"{actor} can do nothing with that character from here."
            if turn.action
            else f"{actor} has used this turn's action.",
        }
        for space, terrain in state.pack.board.borders[actor.space].items():
            reasons[f"space:{space}"] = movement.barrier(state, actor, space) or (
                f"{actor} travels only by hitching a ride."
                if "hitches" in actor.card.has
                else f"{actor} has no move left."
                if movement.is_easy(actor, terrain)
                else f"A {terrain} border takes both the move and the action."
            )
        for other in state.crowd(actor.space):
            if other.side != actor.side and (why := treachery.protection(state, actor, other)):
                reasons[f"character:{other.id}"] = f"{other} {why}."
        return reasons

    def answer(self, state: State, choice: Choice) -> None:
        verb, turn = choice.verb, state.turn
        if verb == "end":
            return
        actor = state.figures[turn.character]
        state.push(PROCEED)
        if verb == "move":
            _move(state, actor, choice.index)
        elif verb in ACTIONS:
            act(state, actor, ACTIONS[verb], choice.index)
        else:
            _do_freely(state, actor, choice)


def act(state: State, actor: Figure, action: Action, target: int) -> None:
    _spend_action(state, actor)
    victim = state.figures[target] if action.kind == "character" else None
    whom = state.place(target) if action.kind == "space" else victim
    state.tell(action.verb, f"{actor} {action.deed.format(whom)}.")
    if action.is_hostile(state, actor, target):
        treachery.act_openly(state, actor, victim)
    action.perform(state, actor, target)


def _spend_action(state: State, actor: Figure) -> None:
    state.turn.action = state.turn.gallop = False
    if actor.harried and actor.hunter != NOBODY:
        state.push(Maul(actor.id))


class Maul(Step, frozen=True):
    quarry: int

    def run(self, state: State) -> None:
        quarry = state.figures[self.quarry]
        if quarry.hunter != NOBODY:
            movement.stand(state, hunter := state.figures[quarry.hunter], quarry.space)
            combat.pounce(state, hunter, quarry)


def _steps(state: State, actor: Figure) -> list[Choice]:
    turn = state.turn
    if not (turn.move or turn.action or turn.gallop) or "hitches" in actor.card.has:
        return []
    choices, fresh = offers(state.pack, "move", "Move to {}", "space"), turn.move and turn.action
    return [
        choices[space]
        for space, terrain in state.pack.board.borders[actor.space].items()
        if (fresh or movement.is_easy(actor, terrain)) and not movement.barrier(state, actor, space)
    ]


def _move(state: State, actor: Figure, space: int) -> None:
    turn = state.turn
    if not movement.is_easy(actor, state.pack.board.borders[actor.space][space]):
        turn.move = False
        _spend_action(state, actor)
    elif turn.gallop:
        turn.gallop = False
    elif turn.move:
        turn.move, turn.gallop = False, actor.card.mounted and not actor.helpers
    else:
        _spend_action(state, actor)
    if beloved := vignettes.longed_for(state, actor):
        turn.drew_near |= bool(movement.nearer(state, [space], actor.space, beloved.space))
    turn.assistant = NOBODY
    state.tell("move", f"{actor} moves to {state.place(space)}.")
    movement.arrive(state, actor, space)


def _assists(state: State, actor: Figure) -> list[Choice]:
    """Allies in the space, whether or not their cards are in a hand, and casters next to it."""
    found = []
    figures, sites, here = state.figures, state.sites, actor.space
    for space in state.pack.board.around[here]:
        for each in sites[space].crowd:
            ally = figures[each]
            near = ally.side == actor.side and (ally.magic or space == here)
            if near and _is_willing(ally, actor):
                found.append(offers(state.pack, "assist", "Have {} assist", "character")[each])
    return found


def _is_willing(ally: Figure, actor: Figure) -> bool:
    has = ally.card.has
    if ally is actor or ally.assisted or ally.asleep or "beast" in has:
        return False
    if "shuns humans" in has and actor.card.archetype not in ("fay", "beast", "legendary"):
        return False
    return has.get("assists only", actor.card.name) == actor.card.name


def _handovers(state: State, actor: Figure) -> list[Choice]:
    release = offers(state.pack, "release", "Release {}", "character")
    give = offers(state.pack, "give", f"Give {quests.treasures(actor.items)} to {{}}", "character")
    return [release[each] for each in actor.hostages] + [
        give[ally.id]
        for ally in state.crowd(actor.space)
        if actor.items and ally is not actor and ally.side == actor.side and quests.carries(ally)
    ]


def _do_freely(state: State, actor: Figure, choice: Choice) -> None:
    other = state.figures[choice.index]
    match choice.verb:
        case "boon":
            state.turn.boons += 1
        case "assist":
            state.turn.assistant = other.id
        case "release":
            hostages.free(state, other, None)
        case "give":
            state.tell("item", f"{actor} gives {quests.treasures(actor.items)} to {other}.")
            other.items, actor.items = other.items + actor.items, ()
            victory.check_grail(state, other)
        case "appear":
            actor.invisible = False
        case "declare":
            treachery.reveal(state, actor)
