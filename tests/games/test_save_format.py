"""Saves written by each released version must open for ever."""

import json

import pytest

from lore_widgets import IllegalMove, load_game
from lore_widgets.games import GAMES, rules_of
from lore_widgets.packs.phrases import Phrase
from tests.fixtures.saves.write import FOLDER, shape
from tests.games import conformance


def stored(kind):
    return pytest.mark.parametrize(
        "path", sorted(FOLDER.glob(f"*-{kind}.json")), ids=lambda p: p.stem
    )


@stored("under-way")
def test_a_game_under_way_opens_and_plays_on(path):
    opened, document = load_game(path), json.loads(path.read_bytes())
    assert (list(opened.players), opened.result) == (document["state"]["names"], None)
    assert len(opened.history) == len(document["history"]) > 0
    for game in conformance.play_at_random(opened, 0):
        conformance.no_card_is_made_or_lost(game)
    assert opened.view(0)["result"]["winners"]


@stored("finished")
def test_a_finished_game_keeps_its_result(path):
    game = load_game(path)
    assert game.view()["result"] == json.loads(path.read_bytes())["state"]["result"]
    assert game.waiting == []


@pytest.mark.parametrize("name", GAMES)
def test_the_names_and_fields_of_steps_and_state_are_those_of_this_version(name):
    """A change here needs another of the game's ``upgrades``, and fixtures of its version."""
    latest = rules_of(name).save_version
    assert shape(name) == json.loads((FOLDER / f"v{latest}-{name}-shape.json").read_text())
    for version in range(1, latest + 1):
        assert len(list(FOLDER.glob(f"v{version}-{name}-*.json"))) == 3


@stored("[uf]*")
def test_a_save_keeps_its_log_and_its_moves_when_written_again(path):
    old, new = json.loads(path.read_bytes()), json.loads(load_game(path).to_bytes())
    assert new["opening"]["chance"] == old["opening"]["chance"]
    assert (new["state"]["log"], new["history"]) == (old["state"]["log"], old["history"])


def test_a_game_that_a_corrected_rule_would_have_changed_plays_on_and_can_be_undone():
    game = load_game(FOLDER / "overruled" / "v1-arthurs-realm.json")
    played, before = len(game.history), game.view(0)
    with pytest.raises(IllegalMove, match="older rules"):
        game.at(1)
    game.play(game.moves()[0])
    game.undo()
    assert (len(game.history), game.view(0)["characters"]) == (played, before["characters"])
    assert conformance.play_out(game, 0).result


def test_every_wording_that_a_save_or_a_pack_may_hold_is_still_known():
    for name in GAMES:
        rules_of(name)
    released = (FOLDER / "v1-wordings.txt").read_text(encoding="utf-8").splitlines()
    assert set(released) <= {form.wording for form in Phrase.forms()}
