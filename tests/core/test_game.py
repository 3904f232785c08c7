import copy

import pytest
from msgspec.structs import replace

from lore_widgets import IllegalMove, LoreError, new_game
from lore_widgets.core.errors import EndlessEffect, MalformedMove, StaleMove
from lore_widgets.core.moves import Choice, Move
from lore_widgets.games import game_from_bytes
from tests.core.auction import NextLot, Work, play, sell
from tests.games import conformance


@pytest.mark.parametrize(
    "check", conformance.QUICK + conformance.THOROUGH, ids=lambda check: check.__name__
)
def test_a_game_other_than_lore_conforms(check):
    for seed in range(3):
        for game in conformance.play_at_random(new_game("auction", list("ABC"), seed=seed), seed):
            check(game)


class TestMoves:
    def test_a_move_reads_as_its_label(self, game):
        assert [str(move) for move in game.moves()] == ["Bid 0", "Bid 1", "Bid 2"]
        assert repr(game) == "<The auction for Ada, Bo, Cy. Waiting for Ada, Bo and Cy: Bid.>"

    @pytest.mark.parametrize("move", [None, 0, "Bid 0", {"verb": "bid"}, Choice("bid", "Bid 0")])
    def test_what_is_not_a_move_is_malformed(self, game, move):
        with pytest.raises(MalformedMove, match="is not a move"):
            game.play(move)

    @pytest.mark.parametrize("seat", [3, -1, [0], None])
    def test_a_move_for_no_seat_is_malformed(self, game, seat):
        with pytest.raises(MalformedMove):
            game.play(Move(seat, 0, game.moves()[0].choice))

    def test_an_illegal_move_gets_the_rules_own_reason(self, game):
        with pytest.raises(IllegalMove, match="You have too few coins"):
            game.find_move(0, 0, "bid", "coins:9")
        with pytest.raises(IllegalMove, match=r"move \(steal\) is not on offer"):
            game.find_move(0, 0, "steal", "coins:1")

    def test_a_move_out_of_turn_says_who_is_awaited(self, game):
        with pytest.raises(IllegalMove, match="not Bo's decision: waiting for Ada"):
            sell(game).find_move(1, game.version, "roll", "")

    def test_the_same_choice_at_a_later_decision_is_stale(self, game):
        early = game.moves()[0]
        play(sell(game), "rest")
        assert early.choice == game.moves()[0].choice
        with pytest.raises(StaleMove, match="moved on"):
            game.play(early)

    def test_nothing_is_played_after_the_end(self, game):
        move = game.moves()[0]
        conformance.play_out(game, 0)
        assert (game.to_act, game.moves(), game.view()["prompt"]) == (None, [], None)
        with pytest.raises(IllegalMove, match="The game is over"):
            game.play(move)

    @pytest.mark.parametrize("seat", [3, -1, "0", True, 1.0])
    def test_a_seat_that_is_not_at_the_table_is_named(self, game, seat):
        for ask in (game.moves, game.view, game.log, lambda seat: game.sample(seat, 0)):
            with pytest.raises(LoreError, match="seats run from 0 to 2"):
                ask(seat)

    @pytest.mark.parametrize("failure", [EndlessEffect, KeyboardInterrupt])
    def test_a_move_that_breaks_off_leaves_the_game_as_it_was(self, game, monkeypatch, failure):
        def run(self, state):
            if not state.log or state.log[-1].kind != "roll":
                return sound(self, state)
            if failure is EndlessEffect:
                return state.push(self)
            raise failure

        sound = NextLot.run
        monkeypatch.setattr(NextLot, "run", run)
        sell(game).script(wage=[3, 1])
        before = game.to_bytes()
        with pytest.raises(failure):
            play(game, "roll")
        assert game.to_bytes() == before
        play(game, "rest")


class TestPolls:
    def test_seats_answer_in_any_order_with_moves_fetched_before(self, game):
        bids = {seat: game.moves(seat)[seat] for seat in game.waiting}
        for seat, left in [(1, [0, 2]), (2, [0]), (0, [2])]:
            game.play(bids[seat])
            assert game.waiting == left

    def test_moves_fetched_before_a_save_still_count_after_it(self, game):
        late = game.moves(2)[0]
        play(game, "bid", "coins:1", seat=0)
        loaded = game_from_bytes(game.to_bytes())
        loaded.play(late)
        assert loaded.last_move == late

    def test_a_seat_answers_once(self, game):
        first, second = game.moves(1)[:2]
        game.play(first)
        with pytest.raises(StaleMove, match="waiting for Ada and Cy"):
            game.play(second)

    @pytest.mark.parametrize(("coins", "waiting"), [([1, 0, 1], [0, 2]), ([0, 0, 0], [0])])
    def test_a_seat_without_choices_is_not_waited_for(self, coins, waiting):
        game = new_game("auction", list("ABC"), options={"coins": coins})
        assert game.waiting == waiting
        assert conformance.play_out(game, 0).result

    def test_a_private_entry_is_read_only_by_its_seat_and_leaves_no_gap(self, game):
        sell(game)
        assert [(e["number"], e["kind"]) for e in game.log(1)] == [(0, "bid"), (1, "buy")]
        assert [(e["number"], e["kind"]) for e in game.log()] == [(0, "buy")]
        assert [(e["number"], e["kind"]) for e in game.log(1, last=1)] == [(1, "buy")]

    def test_only_the_seat_asked_is_shown_moves(self, game):
        sell(game)
        assert [len(game.view(seat)["prompt"]["moves"]) for seat in (0, 1, None)] == [2, 0, 0]


