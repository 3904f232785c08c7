"""The odds that a seat is shown before it chooses to roll."""

from collections.abc import Iterable
from fractions import Fraction

from lore_widgets.games.realm import combat, hiding, rolls
from lore_widgets.games.realm import view_types as shown
from lore_widgets.games.realm.action import ACTIONS
from lore_widgets.games.realm.activation import Activation
from lore_widgets.games.realm.odds import CONTESTS, summary
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import State


def forecasts(state: State, seat: int | None) -> dict[str, shown.Odds]:
    """For each of the seat's moves that rolls, by its verb and target."""
    match asked := state.stack[-1] if state.stack else None:
        case combat.Evade() if asked.seat == seat:
            return _under_attack(state, asked)
        case Activation() if asked.seat == seat:
            return _in_play(state, asked)
    return {}


def _in_play(state: State, asked: Activation) -> dict[str, shown.Odds]:
    actor, found = state.figures[state.turn.character], {}
    for choice in asked.choices(state):
        action = ACTIONS.get(choice.verb)
        if action and (trial := action.trial(state, actor, choice.index)):
            caveats = action.caveats(state, actor, choice.index)
            found[f"{choice.verb} {choice.target}"] = _odds(state, trial, caveats)
    return found


def _under_attack(state: State, asked: combat.Evade) -> dict[str, shown.Odds]:
    attacker, target = state.figures[asked.attacker], state.figures[asked.target]
    found = {"stand ": _odds(state, combat.trial(state, attacker, target, asked.manner))}
    if combat.HIDE in asked.choices(state):
        found["hide "] = _odds(state, hiding.trial(state, target), ["If it fails, the blow falls."])
    return found


def _odds(state: State, trial: Trial | Certainty, caveats: Iterable[str] = ()) -> shown.Odds:
    unit, caveats = trial.unit, list(caveats)
    if isinstance(trial, Certainty):
        sure = summary(((1, Fraction(1)),))
        return {
            "unit": unit,
            "caveats": caveats,
            "verdicts": [],
            "text": trial.text,
            "certain": True,
            **sure,
        }
    defences = ", ".join(rolls.spelt(terms) for _, terms in trial.defences)
    text = rolls.spelt(trial.terms) + (defences and f" against {defences}")
    return {
        "unit": unit,
        "caveats": caveats,
        "verdicts": list(CONTESTS[trial.contest].verdicts),
        "text": text,
        "certain": False,
        **summary(rolls.spread(state, trial)),
    }
