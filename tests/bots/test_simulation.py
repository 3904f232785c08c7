import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from lore_widgets import LoreError
from lore_widgets.bots import make_bot, running, simulate, simulation
from lore_widgets.bots.report import Record
from tests.games.lore.scene import PLAIN_BOARDS, rows

PAIR = ["heuristic", "random"]


def first(situation):
    return situation.moves[0]


def test_every_game_is_counted_once_by_bot_seat_and_character():
    report = simulate([*PAIR, "random"], 12, seed=1)
    assert list(report.wins) == ["heuristic", "random", "random#2"]
    assert list(report.by_seat) == ["1", "2", "3"]
    for records in (report.by_bot, report.by_seat, report.by_character):
        assert sum(record.wins for record in records.values()) == report.games == 12
        assert sum(record.games for record in records.values()) == 36
    assert len(report.actions) == 6
    assert json.loads(json.dumps(report.to_dict()))["wins"] == report.wins


def test_seats_are_rotated_and_wins_follow_the_bot():
    seats = []

    def watcher(situation):
        if situation.moves[0].verb == "keep":
            seats.append(situation.seat)
        return make_bot("heuristic")(situation)

    report = simulate([watcher, "random", "random"], 9, seed=1)
    assert seats == [0, 2, 1] * 3
    assert report.wins["watcher"] > 9 / 2


def test_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(simulation, "play_to_end", lambda game, *_: list(game.players))
    assert simulate(PAIR, 3).wins == {"heuristic": 1.5, "random": 1.5}


def test_a_seed_gives_one_report_however_the_games_are_shared_out(monkeypatch):
    alone = simulate(PAIR, 10, seed="s")
    monkeypatch.setattr(running, "BATCHES", 3)
    with ThreadPoolExecutor(3) as threads:
        assert repr(simulate(PAIR, 10, seed="s", executor=threads)) == repr(alone)
    assert simulate(PAIR, 10, seed="t").actions != alone.actions


def test_without_a_seed_the_report_gives_the_one_to_repeat_it_with():
    report = simulate(PAIR, 2)
    assert simulate(PAIR, 2, seed=report.seed) == report


def test_a_dask_cluster_gives_the_same_report():
    distributed = pytest.importorskip("distributed")
    bots = ["heuristic", lambda situation: situation.random.choice(situation.moves)]
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster, cluster.get_client() as client:
        report = simulate(bots, 8, seed=2, pack=PLAIN_BOARDS, executor=client.get_executor())
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(done.values()) >= 8
    assert report == simulate(bots, 8, seed=2, pack=PLAIN_BOARDS)


def test_progress_counts_up_to_the_number_of_games():
    counts = []
    simulate(["random", make_bot(first, seed=1)], 4, progress=counts.append)
    assert counts == [1, 2, 3, 4]


def test_a_pack_and_options_are_played_with():
    pack = PLAIN_BOARDS | {"treasure die": rows("reward", "by hand: make a wish")}
    options = {"characters": ["The Red One", "The Green One"]}
    report = simulate(PAIR, 4, seed=1, pack=pack, options=options)
    assert list(report.by_character) == ["The Green One", "The Red One"]


def test_a_bots_own_error_comes_back_from_a_worker():
    with ThreadPoolExecutor(1) as threads, pytest.raises(ZeroDivisionError):
        simulate([lambda situation: 1 / 0, "random"], 50, executor=threads)


def test_a_game_that_does_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_GAME", 5)
    with pytest.raises(LoreError, match="not over after 5 moves"):
        simulate(PAIR, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": "random"}, "as a list"),
        ({"bots": ["random"]}, "2 to 4 players, not 1"),
        ({"bots": ["random", "clever"]}, "no bot called 'clever'"),
        ({"games": 0}, "1 or more"),
        ({"games": 2.5}, "1 or more"),
        ({"seed": 1.5}, "seed must be"),
        ({"game": "chess"}, "no game called"),
        ({"options": {"feilds": "a"}}, "Did you mean fields"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(LoreError, match=message):
        simulate(**{"bots": PAIR} | arguments)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert Record(games, Fraction(wins)).interval == pytest.approx(interval, abs=1e-4)


def test_a_bot_that_raises_stop_iteration_does_not_cut_a_simulation_short():
    with pytest.raises(RuntimeError, match="The bot raised StopIteration"):
        simulate([lambda situation: next(iter([])), "random"], 3)


def test_in_a_notebook_ctrl_c_shows_one_line():
    def interrupt(finished):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        simulate(["random", "random"], 5, progress=interrupt)
    assert stopped.value._render_traceback_() == ["Stopped after 1 of 5 games."]


def test_there_is_a_row_for_each_game_and_any_can_be_replayed(monkeypatch):
    monkeypatch.setattr(running, "BATCHES", 3)
    with ThreadPoolExecutor(3) as threads:
        report = simulate([*PAIR, "random"], 6, seed=1, pack=PLAIN_BOARDS, executor=threads)
    assert [row["game"] for row in report.rows] == list(range(6))
    assert [row["bot_0"] for row in report.rows] == ["heuristic", "random", "random#2"] * 2
    assert sum(row["winner"] == "heuristic" for row in report.rows) == report.wins["heuristic"]
    for row in report.rows:
        game = report.replay(row["game"])
        assert len(game.history) == row["moves"]
        assert [row[f"score_{seat}"] for seat in range(3)] == list(game.result.totals.values())
    with pytest.raises(LoreError, match="no game 6: they run from 0 to 5"):
        report.replay(6)
