import base64
import json
import logging
import random

import pytest
import traitlets

from lore_widgets import LoreError, Table, new_game
from lore_widgets.games import GAMES, game_from_bytes, rules_of


def offered(table, verb):
    move = next(move for move in table.view["prompt"]["moves"] if move["verb"] == verb)
    return {key: value for key, value in move.items() if key != "label"}


def test_a_click_plays_the_move(begun, ask):
    table = Table(begun)
    move = offered(table, "move")
    assert ask(table, "table.play", **move) == {"id": "1", "result": None}
    assert f"field:{begun.view(0)['heroes'][0]['field']}" == move["target"]


def test_it_follows_moves_made_elsewhere_to_the_end(begun):
    table, results = Table(begun), []
    table.observe(lambda change: results.append(change["new"]), "result")
    choose = random.Random(1).choice
    while not begun.result:
        assert table.waiting == begun.waiting
        assert table.view == begun.view(begun.to_act)
        begun.play(choose(begun.moves()))
    assert [result["totals"] for result in results] == [begun.result.totals]


def test_a_double_click_plays_once(begun, ask):
    table = Table(begun)
    move, before = offered(table, "move"), len(begun.history)
    ask(table, "table.play", **move)
    assert "moved on" in ask(table, "table.play", **move)["error"]
    assert len(begun.history) == before + 1


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("table.play", {"verb": "fly"}, "not on offer"),
        ("table.play", {"seat": 1}, "not Blue's decision"),
        ("table.play", {"seat": 9}, "not played from this page"),
        ("table.play", {"seat": "0"}, "malformed"),
        ("table.play", {"extra": 1}, "malformed"),
        ("table.commit", {}, "no request called commit"),
        ("table.__init__", {}, "no request called"),
        ("cellar.play", {}, "Nothing here answers"),
    ],
)
def test_a_bad_request_is_explained_and_changes_nothing(begun, ask, name, change, message):
    table, before = Table(begun), begun.to_bytes()
    assert message in ask(table, name, **offered(table, "stay") | change)["error"]
    assert begun.to_bytes() == before


def test_a_message_that_is_no_request_is_answered(begun):
    table, replies = Table(begun), []
    table.send = replies.append
    table._handle_custom_msg(["play"], [])
    assert "malformed" in replies[0]["error"]


def test_an_internal_error_reaches_the_page_and_the_log(begun, ask, monkeypatch, caplog):
    table, before = Table(begun), begun.to_bytes()
    monkeypatch.setattr(type(begun._state.stack[-1]), "choose", lambda *_: 1 / 0)
    with caplog.at_level(logging.ERROR):
        reply = ask(table, "table.play", **offered(table, "stay"))
    assert "ZeroDivisionError" in reply["error"]
    assert "division by zero" in caplog.text
    assert begun.to_bytes() == before


def test_nobody_else_writes_its_traits(begun):
    table = Table(begun)
    shown = table.table
    table.set_state({"table": {"view": {}}, "_esm": "alert(1)"})
    assert table.table == shown
    assert table._esm != "alert(1)"
    with pytest.raises(traitlets.TraitError):
        table.waiting = [1]


def test_a_private_choice_is_not_sent_until_its_player_is_ready(game, ask):
    table = Table(game)
    dealt = [[card["name"] for card in game.view(seat)["heroes"][seat]["dealt"]] for seat in (0, 1)]

    def visible():
        sent = json.dumps(table.table)
        return [name for names in dealt for name in names if name in sent]

    assert (table.table["curtain"], visible()) == (0, [])
    ask(table, "table.ready", seat=1)
    assert visible() == []
    ask(table, "table.ready", seat=0)
    assert visible() == dealt[0]
    ask(table, "table.play", **offered(table, "keep"))
    assert (table.table["curtain"], visible()) == (1, [])


def test_undo_takes_back_one_move_however_often_it_is_sent(begun, ask):
    table, before = Table(begun), begun.view(0)["heroes"]
    ask(table, "table.play", **offered(table, "move"))
    version = table.table["version"]
    assert table.table["can_undo"]
    assert "error" not in ask(table, "table.undo", version=version)
    assert table.view["heroes"] == before
    assert "too late" in ask(table, "table.undo", version=version)["error"]


def test_one_seat_cannot_play_undo_or_save_for_another(begun, ask):
    red, blue = Table(begun, seat=0), Table(begun, seat=1)
    assert blue.view["prompt"]["moves"] == []
    assert "not played from this page" in ask(blue, "table.play", **offered(red, "stay"))["error"]
    ask(red, "table.play", **offered(red, "stay"))
    assert "your own move" in ask(blue, "table.undo", version=blue.table["version"])["error"]
    assert "once it is over" in ask(blue, "table.save")["error"]


def test_its_save_opens(begun, ask):
    save = base64.b64decode(ask(Table(begun), "table.save")["result"])
    assert game_from_bytes(save).view(0) == begun.view(0)


def test_a_closed_table_stops_following(begun):
    table = Table(begun)
    shown = table.view
    table.close()
    begun.play(begun.moves()[0])
    assert table.view == shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seat": 2}, "no seat 2"),
        ({"bots": {"Bleu": "random"}}, "Did you mean Blue"),
        ({"bots": {1: "heuristik"}}, "Did you mean heuristic"),
    ],
)
def test_wrong_arguments_are_named(game, arguments, message):
    with pytest.raises(LoreError, match=message):
        Table(game, **arguments)


def test_only_a_game_makes_a_table():
    with pytest.raises(LoreError, match="not a game"):
        Table("lore")


@pytest.mark.parametrize("name", GAMES)
def test_every_seats_token_has_its_picture(name):
    game = new_game(name, [f"P{seat}" for seat in range(rules_of(name).player_counts[-1])])
    assert set(game.view()["tokens"]) <= set(Table(game)._emblems)


def test_a_seat_that_was_handed_to_a_person_stays_theirs_when_it_alone_is_shown(ask):
    table = Table(new_game("lore", ["Red", "Blue"], seed=1), bots={"Blue": "heuristic"})
    ask(table, "table.hand_over", seat=1, bot=None)
    table.seat = "Blue"
    assert (table.table["seats"], table.table["bots"]) == ([1], [])
