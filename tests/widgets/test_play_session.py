import asyncio

import pytest

from lore_widgets import LoreError
from lore_widgets.services.play_session import PlaySession


def test_a_change_that_fails_half_way_is_not_made(begun):
    def half_done(game):
        game.play(game.moves()[0])
        raise LoreError("No further.")

    before = begun.to_bytes()
    with pytest.raises(LoreError, match="No further"):
        PlaySession(begun).commit(half_done)
    assert begun.to_bytes() == before


def run_bots(session, then=lambda: None):
    async def watch():
        session.retry()
        await session._bot_task
        then()
        await session._bot_task

    asyncio.run(watch())


def test_bots_play_a_whole_game(game):
    run_bots(PlaySession(game, bots={"Red": "random", "Blue": "random"}, pause=0))
    assert game.result


def test_a_bot_stops_for_a_person_who_needs_no_curtain(game):
    session = PlaySession(game, bots={0: "random"}, pause=0)
    run_bots(session)
    assert game.waiting == [1]
    assert (session.viewer, session.snapshot["curtain"]) == (1, None)


def test_a_bot_that_fails_says_so_and_can_be_tried_again(game):
    def fails_once(situation):
        return situation.moves[0] if troubles else 1 / 0

    def retry():
        troubles.append(session.snapshot["trouble"])
        session.retry()

    troubles = []
    session = PlaySession(game, bots={0: fails_once}, pause=0)
    run_bots(session, retry)
    assert troubles[0].startswith("Red cannot move")
    assert (game.waiting, session.snapshot["trouble"]) == ([1], None)


def test_secret_hands_are_curtained_whenever_the_device_changes_hands(begun, monkeypatch):
    monkeypatch.setattr(type(begun._rules), "secret_hands", True)
    session = PlaySession(begun)
    assert (session.snapshot["curtain"], session.viewer) == (0, None)
    session.ready(0)
    while begun.to_act == 0:
        assert (session.snapshot["curtain"], session.viewer) == (None, 0)
        begun.play(begun.moves()[0])
    assert (session.snapshot["curtain"], session.viewer) == (1, None)
