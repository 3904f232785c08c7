"""Who is winning: the score so far, and what each hero's holdings are likely to add to it."""

import math

from lore_widgets.games.lore.bot.appraisal import STEP_POINTS, TURNS, turns_left
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.endgame import tally_of
from lore_widgets.games.lore.scoring import score_under
from lore_widgets.games.lore.state import ActiveQuest, State

WEIGHTS = {
    "points": 1.06,
    "rewards": 0.94,
    "turns": 2.47,
    "gems": 0.86,
    "traits": 0.14,
    "abilities": 4.66,
    "boost": 4.67,
    "companions": 1.58,
    "second aura": 2.46,
    "quests": 1.48,
    "monster quests": 0.77,
    "started lore": 3.05,
}
"""Fitted to the final scores of bots' games by ``python -m benchmarks.prospects``."""

DOUBT = 14.0
"""The lead that makes winning e times as likely as losing, with the whole game ahead."""


def winning_chances(state: State) -> list[float]:
    totals = [sum(WEIGHTS[name] * each[name] for name in WEIGHTS) for each in features(state)]
    turns = sum(turns_left(state, seat) for seat in range(len(totals))) / len(totals)
    doubt = DOUBT * (turns / TURNS) ** 0.33
    odds = [math.exp((total - max(totals)) / doubt) for total in totals]
    return [each / sum(odds) for each in odds]


def features(state: State) -> list[dict[str, float]]:
    """For each seat, the quantities that ``WEIGHTS`` turns into points."""
    seats = range(len(state.heroes))
    score = score_under(state.options, [tally_of(state, seat) for seat in seats], [])
    return [{"points": score.totals[state.names[seat]], **_holdings(state, seat)} for seat in seats]


def _holdings(state: State, seat: int) -> dict[str, float]:
    hero = state.heroes[seat]
    turns = turns_left(state, seat) + 0.5 * (seat == state.turn)
    future = turns / TURNS
    soon = math.sqrt(future)
    active = max(sum(a.name in field.abilities for a in hero.abilities) for field in state.fields)
    tops = [slot[-1] for slot in state.lore_board if slot]
    return {
        "rewards": _rewards(state, seat, future),
        "turns": turns,
        "gems": min(hero.gems, 10) * soon,
        "traits": sum(hero.traits.values()) * soon,
        "abilities": len(hero.abilities) * future,
        "boost": min(active, 3) * soon,
        "companions": sum(strength_of(each, hero) for each in hero.companions) * soon,
        "second aura": hero.second_aura * soon,
        "quests": sum(_promise(q, turns) for q in hero.quests if not q.card.monster),
        "monster quests": sum(_promise(q, turns) for q in hero.quests if q.card.monster),
        "started lore": turns > 0 and any(t.flipper is None and t.starter == seat for t in tops),
    }


def _promise(quest: ActiveQuest, turns: float) -> float:
    """The points still to come from a Quest, the less the further off they are."""
    effort = 2 * math.pow(len(quest.card.steps) - quest.done, 1.5)
    return (quest.card.points - STEP_POINTS * quest.done) * turns / (turns + effort)


def _rewards(state: State, seat: int, future: float) -> float:
    """The End Game Rewards, shared out by how safe each lead is."""
    worth = 0.0
    for reward in state.pack.rewards:
        counts = [_count(state, each, reward.most) for each in range(len(state.heroes))]
        doubt = (0.2 + future) * (2.5 if reward.most in ("renown", "gems") else 1)
        odds = [math.exp((count - max(counts)) / doubt) for count in counts]
        worth += reward.points * odds[seat] / sum(odds)
    return worth


def _count(state: State, seat: int, measure: str) -> int:
    hero = state.heroes[seat]
    if measure == "lore":
        tally = tally_of(state, seat)
        return tally.lore_solo + tally.lore_shared
    held = getattr(hero, "completed" if measure == "quests" else measure)
    return held if isinstance(held, int) else len(held)
