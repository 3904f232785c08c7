"""The picture of a position, in every game."""

import subprocess
import sys
from dataclasses import replace
from statistics import median

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games import GAMES
from lore_widgets.pictures import picture_of
from tests.pictures.looking import HOSTILE, full_table, positions, words_in

each_game = pytest.mark.parametrize("name", [name for name in GAMES if GAMES[name].picture])


def parts_of(name):
    return [*GAMES[name].picture.load().parts, "prompt"]


@each_game
def test_every_part_is_sound_at_a_full_table_of_hostile_names(name):
    for game in positions(name, full_table(name, HOSTILE), every=41):
        words_in(game.picture())
        view = game.view(game.to_act)
        for part in [*parts_of(name), "log"]:
            words_in(picture_of(view, [part]))


@each_game
def test_a_picture_holds_nothing_that_its_seat_cannot_see(name):
    for game in positions(name, ["Ada", "Bram"], seed=2, every=37):
        for seat in (None, 0):
            twin = game.sample(seat, game.version)
            assert twin.picture(seat).svg == game.picture(seat).svg
            ours, theirs = (
                picture_of(g.view(seat), parts_of(name), player=1) for g in (game, twin)
            )
            assert ours.svg == theirs.svg


@each_game
def test_a_typical_table_is_small(name):
    sizes = [len(game.picture(0).svg.encode()) for game in positions(name, ["Ada", "Bram"])]
    assert median(sizes) < (22_000 if name == "lore" else 45_000)


@each_game
def test_a_name_stays_text(name):
    picture = new_game(name, [HOSTILE[0], "Bram"], seed=1).picture()
    assert "<script" not in picture.svg
    assert any(HOSTILE[0] in line for line in words_in(picture))


@each_game
def test_the_whole_table_gives_the_question_or_the_result(name):
    opening = new_game(name, ["Ada", "Bram"], seed=1)
    assert opening.view()["prompt"]["text"] in opening.picture().text
    assert opening._repr_svg_() == opening.picture().svg
    *_, ended = positions(name, ["Ada", "Bram"])
    assert ended.result.reason in ended.picture().text


def test_the_villain_has_a_mat():
    for game in positions("lorcana", ["Ada"], options={"variant": "quest"}):
        assert "The villain" in words_in(game.picture(0))


def test_a_duel_under_way_is_drawn():
    duels = 0
    for game in positions("lore", full_table("lore"), every=1):
        if game.view()["duel"]:
            duels += 1
            assert "Monster rolls" in words_in(game.picture())
    assert duels


def test_parts_that_a_game_lacks_are_ignored():
    view = new_game("lore", ["Ada", "Bram"], seed=1).view(0)
    assert picture_of(view, ["map", "hand"]).svg == picture_of(view, "hand").svg
    assert picture_of(view, ["map"]).svg == picture_of(view).svg


def test_the_player_is_the_viewer_unless_another_is_named():
    game = new_game("lorcana", ["Ada", "Bram"], seed=1)
    while not game.view()["sides"][0]["hand_size"]:
        game.play(game.moves()[0])
    view = game.view(1)
    assert picture_of(view, ["hand"]).text.startswith("Bram's hand")
    assert picture_of(view, ["hand"], player=0).text == "Ada's hand: 7 face down."
    with pytest.raises(LoreError, match="no seat 2"):
        picture_of(view, player=2)


def test_a_game_with_no_drawing_of_its_own_gets_a_plain_one(monkeypatch):
    monkeypatch.setitem(GAMES, "lore", replace(GAMES["lore"], picture=None))
    game = new_game("lore", ["Ada", "Bram"], seed=1)
    label = game.view(0)["prompt"]["moves"][0]["label"]
    assert {"Players", "Log", label} <= set(words_in(game.picture(0)))


def test_the_rules_load_without_the_drawing_code():
    code = "import sys, lore_widgets as lw; lw.new_game('lore', ['A', 'B']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"lore_widgets.pictures", "lore_widgets.games.lore.picture"} & set(loaded)
