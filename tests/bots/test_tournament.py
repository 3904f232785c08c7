import json
import linecache
import os
import random
import subprocess
import sys
import threading
import time

import pandas as pd
import polars as pl
import psutil
import pytest

from lore_widgets import LoreError
from lore_widgets.bots import decide, make_bot, tournament
from lore_widgets.bots.tournaments import referee, worker
from lore_widgets.games import GAMES
from tests.games.lore.scene import PLAIN_BOARDS

AMPLE = 120
"""Seconds for a move, where a busy machine must not cause a forfeit."""


def play(bots, games=2, **more):
    return tournament(bots, games, **{"seed": 1, "workers": 1, "move_seconds": AMPLE} | more)


def last(situation):
    return situation.moves[-1]


def once(misdeed):
    """Plays as ``last`` does, but for the second day of a game in the first seat."""

    def bot(situation):
        if situation.seat == 0 and situation.view["clock"]["day"] == 2:
            return misdeed(situation)
        return last(situation)

    return bot


def workers():
    return [each for each in psutil.Process().children() if worker.__name__ in str(each.cmdline())]


@pytest.fixture(scope="module")
def league():
    return play({"last": last, "dice": "random", "wise": "heuristic"}, 10, workers=2)


def test_every_pair_plays_the_same_deals_from_both_seats(league):
    assert [row["game"] for row in league.games] == list(range(30))
    assert len({(row["bot_0"], row["bot_1"], row["seed"]) for row in league.games}) == 30
    deals = {(row["seed"], row["character_0"], row["character_1"]) for row in league.games}
    assert len(deals) == 5


def test_the_standings_add_up_and_put_the_best_first(league):
    assert league.standings[0]["name"] == "wise"
    for column in ("win_rate", "rating"):
        values = [row[column] for row in league.standings]
        assert values == sorted(values, reverse=True)
    for row in league.standings:
        assert row["wins"] == sum(game["winner"] == row["name"] for game in league.games)
        assert row["wins"] + row["draws"] + row["losses"] == row["games"] == 20
        assert 0 < row["uncertainty"] < 25 / 3


def test_any_game_can_be_replayed(league):
    for row in league.games:
        game = league.replay(row["game"])
        assert game.players == (row["bot_0"], row["bot_1"])
        assert (game.result.winners, len(game.history)) == ([row["winner"]], row["moves"])
    with pytest.raises(LoreError, match="no game -1"):
        league.replay(-1)


def test_its_tables_go_straight_into_dataframes_and_json(league):
    for rows in (league.games, league.standings):
        assert pl.DataFrame(rows).to_dicts() == pd.DataFrame(rows).to_dict("records") == rows
    assert json.loads(json.dumps(league.to_dict()))["standings"] == league.standings


def test_a_seed_gives_one_result_even_for_bots_with_memories_and_dice_of_their_own():
    calls = []

    def fickle(situation):
        calls.append(None)
        verb = next(iter({move.verb for move in situation.moves}))
        moves = [move for move in situation.moves if move.verb == verb or len(calls) % 2]
        return random.choice(moves)

    bots = {"fickle": fickle, "dice": "random"}
    assert play(bots, 6).to_dict() == play(bots, 6, workers=2).to_dict()
    assert not calls
    assert not workers()


def test_numpy_is_seeded_before_a_file_first_draws_from_it(tmp_path):
    file = tmp_path / "drawn.py"
    file.write_text("import numpy\nN = numpy.random.rand()\ndef bot(s): raise ValueError(N)")
    first, second = play({"drawn": file, "dice": "random"}).forfeits
    assert first["reason"] == second["reason"]


def test_dice_are_seeded_however_a_bot_imports_them():
    from random import choice

    from numpy.random import randint

    def named(situation):
        return choice(situation.moves[randint(len(situation.moves)) :])

    def late(situation):
        import numpy as np

        return situation.moves[np.random.randint(len(situation.moves))]

    for bot in (named, late):
        first = play({"bot": bot, "dice": "random"}).games
        choice([1, 2]), randint(2)
        assert play({"bot": bot, "dice": "random"}).games == first


