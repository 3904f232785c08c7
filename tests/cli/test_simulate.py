import csv
import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from lore_widgets import load_game
from lore_widgets.cli import main

FEW = ["--games", "6", "--seed", "4"]


@pytest.fixture
def run(capsys):
    def simulate(*args):
        with pytest.raises(SystemExit) as exit:
            main(["simulate", *args])
        return exit.value.code, *capsys.readouterr()

    return simulate


def test_json_is_the_same_at_any_number_of_workers(run):
    alone, shared = (
        run("lore", "--bots", "random, random", *FEW, "--json", "--workers", workers)
        for workers in "12"
    )
    assert alone == shared
    report = json.loads(alone[1])
    assert (report["games"], report["seed"], sum(report["wins"].values())) == (6, 4, 6)
    assert list(report["wins"]) == ["random", "random#2"]


def test_the_report_has_intervals_by_bot_seat_and_character(run):
    code, out, _ = run(*FEW, "--workers", "1")
    headings = [line.split()[0] for line in out.splitlines() if line.endswith("95% interval")]
    assert (code, headings) == (0, ["Bot", "Seat", "Character"])


def test_a_terminal_gets_a_progress_bar_apart_from_the_json(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run(*FEW, "--workers", "1", "--json")
    assert "6/6" in err
    assert json.loads(out)["games"] == 6


def test_a_pack_is_played_with(run, tmp_path):
    heroes = [f"Hero {n},4,4,4,3,dawn,day" for n in range(8)]
    headings = "name,red,green,blue,renown,aura,second aura"
    (tmp_path / "characters.csv").write_text("\n".join([headings, *heroes]))
    _, out, _ = run(*FEW, "--workers", "2", "--json", "--pack", str(tmp_path))
    assert {name.split()[0] for name in json.loads(out)["by_character"]} == {"Hero"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--bots", "random,heuristik"], "Did you mean heuristic?"),
        (["--bots", "random"], "2 to 4 players"),
        (["chess"], "no game called"),
        (["--games", "0"], "--games"),
        (["--workers", "0"], "--workers"),
        (["--pack", "nowhere.xlsx"], "nowhere.xlsx"),
    ],
)
def test_bad_input_gets_one_message(run, args, message):
    code, out, err = run(*args)
    assert code != 0
    assert not out
    assert message in f"{code}{err}"


@pytest.mark.parametrize("busy_seconds", [0, 1], ids=["while workers start", "while they play"])
def test_ctrl_c_prints_no_traceback_and_leaves_no_worker(busy_seconds):
    command = [sys.executable, "-m", "lore_widgets", "simulate", "--games=100000", "--workers=2"]
    with psutil.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while (
            len(process.children()) < 3
            or sum(process.children()[-1].cpu_times()[:2]) < busy_seconds + 0.05
        ):
            assert process.poll() is None
            time.sleep(0.01)
        workers = process.children()
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == "Aborted!"
    assert all(
        not each.is_running() or each.status() == "zombie"
        for each in psutil.wait_procs(workers, 5)[1]
    )


def test_the_games_are_written_as_rows_and_as_saves(run, tmp_path):
    run(*FEW, "--workers", "1", "--csv", str(tmp_path / "all.csv"), "--saves", str(tmp_path / "s"))
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["game"] for row in rows] == list("012345")
    assert load_game(tmp_path / "s/5.json").result.totals["2"] == float(rows[5]["score_1"])


def test_only_the_rows_of_another_run_are_written_over(run, tmp_path):
    rows, cards, saves = tmp_path / "all.csv", tmp_path / "cards.csv", tmp_path / "saves"
    cards.write_text("name,red")
    quick = ("--games", "1", "--workers", "1")
    assert run(*quick, "--csv", str(rows), "--saves", str(saves))[0] == 0
    assert run(*quick, "--csv", str(rows))[0] == 0
    assert "holds something else" in run(*quick, "--csv", str(cards))[0]
    (saves / "0.json").rename(saves / "1.json")
    assert "games of another run" in run(*quick, "--saves", str(saves))[0]
    assert cards.read_text() == "name,red"
