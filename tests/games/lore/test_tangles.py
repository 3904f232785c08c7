"""The conformance checks where effects nest most: full hands, twelve fields and empty decks."""

import functools
import itertools

import pytest

from lore_widgets import new_game
from lore_widgets.core.game import Game
from lore_widgets.games.lore.passives import gather_passives
from lore_widgets.games.lore.rules import RULES
from tests.games import conformance
from tests.games.lore.scene import NAMES

FIELDS = [field.name for field in RULES.built_in_pack().fields]


def tangled(seed):
    """Every Relic and every Event that can be held is in a hand, and few Abilities are left."""
    options = {"fields": FIELDS[seed % 12 :] + FIELDS[: seed % 12], "face_down": seed % 2 == 1}
    state = new_game("lore", NAMES[: 2 + seed % 3], seed=seed, options=options)._state
    held = [card for card in state.event_deck if card.when]
    state.event_deck = [card for card in state.event_deck if not card.when]
    for hero, card in zip(itertools.cycle(state.heroes), held + state.relic_deck, strict=False):
        getattr(hero, card.sheet).append(card)
    state.relic_deck = []
    for hero in state.heroes:
        hero.abilities = [state.ability_deck.pop() for _ in range(4)]
        hero.gems, hero.traits = 20, dict.fromkeys(hero.traits, 8)
    gather_passives(state)
    return Game(RULES, state)


@functools.cache
def situations():
    return conformance.situations(map(tangled, range(24)), most_alike=1)


def test_random_games_end_and_are_sound_at_every_decision():
    for seed in range(24):
        for game in conformance.play_at_random(tangled(seed), seed):
            for check in conformance.QUICK:
                check(game)


@pytest.mark.parametrize("check", conformance.THOROUGH, ids=lambda check: check.__name__)
def test_in_each_kind_of_situation(check):
    for game in situations():
        check(game)
