"""A page is sent only what has changed, and still holds what a whole snapshot would give it."""

import json
import random

import pytest

from lore_widgets import new_game
from lore_widgets.app.patches import PatchStream, difference
from lore_widgets.games import GAMES, rules_of
from tests.app.client import patched


@pytest.mark.parametrize("name", GAMES)
def test_patches_rebuild_every_view_of_a_game(name):
    game = new_game(name, map(str, range(rules_of(name).player_counts[-1])), seed=1)
    stream, chance, held = PatchStream(), random.Random(1), None
    while game.waiting and game.version < 120:
        view = game.view(seat := game.waiting[0])
        held = patched(held, json.loads(json.dumps(stream.message_for(view)))["patch"])
        assert held == json.loads(json.dumps(view))
        game.play(chance.choice(game.moves(seat)))


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": 1, "b": [2]}, {"a": 1, "b": None}, {"at": {"b": {"to": None}}}),
        ({"a": 1, "b": 2}, {"a": 1}, {"to": {"a": 1}}),
        ({"a": 1, "b": 2}, {"b": 3, "a": 1}, {"to": {"b": 3, "a": 1}}),
        ([1, 2, 3], [2, 3, 4, 5], {"drop": 1, "add": [4, 5]}),
        ([1, 2, 3], [1, 5, 3], {"at": {"1": {"to": 5}}}),
        ([1, 2, 3], [1, 2], {"to": [1, 2]}),
        ([1], [], {"to": []}),
    ],
)
def test_a_patch_names_only_what_differs(old, new, patch):
    assert difference(old, new) == patch


def test_a_list_that_was_changed_in_place_is_sent():
    stream, snapshot = PatchStream(), {"seats": [0]}
    stream.message_for(snapshot)
    snapshot["seats"].append(1)
    assert stream.message_for(snapshot)["patch"] == {"at": {"seats": {"drop": 0, "add": [1]}}}


def test_a_page_that_asks_for_patches_holds_the_same_table_for_far_fewer_bytes(site, visit):
    ada = visit(site.url, record=True)
    whole = visit(site.url, secret=ada.secret, record=True, patches=False)
    code = ada.ask("library.host", plan={"game": "lore"})
    ada.enter(code).ask("app.room.sit", seat=0, name="Ada")
    ada.ask("app.room.start", fill=True)
    whole.enter(code).reach(0)
    ada.until(lambda: ada.table and ada.moves())
    ada.frames, whole.frames = [], []
    ada.play(ada.moves()[0])
    whole.until(lambda: whole.version > 0 and whole.table["view"] == ada.table["view"])
    assert max(map(len, ada.frames)) < max(map(len, whole.frames)) / 2
