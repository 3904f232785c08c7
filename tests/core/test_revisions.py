"""A game keeps to the revision of the rules that it began under."""

import json

import pytest

from lore_widgets import load_game, new_game
from lore_widgets.core.errors import SaveError
from lore_widgets.games import game_from_bytes
from tests.fixtures.saves.write import FOLDER


def test_a_correction_reaches_new_games_only(game, monkeypatch):
    game.play(game.moves()[0])
    saved = game.to_bytes()
    before = game.rules.revision
    monkeypatch.setattr(type(game.rules), "revision", before + 1)
    old, new = game_from_bytes(saved), new_game(game.name, game.players)
    kept = [old, old.at(0), old.copy(), old.sample(0, 1), game_from_bytes(old.to_bytes())]
    assert [each.state.revision for each in kept] == [before] * 5
    assert game_from_bytes(new.to_bytes()).at(0).state.revision == before + 1


@pytest.mark.parametrize("name", ["lore", "missions-in-pavel", "lorcana", "arthurs-realm"])
def test_a_save_that_names_no_revision_is_of_the_first(name):
    path = FOLDER / f"v1-{name}-under-way.json"
    assert "revision" not in json.loads(path.read_bytes())["state"]
    assert load_game(path).at(0).state.revision == 1


def test_a_game_begun_under_later_rules_is_refused(game):
    document = json.loads(game.to_bytes())
    document["state"]["revision"] = 99
    with pytest.raises(SaveError, match=r"newer Lore Widgets \(rules revision 99"):
        game_from_bytes(json.dumps(document).encode())
