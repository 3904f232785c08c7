from functools import partial

import pytest

from lore_widgets import IllegalMove, LoreError, games
from lore_widgets.core.errors import StaleMove
from lore_widgets.manifest import Lazy, Manifest
from lore_widgets.store.claims import TICKET_MINUTES
from lore_widgets.store.hosting import HostedTableClient, characters_of, open_table
from lore_widgets.store.presence import LEASE_SECONDS
from lore_widgets.store.records import GameSettings
from tests.store.party import at_once, let_pass, lobby, play, play_until, started, stored_game


@pytest.fixture
def pebbles(monkeypatch):
    monkeypatch.setitem(
        games.GAMES, "pebbles", Manifest(name="pebbles", rules=Lazy("tests.store", "pebbles:RULES"))
    )
    return "pebbles"


def test_friends_choose_seats_and_characters_and_bots_fill_the_rest(store):
    ada, bo = lobby(store, "ada", "bo")
    character = list(characters_of("lore", GameSettings()))[-1]
    bo.sit(3, " <b>Bo</b> ", character)
    ada.start(fill_with="random")
    assert ada.game.players == ("Ada", "Bot 1", "Bot 2", "<b>Bo</b>")
    assert ada.table.bots == {1: "random", 2: "random"}
    assert ada.game.view(None)["heroes"][3]["character"]["name"] == character


def test_a_bad_claim_is_refused_and_loses_nobody_their_seat(store):
    ada, bo = lobby(store, "ada", "bo")
    character = next(iter(characters_of("lore", GameSettings())))
    ada.sit(0, "Ada", character)
    for claim, why in [
        ((0, "Bo"), "Ada has just taken that seat"),
        ((-1, "Bo"), "no seat -1"),
        ((2, "ADA"), "Two players are called"),
        ((2, " "), "name is empty"),
        ((2, "B" * 41), "longer than 40"),
        ((2, "Bo", character), "just chosen"),
        ((2, "Bo", "Nobody"), "no character called Nobody"),
    ]:
        with pytest.raises(LoreError, match=why):
            bo.sit(*claim)
    assert store.table(bo.table.id).seat_of("bo") == 1


def test_only_the_host_arranges_the_table(store):
    ada, bo = lobby(store, "ada", "bo")
    for deed in (bo.start, partial(bo.clear, 0), partial(bo.add_bot, 2, "random")):
        with pytest.raises(LoreError, match="Only the host"):
            deed()
    bo.clear(1)
    with pytest.raises(LoreError, match="2 to 4 players, not 1"):
        ada.start()
    ada.add_bot(2, "random")
    ada.start()
    for deed in (ada.start, partial(bo.sit, 1, "Bo")):
        with pytest.raises(LoreError, match="already started"):
            deed()


def test_rules_that_cannot_be_played_are_refused_before_anyone_sits(store):
    with pytest.raises(LoreError, match="no field set"):
        open_table(store, "ada", "lore", GameSettings({"fields": "nowhere"}))


def test_of_those_who_race_for_a_chair_one_gets_it(store, location):
    [ada] = lobby(store, "ada")
    racers = [(name, lambda client: client.sit(1, client.visitor)) for name in ("bo", "cy", "di")]
    assert len(at_once(location, ada.table, racers)) == 2


def test_nobody_moves_for_another_seat(store):
    ada, _ = started(store, "ada", "bo")
    for client in (ada, HostedTableClient(store, ada.table.id, "watcher")):
        with pytest.raises(IllegalMove, match="not yours"):
            play(client, ada.game.moves(1)[0])
        with pytest.raises(IllegalMove, match="bot no longer plays"):
            play(client, ada.game.moves(1)[0], for_bot=True)
    assert stored_game(ada).history == []


def test_racing_taps_apply_once(store, location):
    ada, _ = started(store, "ada", "bo")
    taps = [("ada", partial(play, move=move)) for move in ada.game.moves(0) * 3]
    refusals = at_once(location, ada.table, taps)
    assert [type(error) for error in refusals] == [StaleMove] * (len(taps) - 1)
    assert len(stored_game(ada).history) == 1


def test_simultaneous_choices_by_different_seats_all_succeed(store, location):
    visits = started(store, "ada", "bo", "cy", "di")
    choices = [(v.visitor, partial(play, move=v.game.moves(v.seat)[0])) for v in visits]
    assert at_once(location, visits[0].table, choices) == []
    assert sorted(move.seat for move in stored_game(visits[0]).history) == [0, 1, 2, 3]


def test_a_bot_moves_once_however_many_pages_offer_its_move(store, location):
    [ada] = lobby(store, "ada")
    ada.start(fill_with="random")
    offer = partial(play, move=ada.game.moves(1)[0], for_bot=True)
    assert len(at_once(location, ada.table, [(page, offer) for page in "abcde"])) == 4
    assert [move.seat for move in stored_game(ada).history] == [1]


def test_only_the_mover_can_undo_and_the_old_move_stays_stale(store):
    visits = started(store, "ada", "bo")
    play_until(visits, lambda game: len(game.history) > 2 and game.can_undo())
    move = visits[0].game.history[-1]
    with pytest.raises(IllegalMove, match="not yours"):
        visits[1 - move.seat].commit(lambda game: game.undo())
    visits[move.seat].commit(lambda game: game.undo())
    with pytest.raises(StaleMove):
        play(visits[move.seat], move)


