"""Placing characters and moving them, by their own will or another's."""

from collections.abc import Iterable

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.realm import treachery, victory
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NOBODY, NOWHERE


def lift(state: State, figure: Figure) -> None:
    """Take it out of its space's crowd."""
    if figure.standing:
        site = state.sites[figure.space]
        site.crowd = tuple([each for each in site.crowd if each != figure.id])
        figure.standing = False


def stand(state: State, figure: Figure, space: int) -> None:
    lift(state, figure)
    figure.space, figure.standing = space, True
    state.sites[space].crowd += (figure.id,)
    for hostage in figure.hostages:
        state.figures[hostage].space = space


def arrive(state: State, figure: Figure, space: int) -> None:
    """Put it in a space, with all that follows from leaving one and entering another."""
    origin, has = figure.space, figure.card.has
    stand(state, figure, space)
    for each in (figure.id, *figure.hostages):
        if (hunter := state.figures[each].hunter) != NOBODY:
            stand(state, state.figures[hunter], space)
    if "hostile" in has and state.pack.board.realm_of[space] != NOWHERE:
        treachery.reveal(state, figure)
    if figure.items:
        victory.check_grail(state, figure)
    for other in state.crowd(origin) if origin != NOWHERE else ():
        rides = "hitches" in other.card.has and other.side == figure.side and not other.asleep
        if rides and (seat := state.controller(other)) is not None:
            state.push(Hitch(seat, other.id, figure.id))
    if "terrifies" in has:
        for other in state.crowd(space):
            if figure.id in other.dreads:
                flee(state, other, figure)


def barrier(state: State, figure: Figure, space: int) -> str | None:
    """Why it cannot cross into an adjacent space."""
    if (state.sites[space].closed or state.sites[figure.space].closed) and not figure.flying:
        return "A closed door is in the way."
    if not _is_in_range(state, figure, space):
        return "It cannot leave its domain or its haunt."
    if figure.hostages and (bound := _bound_hostage(state, figure, space)):
        return f"{bound} cannot be carried there, and must be released first."
    if figure.dreads and _dreads(state, figure, space):
        return "Fear keeps it out."
    if not figure.fleeing:
        return None
    caster = state.figures[figure.flees]
    if caster.standing and nearer(state, [space], figure.space, caster.space):
        return f"Fear keeps it from going any nearer to {caster}."
    return None


def may_be_in(state: State, figure: Figure, space: int) -> bool:
    """What no power can override."""
    if figure.dreads and _dreads(state, figure, space):
        return False
    if figure.hostages and _bound_hostage(state, figure, space):
        return False
    return _is_in_range(state, figure, space)


def _bound_hostage(state: State, captor: Figure, space: int) -> Figure | None:
    """A hostage whose domain or haunt does not reach that space."""
    held = (state.figures[each] for each in captor.hostages)
    return next((each for each in held if not _is_in_range(state, each, space)), None)


def _dreads(state: State, figure: Figure, space: int) -> bool:
    return any(terror in state.sites[space].crowd for terror in figure.dreads)


def _is_in_range(state: State, figure: Figure, space: int) -> bool:
    has = figure.card.has
    if "domain" in has:
        return space in state.pack.board.domains[has["domain"]]
    return "rooted" not in has


def exits(state: State, figure: Figure) -> list[int]:
    neighbours = state.pack.board.borders[figure.space]
    return [space for space in neighbours if not barrier(state, figure, space)]


def is_level(figure: Figure, terrain: str) -> bool:
    """Whether it crosses such a border as a plain one."""
    has = figure.card.has
    return terrain == "plain" or "beast" in has or figure.flying > 0 or has.get("domain") == terrain


def cost(state: State, figure: Figure, terrain: str) -> int:
    """How many moves or actions a border takes."""
    return 1 if is_level(figure, terrain) else state.pack.limits.costs[terrain]


def gallops(state: State, figure: Figure) -> int:
    """The further steps that its mount adds to a move. Helpers go on foot."""
    return state.pack.limits.mount_steps if figure.card.mounted and not figure.helpers else 0


def nearer(state: State, spaces: Iterable[int], start: int, goal: int) -> list[int]:
    distance = state.pack.board.distance[goal]
    return [space for space in spaces if distance[space] < distance[start]]


