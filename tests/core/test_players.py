import pytest

from lore_widgets import LoreError, new_game


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "Zoë", "李", "👩‍🚀", "{0}", "x" * 40])
def test_a_name_stays_as_it_was_typed(name):
    game = new_game("lore", [f" {name}\n", "Blue"])
    game.play(game.moves()[0])
    assert game.players == (name, "Blue")
    assert game.log()[0]["text"].startswith(name)


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ([], "Lore is for 2 to 4 players, not 0"),
        (["Red"], "not 1"),
        (list("ABCDE"), "not 5"),
        (["Red", ""], "Player 2's name is empty"),
        (["\u200b \u00a0", "Red"], "Player 1's name is empty"),
        (["Red", " red "], "Two players are called red"),
        (["Zoë", "Zoe\u0308"], "Two players"),
        (["Red", "Red\u200b"], "Two players"),
        (["Red Fox", "Red  Fox"], "Two players"),
        (["Red", "x" * 41], "longer than 40"),
        (["Red", "Bl\nue"], "cannot be shown"),
        (["Red", "Bl\u2028ue"], "cannot be shown"),
        (["Red", "\ud800"], "cannot be shown"),
        (["Red", 2], "must be text, not int"),
        ("Red, Blue", "list of names"),
        ({"Red", "Blue"}, "list of names"),
        (2, "list of names"),
    ],
)
def test_wrong_players_are_explained(players, message):
    with pytest.raises(LoreError, match=message):
        new_game("lore", players)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"game": "Lor"}, "Did you mean lore"),
        ({"game": None}, "no game called None"),
        ({"seed": 1.5}, "whole number or text"),
        ({"options": ["face_down"]}, "must be a dict"),
    ],
)
def test_other_wrong_arguments_are_explained(wrong, message):
    with pytest.raises(LoreError, match=message):
        new_game(**{"game": "lore", "players": ["Red", "Blue"]} | wrong)
