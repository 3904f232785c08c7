import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.cli import main
from lore_widgets.games import rules_of
from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.sources import open_pack
from tests.packs.helpers import BUILT_IN, MONSTERS, VERSION_1


@pytest.fixture
def pack(capsys):
    """Runs the command, and gives its exit status or message, and what it printed."""

    def run(*args):
        with pytest.raises(SystemExit) as exit:
            main(["pack", *map(str, args)])
        return exit.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize("name", ["new/cards.XLSX", "new/cards"])
def test_what_is_exported_passes_the_check(pack, tmp_path, name):
    assert pack("export", tmp_path / name)[0] == 0
    assert (tmp_path / name).is_dir() == (name == "new/cards")
    assert open_pack(RULES, tmp_path / name).tables == BUILT_IN.tables
    status, printed = pack("check", tmp_path / name, "--games", 12)
    assert (status, printed.splitlines()[-1]) == (0, "No problems. 12 random games finished.")


def test_export_never_overwrites_an_evenings_typing_unasked(pack, tmp_path):
    assert [pack("export", tmp_path)[0] for _ in range(2)] == [0, 0]
    (tmp_path / "monsters.csv").write_bytes(MONSTERS.encode())
    assert "monsters.csv exists" in pack("export", tmp_path)[0]
    assert (tmp_path / "monsters.csv").read_bytes() == MONSTERS.encode()
    assert pack("export", tmp_path, "--force", "--pack", VERSION_1)[0] == 0
    assert open_pack(RULES, tmp_path).tables == open_pack(RULES, VERSION_1).tables


def test_check_counts_the_cards_played_by_hand(pack):
    _, printed = pack("check", VERSION_1, "--games", 3)
    assert ["monsters", "3", "0", "1"] in [line.split() for line in printed.splitlines()]
    assert "2 cards with free text" in printed


def test_check_fails_with_every_problem(pack, tmp_path):
    file = tmp_path / "monsters.csv"
    file.write_bytes(MONSTERS.replace("Renown", "renwon").encode())
    assert pack("check", file)[0].splitlines() == [
        f"Error: {file} has 2 problems.",
        "monsters, row 3, column penalty: renwon: did you mean renown?",
        "monsters, row 4, column reward: renwon: did you mean renown?",
    ]


def test_a_path_that_will_not_do_gets_one_message(pack, tmp_path):
    (tmp_path / "file").touch()
    assert pack("check", tmp_path / "gone")[0].startswith("Error: Cannot open")
    assert pack("export", tmp_path / "file")[0].startswith("Error: Cannot write")


@pytest.mark.parametrize("name", ["cards.xlsx", "cards"])
@pytest.mark.parametrize("game", ["arthurs-realm", "missions-in-pavel"])
def test_another_games_tables_go_out_and_come_back_the_same(pack, tmp_path, game, name):
    rules, path = rules_of(game), tmp_path / name
    assert pack("export", path, "--game", game)[1].endswith(f"--game {game}\n")
    assert open_pack(rules, path).tables == rules.built_in_pack().tables
    status, printed = pack("check", path, "--game", game, "--games", 2)
    assert (status, "Note" in printed) == (0, False)


def test_only_the_rows_that_an_owner_changes_lose_their_stand_in_mark(pack, tmp_path):
    pack("export", tmp_path, "--game", "arthurs-realm")
    spaces = tmp_path / "spaces.csv"
    spaces.write_bytes(spaces.read_bytes().replace(b"yes,10,", b"yes,9,"))
    _, printed = pack("check", tmp_path, "--game", "arthurs-realm", "--games", 1)
    assert ["spaces", "24", "23", "0"] in [line.split() for line in printed.splitlines()]
    spaces.write_bytes(spaces.read_bytes().replace(b",5,,2,", b",3,,2,"))
    _, printed = pack("check", tmp_path, "--game", "arthurs-realm", "--games", 1)
    assert "row 3, column column: The Wall would be drawn over Pict Lands." in printed
    assert "fury: <number>,Has +<number> when attacking." in (tmp_path / "phrases.csv").read_text()


@pytest.mark.parametrize(
    ("game", "message"), [("lorcana", "no pack of spreadsheets"), ("realm", "no game called")]
)
def test_a_game_with_no_sheets_is_refused(pack, tmp_path, game, message):
    assert message in pack("export", tmp_path, "--game", game)[0]


@pytest.mark.parametrize("game", ["missions-in-pavel", "arthurs-realm"])
def test_another_games_pack_is_not_checked_as_lores(pack, tmp_path, game):
    pack("export", tmp_path / "mine.xlsx", "--game", game)
    assert f"choose that game: {game}." in pack("check", tmp_path / "mine.xlsx")[0]


@pytest.mark.parametrize("part", ["", "tavern.csv"])
def test_lore_is_not_played_with_pavels_pack_or_one_sheet_of_it(pack, tmp_path, part):
    pack("export", tmp_path, "--game", "missions-in-pavel")
    with pytest.raises(LoreError, match="a pack for Missions in Pavel"):
        new_game("lore", ["Ada", "Bo"], pack=tmp_path / part)


def test_a_quoted_tilde_is_the_home_folder_to_the_guard_too(pack, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert pack("export", "~/My cards")[0] == 0
    (tmp_path / "My cards/monsters.csv").write_text(MONSTERS)
    assert "exists. Give another path" in pack("export", "~/My cards")[0]
    assert [each.name for each in tmp_path.iterdir()] == ["My cards"]