@pytest.mark.parametrize(
    "source",
    [
        "import _helper\ndef bot(s): return s.moves[_helper.PLACE]",
        "def bot(s):\n    from _more import helper\n    return s.moves[helper.PLACE]",
        "import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + '/_more')\n"
        "from helper import PLACE\ndef bot(s): return s.moves[PLACE]",
    ],
)
def test_each_bot_gets_the_module_beside_it_though_another_has_one_of_that_name(
    tmp_path, monkeypatch, source
):
    for name, place in (("ada", 0), ("bo", -1)):
        (tmp_path / name / "_more").mkdir(parents=True)
        (tmp_path / name / "bot.py").write_text(source)
        for helper in ("_helper.py", "_more/helper.py"):
            (tmp_path / name / helper).write_text(f"PLACE = {place}")
    monkeypatch.chdir(tmp_path / "ada")
    monkeypatch.syspath_prepend(tmp_path / "ada")
    files = {name: tmp_path / name / "bot.py" for name in ("ada", "bo")}
    assert play(files).games == play({"ada": lambda s: s.moves[0], "bo": last}).games


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    bots = {"quits": once(lambda _: os._exit(1)), "dice": "random"}
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster, cluster.get_client() as client:
        result = play(bots, 12, pack=PLAIN_BOARDS, executor=client.get_executor())
    assert result.to_dict() == play(bots, 12, pack=PLAIN_BOARDS).to_dict()


@pytest.mark.parametrize("game", list(GAMES)[1:])
def test_the_other_games_have_tournaments(game):
    result = play({"wise": "heuristic", "dice": "random"}, game=game)
    assert not result.forfeits
    assert result.replay(1).result.winners == [result.games[1]["winner"]]


MISDEEDS = {
    "ZeroDivisionError: division by zero": lambda _: 1 / 0,
    "The bot returned None, which is not one of situation.moves.": lambda _: None,
    "The bot returned 0, which is not one of situation.moves.": lambda _: 0,
    "SystemExit: 2": lambda _: sys.exit(2),
    "Its process ended, with exit code 3.": lambda _: os._exit(3),
    "StopIteration": lambda _: next(iter([])),
    "EOFError: EOF when reading a line": lambda _: input("Which?"),
}


def test_a_fault_forfeits_that_game_only_and_leaves_its_position():
    bots = {f"bad {number}": once(misdeed) for number, misdeed in enumerate(MISDEEDS.values())}
    result = play(bots | {"good": last})
    reasons = dict(zip(bots, MISDEEDS, strict=True))
    for row in result.games:
        culprit = row["bot_0"] if row["bot_0"] in bots else ""
        assert (row["forfeit"], row["reason"]) == (culprit, reasons.get(culprit, ""))
        assert not culprit or row["winner"] == row["bot_1"]
    assert [row["forfeits"] for row in result.standings] == [0, *[7] * 7]
    forfeit = result.forfeits[0]
    assert "lambda _: 1 / 0" in forfeit["traceback"]
    assert "protocol.py" not in forfeit["traceback"]
    with pytest.raises(ZeroDivisionError):
        decide(bots[forfeit["name"]], result.replay(forfeit["game"]))


def test_a_forfeit_is_repeated_by_the_seed_in_its_row():
    def bot(situation):
        raise ValueError(situation.random.random())

    result = play({"a": bot, "b": "random"}, 1)
    with pytest.raises(ValueError, match=result.games[0]["reason"].split()[1]):
        decide(make_bot(bot, result.games[0]["seed"]), result.replay(0))


def spin(situation):
    while True:
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("misdeed", "seen"),
    [(spin, "in spin"), pytest.param(lambda _: 9**9**9, "", marks=pytest.mark.slow)],
    ids=["loop", "one long call"],
)
def test_a_bot_that_never_answers_is_stopped(misdeed, seen):
    result = play({"a": once(misdeed), "b": last}, move_seconds=2)
    [forfeit] = result.forfeits
    assert (forfeit["name"], forfeit["reason"]) == ("a", "It took more than 2 s over a move.")
    assert seen in forfeit["traceback"]
    assert result.replay(1).result
    assert not workers()


@pytest.mark.parametrize(("limit", "moves"), [("LONGEST_STREAK", 2), ("LONGEST_GAME", 30)])
def test_a_game_that_does_not_end_is_lost_by_the_busier_seat(monkeypatch, limit, moves):
    monkeypatch.setattr(referee, limit, moves)
    result = play({"a": last, "b": "heuristic"}, 1)
    [forfeit], game = result.forfeits, result.replay(0)
    seats = [game.players[move.seat] for move in game.history[-moves:]]
    assert "circles" in forfeit["reason"]
    assert seats.count(forfeit["name"]) >= moves / 2


