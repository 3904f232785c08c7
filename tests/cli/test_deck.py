import json

import pytest

from lore_widgets.cli import main
from tests.games.lorcana_decks.invented import LEGAL, write_files


@pytest.fixture
def deck(capsys, tmp_path):
    """Runs the command on a list, and gives its exit status or message, and what it printed."""

    def run(text, *args):
        cards, file = write_files(tmp_path, text)
        with pytest.raises(SystemExit) as exit:
            main(["deck", str(file), "--cards", str(cards), *args])
        return exit.value.code, capsys.readouterr().out

    return run


def test_a_legal_deck(deck):
    status, printed = deck(LEGAL)
    assert status == 0
    assert printed.startswith("Legal in Core Constructed: 60 cards, Amber, Steel.\n")
    assert "     4    39.9%           66.5%  Xylophone" in printed


def test_json_for_a_deck_that_is_legal_in_one_format_only(deck):
    core, sealed = (deck("40 Xylophone", "--json", *args) for args in ([], ["--format", "sealed"]))
    report = json.loads(core[1])
    assert (core[0], report["legal"], report["count"], len(report["problems"])) == (0, False, 40, 2)
    assert json.loads(sealed[1])["problems"] == []


def test_bad_input_is_one_message(deck):
    assert deck("") == ("Error: mine.txt is empty.", "")
    assert "Did you mean sealed?" in deck(LEGAL, "--format", "seeled")[0]
