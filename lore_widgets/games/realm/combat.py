"""Attacks, and what a hit does to Ladies, captors and skittish Beasts."""

from collections.abc import Iterator, Sequence
from typing import Literal

from lore_widgets.core.log import NOTE
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.core.words import count
from lore_widgets.games.realm import hiding, hostages, movement, rolls, treachery, wounds
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NEUTRAL, NOBODY

Manner = Literal["attack", "capture", "shoot", "blast", "drain", "pounce", "fireball"]
STAND, HIDE = Choice("stand", "Stand"), Choice("hide", "Try to hide")


def may_attack(state: State, attacker: Figure, target: Figure) -> bool:
    """A knight may attack a Lady only to capture her, or to meet her guardian."""
    mine, theirs = attacker.card.has, target.card.has
    if mine.get("spares") == target.card.name or ("giant" in mine and "tiny" in theirs):
        return False
    if "knight" in mine and "lady" in theirs and defender(state, target) is target:
        return hostages.may_hold(state, attacker, target)
    return not _is_harmless(state, attacker, defender(state, target))


def _is_harmless(state: State, attacker: Figure, target: Figure) -> bool:
    """A kidnapper's hit never wounds, even one whom he cannot hold."""
    kidnaps = "kidnaps" in attacker.card.has and state.revision >= 2
    return kidnaps and not hostages.may_hold(state, attacker, target)


def defender(state: State, target: Figure) -> Figure:
    """Who meets an attack on the target."""
    if "lady" in target.card.has:
        for other in state.crowd(target.space):
            if "guardian" in other.card.has and other.side == target.side and not other.invisible:
                return other
    return target


def trial(state: State, attacker: Figure, target: Figure, manner: Manner) -> Trial | Certainty:
    if manner == "fireball":
        return _share_of_volley(state, attacker, target)
    target = defender(state, target)
    captures = _captures(state, attacker, target)
    spared = captures and ("knight" in attacker.card.has or manner in ("capture", "pounce"))
    if "lady" in target.card.has and not spared and manner != "drain":
        return Certainty(f"{target} cannot survive it", "deaths")
    contest = manner if manner in ("blast", "drain") else "attack"
    blow = rolls.trial(state, contest, attacker, [target], [("Range", -(manner == "shoot"))])
    return blow._replace(unit="hits") if captures or wounds.is_proof(target, attacker) else blow


def caveats(state: State, attacker: Figure, target: Figure) -> Iterator[str]:
    """What the odds of an attack leave unsaid."""
    if (guardian := defender(state, target)) is not target:
        yield f"{guardian} takes the attack."
        target = guardian
    if HIDE in _evasions(state, attacker, target, "attack"):
        yield f"{target} may try to hide first."
    if "knight" in attacker.card.has and _captures(state, attacker, target):
        yield f"A hit takes {target} hostage."
    elif wounds.is_proof(target, attacker):
        yield f"A hit only makes {target} retreat."
    elif target.hostages and "kidnaps" in target.card.has:
        yield f"{target} can free a hostage to cancel each wound."
    elif target.hostages:
        yield f"The first wound strikes {state.figures[target.hostages[0]]}."


def attack(state: State, attacker: Figure, target: Figure, manner: Manner) -> None:
    """A defender who could hide, or let a hostage go, is asked first."""
    target = defender(state, target)
    _wake(state, target)
    if not _warn(state, attacker, target, manner):
        state.push(Strike(attacker.id, target.id, manner))


def _wake(state: State, target: Figure) -> None:
    if target.asleep:
        target.asleep = False
        state.tell_of(NOTE, target, "wakes")


def _warn(state: State, attacker: Figure, target: Figure, manner: Manner) -> bool:
    """Ask the target how it meets the attack. Returns False if it has no choice."""
    if choices := _evasions(state, attacker, target, manner):
        state.push(Evade(state.seat_for(target, target.side), attacker.id, target.id, manner))
    return bool(choices)


def _evasions(state: State, attacker: Figure, target: Figure, manner: Manner) -> list[Choice]:
    sudden = manner in ("pounce", "fireball")
    hides = not sudden and attacker.space == target.space and hiding.refuges(state, target)
    releases = bool(target.hostages) and target.side != NEUTRAL
    if state.revision < 2:
        releases = releases and not sudden and state.controller(target) is not None
    return [HIDE] * bool(hides) + (hostages.releases(state, target) if releases else [])


