"""Taking and freeing hostages."""

from lore_widgets.core.moves import Choice
from lore_widgets.games.realm import decks, movement, victory
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, NOBODY


def may_hold(state: State, captor: Figure, figure: Figure) -> bool:
    has = figure.card.has
    if figure.side == NEUTRAL or (state.revision < 2 and figure.card.has_any("rooted", "domain")):
        return False
    if "lady" in has and any("guardian" in each.card.has for each in state.crowd(figure.space)):
        return False
    return not ("queen" in has and captor.side == LOYAL)


def releases(state: State, captor: Figure) -> list[Choice]:
    choices = offers(state.pack, "release", "Release {}", "character")
    return [choices[each] for each in captor.hostages]


def capture(state: State, captor: Figure, figure: Figure) -> None:
    free_all(state, figure, captor)
    seat = state.controller(figure)
    figure.captor, figure.taken_from = captor.id, NOBODY if seat is None else seat
    figure.space = captor.space
    captor.hostages += (figure.id,)
    decks.withdraw(state, figure)
    movement.lift(state, figure)
    state.tell_of("capture", captor, f"takes {figure} hostage")


def unbind(state: State, hostage: Figure) -> None:
    captor = state.figures[hostage.captor]
    captor.hostages = tuple(each for each in captor.hostages if each != hostage.id)
    hostage.captor = hostage.taken_from = NOBODY


def free(state: State, hostage: Figure, rescuer: Figure | None) -> None:
    """The card goes to a rescuer's player, or else back to whoever lost it."""
    seat = state.controller(rescuer) if rescuer and rescuer.side == hostage.side else None
    seat = hostage.taken_from if seat is None else seat
    unbind(state, hostage)
    if seat != NOBODY and seat % 2 == hostage.side:
        state.hands[seat].append(hostage.id)
    else:
        state.teams[hostage.side].discard.append(hostage.id)
    movement.stand(state, hostage, hostage.space)
    state.tell_of("release", hostage, "goes free")
    victory.check_grail(state, hostage)


def free_all(state: State, captor: Figure, rescuer: Figure | None) -> None:
    for hostage in captor.hostages:
        free(state, state.figures[hostage], rescuer)
