"""Attacks, and what a hit does to Ladies, captors and skittish Beasts."""

from collections.abc import Sequence
from typing import Literal

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.core.words import count
from lore_widgets.games.realm import hiding, hostages, movement, rolls, wounds
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State

Manner = Literal["attack", "capture", "shoot", "blast"]


def may_attack(attacker: Figure, target: Figure) -> bool:
    mine, theirs = attacker.card.has, target.card.has
    if mine.get("spares") == target.card.name or ("giant" in mine and "tiny" in theirs):
        return False
    return not ("knight" in mine and "lady" in theirs) or hostages.may_hold(attacker, target)


def defender(state: State, target: Figure) -> Figure:
    """Who meets an attack on the target."""
    if "lady" in target.card.has:
        for other in state.crowd(target.space):
            if "guardian" in other.card.has and other.side == target.side:
                return other
    return target


def trial(state: State, attacker: Figure, target: Figure, manner: Manner) -> Trial | Certainty:
    target = defender(state, target)
    if "lady" in target.card.has and "knight" not in attacker.card.has and manner != "capture":
        return Certainty(f"{target} cannot survive it", "deaths")
    extra = [("Range", -1)] if manner == "shoot" else []
    return rolls.trial(state, "blast" if manner == "blast" else "attack", attacker, [target], extra)


def attack(state: State, attacker: Figure, target: Figure, manner: Manner) -> None:
    """A defender who could hide is asked first."""
    target = defender(state, target)
    target.asleep = False
    if attacker.space == target.space and hiding.refuges(state, target):
        state.push(Evade(state.seat_for(target, target.side), attacker.id, target.id, manner))
    else:
        state.push(Strike(attacker.id, target.id, manner))


def pounce(state: State, beast: Figure, prey: Figure) -> None:
    """An aggressive Beast's attack, from which there is no hiding but by magic."""
    if prey.invisible:
        state.tell("attack", f"{beast} cannot see {prey}.")
        return
    state.tell("attack", f"{beast} attacks {prey}.")
    manner: Manner = "capture" if "abductor" in beast.card.has else "attack"
    state.push(Strike(beast.id, prey.id, manner))


class Strike(Step, frozen=True):
    attacker: int
    target: int
    manner: Manner

    def run(self, state: State) -> None:
        attacker, target = state.figures[self.attacker], state.figures[self.target]
        if not (attacker.standing and target.standing):
            return
        target = defender(state, target)
        blow = trial(state, attacker, target, self.manner)
        if isinstance(blow, Certainty):
            wounds.remove(state, target, "dead", "killed", attacker)
        else:
            land(state, attacker, target, rolls.roll(state, blow)[0])


def volley(state: State, caster: Figure, targets: Sequence[Figure]) -> Trial | Certainty:
    """One roll against several defenders. The Ladies among them do not roll."""
    rolling = [each for each in targets if "lady" not in each.card.has]
    if not rolling:
        return Certainty("No Lady can survive it", "deaths")
    extra = [("Spread", 1 - len(targets)), ("Range", -(targets[0].space != caster.space))]
    return rolls.trial(state, "fireball", caster, rolling, extra)


def land(state: State, attacker: Figure, target: Figure, hits: int) -> None:
    has, target.asleep = target.card.has, False
    seizes = "kidnaps" in attacker.card.has or "lady" in has
    if hits and seizes and hostages.may_hold(attacker, target):
        hostages.capture(state, attacker, target)
    elif hits and target.hostages and "kidnaps" in has:
        _ransom(state, attacker, target, hits)
    else:
        if hits and _shielded(state, attacker, target):
            hits -= 1
        wounds.wound(state, target, hits, attacker)
        if "skittish" in has and target.standing:
            movement.bolt(state, target, attacker)


def _shielded(state: State, attacker: Figure, captor: Figure) -> bool:
    """The first wound of each attack strikes a hostage."""
    if captor.hostages:
        wounds.wound(state, state.figures[captor.hostages[0]], 1, attacker)
        return True
    if captor.companions and "seizes" in captor.card.has:
        captor.companions -= 1
        state.tell("wound", f"The blow kills the maiden that {captor} holds.")
        return True
    return False


def _ransom(state: State, attacker: Figure, captor: Figure, hits: int) -> None:
    """With no player to choose, hostages go before wounds."""
    seat = state.controller(captor)
    if seat is not None and hits and captor.hostages:
        state.push(Ransom(seat, attacker.id, captor.id, hits))
        return
    freed = captor.hostages[:hits]
    for hostage in freed:
        hostages.free(state, state.figures[hostage], attacker)
    wounds.wound(state, captor, hits - len(freed), attacker)


class Ransom(Decision, frozen=True):
    attacker: int
    captor: int
    hits: int

    def prompt(self, state: State) -> str:
        captor = state.figures[self.captor]
        return f"{captor} faces {count(self.hits, 'wound')}. Each hostage freed cancels one."

    def choices(self, state: State) -> list[Choice]:
        release = offers(state.pack, "release", "Release {}", "character")
        suffer = Choice("suffer", f"Suffer {count(self.hits, 'wound')}")
        return [*(release[each] for each in state.figures[self.captor].hostages), suffer]

    def answer(self, state: State, choice: Choice) -> None:
        attacker, captor = state.figures[self.attacker], state.figures[self.captor]
        if choice.verb == "suffer":
            wounds.wound(state, captor, self.hits, attacker)
        else:
            hostages.free(state, state.figures[choice.index], attacker)
            _ransom(state, attacker, captor, self.hits - 1)


class Evade(Decision, frozen=True):
    attacker: int
    target: int
    manner: Manner

    def prompt(self, state: State) -> str:
        return f"{state.figures[self.attacker]} falls on {state.figures[self.target]}."

    def choices(self, state: State) -> list[Choice]:
        return [Choice("stand", "Stand"), Choice("hide", "Try to hide")]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "stand" or not hiding.hide(state, self.seat, state.figures[self.target]):
            state.push(Strike(self.attacker, self.target, self.manner))
