import json

import pytest

from lore_widgets.cli import main

REWARDS = "name,points,most\nThe Scholar,7,relics\nThe Hunter,3,monsters\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.csv").write_text("name,monsters,relics\nAna,3+4,5\n[b]Ben,9+4,\n")
    return tmp_path


@pytest.fixture
def scored(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stop:
            main(["score", "game.csv", *args])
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
