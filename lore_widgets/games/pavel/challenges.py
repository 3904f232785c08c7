"""What attempts, Friend Challenges and group missions share: spending, winning and failing."""

import functools

from lore_widgets.core.log import NOTE
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Poll, Step
from lore_widgets.core.words import count, listed
from lore_widgets.games.pavel.cards import MissionCard
from lore_widgets.games.pavel.deck import discard_unwon, put_away
from lore_widgets.games.pavel.state import Effort, Hero, Mission, Outcome, State
from lore_widgets.games.pavel.terms import STATS, Contest

AFFINITY = 3
COURAGE = 3
REFUND = 2


def affinity(state: State, seat: int, card: MissionCard) -> int:
    return AFFINITY if state.heroes[seat].soul in card.affinities else 0


def _open_bonus(hero: Hero, mission: Mission, seat: int, points: int) -> int:
    """What everyone can see being added to a hero's points."""
    group = mission.card.group
    courage = COURAGE if not group and mission.members[:1] == (seat,) else 0
    return courage + hero.ability.bonus(points, group)


def bonus(state: State, seat: int, points: int) -> int:
    """All that would be added to these points."""
    hero, mission = state.heroes[seat], state.current
    return _open_bonus(hero, mission, seat, points) + affinity(state, seat, mission.card)


@functools.lru_cache(maxsize=1024)
def amounts(verb: str, stat: int, most: int) -> list[Choice]:
    """A choice for each number of points from 0."""
    word = "Attempt with" if verb == "attempt" else "Put in"
    return [
        Choice(verb, f"{word} {points} {STATS[stat]}", f"points:{points}", points)
        for points in range(most + 1)
    ]


def spend(state: State, mission: Mission, seat: int, points: int) -> tuple[Effort, int]:
    """What everyone sees, and the total that only the rules do."""
    hero, stat = state.heroes[seat], mission.stat_of(seat)
    extra = _open_bonus(hero, mission, seat, points)
    hero.stats[stat] -= points
    state.revealed = True
    plus = f", with a bonus of {extra}" if extra else ""
    state.say("attempt", seat, f"spends {points} {STATS[stat]}{plus}")
    if secret := affinity(state, seat, mission.card):
        state.whisper("affinity", seat, f"Your Soul-Type adds {secret}.")
    return Effort(seat, stat, points, extra), points + extra + secret


def win(state: State, effort: Effort, glory: int, refund: int = REFUND) -> Effort:
    hero = state.heroes[effort.seat]
    doubled = ", doubled" if hero.doubled else ""
    if doubled:
        glory, hero.doubled = glory * 2, False
    hero.glory += glory
    state.say("win", effort.seat, f"wins {glory} Glory{doubled}")
    if back := min(refund, effort.points):
        hero.stats[effort.stat] += back
        state.say(NOTE, effort.seat, f"gets {back} {STATS[effort.stat]} back")
    return Effort(effort.seat, effort.stat, effort.points, effort.bonus, True, glory)


def fail(state: State, effort: Effort) -> Effort:
    state.heroes[effort.seat].lost = (effort.stat, effort.points)
    state.say("fail", effort.seat, "fails")
    return effort


def show(
    state: State,
    contest: Contest,
    efforts: tuple[Effort, ...],
    gamble: int | None = None,
    pending: bool = False,
) -> None:
    number = state.outcome.number + 1 if state.outcome else 1
    state.outcome = Outcome(number, contest, state.current.card, efforts, gamble, pending)


def conclude(
    state: State, contest: Contest, efforts: tuple[Effort, ...], gamble: int | None = None
) -> None:
    """All Glory is paid by now. Abilities answer next, hero by hero."""
    show(state, contest, efforts, gamble)
    won = False
    for effort in reversed(efforts):
        won |= effort.won
        state.stack.append(Aftermath(effort, contest))
    if won:
        put_away(state)
    elif contest != "attempt":
        discard_unwon(state, all_tried=len(efforts) == len(state.left_of_reader()))
    state.challenger = None


class Aftermath(Step, frozen=True):
    effort: Effort
    contest: Contest

    def run(self, state: State) -> None:
        effort, heroes = self.effort, state.heroes
        own = effort.seat
        for seat, ability in state.listeners["on_rival"]:
            if seat != own:
                ability.on_rival(state, seat, effort)
        if effort.won:
            heroes[own].ability.on_win(state, own, self.contest)
        else:
            heroes[own].ability.on_fail(state, own)


def meditate(state: State, seat: int) -> None:
    """The hero sits this mission out, if their turn at it is not already over."""
    hero, mission = state.heroes[seat], state.current
    hero.meditations -= 1
    state.say("meditate", seat, f"meditates, with {count(hero.meditations, 'Meditation')} left")
    if seat == state.challenger:
        state.challenger = None
        mission.passed += ((seat, None),)
    elif seat in mission.queue:
        mission.queue.remove(seat)
        mission.passed += ((seat, None),)
    hero.ability.on_meditate(state, seat)


def enlist(state: State, seats: tuple[int, ...]) -> None:
    for seat, ability in state.listeners["on_enlist"]:
        if seat in seats:
            ability.on_enlist(state, seat)


class Bid(Poll, frozen=True):
    """Sealed: no stat changes until the last is in."""

    private = apart = True

    def prompt(self, state: State) -> str:
        heroes = listed(state.names[seat] for seat in state.current.members)
        return f"A Friend Challenge: {heroes} each make a sealed bid."

    def choices(self, state: State, seat: int) -> list[Choice]:
        mission = state.current
        stat = mission.stat_of(seat)
        offers = amounts("bid", stat, state.heroes[seat].stats[stat])
        return (offers[1:] or offers) if seat in mission.drafted else offers

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        reasons = {"points": too_many(state, seat)}
        if seat in state.current.drafted:
            reasons["points:0"] = "Ancient Roots hold you: you must put in at least 1."
        return reasons

    def answer(self, state: State, seat: int, choice: Choice) -> None:
        state.current.bids[seat] = choice.index
        state.say("bid", seat, "seals a bid")


def too_many(state: State, seat: int) -> str:
    stat = state.current.stat_of(seat)
    return f"You have {state.heroes[seat].stats[stat]} {STATS[stat]} to spend."


def open_bids(state: State) -> list[tuple[Effort, int]]:
    mission = state.current
    bids, mission.bids = mission.bids, {}
    return [spend(state, mission, seat, bids[seat]) for seat in mission.members]