def pounce(state: State, beast: Figure, prey: Figure) -> None:
    """An aggressive Beast's attack, from which there is no hiding but by magic."""
    if prey.invisible or treachery.is_at_home(state, prey):
        state.tell("attack", f"{beast} cannot {'see' if prey.invisible else 'harm'} {prey}.")
        return
    state.tell_of("attack", beast, f"attacks {prey}")
    if not _warn(state, beast, prey, "pounce"):
        state.push(Strike(beast.id, prey.id, "pounce"))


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


def victims(state: State, caster: Figure, space: int) -> list[Figure]:
    """Whom a Fireball at that space would strike."""
    return [
        each
        for each in state.crowd(space)
        if not treachery.protection(state, caster, each) and defender(state, each) is each
    ]


def fireball(state: State, caster: Figure, space: int, last_asked: int = NOBODY) -> None:
    """The captors among its victims are asked first, in the order of their numbers."""
    targets = victims(state, caster, space)
    for target in sorted(targets, key=lambda each: each.id):
        if target.id > last_asked and _warn(state, caster, target, "fireball"):
            return
    blow = volley(state, caster, targets)
    if isinstance(blow, Trial):
        for (target, _), hits in zip(blow.defences, rolls.roll(state, blow), strict=True):
            if not state.result:
                land(state, caster, target, hits)
    for target in targets:
        if "lady" in target.card.has and target.standing and not state.result:
            wounds.remove(state, target, "dead", "killed", caster)


def _share_of_volley(state: State, caster: Figure, target: Figure) -> Trial | Certainty:
    blow = volley(state, caster, victims(state, caster, target.space))
    if isinstance(blow, Certainty):
        return blow
    return blow._replace(defences=[each for each in blow.defences if each[0] is target])


def volley(state: State, caster: Figure, targets: Sequence[Figure]) -> Trial | Certainty:
    """One roll against several defenders. The Ladies among them do not roll."""
    rolling = [each for each in targets if "lady" not in each.card.has]
    if not rolling:
        return Certainty("No Lady can survive it", "deaths")
    extra = [("Spread", 1 - len(targets)), ("Range", -(targets[0].space != caster.space))]
    return rolls.trial(state, "fireball", caster, rolling, extra)


def land(state: State, attacker: Figure, target: Figure, hits: int) -> None:
    has = target.card.has
    _wake(state, target)
    if _is_harmless(state, attacker, target):
        return
    if hits and _captures(state, attacker, target):
        hostages.capture(state, attacker, target)
    elif hits and target.hostages and "kidnaps" in has:
        _ransom(state, attacker, target, hits)
    else:
        if hits and _shielded(state, attacker, target):
            hits -= 1
        wounds.wound(state, target, hits, attacker)
        if "skittish" in has and target.standing:
            movement.bolt(state, target, attacker)


def _captures(state: State, attacker: Figure, target: Figure) -> bool:
    has = attacker.card.has
    seizes = "kidnaps" in has or (
        "lady" in target.card.has and ("knight" in has or "abductor" in has)
    )
    return seizes and hostages.may_hold(state, attacker, target)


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
        suffer = Choice("suffer", f"Suffer {count(self.hits, 'wound')}")
        return [*hostages.releases(state, state.figures[self.captor]), suffer]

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
        return f"{state.figures[self.attacker].does('falls')} on {state.figures[self.target]}."

    def choices(self, state: State) -> list[Choice]:
        attacker, target = state.figures[self.attacker], state.figures[self.target]
        return [STAND, *_evasions(state, attacker, target, self.manner)]

    def answer(self, state: State, choice: Choice) -> None:
        attacker, target = state.figures[self.attacker], state.figures[self.target]
        if choice.verb == "release":
            hostages.free(state, state.figures[choice.index], None)
            if _warn(state, attacker, target, self.manner):
                return
        elif choice.verb == "hide" and hiding.hide(state, self.seat, target):
            return
        if self.manner == "fireball":
            fireball(state, attacker, target.space, last_asked=target.id)
        else:
            state.push(Strike(self.attacker, self.target, self.manner))
