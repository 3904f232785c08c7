"""No hosted table waits for ever on one person, and no seat goes to a stranger."""

import pytest

from lore_widgets import IllegalMove, LoreError
from lore_widgets.core import passing
from lore_widgets.games import game_from_bytes
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.presence import RECENT_SECONDS
from lore_widgets.store.roles import IDLE_MINUTES, STALLED_MINUTES
from tests.core.reacting import before_a_reaction
from tests.store.party import let_pass, lobby, pass_and_play, play, play_until, started, stored_game


def device(visit, name):
    other = HostedTableClient(visit.store, visit.table.id, name)
    other.presence.renew()
    return other


def stay(*visits):
    for visit in visits:
        visit.presence.renew()


def test_a_player_with_the_page_open_can_be_replaced_once_the_table_has_waited(store, monkeypatch):
    ada, bo, cy = started(store, "ada", "bo", "cy")
    for visit in (ada, cy):
        play(visit, visit.game.moves(visit.seat)[0])
    let_pass(monkeypatch, IDLE_MINUTES * 60 - 5)
    stay(ada, bo, cy)
    with pytest.raises(LoreError, match="Bo is still here"):
        ada.give_to_bot(1, "random")
    let_pass(monkeypatch, 6)
    with pytest.raises(LoreError, match="Cy is still here"):
        ada.give_to_bot(2, "random")
    with pytest.raises(LoreError, match="Only the host"):
        cy.give_to_bot(1, "random")
    ada.give_to_bot(1, "random")
    bo.claim(1)
    with pytest.raises(LoreError, match="Bo is still here"):
        ada.release(1)
    let_pass(monkeypatch, STALLED_MINUTES * 60 + 1)
    stay(ada, bo, cy)
    cy.give_to_bot(1, "random")
    assert cy.table.bots == {1: "random"}


def test_an_idle_host_is_replaced_and_a_player_can_then_call_the_rematch(store, monkeypatch):
    ada, bo = started(store, "ada", "bo")
    let_pass(monkeypatch, IDLE_MINUTES * 60 + 1)
    stay(ada, bo)
    bo.give_to_bot(0, "random")
    with store.changing(bo.table.id) as table:
        table.outcome = "It is over."
    bo.rematch()
    first_there = HostedTableClient(store, store.id_of(bo.table.rematch), "ada")
    stay(first_there)
    assert first_there.table.owner == "bo"
    with pytest.raises(LoreError, match="Only the host"):
        first_there.start()


def test_a_lobby_that_its_host_leaves_open_can_be_started_in_the_end(store, monkeypatch):
    ada, bo = lobby(store, "ada", "bo")
    let_pass(monkeypatch, STALLED_MINUTES * 60 - 5)
    stay(ada, bo)
    with pytest.raises(LoreError, match="Only the host"):
        bo.start()
    let_pass(monkeypatch, 6)
    bo.start()
    assert bo.game.players == ("Ada", "Bo")


def test_any_player_arranges_a_stalled_lobby_until_the_host_or_a_newcomer_acts(store, monkeypatch):
    ada, bo, cy = lobby(store, "ada", "bo", "cy")
    for wake in (lambda: ada.personal_key("secret"), lambda: device(ada, "di").sit(3, "Di")):
        let_pass(monkeypatch, STALLED_MINUTES * 60 + 1)
        stay(ada, bo, cy)
        cy.add_bot(3, "random")
        bo.clear(3)
        with pytest.raises(LoreError, match="Only the host"):
            device(ada, "watcher").start()
        wake()
        with pytest.raises(LoreError, match="Only the host"):
            cy.start()


def test_a_host_who_was_removed_from_the_lobby_is_the_host_again_on_returning(store):
    ada, bo = lobby(store, "ada", "bo")
    stay(bo)
    bo.clear(0)
    stay(ada)
    with pytest.raises(LoreError, match="Only the host"):
        bo.add_bot(0, "random")


def finish(visit):
    with visit.store.changing(visit.table.id) as table:
        table.outcome, table.waiting = "It is over.", []


def test_a_player_whose_seat_a_bot_minded_calls_the_rematch_of_an_absent_host(store):
    ada, bo = started(store, "ada", "bo")
    ada.give_to_bot(1, "random")
    finish(ada)
    stay(bo)
    bo.rematch()
    assert store.table(store.id_of(bo.table.rematch)).owner == "bo"