def test_a_seat_moves_to_another_device_once_and_the_host_with_it(store):
    ada, bo = started(store, "ada", "bo")
    ticket = ada.issue_ticket()
    assert ticket not in str(store.db.run("SELECT record FROM tables"))
    with pytest.raises(LoreError, match="already has another seat"):
        bo.redeem(ticket)
    tablet = HostedTableClient(store, ada.table.id, "tablet")
    tablet.redeem(ticket)
    assert (tablet.seat, tablet.table.owner) == (0, "tablet")
    with pytest.raises(IllegalMove, match="not yours"):
        play(ada, ada.game.moves(0)[0])
    with pytest.raises(LoreError, match="has been used"):
        ada.redeem(ticket)


def test_a_link_to_a_seat_expires(store, monkeypatch):
    ada, _ = started(store, "ada", "bo")
    ticket = ada.issue_ticket()
    let_pass(monkeypatch, TICKET_MINUTES * 60 + 1)
    with pytest.raises(LoreError, match="too old"):
        HostedTableClient(store, ada.table.id, "tablet").redeem(ticket)


def test_a_bot_minds_an_abandoned_seat_until_its_player_returns(store, monkeypatch):
    ada, bo, cy = started(store, "ada", "bo", "cy")
    bo.presence.renew()
    with pytest.raises(LoreError, match="Bo is still here"):
        ada.give_to_bot(1, "random")
    let_pass(monkeypatch, LEASE_SECONDS + 1)
    ada.presence.renew()
    with pytest.raises(LoreError, match="Only the host"):
        cy.give_to_bot(1, "random")
    ada.give_to_bot(1, "random")
    with pytest.raises(LoreError, match="seat is taken"):
        HostedTableClient(store, ada.table.id, "stranger").claim(1)
    bo.claim(1)
    with pytest.raises(StaleMove):
        play(ada, ada.game.moves(1)[0], for_bot=True)
    play(bo, bo.game.moves(1)[0])


def test_players_but_not_watchers_stand_in_for_an_absent_host(store):
    ada, bo = started(store, "ada", "bo")
    with pytest.raises(LoreError, match="Only the host"):
        HostedTableClient(store, ada.table.id, "watcher").release(0)
    bo.release(0)
    with pytest.raises(LoreError, match="already have a seat"):
        bo.claim(0)
    borrowed = HostedTableClient(store, ada.table.id, "borrowed phone")
    borrowed.redeem(bo.issue_ticket(0))
    play(borrowed, borrowed.game.moves(0)[0])


def test_each_deck_goes_with_its_chair_when_empty_ones_are_taken_away(store):
    def decks(client):
        return [side.deck_name for side in client.game.state.sides]

    chairs = ["Dawn Chorus", "Iron Tide", "Iron Tide", "Dawn Chorus"]
    table = open_table(store, "ada", "lorcana", GameSettings({"decks": chairs}))
    ada, bo = [HostedTableClient(store, table.id, name) for name in ("ada", "bo")]
    ada.sit(1, "Ada")
    bo.sit(3, "Bo")
    ada.start()
    assert decks(ada) == ["Iron Tide", "Dawn Chorus"]
    with store.changing(table.id) as record:
        record.outcome = "Ada wins."
    ada.rematch()
    again = HostedTableClient(store, store.id_of(ada.table.rematch), "ada")
    again.start()
    assert decks(again) == ["Iron Tide", "Dawn Chorus"]


def test_any_game_can_be_hosted_to_its_end_and_played_again(store, pebbles):
    visits = ada, bo, _ = started(store, "ada", "bo", "cy", game=pebbles)
    for early in (ada.rematch, ada.save):
        with pytest.raises(LoreError, match="over"):
            early()
    play_until(visits, lambda game: game.result)
    assert games.game_from_bytes(bo.save()).result == ada.game.result
    with pytest.raises(LoreError, match="Only the host"):
        bo.rematch()
    ada.rematch()
    ada.rematch()
    assert len(store.tables_of("bo", 9)) == 2
    sequel = store.table(store.id_of(ada.table.rematch))
    assert [seat.holder for seat in sequel.seats] == ["ada", "bo", "cy", None, None, None]


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("lorcana", {"variant": "standard"}, 4),
        ("lorcana", {"variant": "pack-rush"}, 4),
        ("lorcana", {"variant": "gateway"}, 2),
        ("lorcana", {"variant": "quest"}, 4),
        ("missions-in-pavel", {}, 10),
        ("arthurs-realm", {}, 6),
    ],
)
def test_a_table_has_the_seats_that_its_variant_allows(store, game, options, seats):
    assert len(open_table(store, "ada", game, GameSettings(options)).seats) == seats


def test_a_lobby_whose_pack_lacks_the_newer_limits_still_opens():
    recipe = GameSettings(pack={"limits": [{"capital": "Camelot", "hand": "4"}]})
    assert characters_of("arthurs-realm", recipe) == {}
