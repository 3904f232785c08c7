"""Random games through a shop: every pair of heroes, and conformance at each size of table."""

import itertools
import json
import random

import pytest

from lore_widgets import new_game
from lore_widgets.core.errors import SaveError
from lore_widgets.core.game import Game
from lore_widgets.games import game_from_bytes
from lore_widgets.games.pavel.rules import RULES
from tests.games import conformance
from tests.games.pavel.scene import Scene

HEROES = [hero.name for hero in RULES.built_in_pack().heroes]
BUSY = [
    *("Village Clown", "Monkey Boy", "Friendly AI", "Fancy Ninja", "Spider Elder"),
    *("Ancient Tree Elder", "Mask Man Ork", "Neighbor Witch", "Lover Zombie", "Forest Spirit"),
]


def around_a_shop(players, seed, before, **options):
    """A game that starts so many rounds before its first shop, and ends with that round."""
    names = [f"P{n}" for n in range(players)]
    opening = new_game("missions-in-pavel", names, seed=seed, options=options)._state
    opening.round, opening.rounds = players + 3 - before - (not opening.round), players + 3
    return Game(RULES, opening)


def test_random_games_with_every_pair_of_heroes_end_soundly():
    for seed, pair in enumerate(itertools.combinations(HEROES, 2)):
        game, choose = around_a_shop(2 + seed % 3, seed, 3, characters=pair), random.Random(seed)
        while not game.result:
            game.play(choose.choice(game.moves()))
            if game.version % 10 == 0:
                conformance.no_card_is_made_or_lost(game)
        conformance.no_card_is_made_or_lost(game)
        assert game.result.totals[game.result.winners[0]] == max(game.result.totals.values())
        assert "The Alchemist arrives" in " ".join(entry.text for entry in game.state.log), pair


@pytest.mark.parametrize("players", [2, 3, 4, 10])
def test_conformance_through_a_shop_with_the_older_ai_and_a_briefing(players):
    options = {"characters": BUSY[:players], "friendly_ai": "any-stat", "briefing": True}
    asked = set()
    for game in conformance.play_at_random(around_a_shop(players, 1, 1, **options), 1):
        conformance.no_card_is_made_or_lost(game)
        kind = game.view()["prompt"]["kind"] if game.waiting else None
        if kind not in asked:
            asked.add(kind)
            for check in conformance.QUICK + conformance.THOROUGH:
                check(game)
    assert asked >= {"ChooseAbility", "RollFate", "React", "Briefing", "Turn", "Shop"}


def test_the_longest_game_at_the_largest_table_ends_and_its_save_opens():
    game = new_game("missions-in-pavel", list("ABCDEFGHIJ"), seed=1, options={"rounds": 70})
    choose = random.Random(1).choice
    while not game.result:
        game.play(choose(game.moves()))
    assert game_from_bytes(game.to_bytes()).result == game.result


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda state: state["deck"].pop(), "cards have been made or lost"),
        (lambda state: state["heroes"].pop(), "heroes and the players do not match"),
        (lambda state: state["heroes"][0].update(stats=[10**9] * 5), "impossible stats"),
        (lambda state: state["heroes"][0].update(ability="Poison Ale"), "no card Poison Ale"),
        (lambda state: state["mission"].update(queue=[7]), "cannot take part"),
        (lambda state: state.update(reader=9), "has no seat"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(damage, message):
    save = json.loads(Scene().game.to_bytes())
    damage(save["state"])
    with pytest.raises(SaveError, match=message):
        game_from_bytes(json.dumps(save).encode())
