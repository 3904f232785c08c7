import re
from random import Random

import pytest

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.bots.coach import hint
from lore_widgets.games.pavel.bot import STRATEGY
from lore_widgets.games.pavel.lessons import EXERCISES
from lore_widgets.games.pavel.rules import RULES
from lore_widgets.teaching import play

HEROES = [card.name for card in RULES.built_in_pack().heroes]


def pavel(players, seed, **options):
    return new_game("missions-in-pavel", [*"ABCDEFGHIJ"[:players]], seed=seed, options=options)


@pytest.mark.parametrize(
    "choose",
    [
        lambda game: decide(make_bot("search", 1), game),
        lambda game: STRATEGY.choose(game, game.moves(), Random(0)),
    ],
    ids=["search", "playout"],
)
def test_a_bot_cannot_see_the_target(choose):
    game, chosen = EXERCISES["Reading the table"].game.copy(), set()
    for target in range(5, 12):
        game.state.mission.target = target
        chosen.add(choose(game))
    assert len(chosen) == 1


def test_a_bot_that_has_spied_spends_just_enough():
    game = EXERCISES["Soul-Types"].start()
    attempts = [move for move in game.moves() if move.verb == "attempt"]
    assert str(STRATEGY.choose(game, attempts, Random(0))) == "Attempt with 4 POW"


def test_the_coach_gives_the_odds():
    game = play(EXERCISES["Reading the table"].game.copy(), "Challenge")
    assert "% of the targets" in hint(game, 2).reason


def test_a_long_shot_is_advised_with_a_reason_to_take_it():
    long_shots = 0
    for seed in range(3):
        game, random = pavel(4, seed), Random(0)
        while not game.result:
            move = STRATEGY.choose(game, game.moves(), random)
            reason = STRATEGY.explain(game, move)
            chance = re.search(r"(\d+)%", reason)
            risky = str(move) == "Join" or (move.verb == "attempt" and move.choice.index)
            if risky and chance and int(chance[1]) < 50:
                has_points = any(game.state.heroes[move.seat].stats)
                assert ("Glory outweighs" if has_points else "no points to lose") in reason
                long_shots += 1
            game.play(move)
    assert long_shots


@pytest.mark.parametrize("heroes", [HEROES[:10], HEROES[10:20], HEROES[20:], HEROES[-2:]])
def test_every_move_of_every_hero_is_rated_and_explained(heroes):
    game, random = pavel(len(heroes), 1, characters=heroes, rounds=len(heroes) + 3), Random(0)
    while not game.result:
        moves = game.moves()
        assert STRATEGY.choose(game, moves, random) == STRATEGY.shortlist(game, moves)[0]
        assert sum(STRATEGY.chances(game)) == pytest.approx(1)
        move = random.choice(moves)
        assert STRATEGY.explain(game, move) or move.verb not in ("attempt", "bid", "vote", "play")
        game.play(move)


def test_rules_of_thumb_beat_random_play():
    won = 0
    for seed in range(30):
        game, random, seat = pavel(3, seed), Random(seed), seed % 3
        while not game.result:
            moves = game.moves()
            own = game.to_act == seat
            game.play(STRATEGY.choose(game, moves, random) if own else random.choice(moves))
        won += game.players[seat] in game.result.winners
    assert won > 15


def test_an_ability_that_is_kept_for_later_still_counts():
    game = pavel(2, 1, characters=["Friendly AI", "Lost Dragon"])
    kept = STRATEGY.chances(game)[0]
    game.state.heroes[0].uses = 0
    assert STRATEGY.chances(game)[0] < kept
