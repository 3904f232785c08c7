"""Saves that the first release wrote, of games that went through each rule since corrected."""

import pytest

from lore_widgets import load_game
from tests.fixtures.saves.write import FOLDER
from tests.games.conformance import play_out

LORE, PAVEL, REALM = "lore", "missions-in-pavel", "arthurs-realm"


def saved(name):
    return load_game(FOLDER / "revision-1" / f"{name}.json")


def replayed(name):
    """Played again from its opening, so that today's code decides what happens."""
    game = saved(name)
    again = game.at(0)
    for move in game.history:
        again.play(again.same_move(move))
    return again


def story(name):
    return " ".join(entry["text"] for entry in replayed(name).log())


@pytest.mark.parametrize("name", [LORE, PAVEL, REALM])
def test_it_replays_to_the_same_table_and_is_played_out(name):
    game = saved(name)
    assert replayed(name).state.table() == game.state.table()
    assert play_out(game, 0).result


def test_winged_sandals_lose_the_event_phase():
    assert "Ada moves to Sky Kingdom. Ada stays at Sky Kingdom." in story(LORE)


def test_three_alike_are_redealt_only_in_the_action_phase():
    game = saved(LORE)
    offered = ["redeal" in {move.verb for move in game.at(at).moves()} for at in (3, 5, 6)]
    assert offered == [False, False, True]


def test_marsh_wisp_leads_to_a_second_duel():
    assert "Ada draws Ambush. Ada challenges Wild Boar." in story(LORE)


def test_the_game_ends_without_asking_about_a_relic():
    game = replayed(LORE)
    assert game.result
    assert [relic.name for relic in game.state.heroes[0].relics] == ["Crown of Echoes"]


def test_granny_gains_from_a_swap_and_from_a_failed_duel():
    assert story(PAVEL).count("by Divine Mercy") == 2


def test_the_ninja_is_not_asked_about_a_group():
    assert [move.verb for move in replayed(PAVEL).history[-2:]] == ["vote", "bid"]


def test_guinevere_heals_in_the_basic_game():
    assert "Guinevere spends provisions on Kay." in story(REALM)


def test_pillage_counts_only_opposing_knights():
    assert "Agravaine rolls 1 (Mayhem 2 − Knights 1)" in story(REALM)


def test_a_captor_in_no_hand_is_not_asked_to_let_go():
    assert "Gareth attacks Tarquine. Gareth rolls" in story(REALM)


def test_melagant_kills_nimue():
    assert replayed(REALM).state.named("Nimue").status == "dead"


def test_buff_reaches_as_far_as_the_casters_magic():
    game = saved(REALM)
    cast = next(at for at, move in enumerate(game.history) if move.verb == "buff")
    offered = set(map(str, game.at(cast).moves()))
    assert "Cast Buff on Gareth" in offered
    assert "Cast Buff on Cador" not in offered
