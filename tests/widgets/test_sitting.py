import asyncio

import pytest

from lore_widgets import LoreError
from lore_widgets.widgets.sitting import Sitting


def first_move(game):
    move = game.moves()[0]
    return move.seat, move.decision, move.verb, move.target


def test_a_move_is_kept_before_it_is_shown(begun):
    order, before = [], len(begun.history)
    sitting = Sitting(begun, keep=lambda game: order.append(("kept", len(game.history))))
    sitting.attach(lambda: order.append(("shown", len(begun.history))))
    sitting.play(*first_move(begun))
    assert order == [("shown", before), ("kept", before + 1), ("shown", before + 1)]


def test_a_move_that_cannot_be_kept_is_not_made(begun):
    def full_disk(game):
        raise LoreError("The disk is full.")

    before = begun.to_bytes()
    with pytest.raises(LoreError, match="disk is full"):
        Sitting(begun, keep=full_disk).play(*first_move(begun))
    assert begun.to_bytes() == before


def run_bots(sitting, then=lambda: None):
    async def watch():
        sitting.attach(lambda: None)
        await sitting._bot_task
        then()
        await sitting._bot_task

    asyncio.run(watch())


def test_bots_play_a_whole_game(game):
    run_bots(Sitting(game, bots={"Red": "random", "Blue": "random"}, pause=0))
    assert game.result


def test_a_bot_stops_for_a_person_who_needs_no_curtain(game):
    sitting = Sitting(game, bots={0: "random"}, pause=0)
    run_bots(sitting)
    assert game.waiting == [1]
    assert (sitting.viewer, sitting.snapshot()["curtain"]) == (1, None)


def test_a_bot_that_fails_says_so_and_can_be_tried_again(game):
    def fails_once(situation):
        return situation.moves[0] if troubles else 1 / 0

    def retry():
        troubles.append(sitting.snapshot()["trouble"])
        sitting.retry()

    troubles = []
    sitting = Sitting(game, bots={0: fails_once}, pause=0)
    run_bots(sitting, retry)
    assert troubles[0].startswith("Red cannot move")
    assert (game.waiting, sitting.snapshot()["trouble"]) == ([1], None)


def test_secret_hands_are_curtained_whenever_the_device_changes_hands(begun, monkeypatch):
    monkeypatch.setattr(type(begun._rules), "secret_hands", True)
    sitting = Sitting(begun)
    assert (sitting.snapshot()["curtain"], sitting.viewer) == (0, None)
    sitting.ready(0)
    while begun.to_act == 0:
        assert (sitting.snapshot()["curtain"], sitting.viewer) == (None, 0)
        begun.play(begun.moves()[0])
    assert (sitting.snapshot()["curtain"], sitting.viewer) == (1, None)
