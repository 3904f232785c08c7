"""The table as one seat sees it."""

from collections.abc import Iterator

from msgspec.structs import asdict

from lore_widgets.games.pavel import faces
from lore_widgets.games.pavel import view_types as shown
from lore_widgets.games.pavel.aiming import PickStat
from lore_widgets.games.pavel.alchemist import MOST_PER_STAT, SOUL_POINTS, next_shop
from lore_widgets.games.pavel.challenges import affinity
from lore_widgets.games.pavel.fate import likely_targets
from lore_widgets.games.pavel.hidden import knows_target
from lore_widgets.games.pavel.state import Mission, Outcome, State
from lore_widgets.games.pavel.terms import STATS
from lore_widgets.games.pavel.winning import ranks

_UNAVAILABLE = {
    "points": "Points are spent on your turn as Challenger, or in a sealed bid.",
    "meditate": "You may meditate on your turn as Challenger.",
    "seat": "You may challenge a friend on your turn as Challenger.",
    "duel": "You may challenge a friend on your turn as Challenger.",
    "stake": "You may gamble Glory once on your turn as Challenger.",
    "tavern": "Tavern cards are played on your turn as Challenger.",
    "ability": "An ability is used on your turn, or you are asked when its moment comes.",
    "stat": "Stats come back at the Alchemist's shop, and by some cards and abilities.",
    "fate": "The Reader rolls Fate, once for each mission.",
}
"""Why each kind of thing is out of reach when the decision at hand is about something else."""


def view(state: State, seat: int | None) -> shown.PavelView:
    mission = state.mission
    shop = next_shop(len(state.heroes), state.round + 1)
    return {
        "clock": {
            "round": max(1, state.round),
            "rounds": state.rounds,
            "stage": state.reader + 1,
            "reader": state.reader,
            "challenger": state.challenger,
            "next_shop": shop if shop <= state.rounds else None,
        },
        "mission": _mission(state, mission, seat) if mission else None,
        "duel": _duel(mission, seat) if mission else None,
        "group": _group(mission, seat) if mission else None,
        "shop": _shop(state) if state.baskets else None,
        "outcome": _outcome(state, state.outcome, seat) if state.outcome else None,
        "die": asdict(state.die) if state.die.number else None,
        "heroes": [
            _hero(state, each, rank, own=each == seat) for each, rank in enumerate(ranks(state))
        ],
        "aimed_at": _aimed_at(state),
        "deck": len(state.deck),
        "tokens": [faces.hero_emblem(hero.card) for hero in state.heroes],
        "unavailable": dict(_UNAVAILABLE),
    }


def _aimed_at(state: State) -> int | None:
    asked = state.stack[-1] if state.stack else None
    return asked.rival if type(asked) is PickStat and asked.rival >= 0 else None


def _mission(state: State, mission: Mission, seat: int | None) -> shown.Mission:
    rolled = bool(mission.fate)
    targets = likely_targets(state) if rolled else None
    return {
        "card": faces.mission_face(mission.card),
        "follow_up": mission.follow_up,
        "stat": STATS[mission.stat if seat is None else mission.stat_of(seat)],
        "affinity": seat is not None and bool(affinity(state, seat, mission.card)),
        "queue": [] if mission.card.group or mission.members else list(mission.queue),
        "passed": [{"seat": each, "points": points} for each, points in mission.passed],
        "fate": mission.fate or None,
        "difficulty": ("hard" if mission.hard else "easy") if rolled else None,
        "glory": mission.glory if rolled else None,
        "target": mission.target if rolled and knows_target(state, seat) else None,
        "range": [targets[0], targets[-1]] if targets else None,
    }


def _duel(mission: Mission, seat: int | None) -> shown.Duel | None:
    if mission.card.group or not mission.members:
        return None
    mine = None if seat is None else mission.bids.get(seat)
    return {"seats": list(mission.members), "sealed": list(mission.bids), "mine": mine}


def _group(mission: Mission, seat: int | None) -> shown.Group | None:
    if not (mission.card.group and mission.fate):
        return None
    voting = not mission.members
    my_vote = mine = None
    if seat is not None:
        my_vote = mission.votes.get(seat) if voting else seat in mission.members
        mine = mission.bids.get(seat)
    return {
        "voting": voting,
        "sealed": list(mission.votes if voting else mission.bids),
        "members": list(mission.members or mission.drafted),
        "drafted": list(mission.drafted),
        "my_vote": my_vote,
        "mine": mine,
    }


def _shop(state: State) -> shown.Shop:
    return {
        "left": [SOUL_POINTS - sum(basket) for basket in state.baskets],
        "bought": [faces.by_stat(basket) for basket in state.baskets],
        "most": MOST_PER_STAT,
    }


def _outcome(state: State, outcome: Outcome, seat: int | None) -> shown.Outcome:
    own = None
    if seat is not None:
        own = 0 if outcome.contest == "courage" else affinity(state, seat, outcome.card)
    return {
        "number": outcome.number,
        "kind": outcome.contest,
        "mission": faces.mission_face(outcome.card),
        "efforts": [
            {
                "seat": effort.seat,
                "stat": STATS[effort.stat],
                "points": effort.points,
                "bonus": effort.bonus,
                "won": effort.won,
                "glory": effort.glory,
                "affinity": own if effort.seat == seat else None,
            }
            for effort in outcome.efforts
        ],
        "gamble": outcome.gamble,
        "pending": outcome.pending,
    }


def _hero(state: State, seat: int, rank: int, *, own: bool) -> shown.Hero:
    hero = state.heroes[seat]
    status = hero.ability.status(state, seat)
    return {
        "card": faces.hero_face(hero.card),
        "stats": faces.by_stat(hero.stats),
        "glory": hero.glory,
        "meditations": hero.meditations,
        "ability": {**faces.power_face(hero.ability), "uses": hero.uses, "status": status},
        "effects": [{"name": name, "text": text} for name, text in _effects(state, seat)],
        "cards": len(hero.hand),
        "hand": [faces.tavern_face(card) for card in hero.hand] if own else None,
        "soul": hero.soul if own or state.result else None,
        "rank": rank,
    }


def _effects(state: State, seat: int) -> Iterator[tuple[str, str]]:
    hero = state.heroes[seat]
    if hero.ability.immune and state.round:
        yield "Immune", "No ability can touch this hero."
    if hero.shields:
        more = f" So does each of {hero.shields - 1} more." if hero.shields > 1 else ""
        yield "Shield", f"It stops the next card or ability.{more}"
    if hero.loaded:
        name = "Cursed Dice" if hero.loaded == 1 else "Lucky Charm"
        yield name, f"Their next die shows {hero.loaded}."
    if hero.doubled:
        yield "Double or Nothing", "Their next win brings twice its Glory."
    if hero.decreed:
        yield "Decree", "On their next turn they must attempt the mission."
    hunters = [state.names[n] for n, each in enumerate(state.heroes) if each.mark == seat]
    if hunters and state.mission:
        yield "Contract", f"A bet that they will fail, by {' and '.join(hunters)}."
