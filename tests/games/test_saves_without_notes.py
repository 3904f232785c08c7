"""Saves from before the log had notes, stopped where their wording or their choices have changed.

Each was written by the release that had none, with a last move that can be undone. The upgraded
one began in version 1, so the Fay changed sides before its checkpoint.
"""

import json

import pytest

from lore_widgets import load_game
from lore_widgets.bots import coach
from lore_widgets.core import log
from tests.fixtures.saves.write import FOLDER
from tests.games.conformance import play_out

PATHS = {path.stem: path for path in sorted((FOLDER / "before-notes").glob("*.json"))}
every_save = pytest.mark.parametrize("path", PATHS.values(), ids=list(PATHS))


def notes(game):
    return [entry["text"] for entry in game.log() if entry["kind"] == log.NOTE]


@every_save
def test_its_whole_history_leads_to_the_same_table(path):
    game, document = load_game(path), json.loads(path.read_bytes())
    state = json.loads(game.to_bytes())["state"]
    if game.name == "lore":  # Version 2 added these.
        assert not any([state.pop("dueled"), *(hero.pop("used") for hero in state["heroes"])])
    if game.name == "lorcana":
        assert not any([state.pop("happened"), state.pop("ongoing")])
    assert state == document["state"] | {"revision": 1}
    again = game.at(0)
    for move in game.history:
        again.play(again.same_move(move))
    assert len(again.history) == len(document["history"])
    assert again.state.table() == game.state.table()


@every_save
def test_its_last_move_is_undone_and_made_again(path):
    game, stored = load_game(path), load_game(path)
    game.undo()
    assert game.history == stored.history[:-1]
    game.play(game.same_move(stored.history[-1]))
    assert game.state.table() == stored.state.table()
    assert log.outline(game.state.log) == log.outline(stored.state.log)


@every_save
def test_it_is_played_out_and_reviewed_from_its_first_move(path):
    game = play_out(load_game(path), 0)
    assert [move.choice for _, move in coach.replay(game)] == [m.choice for m in game.history]


@every_save
def test_a_move_that_breaks_off_leaves_it_as_it_was(path, monkeypatch):
    def interrupt(*_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    game = load_game(path)
    before = game.state.table()
    monkeypatch.setattr(type(game.state.stack[-1]), "answer", interrupt)
    with pytest.raises(KeyboardInterrupt):
        game.play(game.moves()[0])
    assert game.state.table() == before


FAY = "Nimue changes sides, to the Loyals, as the Fay do at every shuffle."


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("v1-lore", "Ada wins the tie with Last Stand."),
        ("v2-arthurs-realm", FAY),
        ("v2-arthurs-realm-upgraded", FAY),
    ],
)
def test_it_passed_a_place_that_now_has_a_note(name, note):
    game = load_game(PATHS[name])
    assert notes(game) == []
    again = game.at(0)
    for move in game.history:
        again.play(again.same_move(move))
    assert notes(again) == [note]


def test_a_card_that_it_had_set_aside_can_be_taken_back():
    game = load_game(PATHS["v1-lorcana"])
    _, second = game.view(0)["marked"]
    assert str(game.moves()[0]) == "Take back Marigold - Field Nurse"
    game.play(game.moves()[0])
    assert game.view(0)["marked"] == [second]
    assert {"Replace 1 card", "Set aside Marigold - Field Nurse"} <= set(map(str, game.moves()))


@pytest.mark.parametrize("always", [0, -1])
def test_always_making_the_first_or_the_last_move_gets_past_setting_aside(always):
    game = load_game(PATHS["v1-lorcana"])
    for _ in range(8):
        if game.to_act == 0:
            game.play(game.moves()[always])
    assert game.to_act == 1
