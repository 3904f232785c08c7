import pytest
from playwright.sync_api import expect

from lore_widgets.cli import commands
from tests.browser.app_server import AppServer
from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import PHONE
from tests.store.party import pass_and_play, play_until
from tests.store.test_damage import spoil


@pytest.mark.slow
def test_damaged_games_are_named_beside_the_others_until_they_are_restored(new_page, tmp_path):
    with AppServer(tmp_path) as server, server.store() as store:
        backup = [str(tmp_path / "backup"), "--data", str(server.data)]
        with store.db.transaction():
            visits = [pass_and_play(store) for _ in range(3)]
            for visit in visits:
                play_until([visit, visit], lambda game: game.result)
        _, bad_save, bad_record = (visit.table.id for visit in visits)
        commands(["backup", *backup], standalone_mode=False)
        spoil(store, bad_save, "save")
        spoil(store, bad_record, "record")

        page = new_page(PHONE)
        plays = page.get_by_role("row", name="Red").get_by_role("cell").nth(0)
        for route in ("continue", "history/lore"):
            page.goto(f"{server.url}/#/{route}")
            expect(page.locator(".library-damage")).to_contain_text(
                [f"Game {each[:8]} is damaged" for each in (bad_record, bad_save)], timeout=60_000
            )
            expect(page.locator("a.library-game")).to_have_count(1)
            assert not scrolls_sideways(page)
        expect(plays).to_have_text("1")
        for each in (bad_save, bad_record):
            assert f"Game {each[:8]} has a damaged" in server.log.read_text()

        page.get_by_label("Delete the game of Unknown players").click()
        page.get_by_role("button", name="Delete it").click()
        expect(page.locator(".library-damage")).to_have_count(1)
        commands(["restore", *backup], standalone_mode=False)
        page.reload()
        expect(plays).to_have_text("3", timeout=60_000)
        assert "Traceback" not in server.log.read_text()