def send(state: State, seat: int, figure: Figure, spaces: Iterable[int], deed: str) -> None:
    """Have a seat choose where it goes. With nowhere to go, it stays."""
    allowed = tuple(space for space in spaces if may_be_in(state, figure, space))
    if len(allowed) == 1:
        _go(state, figure, allowed[0], deed)
    elif allowed:
        state.push(Send(seat, figure.id, allowed, deed))
    else:
        state.tell_of("move", figure, "has nowhere to go")


def flee(state: State, figure: Figure, terror: Figure) -> None:
    send(state, state.seat_for(figure, terror.side), figure, exits(state, figure), "flees")


def retreat(state: State, figure: Figure) -> None:
    send(state, state.seat_for(figure, figure.side), figure, exits(state, figure), "retreats")


def bolt(state: State, beast: Figure, attacker: Figure) -> None:
    """A skittish retreat: the attacker's opponents choose among the emptiest spaces."""
    sizes = {space: len(state.sites[space].crowd) for space in exits(state, beast)}
    emptiest = [space for space in sizes if sizes[space] == min(sizes.values())]
    send(state, state.speaker(int(attacker.side == LOYAL)), beast, emptiest, "bolts")


def _go(state: State, figure: Figure, space: int, deed: str) -> None:
    state.tell_of("move", figure, f"{deed} to {state.place(space)}")
    arrive(state, figure, space)


class Send(Decision, frozen=True):
    character: int
    spaces: tuple[int, ...]
    deed: str

    def prompt(self, state: State) -> str:
        return f"{state.figures[self.character].does(self.deed)}. Choose where to."

    def choices(self, state: State) -> list[Choice]:
        if not state.figures[self.character].standing:
            return []
        choices = offers(state.pack, "send", "To {}", "space")
        return [choices[space] for space in self.spaces]

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        return {"space": f"{state.figures[self.character]} cannot go there now."}

    def answer(self, state: State, choice: Choice) -> None:
        _go(state, state.figures[self.character], choice.index, self.deed)


class Hitch(Decision, frozen=True):
    rider: int
    carrier: int

    def prompt(self, state: State) -> str:
        return f"Does {state.figures[self.rider]} ride with {state.figures[self.carrier]}?"

    def choices(self, state: State) -> list[Choice]:
        rider, carrier = state.figures[self.rider], state.figures[self.carrier]
        if rider.standing and carrier.standing and may_be_in(state, rider, carrier.space):
            return [Choice("ride", "Hitch a ride"), Choice("stay", "Stay behind")]
        return []

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "ride":
            _go(state, state.figures[self.rider], state.figures[self.carrier].space, "rides along")


class Deploy(Decision, frozen=True):
    character: int

    def prompt(self, state: State) -> str:
        return f"Place {state.figures[self.character]} on the map."

    def choices(self, state: State) -> list[Choice]:
        choices = offers(state.pack, "deploy", "Place in {}", "space")
        return [choices[space] for space in _openings(state, state.figures[self.character])]

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        figure = state.figures[self.character]
        rule = "in a Loyal realm" if figure.side == LOYAL else "anywhere but the capital"
        start = figure.does(f"starts {rule}")
        return {"space": f"{start}, clear of closed enemy doors and of any rival."}

    def answer(self, state: State, choice: Choice) -> None:
        _place(state, state.figures[self.character], choice.index)


def deploy(state: State, seat: int, figure: Figure) -> None:
    if figure.card.starts:
        _place(state, figure, state.pack.board.named[figure.card.starts])
    else:
        state.push(Deploy(seat, figure.id))


def _place(state: State, figure: Figure, space: int) -> None:
    state.tell_of("deploy", figure, f"appears in {state.place(space)}")
    arrive(state, figure, space)


def _openings(state: State, figure: Figure) -> list[int]:
    pack = state.pack
    if terrain := figure.card.has.get("domain"):
        return list(pack.board.domains[terrain])
    barred = set() if figure.side == LOYAL else {pack.capital}
    for power, envious, envied in pack.meetings:
        if power == "envies" and figure.id in (envious, envied):
            rival = state.figures[envious + envied - figure.id]
            if rival.space != NOWHERE:
                around = pack.board.around[rival.space]
                barred.update(around if figure.id == envious else around[:1])
    spaces = [
        space
        for space, site in enumerate(state.sites)
        if space not in barred
        and (not (site.closed or figure.side == LOYAL) or state.holder(space) == figure.side)
    ]
    return spaces or list(range(len(state.sites)))
