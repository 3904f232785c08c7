"""Using a power: choosing what it is aimed at, and getting past immunity and the Shield."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.pavel.powers import Ability, Aim, Power
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import STATS

PASS = Choice("pass", "Pass", "pass")
LEAST_TOP_GUESS = 10
_UNAIMED = Aim()
_STAT_CHOICES = [Choice("pick", name, f"stat:{name}", stat) for stat, name in enumerate(STATS)]


def out_of_reach(state: State, seat: int, power: Power, rival: int) -> str:
    """Why the power cannot be aimed at this seat, in words that follow its name."""
    if rival == seat:
        return "is the one using it"
    if state.heroes[rival].ability.immune and isinstance(power, Ability):
        return "is immune to abilities"
    return power.spares(state, seat, rival)


def obstacle(state: State, seat: int, power: Power) -> str:
    """Why the power cannot be used now, if it cannot."""
    if reason := power.obstacle(state, seat):
        return reason
    return no_rival(state, seat, power) if "rival" in power.asks else ""


def no_rival(state: State, seat: int, power: Power) -> str:
    for rival in range(len(state.heroes)):
        if not out_of_reach(state, seat, power, rival):
            return ""
    return f"There is nobody to use {power.name} on."


def strikes(state: State, seat: int, power: Power, rival: int) -> bool:
    """Whether the power gets through to a rival. A Shield that stops it is used up."""
    hero = state.heroes[rival]
    if hero.ability.immune and isinstance(power, Ability):
        state.say("block", rival, f"is immune to {power.name}")
        return False
    if hero.shields:
        hero.shields -= 1
        state.say("block", rival, f"blocks {power.name} with the Shield of Pavel")
        return False
    return True


def use(state: State, seat: int, power: Power, aim: Aim = _UNAIMED) -> None:
    """Ask for whatever is still to be chosen, and then let the power work."""
    for wanted in power.asks:
        if wanted == "rival" and aim.rival < 0:
            return state.push(PickRival(seat, power))
        if wanted == "stat" and aim.stat < 0:
            return state.push(PickStat(seat, power, aim.rival))
        if wanted == "amount" and aim.amount < 0:
            return state.push(PickAmount(seat, power, aim.rival, aim.stat))
    power.expend(state, seat)
    if aim.rival in (-1, seat) or strikes(state, seat, power, aim.rival):
        power.apply(state, seat, aim)
    return None


@functools.lru_cache(maxsize=1024)
def _pick(rival: int, name: str) -> Choice:
    return Choice("pick", name, f"seat:{rival}", rival)


class PickRival(Decision, frozen=True):
    power: Power
    optional: bool = False

    def prompt(self, state: State) -> str:
        return f"{self.power.name}: on whom? {self.power.text}"

    def choices(self, state: State) -> list[Choice]:
        rivals = [
            _pick(rival, name)
            for rival, name in enumerate(state.names)
            if not out_of_reach(state, self.seat, self.power, rival)
        ]
        return [*rivals, PASS] if rivals and self.optional else rivals

    def is_reaction(self, state: State, seat: int) -> bool:
        return self.optional

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        return {
            f"seat:{rival}": f"{name} {reason}."
            for rival, name in enumerate(state.names)
            if (reason := out_of_reach(state, seat, self.power, rival))
        }

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "pick":
            use(state, self.seat, self.power, Aim(choice.index))


class PickStat(Decision, frozen=True):
    power: Power
    rival: int = -1
    optional: bool = False

    def prompt(self, state: State) -> str:
        on = f" on {state.names[self.rival]}" if self.rival >= 0 else ""
        return f"{self.power.name}{on}: which stat? {self.power.text}"

    def choices(self, state: State) -> list[Choice]:
        return [*_STAT_CHOICES, PASS] if self.optional else _STAT_CHOICES

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "pick":
            use(state, self.seat, self.power, Aim(self.rival, choice.index))


class PickAmount(Decision, frozen=True):
    power: Power
    rival: int
    stat: int

    def prompt(self, state: State) -> str:
        return f"{self.power.name}: how much of {state.names[self.rival]}'s {STATS[self.stat]}?"

    def choices(self, state: State) -> list[Choice]:
        most = max(LEAST_TOP_GUESS, state.heroes[self.rival].stats[self.stat])
        name = STATS[self.stat]
        return [Choice("pick", f"{n} {name}", f"points:{n}", n) for n in range(1, most + 1)]

    def answer(self, state: State, choice: Choice) -> None:
        use(state, self.seat, self.power, Aim(self.rival, self.stat, choice.index))


class React(Decision, frozen=True):
    """Asked only on grounds that everyone can see, so being asked gives nothing away."""

    power: Ability
    about: int

    def prompt(self, state: State) -> str:
        return self.power.invitation(state, self.seat, self.about)

    def choices(self, state: State) -> list[Choice]:
        seat, power = self.seat, self.power
        if power.obstacle(state, seat):
            return []
        if self.about != seat and out_of_reach(state, seat, power, self.about):
            return []
        return [Choice("use", f"Use {power.name}", "ability"), PASS]

    def is_reaction(self, state: State, seat: int) -> bool:
        """Not in a challenge or a group that the seat is part of."""
        members = state.mission.members if state.mission else ()
        return seat not in (self.about, state.challenger, *members)

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "use":
            use(state, self.seat, self.power, Aim(self.about))
