import json
from pathlib import Path

import pytest

from lore_widgets.cli import main

REWARDS = "name,points,most\nThe Scholar,7,relics\nThe Hunter,3,monsters\n"
EXPORTS = Path(__file__).parents[2] / "js/src/games/lore/pad/fixtures"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.csv").write_text("name,monsters,relics\nAna,3+4,5\n[b]Ben,9+4,\n")
    return tmp_path


@pytest.fixture
def scored(capsys):
    def run(*args, file="game.csv"):
        with pytest.raises(SystemExit) as stop:
            main(["score", str(file), *args])
        assert stop.value.code == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in args else printed

    return run


def test_with_no_rewards_it_counts_none_and_says_so(scored):
    result = scored("--json")
    assert (result["totals"], result["winners"]) == ({"Ana": 12, "[b]Ben": 13}, ["[b]Ben"])
    assert "No End Game Rewards" in result["notes"][0]
    assert "No End Game Rewards" in scored()


def test_the_report_has_the_ranking_and_the_sums(scored):
    lines = [" ".join(line.split()) for line in scored("--reward", "R:5:monsters").splitlines()]
    assert lines[:3] == ["[b]Ben wins with 15.5 points.", "", "1. [b]Ben: 15.5"]
    assert {"2. Ana: 14.5", "Monsters 3 + 4 7", "R 5 split two ways 2.5"} <= set(lines)


def test_rewards_by_measure_or_leader_under_a_house_rule(scored):
    rewards = ("--reward", "Act I: Hunt:5:Monsters", "--reward", "Friend:4:leaders=Ana")
    result = scored(*rewards, "--option", "split_rewards=up", "--json")
    assert (result["totals"], result["notes"]) == ({"Ana": 19, "[b]Ben": 16}, [])


def test_rewards_from_a_pack(scored, folder):
    (folder / "rewards.csv").write_text(REWARDS)
    result = scored("--pack", "rewards.csv", "--json")
    assert (result["totals"], result["notes"]) == ({"Ana": 20.5, "[b]Ben": 14.5}, [])


def test_a_packs_reward_that_no_column_counts_needs_its_leaders(scored, folder):
    (folder / "rewards.csv").write_text("name,points,most\nThe Adept,4,abilities\n")
    with pytest.raises(SystemExit, match="The Adept:4:leaders=NAME"):
        main(["score", "game.csv", "--pack", "rewards.csv"])
    result = scored("--pack", "rewards.csv", "--reward", "The Adept:4:leaders=Ana", "--json")
    assert result["totals"]["Ana"] == 16


def test_stand_ins_count_only_if_the_pack_lists_them_and_are_then_marked(scored, folder, capsys):
    with pytest.raises(SystemExit):
        main(["pack", "export", "cards"])
    capsys.readouterr()
    assert "Stand-ins, not the published cards: The Scholar" in scored("--pack", "cards")
    (folder / "cards/rewards.csv").unlink()
    result = scored("--pack", "cards", "--json")
    assert (result["awards"], result["notes"][0]) == ([], "cards has no rewards sheet.")


def test_a_stray_line_that_reads_as_a_player_is_pointed_out(scored, folder):
    (folder / "game.csv").write_text("name,gems\nAna,1\nPlayed at home\n")
    assert "Played at home has no entries." in scored()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing.json"], "Cannot open missing.json"),
        (["game.csv", "--play", "1"], "one game's sheet"),
        ([str(EXPORTS / "history-v1.csv"), "--play", "3"], "no play 3: the history holds 2"),
        ([str(EXPORTS / "storage-v1.json")], "not a sound score pad history"),
        (["missing.csv"], "Cannot open missing.csv"),
        (["game.csv", "--reward", "Scholar:5"], "A reward is written like"),
        (["game.csv", "--reward", "Scholar:five:relics"], "A reward is written like"),
        (["game.csv", "--reward", "Scholar:-5:relics"], "0 or more"),
        (["game.csv", "--reward", "Scholar:5:relix"], "Did you mean relics"),
        (["game.csv", "--reward", "Scholar:5:leaders=Anna"], "Did you mean Ana"),
        (["game.csv", "--option", "down"], "An option is written like"),
        (["game.csv", "--option", "split_rewards=sideways"], "sideways"),
    ],
)
def test_bad_input_gets_one_message(args, message):
    with pytest.raises(SystemExit, match=message):
        main(["score", *args])


def test_a_column_of_remarks_is_skipped_and_pointed_out(scored, folder):
    (folder / "game.csv").write_text("name,monsters,Notes\nAna,3,so close\n")
    assert "'Notes' is not a heading that scores, and was skipped." in scored()


@pytest.mark.parametrize("export", ["history-v1.csv", "history-v1.json"])
def test_the_pads_history_scores_as_it_did_on_the_pad(scored, export):
    latest = scored("--json", file=EXPORTS / export)
    assert latest["totals"] == {"Zoë": 45, "=1+1": 22}
    assert "play 1 of 2, counting back from the latest: 2026-03-21" in latest["notes"][-1]
    earlier = scored("--json", "--play", "2", file=EXPORTS / export)
    assert (earlier["totals"], earlier["winners"]) == ({"zoë": 14, "Ben": 14}, ["zoë", "Ben"])


def test_what_is_given_replaces_what_a_play_recorded(scored):
    given = ("--reward", "The Scholar:10:renown", "--option", "gems_per_point=0")
    result = scored("--json", *given, file=EXPORTS / "history-v1.csv")
    assert result["totals"] == {"Zoë": 40, "=1+1": 29}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8+5", "eight", "row 2, column quests: 'eight'"),
        ("monsters", "monstrs", "no column called 'monstrs'"),
        ("The Scholar", "", "row 2: A reward needs a name"),
        (",up,", ",sideways,", "row 2: .*sideways"),
        (",,,,1", ",,,,2", "newer score pad"),
        (",,,,1", "", "row 2: it is cut short"),
    ],
)
def test_a_fault_in_a_history_is_placed(folder, old, new, message):
    text = (EXPORTS / "history-v1.csv").read_text(encoding="utf-8")
    (folder / "game.csv").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(SystemExit, match=message):
        main(["score", "game.csv"])
