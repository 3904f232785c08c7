"""Wounds, charms, healing and death."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.core.words import count
from lore_widgets.games.realm import decks, hostages, movement, stores, victory
from lore_widgets.games.realm.state import Figure, State, Status
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, NOBODY, NOWHERE, USURPER

FRESH_COMMONERS = 4


def wound(state: State, figure: Figure, wounds: int, by: Figure | None = None) -> None:
    """Helpers fall first."""
    has = figure.card.has
    if not wounds or figure.status != "in play":
        return
    if by and is_proof(figure, by) and figure.standing:
        state.tell("wound", f"No Loyal blow can wound {figure}.")
        movement.retreat(state, figure)
        return
    if lost := min(wounds, figure.helpers):
        figure.helpers -= lost
        state.tell_of("wound", figure, f"loses {count(lost, 'Helper')}")
    if "commoner" in has:
        desert(state, figure)
        if figure.standing:
            movement.retreat(state, figure)
    elif wounds > lost:
        _suffer(state, figure, wounds - lost, by)


def is_proof(figure: Figure, against: Figure) -> bool:
    return against.side == LOYAL and "enchanted" in figure.card.has


def desert(state: State, commoners: Figure) -> None:
    """With no Helpers left, they rise again on the other side."""
    if not commoners.helpers:
        commoners.helpers = FRESH_COMMONERS
        if commoners.standing:
            decks.join(state, commoners, int(commoners.side == LOYAL))


def _suffer(state: State, figure: Figure, wounds: int, by: Figure | None) -> None:
    figure.wounds += wounds
    state.tell_of("wound", figure, f"takes {count(wounds, 'wound')}")
    if by and "petrifies" in by.card.has:
        remove(state, figure, "petrified", "turned to stone", by)
    elif figure.wounds >= state.lives(figure):
        remove(state, figure, "dead", "killed", by)
    elif by and figure.standing:
        _recoil(state, figure, by)


def _recoil(state: State, figure: Figure, by: Figure) -> None:
    """One retreat at most: a Beast with a retreat of its own makes that."""
    has = figure.card.has
    afraid = "terrifies" in by.card.has and "fearless" not in has
    if afraid and by.id not in figure.dreads:
        figure.dreads += (by.id,)
    if "bolts" in has:
        movement.bolt(state, figure, by)
    elif afraid and "skittish" not in has:
        movement.flee(state, figure, by)


def heal(state: State, figure: Figure, wounds: int) -> None:
    if healed := min(wounds, figure.wounds):
        figure.wounds -= healed
        state.tell_of("heal", figure, f"recovers from {count(healed, 'wound')}")
    if not figure.wounds:
        figure.dreads = ()


def charm(state: State, figure: Figure, charms: int, by: Figure | None = None) -> None:
    if not charms or figure.status != "in play":
        return
    figure.charms += charms
    state.tell_of("charm", figure, f"takes {count(charms, 'charm')}")
    if figure.charms < state.pack.limits.charms_to_turn:
        return
    if figure.captor != NOBODY:
        hostages.free(state, figure, None)
    side, figure.charms = figure.side, 0
    if "king" in figure.card.has:
        victory.win(state, USURPER, f"{figure} is charmed")
    elif by and figure.card.has.get("besotted") == by.card.name:
        remove(state, figure, "imprisoned", "imprisoned in ice")
    else:
        hostages.free_all(state, figure, by)
        decks.join(state, figure, int(side == LOYAL))
        victory.check_loss(state, figure, side, "charmed")


def remove(
    state: State, figure: Figure, status: Status, how: str, by: Figure | None = None
) -> None:
    """Take a character out of play. Only the dead leave the map."""
    state.tell_of("fall", figure, f"is {how}")
    hostages.free_all(state, figure, by)
    if figure.captor != NOBODY:
        hostages.unbind(state, figure)
    decks.withdraw(state, figure)
    movement.lift(state, figure)
    if figure.space != NOWHERE:
        site = state.sites[figure.space]
        site.items += figure.items
        site.maidens += figure.companions
    figure.status, figure.items, figure.companions, figure.hunter = status, (), 0, NOBODY
    if status == "dead":
        figure.space = NOWHERE
    for other in state.figures:
        if other.hunter == figure.id:
            other.hunter = NOBODY
    victory.check_loss(state, figure, figure.side, how)
    if by and by.side != NEUTRAL:
        _reward(state, by, figure)
    if status == "dead":
        _mourn(state, figure)


def _mourn(state: State, dead: Figure) -> None:
    if name := dead.card.has.get("haunts"):
        wound(state, state.named(name), 1)
        charm(state, state.named(name), 1)
    if name := dead.card.has.get("mourned"):
        wound(state, mourner := state.named(name), 1)
        if decks.has_card(mourner) and mourner.space == NOWHERE:
            movement.deploy(state, state.speaker(mourner.side), mourner)


def _reward(state: State, victor: Figure, prey: Figure) -> None:
    boons, provisions = prey.card.number("bounty"), prey.card.number("game")
    if boons and provisions and stores.may_earn(state, victor.side):
        state.push(Spoils(state.seat_for(victor, victor.side), victor.id, boons, provisions))
    else:
        _collect(state, victor, 0 if provisions else boons, provisions)


def _collect(state: State, victor: Figure, boons: int, provisions: int) -> None:
    if earned := stores.earn(state, victor.side, victor, boons):
        state.tell_of("spoils", victor, f"claims {count(earned, 'boon')}")
    if stored := stores.store(state, victor.side, provisions):
        state.tell_of("spoils", victor, f"claims {count(stored, 'provision')}")


class Spoils(Decision, frozen=True):
    victor: int
    boons: int
    provisions: int

    def prompt(self, state: State) -> str:
        return f"Choose {state.figures[self.victor]}'s spoils."

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("take-boon", f"Take {count(self.boons, 'boon')}"),
            Choice("take-provisions", f"Take {count(self.provisions, 'provision')}"),
        ]

    def answer(self, state: State, choice: Choice) -> None:
        prize = (self.boons, 0) if choice.verb == "take-boon" else (0, self.provisions)
        _collect(state, state.figures[self.victor], *prize)
