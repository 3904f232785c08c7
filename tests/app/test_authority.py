"""What a visitor can and cannot learn or do, through a real server's websocket."""

import base64
import json
import random
import resource

import pytest

from lore_widgets import new_game
from lore_widgets.store.records import fingerprint
from tests.app.client import Refused, browser_session, seat
from tests.games.conformance import brief_game, play_out

PLAN = {"game": "lore", "players": ["Red", "Blue"]}


def hidden_from(game, viewer):
    """The ids of the cards that a viewer cannot see, read from the state and not from a view."""
    state = game._state
    decks = [state.event_deck, state.relic_deck, state.lore_deck, state.ability_deck]
    piles = [state.companion_deck, *state.quest_piles, *state.monster_decks]
    hands = [hero.dealt for each, hero in enumerate(state.heroes) if each != viewer]
    started = [
        placed.card for slot in state.lore_board for placed in slot if placed.flipper is None
    ]
    covered = [*decks, state.quest_deck, *hands, started, *(pile[:-1] for pile in piles)]
    shown = {entry.card for entry in state.log if entry.only_for is None}
    return {card.id for cards in covered for card in cards} - shown


def test_no_frame_holds_a_hidden_card_or_anothers_secret(site, visit):
    ada, bo, watcher = (visit(site.url, record=True) for _ in range(3))
    code = seat([ada, bo])
    watcher.enter(code)
    ticket = ada.ask("app.room.ticket")["ticket"]
    game, choose = site.stored_game(code), random.Random(0).choice
    unseen = {bo: hidden_from(game, 1), watcher: hidden_from(game, None)}
    secrets = [game._state.chance.seed, ticket, ada.secret, fingerprint(ada.secret)]
    assert game._state.heroes[1].dealt[0].id in "".join(bo.frames)

    for number in range(1, 61):
        mover = (ada, bo)[game.to_act]
        mover.play(choose(mover.moves()))
        game = site.stored_game(code)
        ada.reach(number)
        for page, viewer in ((bo, 1), (watcher, None)):
            page.reach(number)
            page.ask("app.room.table.log")
            assert page.table["view"] == json.loads(json.dumps(game.view(viewer)))
            unseen[page] &= hidden_from(game, viewer)
            frames, page.frames = "".join(page.frames), []
            assert [card for card in unseen[page] if f'"{card}"' in frames] == []
            assert [each for each in (*secrets, fingerprint(ticket)) if each in frames] == []
            assert page is bo or fingerprint(bo.secret) not in frames
    assert len(unseen[bo]) > 50

    [listed] = bo.ask("library.games")
    for page in (ada, bo, watcher):
        for request, args in [
            ("app.room.table.save", {}),
            ("library.download", {"table": listed["id"]}),
            ("app.room.table.coach.position", {"number": 0}),
            ("app.enter", {"door": "game", "name": "0" * 32, "key": ""}),
        ]:
            with pytest.raises(Refused, match=r"is over|no such game"):
                page.ask(request, **args)
    on_disk = b"".join(file.read_bytes() for file in (site.log, *site.data.iterdir()))
    assert fingerprint(ada.secret).encode() in on_disk
    assert not any(secret.encode() in on_disk for secret in (ada.secret, ticket))


def test_a_move_counts_once_and_only_from_its_seat(site, visit):
    ada, bo = visit(site.url), visit(site.url)
    code = seat([ada, bo])
    screen = visit(site.url, secret=ada.secret).enter(code, "screen")
    move = ada.moves()[0]
    assert screen.table["view"]["seat"] is None
    for page in (bo, screen):
        with pytest.raises(Refused, match="not played from this page"):
            page.play(move)
    with pytest.raises(Refused, match="cannot be changed from this page"):
        screen.ask("app.room.claim", seat=0)
    with pytest.raises(Refused, match="malformed"):
        ada.play(move | {"decision": "0"})
    with pytest.raises(Refused, match="not on offer"):
        ada.play(move | {"target": "nothing"})
    bo.tell({"method": "update", "state": {"room": bo.room | {"seat": 0, "is_host": True}}})
    with pytest.raises(Refused, match="Only the host"):
        bo.ask("app.room.rematch")
    ada.play(move)
    with pytest.raises(Refused, match="not Player 0's decision"):
        ada.play(move)
    assert len(site.stored_game(code).history) == 1


def test_bots_move_once_with_several_pages_open(site, visit):
    ada = visit(site.url)
    code = ada.ask("library.host", plan={"game": "lore"})
    pages = [ada.enter(code), visit(site.url).enter(code), visit(site.url).enter(code, "screen")]
    ada.ask("app.room.sit", seat=0, name="Ada")
    ada.ask("app.room.add_bot", seat=1, bot="random")
    ada.ask("app.room.add_bot", seat=2, bot="random")
    ada.ask("app.room.start")
    for page in pages:
        page.until(lambda page=page: page.version == 2)
        assert page.table["trouble"] is None
    assert sorted(move.seat for move in site.stored_game(code).history) == [1, 2]


def test_a_visitor_cannot_list_or_touch_anothers_game(site, visit):
    ada, bo = visit(site.url), visit(site.url)
    game = ada.ask("library.begin", plan=PLAN)
    assert [each["id"] for each in ada.ask("library.games")] == [game]
    assert bo.ask("library.games") == []
    for request in ("library.download", "library.delete"):
        with pytest.raises(Refused, match="no such game"):
            bo.ask(request, table=game)
    with pytest.raises(Refused, match="no such game"):
        bo.enter(game, "game")


