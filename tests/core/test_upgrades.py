"""Saves from before a change to a game's state or rules."""

import json

import pytest

from lore_widgets import IllegalMove, LoreError
from lore_widgets.bots import coach
from lore_widgets.core.errors import SaveError
from lore_widgets.games import game_from_bytes
from tests.core.auction import Auction, Bid, State, Work, play, sell


def coins_were_pence(pack, states):
    for state in states:
        state["coins"] = state.pop("pence")


@pytest.fixture
def old_save(game, monkeypatch):
    saved = play_a_round(game).to_bytes().replace(b'"coins":[', b'"pence":[')
    monkeypatch.setattr(Auction, "upgrades", (coins_were_pence,))
    return saved


def play_a_round(game):
    play(sell(game), "rest")
    return game


def test_an_old_save_is_upgraded_with_its_past_and_written_as_the_latest(game, old_save):
    opened = game_from_bytes(old_save)
    assert (opened.view(0), opened.at(2).view(0)) == (game.view(0), game.at(2).view(0))
    assert [json.loads(each)["version"] for each in (old_save, opened.to_bytes())] == [1, 2]
    opened.undo()
    assert [str(move) for move in opened.moves()] == ["Roll", "Rest"]


def test_moves_that_no_longer_replay_are_kept_and_later_ones_undone(game, old_save, monkeypatch):
    answer = Work.answer

    def with_a_pension(self, state, choice):
        state.coins[self.seat] += 1
        answer(self, state, choice)

    monkeypatch.setattr(Work, "answer", with_a_pension)
    opened = game_from_bytes(old_save)
    assert (opened.view(0), opened.history) == (game.view(0), game.history)
    assert not opened.can_undo()
    with pytest.raises(IllegalMove, match="older rules"):
        opened.at(1)
    with pytest.raises(LoreError, match="cannot be reviewed"):
        list(coach.replay(opened))
    assert game_from_bytes(opened.to_bytes()).at(0).view(0) == game.at(0).view(0)

    play(opened, "bid", "coins:1")
    opened = game_from_bytes(opened.to_bytes())
    opened.undo()
    assert (opened.view(0)["bid"], opened.history) == (0, game.history)
    assert not opened.can_undo()


def test_a_reworded_log_hinders_neither_undo_nor_recovery(game, old_save, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(State, "say", lambda self, kind, *_: self.announce(kind, "Reworded."))
    opened = game_from_bytes(old_save)
    play(opened, "bid", "coins:1")
    opened.undo()
    with monkeypatch.context() as patch:
        patch.setattr(Bid, "answer", interrupted)
        with pytest.raises(KeyboardInterrupt):
            play(opened, "bid", "coins:1")
    assert (opened.log(), opened.waiting) == (game.log(), game.waiting)
    opened.undo()
    assert [str(move) for move in opened.moves()] == ["Roll", "Rest"]


def test_a_save_that_is_too_new_for_its_own_game(game):
    with pytest.raises(SaveError, match="format version 2; this one reads up to 1"):
        game_from_bytes(game.to_bytes().replace(b'"version":1', b'"version":2'))


def test_an_old_save_that_cannot_be_upgraded_is_called_damaged(old_save):
    with pytest.raises(SaveError, match="damaged"):
        game_from_bytes(old_save.replace(b"pence", b"groats"))
