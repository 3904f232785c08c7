"""What an action is worth, on average over its roll."""

import math

from lore_widgets.bots.work import spend
from lore_widgets.games.realm.action import ACTIONS
from lore_widgets.games.realm.actions import highest_walls
from lore_widgets.games.realm.bot.worth import VICTORY, harm, might, progress, usurped_next, worth
from lore_widgets.games.realm.rolls import Trial, spread
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, USURPER

BLOWS = ("attack", "blast", "shoot", "drain", "capture")
SIEGES = ("besiege", "shatter")
MENDING = ("heal", "restore", "revitalize")
CHORES = {"command": 0.3, "buff": 0.2, "loot": 0.2, "pillage": 0.1, "despoil": 0.1}
"""The worth of each point rolled."""
FAVOURS = {"romance": 0.8, "cuckold": 0.4, "sleep": 0.8, "fear": 0.5, "test": 0.5, "seize": 0.1}
"""The worth of any success."""
UNWEIGHED = frozenset(
    ("hide", "reinforce", "summon", "scry", "invisibility", "swap", "spirit", "banish")
)
"""The bots put no value on these."""
A_DEED = 0.05
"""The work of weighing one action."""


def expected(state: State, actor: Figure, verb: str, target: int, bonus: int = 0) -> float:
    if verb in UNWEIGHED:
        return 0
    spend(A_DEED)
    trial = ACTIONS[verb].trial(state, actor, target)
    if not isinstance(trial, Trial):
        return _outcome(state, actor, verb, target, 1)
    if verb == "fireball":
        return math.fsum(
            float(chance) * harm(state, defence[0], amount)
            for defence in trial.defences
            for amount, chance in spread(state, trial._replace(defences=[defence]), bonus)
        )
    return math.fsum(
        float(chance) * _outcome(state, actor, verb, target, amount)
        for amount, chance in spread(state, trial, bonus)
        if amount
    )


def _outcome(state: State, actor: Figure, verb: str, target: int, amount: int) -> float:
    kind = ACTIONS[verb].kind
    if kind == "character":
        return _on_character(state, actor, verb, state.figures[target], amount)
    if kind == "space":
        return _on_space(state, actor, verb, target, amount)
    site, loyal = state.sites[actor.space], actor.side == LOYAL
    match verb:
        case "quest":
            prize = 20 if "Grail" in site.items else (3 if loyal else 0.4) * bool(state.quest_deck)
            return prize * progress(amount, site.chips) * ("king" not in actor.card.has)
        case "labor":
            return amount / (2 + state.teams[actor.side].provisions) * (1 if loyal else 0.4)
        case "repair":
            lacking = highest_walls(state, actor) - site.structure
            return min(amount, lacking) * (1.5 if actor.space == state.pack.capital else 0.6)
        case "muster":
            return worth(actor) / 6
        case "portend":
            late = len(state.quest_deck) - len(state.pack.quests) // 2 < amount
            sought = any(state.pack.quests[each].kind == "Grail" for each in state.quest_deck)
            return (3.5 if loyal else 1.5) * (late and sought)
        case "obscure":
            return 2.0 * amount * ("Grail" in site.items and not loyal)
        case "shuffle":
            wins = usurped_next(state) >= state.pack.limits.realms_to_win
            return VICTORY * (wins and actor.side == USURPER)
    return CHORES.get(verb, 0) * amount + FAVOURS.get(verb, 0)


def _on_character(state: State, actor: Figure, verb: str, other: Figure, amount: int) -> float:
    if verb in BLOWS:
        return worth(other) if "kidnaps" in actor.card.has else harm(state, other, amount)
    if verb in MENDING:
        return worth(other) * 0.2 * min(amount, other.wounds)
    match verb:
        case "charm":
            needed = state.pack.limits.charms_to_turn - other.charms
            return 1.2 * worth(other) * progress(amount, needed)
        case "bless":
            return worth(other) * 0.2 * (other.wounds + other.charms) * _if_ally(actor, other)
        case "unmask":
            return worth(other) / 5
        case "lure":
            return 4.0 * (other.space == state.pack.capital) * -_if_ally(actor, other)
        case "nudge":
            return -1.5 * _if_ally(actor, other)
        case "teleport" | "infiltrate" | "fly" if "Grail" in other.items and other.side == LOYAL:
            return _haste(state, other, verb, amount) * (actor.side == LOYAL)
        case "lend":
            return worth(other) / 10 * (actor.helpers > 1)
        case "buff":
            return CHORES[verb] * amount * might(state, other) / 5 / (1 + other.boons + other.banes)
    return FAVOURS.get(verb, 0)


def _haste(state: State, bearer: Figure, verb: str, amount: int) -> float:
    """What a spell does to bring the Grail home."""
    capital = state.pack.capital
    way = state.pack.board.distance[bearer.space][capital]
    if verb == "fly":
        return 5.0 if state.sites[capital].closed else 1.0
    borders = amount if verb == "teleport" else int(way == 1 and state.sites[capital].closed)
    return VICTORY if borders >= way else 4.0 * borders


def _if_ally(actor: Figure, other: Figure) -> int:
    return 1 if actor.side == other.side else -1


def _on_space(state: State, actor: Figure, verb: str, space: int, amount: int) -> float:
    site = state.sites[space]
    royal = any("king" in each.card.has for each in state.crowd(space))
    if verb in SIEGES:
        return (6 if royal else 3.5) * progress(amount, site.structure)
    if verb == "close":
        return 8.0 * (royal and actor.side == LOYAL and not _grail_is_near(state))
    if verb == "open":
        if space == state.pack.capital and actor.side == LOYAL and _grail_is_near(state):
            return VICTORY / 2
        return 0.0 if royal and actor.side == LOYAL else 0.5
    return 3.0  # A Fireball that only Ladies face.


def _grail_is_near(state: State) -> bool:
    around = state.pack.board.around[state.pack.capital]
    return any(
        "Grail" in each.items and each.side == LOYAL
        for space in around
        for each in state.crowd(space)
    )