def test_a_freed_player_keeps_the_game_on_their_list_and_is_in_the_rematch_if_there(store):
    ada, bo, *_ = started(store, "ada", "bo", "cy", "di")
    for seat in (1, 2, 3):
        ada.release(seat)
    for seat in (1, 2):
        ada.give_to_bot(seat, "random")
    assert [table.id for table in store.tables_of("bo", 9)] == [ada.table.id]
    finish(ada)
    stay(bo)
    ada.rematch()
    seats = store.table(store.id_of(ada.table.rematch)).seats
    assert [seat.holder or seat.bot for seat in seats] == ["ada", "bo", "random", None]


def test_a_one_time_link_is_not_spent_by_the_device_that_has_the_seat(store):
    _, bo = started(store, "ada", "bo")
    ticket, tablet = bo.issue_ticket(), device(bo, "tablet")
    bo.redeem(ticket)
    tablet.redeem(ticket)
    assert tablet.seat == 1


def test_a_device_that_a_seat_has_left_does_not_hold_up_the_rematch(store):
    ada, bo = started(store, "ada", "bo")
    device(bo, "tablet").redeem(bo.issue_ticket())
    finish(ada)
    ada.rematch()
    host = HostedTableClient(store, store.id_of(ada.table.rematch), "ada")
    device(host, "bo")
    host.start(leaving_out=0)
    assert [seat.holder for seat in host.table.seats] == ["ada", "tablet"]


def test_a_rematch_that_is_deleted_can_be_called_again(store):
    ada, _ = started(store, "ada", "bo")
    finish(ada)
    ada.rematch()
    store.delete(store.id_of(ada.table.rematch))
    assert ada.rematch_of(ada.table) is None
    ada.rematch()
    assert store.id_of(ada.rematch_of(ada.table))


def test_the_first_player_acts_as_host_while_the_host_is_gone(store, monkeypatch):
    ada, bo, cy = lobby(store, "ada", "bo", "cy")
    stay(ada, bo, cy)
    ada.presence.end()
    with pytest.raises(LoreError, match="Only the host"):
        bo.start()  # It may be only a reload.
    let_pass(monkeypatch, RECENT_SECONDS + 1)
    stay(bo, cy)
    for other in (cy, device(bo, "watcher")):
        with pytest.raises(LoreError, match="Only the host"):
            other.start()
    bo.add_bot(3, "random")
    stay(ada)
    with pytest.raises(LoreError, match="Only the host"):
        bo.start()
    ada.presence.end()
    let_pass(monkeypatch, RECENT_SECONDS + 1)
    stay(bo)
    bo.start()
    assert (bo.game.players, bo.table.owner) == (("Ada", "Bo", "Cy", "Bot 1"), "ada")


def test_a_freed_seat_goes_only_to_the_watcher_who_is_let_in(store):
    ada, bo, cy = started(store, "ada", "bo", "cy")
    key = bo.personal_key("bo's secret")
    stay(ada, cy)
    ada.release(1)
    friend, stranger = device(ada, "friend"), device(ada, "stranger")
    with pytest.raises(LoreError, match="Ask the host"):
        stranger.claim(1)
    with pytest.raises(LoreError, match="Cy is still here"):
        stranger.ask_for(2)
    for watcher in (stranger, friend, friend):
        watcher.ask_for(1)
    theirs, ours = friend.table.requests
    for visit in (stranger, cy):
        with pytest.raises(LoreError, match="Only the host"):
            visit.settle(theirs.pin, granted=True)
    ada.settle(theirs.pin, granted=False)
    ada.settle(ours.pin, granted=True)
    ada.settle(theirs.pin, granted=True)
    assert [seat.holder for seat in ada.table.seats] == ["ada", "friend", "cy"]
    assert ada.table.unseated == {"bo": "replaced", "stranger": "refused"}
    with pytest.raises(LoreError, match="seat is taken"):
        bo.claim(1)
    with pytest.raises(LoreError, match="seat was given to someone else"):
        bo.redeem(key)


def test_letting_one_watcher_in_refuses_the_others_who_asked_for_that_seat(store):
    ada, _ = started(store, "ada", "bo")
    for name in ("friend", "stranger"):
        (watcher := device(ada, name)).ask_for(1)
    ada.settle(watcher.table.requests[0].pin, granted=True)
    assert ada.table.unseated == {"bo": "replaced", "stranger": "refused"}


def test_a_request_is_not_granted_over_a_player_who_has_come_back(store):
    ada, bo = started(store, "ada", "bo")
    (watcher := device(ada, "watcher")).ask_for(1)
    stay(bo)
    with pytest.raises(LoreError, match="Bo is still here"):
        ada.settle(watcher.table.requests[0].pin, granted=True)


