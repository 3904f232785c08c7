from pathlib import Path

import pandas as pd
import polars as pl
import pytest

from lore_widgets import load_game, new_game
from lore_widgets.bots import simulate
from lore_widgets.games import GAMES
from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import play

SAVES = Path(__file__).parents[1] / "fixtures/saves"
LATEST = {path.stem[3:]: path for path in sorted(SAVES.glob("v*-under-way.json"))}


def played(game):
    return simulate(["heuristic", "random"], 1, game=game, seed=1).replay(0)


@pytest.mark.parametrize("name", GAMES)
def test_rows_are_flat_and_alike_and_end_on_the_final_scores(name):
    game = played(name)
    rows = game.move_rows()
    assert [row["label"] for row in rows] == [str(move) for move in game.history]
    [columns] = {tuple((key, type(value)) for key, value in row.items()) for row in rows}
    assert {kind for _, kind in columns} == {str, int, float}
    assert [rows[-1]["score_0"], rows[-1]["score_1"]] == list(game.result.totals.values())
    assert pl.DataFrame(rows).to_dicts() == pd.DataFrame(rows).to_dict("records") == rows


def test_what_a_move_cost_and_gained_are_numbers():
    row = ["treasure", "lore", "companion", "duel"]
    dice = {"treasure": ["gain 3 gems"]}
    game = scene(robin(gems=1, renown=3), morgan(gems=5), phase="action", actions=row, dice=dice)
    [row] = play(game, "Treasure Hunt").move_rows()
    wanted = {
        "move": 0,
        "day": 1,
        "player": "Robin",
        "question": "ActionPhase",
        "verb": "treasure",
        "renown_change": -2,
        "gems_change": 3,
        "gems_0": 4,
        "gems_1": 5,
        "dice": 1,
        "dice_faces": "gain 3 gems",
    }
    assert {key: row[key] for key in wanted} == wanted


def test_a_chosen_quantity_and_a_die_are_numbers():
    rows = played("missions-in-pavel").move_rows()
    counted = [row for row in rows if row["verb"] in ("attempt", "buy") and row["amount"]]
    assert {row["verb"] for row in counted} == {"attempt", "buy"}
    assert all(f"{row['amount']} " in row["label"] for row in counted)
    rolled = [row for row in rows if row["dice"]]
    assert rolled
    assert all(row["dice_total"] == sum(map(int, row["dice_faces"].split(","))) for row in rolled)


def test_a_new_game_has_no_rows_and_reading_them_changes_nothing():
    assert new_game("lore", ["A", "B"]).move_rows() == []
    game = played("lore")
    before = game.to_bytes()
    game.move_rows()
    assert game.to_bytes() == before


@pytest.mark.parametrize("path", LATEST.values(), ids=LATEST)
def test_a_released_save_has_a_row_for_every_move(path):
    game = load_game(path)
    assert [row["move"] for row in game.move_rows()] == list(range(len(game.history)))


def test_a_save_that_cannot_go_all_the_way_back_has_rows_from_its_upgrade_on():
    game = load_game(SAVES / "overruled/v1-arthurs-realm.json")
    earlier = len(game.history)
    game.play(game.moves()[0])
    assert [row["move"] for row in game.move_rows()] == [earlier]
