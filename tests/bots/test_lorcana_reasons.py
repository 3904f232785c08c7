import random

import pytest

from lore_widgets import new_game
from lore_widgets.bots.reasons import reason_for
from lore_widgets.bots.strategy import strategy_for
from tests.games.lorcana.arena import GIANT, PLAIN, action, arena, card, tired

GENERAL = "It did best when the coach played each move out."


def reason(game, verb):
    return reason_for(game, next(move for move in game.moves() if move.verb == verb))


@pytest.mark.parametrize(
    ("verb", "words"),
    [
        ("ink", "That makes 4 ink, for this turn and every later one."),
        (
            "play",
            "It puts 2 of this turn's ink to use, and quests for 1 lore a turn.",
        ),
        ("quest", "That takes you from 5 lore to 7, of 20."),
        ("challenge", "What follows: Plain is banished. Giant takes 2 damage."),
        ("end", "Ready characters cannot be challenged."),
    ],
)
def test_a_reason_gives_the_figures_of_this_table(verb, words):
    game = arena({"hand": [PLAIN], "play": [GIANT], "ink": 3, "lore": 5}, {"play": [tired(PLAIN)]})
    assert reason(game, verb) == words


def test_what_depends_on_a_later_choice_is_told_as_possible():
    wall = card("Wall", body=(9, 9, 0))
    game = arena({"play": [GIANT]}, {"play": [tired(wall), tired(PLAIN)]})
    assert reason(game, "challenge") == "What can follow: Plain is banished. Giant takes 2 damage."


def test_a_challenge_is_told_although_it_ends_in_a_draw():
    martyr = card("Martyr", "When this character is banished, draw a card.")
    game = arena({"play": [GIANT]}, {"play": [tired(martyr)]})
    assert not game.state.has_manual_cards
    assert reason(game, "challenge") == "What follows: Martyr is banished. Giant takes 2 damage."


def test_a_quest_is_as_far_from_won_as_its_slowest_player_is():
    def chance(*lore):
        game = arena(*({"lore": each} for each in lore), villain={"lore": 36})
        return sum(strategy_for("lorcana").chances(game))

    assert chance(29, 26, 11) < 0.1 < 0.5 < chance(19, 19, 19)


def test_nothing_is_told_that_rests_on_a_hidden_card():
    gamble = action("Reveal the top card of your deck. If it's a character card, gain 1 lore.")
    game = arena({"hand": [gamble]})
    assert not game.state.has_manual_cards
    assert reason(game, "play") == "It costs nothing."


@pytest.mark.parametrize("name", ["lorcana", "arthurs-realm"])
def test_every_move_on_offer_can_be_explained_and_most_in_its_own_words(name):
    game, chance, reasons = new_game(name, ["Ada", "Bo"], seed=2), random.Random(2), []
    while not game.result and len(reasons) < 600:
        before = game.state.table()
        reasons += [reason_for(game, move) for move in game.moves()]
        assert game.state.table() == before
        game.play(chance.choice(game.moves()))
    assert all(each.endswith(".") for each in reasons)
    assert reasons.count(GENERAL) < len(reasons) / 3
