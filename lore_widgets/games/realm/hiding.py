"""Hiding, whether as an action or from an attack."""

from lore_widgets.games.realm import movement, rolls
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NEUTRAL


def refuges(state: State, figure: Figure) -> list[int]:
    """Where it could hide. A knight has nowhere, and so must answer every challenge."""
    if "knight" in figure.card.has or "hitches" in figure.card.has:
        return []
    if figure.side == NEUTRAL or figure.asleep:
        return []
    if state.sites[figure.space].scried_until[1 - figure.side] > state.turns:
        return []
    return [space for space in movement.exits(state, figure) if not state.sites[space].crowd]


def seekers(state: State, figure: Figure) -> list[Figure]:
    """Its waking opponents in the space, and an ally who has turned on it."""
    return [
        each
        for each in state.crowd(figure.space)
        if (each.side == 1 - figure.side and not each.asleep)
        or (each.id == state.turn.character and each is not figure)
    ]


def trial(state: State, figure: Figure) -> Trial | Certainty:
    """The best seeker rolls. In the Fens only a scout can seek."""
    able = seekers(state, figure)
    if state.pack.board.spaces[figure.space].feature == "fens":
        able = [each for each in able if "scout" in each.card.has]
    if not able:
        return Certainty(f"Nobody here can find {figure}", "escapes")
    best = max(able, key=lambda each: _keenness(state, each))
    return rolls.trial(state, "hide", figure, [best])


def _keenness(state: State, seeker: Figure) -> int:
    if state.revision < 2:
        return rolls.rating(seeker, "quest")
    return rolls.total(rolls.task(state, seeker, "quest"))


def hide(state: State, seat: int, figure: Figure) -> bool:
    attempt = trial(state, figure)
    if isinstance(attempt, Trial) and not rolls.roll(state, attempt)[0]:
        return False
    movement.send(state, seat, figure, refuges(state, figure), "slips away")
    return True