class TestUndo:
    def test_it_goes_back_move_by_move_as_far_as_the_last_revealed_card(self, game):
        play(sell(game), "rest")
        play(game, "bid", "coins:1")
        game.undo()
        game.undo()
        assert [move.verb for move in game.moves()] == ["roll", "rest"]
        with pytest.raises(IllegalMove, match="dice rolls and revealed cards are final"):
            game.undo()

    def test_a_roll_is_final(self, game):
        play(sell(game), "roll")
        assert not game.can_undo()

    def test_there_is_nothing_to_undo_at_the_start_or_the_end(self, game):
        assert not game.can_undo()
        while not game.result:
            play(sell(game), "rest")
        assert not game.can_undo()

    def test_a_seat_can_undo_only_its_own_move(self, game):
        play(game, "bid", "coins:1", seat=1)
        assert [game.can_undo(seat) for seat in (0, 1, None)] == [False, True, True]

    def test_a_click_from_before_the_undo_is_stale(self, game):
        move = play(sell(game), "rest")
        version = game.version
        game.undo()
        assert game.version > version
        with pytest.raises(StaleMove):
            game.play(move)

    def test_in_a_poll_only_the_seat_that_undoes_is_asked_afresh(self, game):
        on_its_way = game.moves(2)[0]
        taken_back = play(game, "bid", "coins:1", seat=1)
        game.undo()
        with pytest.raises(StaleMove):
            game.play(taken_back)
        game.play(on_its_way)
        assert game.waiting == [0, 1]

    def test_it_keeps_the_dice_to_come(self, game):
        sell(game).script(wage=3)
        twin = game.copy()
        play(game, "rest")
        game.undo()
        for each in (game, twin):
            for _ in range(3):
                play(each, "roll")
                sell(each)
        assert game.log() == twin.log()

    def test_it_does_not_mind_if_the_log_has_been_reworded_since(self, game):
        before = sell(game).view(0)["log"]
        play(game, "rest")
        game.state.log[:] = [replace(entry, text=entry.text.upper()) for entry in game.state.log]
        game.undo()
        assert game.view(0)["log"] == before

    def test_it_is_refused_if_the_rules_have_changed_since(self, game, monkeypatch):
        play(sell(game), "rest")
        before = game.to_bytes()
        monkeypatch.setattr(Work, "answer", lambda self, state, _: state.push(self))
        with pytest.raises(IllegalMove, match="older rules"):
            game.undo()
        assert game.to_bytes() == before


class TestScriptAndReplay:
    def test_scripted_rolls_come_in_order_and_survive_a_save(self, game):
        game.script(wage=[3, "1"])
        game = game_from_bytes(game.to_bytes())
        for coins in (5, 6):
            play(sell(game), "roll")
            assert game.view()["coins"][0] == coins

    @pytest.mark.parametrize(
        ("rolls", "message"), [({"wages": 1}, "Did you mean wage"), ({"wage": [1, 7]}, "no face 7")]
    )
    def test_a_wrong_script_is_explained_and_none_of_it_is_kept(self, game, rolls, message):
        before = game.to_bytes()
        with pytest.raises(LoreError, match=message):
            game.script(**rolls)
        assert game.to_bytes() == before

    def test_at_gives_the_game_after_each_move_with_its_scripted_dice(self, game):
        game.script(wage=[3] * 4)
        views = []
        while not game.result:
            views.append(game.view(0))
            game.play(game.moves()[0])
        assert [game.at(count).view(0) for count in range(len(views))] == views

    @pytest.mark.parametrize("count", [-1, 1, "0", 0.0])
    def test_at_names_a_count_that_it_does_not_have(self, game, count):
        with pytest.raises(LoreError, match="has had 0 moves"):
            game.at(count)


def test_a_follower_hears_of_moves_and_undos_until_it_leaves(game):
    heard = []
    unfollow = game.follow(lambda: heard.append(len(game.history)))
    play(game.copy(), "bid", "coins:0")
    play(game, "bid", "coins:0")
    game.undo()
    unfollow()
    play(game, "bid", "coins:0")
    assert heard == [1, 0]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_the_copy_module_gives_an_independent_game(game, duplicate):
    before = game.to_bytes()
    conformance.play_out(duplicate(game), 0)
    assert game.to_bytes() == before


def test_a_poll_can_ask_one_seat_again_while_the_others_keep_their_moves(monkeypatch):
    game = new_game("lore", ["Ada", "Bo"], seed=1)
    poll = type(game.state.stack[-1])
    monkeypatch.setattr(poll, "asks_again", lambda self, choice: True)
    first, other = game.moves(0)[0], game.moves(1)[0]
    game.play(first)
    assert game.waiting == [0, 1]
    assert game.moves(0)[0].decision > first.decision
    assert other in game.moves(1)
