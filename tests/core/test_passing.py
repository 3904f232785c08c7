import random

import pytest

from lore_widgets import new_game
from lore_widgets.core.asking import question
from lore_widgets.core.passing import pass_automatically, undo, undoer
from lore_widgets.games import GAMES, rules_of
from tests.core.reacting import PLAYERS, before_a_reaction, reacting
from tests.games.conformance import brief_game, play_at_random


def test_only_those_who_chose_it_pass_and_a_bot_decides_for_itself():
    game, move, rival = before_a_reaction()
    game.play(move)
    game.seating.passing = [seat for seat in range(4) if seat != rival]
    assert not pass_automatically(game)
    game.seating.passing, game.seating.bots = [rival], {rival: "random"}
    assert not pass_automatically(game)
    game.seating.bots = {}
    assert pass_automatically(game)
    assert (game.history[-1].seat, game.history[-1].verb) == (rival, "pass")


def test_undo_takes_back_the_move_with_the_passes_that_followed_it():
    game, move, rival = before_a_reaction()
    game.seating.passing, before = [rival], game.history
    game.play(move)
    pass_automatically(game)
    assert undoer(game) == undo(game) == move.seat
    assert game.history == before


def test_a_pass_that_was_chosen_is_undone_by_itself():
    game, move, rival = before_a_reaction()
    game.play(move)
    game.play(game.moves(rival)[-1])
    assert undoer(game) == undo(game) == rival
    assert game.waiting == [rival]


def test_nothing_is_undone_once_a_pass_has_led_to_a_reveal():
    game, move, rival = before_a_reaction(undoable=False)
    game.seating.passing = [rival]
    game.play(move)
    pass_automatically(game)
    assert undoer(game) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_says_what_passing_gives_up_if_it_has_reactions_and_each_can_be_passed(name):
    found, players = False, PLAYERS[: rules_of(name).player_counts[-1]]
    for seed in range(3):
        for game in play_at_random(brief_game(name, players, seed), seed):
            for seat in reacting(game):
                found = True
                assert [move.verb for move in game.moves(seat)].count("pass") == 1
    assert found == bool(game.rules.reactions)


def test_in_pavel_nobody_passes_on_their_own_challenge_or_gives_up_for_a_group():
    left_to_people = set()
    for seed in range(12):
        game = new_game("missions-in-pavel", [*PLAYERS, "Ed", "Flo"], seed=seed)
        game.seating.passing, choose = list(range(6)), random.Random(seed).choice
        while not game.result:
            if any(move.verb == "pass" for move in game.moves()):
                left_to_people.add(type(question(game.state)).__name__)
            game.play(choose(game.moves()))
            pass_automatically(game)
    assert left_to_people == {"LastGamble", "React"}
