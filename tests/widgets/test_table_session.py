"""What a table's menu can change: who plays a seat, and who passes automatically."""

import asyncio
import base64

import pytest

from lore_widgets import LoreError, Table, load_game, new_game
from lore_widgets.bots import make_bot
from lore_widgets.games import game_from_bytes
from lore_widgets.services.table_session import TableSession
from tests.core.reacting import before_a_reaction


def test_a_downloaded_save_and_a_cells_both_bring_their_bots_back(game, ask, tmp_path):
    table = Table(game, bots={"Blue": make_bot("search", seed=1)})
    game.save(tmp_path / "game.json")
    download = base64.b64decode(ask(table, "table.save")["result"])
    for opened in (game_from_bytes(download), load_game(tmp_path / "game.json")):
        shown = Table(opened).table
        assert (shown["seats"], shown["seating"]["bot_names"]) == ([0], [None, "search"])


def test_bots_or_a_seat_given_to_a_table_overrule_the_save(game):
    game.seating.bots = {1: "random"}
    assert TableSession(game.copy(), bots={}).seats == [0, 1]
    assert list(TableSession(game.copy(), bots={"Red": "random"}).bots) == [0]
    assert TableSession(game.copy(), seat=1).bots == {}
    assert list(TableSession(game.copy(), seat=0).bots) == [1]


def test_a_function_plays_but_is_not_saved_even_under_a_built_in_name(game):
    def heuristic(situation):
        return situation.moves[0]

    session = TableSession(game, bots={"Blue": heuristic})
    assert (session.bots, session.snapshot["seating"]["own_bots"]) == ({1: heuristic}, [1])
    assert TableSession(game_from_bytes(session.save())).seats == [0, 1]


def test_two_tables_given_different_bots_each_go_on_playing_theirs(game):
    first, second = (TableSession(game, bots={seat: "random"}) for seat in (0, 1))
    game.play(game.moves()[0])
    assert (list(first.bots), list(second.bots)) == ([0], [1])


def test_one_tables_bots_are_not_the_next_ones(game):
    TableSession(game, bots={"Blue": "random"})
    assert (TableSession(game).seats, TableSession(game.copy()).seats) == ([0, 1], [0, 1])


def test_a_seat_handed_to_a_bot_is_played_unless_it_is_taken_back_in_time(game):
    async def watch():
        session = TableSession(game)
        session._pause = 0
        session.hand_over(0, "random")
        await asyncio.sleep(0)  # The bot is thinking.
        session.hand_over(0, None)
        await session._bot_task
        assert game.history == []
        session.hand_over(1, "random")
        await session._bot_task

    asyncio.run(watch())
    assert ([move.seat for move in game.history], game.seating.bots) == ([1], {1: "random"})


@pytest.mark.parametrize(
    ("bots", "changes", "next_up"),
    [
        ({}, [(0, "random")], 1),
        ({1: "random"}, [(0, "random"), (1, None)], 1),
        ({0: "random"}, [(0, None)], 0),
    ],
)
def test_handing_a_seat_over_shows_no_hand_until_its_player_asks(bots, changes, next_up):
    game = new_game("lorcana", ["Ada", "Bo"], seed=1)
    while game.view()["prompt"]["kind"] != "Main" or game.to_act != 0:
        game.play(game.moves()[-1])
    session, shown = TableSession(game, bots=bots), []
    session.ready(0)
    shown.append(session.snapshot)
    session.observe(lambda change: shown.append(change.new), "snapshot")
    for seat, bot in changes:
        session.hand_over(seat, bot)
    reopened = TableSession(game_from_bytes(session.save()))
    assert {each["view"]["seat"] for each in (*shown[1:], reopened.snapshot)} == {None}
    assert shown[-1]["curtain"] == next_up
    session.ready(next_up)
    assert session.viewer == next_up


@pytest.mark.parametrize(
    ("seat", "request_", "why"),
    [
        (0, lambda session: session.hand_over(1, "random"), "one screen"),
        (None, lambda session: session.hand_over(1, None), "one screen"),
        (0, lambda session: session.pass_automatically(1, True), "not played from this page"),
        ("every", lambda session: session.hand_over(2, "random"), "no seat 2"),
        ("every", lambda session: session.hand_over(1, "oracle"), "no bot called"),
    ],
)
def test_a_change_that_is_not_this_pages_to_make_is_refused(game, seat, request_, why):
    before = game.to_bytes()
    with pytest.raises(LoreError, match=why):
        request_(TableSession(game, seat=seat))
    assert game.to_bytes() == before


def test_on_one_device_a_passer_is_never_shown_the_question_and_undo_skips_the_pass():
    game, move, rival = before_a_reaction()
    session, asked, before = TableSession(game), [], game.history
    session.pass_automatically(rival, True)
    asked.append(session.view["prompt"]["kind"])
    session.observe(lambda change: asked.append(change.new["prompt"]["kind"]), "view")
    session.play(move.seat, move.decision, move.verb, move.target)
    assert len(game.history) == len(before) + 2
    assert session.snapshot["can_undo"]
    session.undo(game.version)
    assert (game.history, "React" in asked) == (before, False)