def test_a_request_for_a_seat_is_dropped_once_its_player_moves(store):
    ada, bo = started(store, "ada", "bo")
    device(ada, "watcher").ask_for(1)
    play(ada, ada.game.moves(0)[0])
    assert len(ada.table.requests) == 1
    play(bo, bo.game.moves(1)[0])
    assert bo.table.requests == []


def test_only_the_host_invites_and_only_to_a_free_seat_and_only_once(store):
    ada, bo, _ = started(store, "ada", "bo", "cy")
    stay(ada)
    with pytest.raises(LoreError, match="seat is taken"):
        ada.issue_ticket(2)
    ada.release(2)
    with pytest.raises(LoreError, match="Only the host"):
        bo.issue_ticket(2)
    ticket = ada.issue_ticket(2)
    (friend := device(ada, "friend")).redeem(ticket)
    friend.redeem(ticket)
    with pytest.raises(LoreError, match="has been used"):
        device(ada, "stranger").redeem(ticket)
    assert friend.seat == 2


def test_whoever_lost_a_seat_takes_it_back_while_nobody_else_has_it(store):
    ada, bo = started(store, "ada", "bo")
    ada.release(1)
    ada.release(1)
    bo.claim(1)
    assert (bo.seat, bo.table.unseated) == (1, {})


def test_a_personal_link_works_on_any_device_for_good_until_it_is_renewed(store, monkeypatch):
    ada, bo = lobby(store, "ada", "bo")
    key = ada.personal_key("ada's secret")
    ada.sit(3, "Ada")
    ada.start()
    assert ada.personal_key("ada's secret") == key
    assert key not in str(store.db.run("SELECT record FROM tables"))
    let_pass(monkeypatch, 30 * 24 * 3600)
    bo.release(1)
    for name in ("tablet", "laptop", "tablet"):
        (latest := device(ada, name)).redeem(key)
        assert (latest.seat, latest.table.owner) == (1, name)
        assert latest.personal_key(f"{name}'s secret") != key
    assert latest.table.unseated == {"ada": "moved", "laptop": "moved"}
    fresh = latest.personal_key("tablet's secret", renew=True)
    with pytest.raises(LoreError, match="newer link"):
        ada.redeem(key)
    ada.redeem(fresh)
    assert ada.seat == 1


def test_a_start_leaves_out_only_those_the_host_knows_of_and_they_are_told(store):
    ada, _, _ = lobby(store, "ada", "bo", "cy")
    ada.clear(2)
    device(ada, "typing"), device(ada, "")
    with pytest.raises(LoreError, match="has no seat yet"):
        ada.start(leaving_out=0)
    ada.start(leaving_out=1)
    assert ada.table.unseated == {"cy": "removed", "typing": "late"}


def test_a_repeated_request_in_the_lobby_changes_nothing_more(store):
    ada, bo = lobby(store, "ada", "bo")
    for _ in range(2):
        bo.clear(1)
        ada.add_bot(2, "random")
        ada.sit(3, "Ada")
    assert [seat.name for seat in ada.table.seats] == ["", "", "Bot 1", "Ada"]


def test_a_player_passes_automatically_with_their_page_closed_and_the_mover_can_undo(store):
    game, move, rival = before_a_reaction()
    visits = started(store, "ada", "bo", "cy", "di")
    with store.changing(visits[0].table.id) as table:
        store.put_game(table, game)
    mover = visits[move.seat]
    with pytest.raises(IllegalMove, match="not yours"):
        mover.set_passing(rival, True)
    play(mover, move)
    visits[rival].set_passing(rival, True)
    assert stored_game(mover).history[-1].verb == "pass"
    with pytest.raises(IllegalMove, match="not yours"):
        visits[rival].commit(passing.undo)
    mover.commit(passing.undo)
    assert stored_game(mover).history == game.history
    play(mover, next(filter(move.repeats, mover.game.moves())))
    assert len(stored_game(mover).history) == len(game.history) + 2


def test_a_download_has_the_seats_as_they_are_now(store):
    visit = pass_and_play(store)
    play_until([visit, visit], lambda game: len(game.history) > 2)
    visit.hand_over(0, "search")
    visit.set_passing(1, True)
    seating = game_from_bytes(HostedTableClient(store, visit.table.id, "ada").save()).seating
    assert (seating.bots, seating.passing) == ({0: "search"}, [1])
