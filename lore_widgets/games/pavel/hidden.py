"""Dealing again all that a seat cannot see, for bots and for testing views."""

from operator import attrgetter

from lore_widgets.games.pavel.cards import TavernCard
from lore_widgets.games.pavel.challenges import Bid
from lore_widgets.games.pavel.fate import likely_targets
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import SOULS

_BY_ID = attrgetter("id")


def knows_target(state: State, seat: int | None) -> bool:
    return seat == state.reader or seat in state.current.spies


def reshuffle_hidden(state: State, seat: int | None) -> None:
    """Nothing is remembered or inferred: not a traded card, nor the soul that a hero has."""
    _deal_cards(state, seat)
    chance, mission = state.chance, state.mission
    if not state.result:
        for rival, hero in enumerate(state.heroes):
            if rival != seat:
                hero.soul = chance.roll("soul", SOULS)
    if mission and mission.fate:
        if not knows_target(state, seat):
            mission.target = chance.roll("target", likely_targets(state))
        for rival in mission.votes:
            if rival != seat:
                mission.votes[rival] = chance.roll("vote", (False, True))
        for rival in mission.bids:
            if rival != seat:
                mission.bids[rival] = chance.roll("bid", Bid(()).choices(state, rival)).index


def _deal_cards(state: State, seat: int | None) -> None:
    rivals = [hero for rival, hero in enumerate(state.heroes) if rival != seat]
    unseen = [card for card in state.deck if isinstance(card, TavernCard)]
    missions = [card for card in state.deck if not isinstance(card, TavernCard)]
    unseen += [card for hero in rivals for card in hero.hand]
    unseen = state.chance.shuffled(sorted(unseen, key=_BY_ID))
    for hero in rivals:
        hero.hand = [unseen.pop() for _ in hero.hand]
    state.deck = state.chance.shuffled([*sorted(missions, key=_BY_ID), *unseen])
