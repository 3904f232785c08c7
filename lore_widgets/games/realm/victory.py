"""The ways to win."""

from lore_widgets.core.state import Result
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, TEAMS, USURPER


def win(state: State, side: int, why: str) -> None:
    """A player's total is the number of realms that their side controls."""
    if state.result:
        return
    reason = f"The {TEAMS[side]} win: {why}."
    totals: dict[str, int | float] = {
        name: state.holders.count(seat % 2) for seat, name in enumerate(state.names)
    }
    state.result = Result(list(state.names[side::2]), reason, totals)
    state.announce("end", reason)
    state.stack.clear()


def check_grail(state: State, bearer: Figure) -> None:
    if "Grail" in bearer.items and bearer.side == LOYAL and bearer.space == state.pack.capital:
        win(state, LOYAL, f"{bearer} has brought the Grail to {state.place(bearer.space)}")


def check_loss(state: State, lost: Figure, side: int, how: str) -> None:
    """After a side has lost a character, by death or otherwise."""
    if "king" in lost.card.has:
        win(state, USURPER, f"{lost} is {how}")
    elif "pendragon" in lost.card.has and not any(
        each.side == side and each.status == "in play" and "pendragon" in each.card.has
        for each in state.figures
    ):
        win(state, int(side == LOYAL), f"{lost}, their enemies' last Pendragon, is {how}")


def check_realms(state: State) -> None:
    """At the end of a chapter."""
    loyal, usurped = state.holders.count(LOYAL), state.holders.count(USURPER)
    if usurped >= state.pack.limits.realms_to_win:
        win(state, USURPER, f"they control {usurped} of the {len(state.holders)} realms")
    elif state.chapter >= state.options.chapters:
        side, held = (USURPER, usurped) if usurped > loyal else (LOYAL, loyal)
        win(state, side, f"the last chapter ends with {held} of {len(state.holders)} realms theirs")