def test_a_visitor_cannot_run_code_or_read_files(site, visit, tmp_path):
    page, mark = visit(site.url, record=True), tmp_path / "mark"
    page.send("execute_request", {"code": f"open({str(mark)!r}, 'w')", "silent": False})
    with pytest.raises(Refused, match="no request called"):
        page.ask("app.close")
    with pytest.raises(Refused, match="malformed"):
        page.ask("library.begin", plan=PLAN | {"pack": str(site.log)})
    assert not mark.exists()
    assert "execute_re" not in "".join(page.frames)
    for path in [
        "app.ipynb",
        "voila/files/app.ipynb",
        "voila/render/app.ipynb",
        "voila/tree",
        "api/contents",
        "api/kernels",
        "static/%2e%2e/__init__.py",
        "voila/static/%2e%2e/error.html",
    ]:
        assert browser_session().get(f"{site.url}/{path}").status_code == 404, path


def test_two_tabs_on_one_game_keep_in_step(site, visit):
    first = visit(site.url)
    game = first.ask("library.begin", plan=PLAN)
    second = visit(site.url, secret=first.secret).enter(game, "game")
    first.enter(game, "game").ask("app.room.table.ready", seat=0)
    move = first.moves()[0]
    first.play(move)
    second.reach(1)
    with pytest.raises(Refused, match="not Red's decision"):
        second.play(move)
    first.ask("library.delete", table=game)
    second.until(lambda: second.room["gone"])


def test_bad_plans_and_saves_are_refused_and_store_nothing(site, visit):
    page, save = visit(site.url), new_game("lore", ["Red", "Blue"]).to_bytes()
    for plan, why in [
        ({"players": ["Red"]}, "2 to 4 players"),
        ({"players": ["Red", ""]}, "name is empty"),
        ({"players": ["Red", "red"]}, "Two players are called"),
        ({"bots": {"2": "random"}}, "no seat 2"),
        ({"bots": {"1": "oracle"}}, "no bot called"),
    ]:
        with pytest.raises(Refused, match=why):
            page.ask("library.begin", plan=PLAN | plan)
    for data, why in [
        (b"", "empty"),
        (save[:-99], "cut short"),
        (b'{"cells": []}', "not a Lore Widgets save"),
        (save.replace(b'"version":', b'"version":99', 1), "newer Lore Widgets"),
        (save.ljust(8 * 2**20 + 1), "too large"),
    ]:
        with pytest.raises(Refused, match=why):
            page.ask("library.upload", data=base64.b64encode(data).decode())
    assert page.ask("library.games") == []


def test_a_message_over_the_limit_drops_only_its_own_connection(site, visit):
    page, other = visit(site.url), visit(site.url)
    with pytest.raises(ConnectionError):
        page.ask("library.upload", data="A" * 16 * 2**20)
    assert other.ask("library.games") == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_disk_that_takes_no_more_is_reported_and_play_goes_on_once_it_does(site, visit):
    ada, bo = visit(site.url), visit(site.url)
    code = seat([ada, bo])
    kernel, move = site.kernel(ada.kernel_id), ada.moves()[0]
    kernel.rlimit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    with pytest.raises(Refused, match="disk is full"):
        ada.play(move)
    assert (ada.version, site.stored_game(code).history) == (0, [])
    kernel.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    ada.play(move)
    bo.reach(1)


def test_a_history_counts_only_ones_own_finished_games_of_one_kind(site, visit):
    page, other = visit(site.url), visit(site.url)
    games = [brief_game("arthurs-realm", ["Ada", "Bo", "Cy"], seed) for seed in range(3)]
    finished = [play_out(game, 0) for game in games[:2]]
    for game in (*games, play_out(new_game("lore", ["Ada", "Bo"], seed=0), 0)):
        page.ask("library.upload", data=base64.b64encode(game.to_bytes()).decode())
    history = page.ask("library.history", game="arthurs-realm")
    assert len(history["games"]) == 2
    assert {each["name"]: (each["plays"], each["wins"]) for each in history["careers"]} == {
        name: (2, sum(name in game.result.winners for game in finished))
        for name in ("Ada", "Bo", "Cy")
    }
    assert other.ask("library.history", game="arthurs-realm") == {"careers": [], "games": []}


def test_bots_go_out_in_a_download_and_come_back_in_an_upload(site, visit):
    page = visit(site.url)
    game = page.ask("library.begin", plan=PLAN | {"bots": {"1": "random"}})
    page.enter(game, "game").ask("app.room.table.hand_over", seat=1, bot="search")
    for data in (page.ask("app.room.table.save"), page.ask("library.download", table=game)["data"]):
        page.enter(page.ask("library.upload", data=data), "game")
        assert page.table["seating"]["bot_names"] == [None, "search"]


def test_a_repeated_request_is_no_error_and_a_hosted_seat_is_not_handed_over(site, visit):
    ada, bo, late = (visit(site.url, record=True) for _ in range(3))
    code = seat([ada, bo])
    ada.ask("app.room.start")
    bo.ask("app.room.sit", seat=1, name="Player 1")
    late.enter(code).ask("app.room.sit", seat=0, name="Late")
    assert site.stored_game(code).players == ("Player 0", "Player 1")
    for page in (ada, late):
        with pytest.raises(Refused, match="one screen"):
            page.ask("app.room.table.hand_over", seat=1, bot=None)
    key = bo.ask("app.room.personal_key")
    assert key == visit(site.url, secret=bo.secret).enter(code).ask("app.room.personal_key")
    assert key not in "".join(ada.frames + late.frames)
    late.ask("app.room.redeem", ticket=key)
    assert late.room["seat"] == 1