def test_printing_and_spoiling_what_it_is_given_change_nothing(capfd):
    def wipe(value):
        if isinstance(value, dict | list):
            for each in list(value.values() if isinstance(value, dict) else value):
                wipe(each)
            value.clear()

    def vandal(situation):
        print("0 ♞")
        os.write(1, b"0\n")
        move, state = last(situation), situation.sample().state
        wipe([situation.view, situation.moves, state.heroes[0].traits, state.event_deck])
        return move

    assert play({"a": vandal, "b": "heuristic"}).games == play({"a": last, "b": "heuristic"}).games
    assert capfd.readouterr() == ("", "")


def test_a_bot_from_a_notebook_cell_has_its_source_in_the_traceback(monkeypatch):
    cell, names = "def bot(situation):\n    return missing_name\n", {"__name__": "__main__"}
    monkeypatch.setitem(linecache.cache, "<cell 7>", (0, None, cell.splitlines(True), "<cell 7>"))
    exec(compile(cell, "<cell 7>", "exec"), names)
    [forfeit] = play({"cell": names["bot"], "dice": "random"}, 1).forfeits
    assert "return missing_name" in forfeit["traceback"]


@pytest.mark.slow
def test_a_script_needs_no_main_guard_and_killing_it_leaves_no_worker(tmp_path):
    (tmp_path / "race.py").write_text(
        "import pathlib, time\n"
        "from lore_widgets.bots import tournament\n"
        "stuck = lambda s: (pathlib.Path('stuck').touch(), time.sleep(600))\n"
        "tournament({'a': stuck, 'b': 'random'}, 1, move_seconds=None)"
    )
    with psutil.Popen([sys.executable, "race.py"], cwd=tmp_path) as script:
        while not (tmp_path / "stuck").exists():
            assert script.poll() is None
            time.sleep(0.05)
        started = script.children()
        script.kill()
    assert len(started) == 1
    assert all(each.status() == "zombie" for each in psutil.wait_procs(started, 5)[1])


@pytest.mark.slow
def test_bots_that_cannot_be_loaded_are_left_out_and_named(tmp_path, monkeypatch):
    monkeypatch.setattr(referee, "LOAD_SECONDS", 2)
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(600)")
    lock = threading.Lock()
    faulty = {"gone": tmp_path / "gone.py", "lock": lambda _: lock, "slow": f"{tmp_path}/slow.py"}
    result = play(faulty | {"a": last, "b": last})
    assert {row["name"] for row in result.standings} == {"a", "b"}
    gone, lock, slow = (row["reason"] for row in result.left_out)
    assert gone.startswith("Cannot read")
    assert lock.startswith("It cannot be sent to another process")
    assert slow == "It took more than 2 s to load."


def test_names_and_messages_stay_text():
    def shout(situation):
        raise ValueError("<img src=x>\x1b[2J")

    names = "<script>a</script>", "\x1b[31m" + "long" * 20
    result = play(dict(zip(names, (shout, last), strict=True)))
    assert {row["name"] for row in result.standings} == set(names)
    html = result._repr_html_()
    assert "&lt;script&gt;a" in html
    assert not any(raw in html for raw in ("<script", "<img", "\x1b"))
    assert "\x1b" not in repr(result)
    assert "<script>a</script> forfeited game 0 and 1 other. ValueError" in repr(result)


def test_ctrl_c_shows_one_line_and_leaves_no_worker():
    def interrupt(finished):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt, match="Stopped after 1 of 50 games"):
        play({"a": last, "b": last}, 50, workers=2, progress=interrupt)
    assert not workers()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": ["random", "random"]}, "by name"),
        ({"bots": {"a": "random"}}, "2 bots or more, not 1"),
        ({"bots": {"a": "heuristik", "b": "random"}}, "Did you mean heuristic"),
        ({"bots": {1: "random", 2: "random"}}, "name must be some text"),
        ({"games": 0}, "games must be 1 or more"),
        ({"workers": 0}, "workers must be 1 or more"),
        ({"move_seconds": 0}, "above 0"),
        ({"move_seconds": float("nan")}, "above 0"),
        ({"move_seconds": "1"}, "above 0"),
        ({"seed": 1.5}, "seed must be"),
        ({"game": "chess"}, "no game called"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(LoreError, match=message):
        tournament(**{"bots": {"a": "random", "b": "random"}} | arguments)


def test_the_bots_import_nothing_that_a_browser_lacks():
    code = "import sys, lore_widgets.bots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openskill", "cloudpickle", "multiprocessing", "rich", "pandas"} & set(loaded)
