"""What happens when certain pairs meet: the Betrayal, Tristan and Isolde, and two lost hearts."""

from lore_widgets.core.steps import Step
from lore_widgets.games.realm import decks, hostages, movement, wounds
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NEUTRAL, NOWHERE, USURPER


def next_meeting(state: State) -> Step | None:
    figures = state.figures
    for power, one, other in state.pack.meetings:
        first, second = figures[one], figures[other]
        if first.space == second.space and first.standing and second.standing:
            if power == "tempts" and is_chaperoned(state, first):
                continue
            if (power == "loves" and state.eloped) or (power == "envies" and second.invisible):
                continue
            if power != "pines" or _ways_out(state, second):
                return Meeting(power, one, other)
    return None


def is_chaperoned(state: State, figure: Figure) -> bool:
    return any("chaperone" in each.card.has for each in state.crowd(figure.space))


def longed_for(state: State, figure: Figure) -> Figure | None:
    """Whom it must move towards or suffer, if that character is on the map."""
    has = figure.card.has
    name = has.get("pines") or (not state.eloped and has.get("loves"))
    return beloved if name and (beloved := state.named(name)).standing else None


def suffer_longing(state: State, figure: Figure) -> None:
    start, beloved = state.turn.set_out, longed_for(state, figure)
    if not beloved or start in (NOWHERE, beloved.space):
        return
    if not movement.nearer(state, [figure.space], start, beloved.space):
        state.tell_of("vignette", figure, f"has come no nearer to {beloved}")
        (wounds.wound if "pines" in figure.card.has else wounds.charm)(state, figure, 1)


def _ways_out(state: State, figure: Figure) -> list[int]:
    neighbours = state.pack.board.borders[figure.space]
    return [space for space in neighbours if movement.may_be_in(state, figure, space)]


class Meeting(Step, frozen=True):
    power: str
    one: int
    other: int

    def run(self, state: State) -> None:
        first, second = state.figures[self.one], state.figures[self.other]
        state.tell("vignette", f"{first} and {second} meet in {state.place(first.space)}.")
        if self.power == "tempts":
            for lover in (first, second):
                wounds.remove(state, lover, "dead", "lost in the Betrayal")
        elif self.power == "loves":
            _elope(state, first, second)
        elif self.power == "envies":
            wounds.remove(state, first, "dead", "dead of envy")
        else:
            if state.turn.character == first.id:
                state.turn.set_out = NOWHERE
            seat = state.seat_for(second, USURPER)
            movement.send(state, seat, second, _ways_out(state, second), "withdraws")
            wounds.wound(state, first, 1)


def _elope(state: State, *lovers: Figure) -> None:
    state.eloped, side = True, state.turn.seat % 2
    for lover in lovers:
        lover.charms = 0
        if lover.side != side:
            hostages.free_all(state, lover, None)
            decks.join(state, lover, side)
    for figure in state.figures:
        if "jilted" in figure.card.has and figure.status == "in play" and figure.side == NEUTRAL:
            decks.join(state, figure, 1 - side)
