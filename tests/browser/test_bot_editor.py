"""Lesson 8 in the static site, where a student's code runs in their own browser."""

import pytest
from playwright.sync_api import expect

from lore_widgets.bots import tournament
from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import PHONE, serious_violations
from tests.browser.static_site import StaticHost

pytestmark = pytest.mark.slow

LAST = "def bot(situation):\n    return situation.moves[-1]"


def test_a_bot_is_typed_stopped_checked_raced_and_downloaded(exported_site, new_page, tmp_path):
    def press(name, answer):
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator(".bot-result")).to_contain_text(answer, timeout=120_000)

    page = new_page(PHONE)
    code = page.get_by_label("Your bot")
    with StaticHost(tmp_path, exported_site) as host:
        page.goto(f"{host.url}/#/learn")
        page.get_by_role("link", name="Write your own bot").click(timeout=120_000)
        code.wait_for(timeout=120_000)
        press("Check", "The Throne Room is the first")
        code.fill("def bot(situation):\n    while True: print('<b>')")
        press("Check", "Running")
        press("Stop", "Stopped")
        code.fill("def bot(s):\n    return max(s.moves, key=lambda _: bot(s))" + "\n" * 40)
        code.press("Control+Enter")
        expect(page.locator(".bot-result")).to_contain_text("call stack", timeout=120_000)
        expect(page.locator(".bot-result")).to_be_in_viewport()
        code.fill("def bot(situation):\n    print('<b>hello')\n    return 1 / 0")
        press("Check", "ZeroDivisionError")
        expect(page.locator(".bot-result")).to_contain_text("line 3")
        expect(page.locator(".bot-result figure")).to_contain_text("<b>hello")
        assert serious_violations(page) == []
        assert not scrolls_sideways(page)

        code.fill("")
        page.keyboard.type("def bot(situation):\nreturn situation.moves[-1]")
        page.reload()
        expect(code).to_have_value(LAST, timeout=120_000)
        press("Check", "Right!")
        press("Race random", "of 20 games against random")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download .py").click()
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
    result = tournament({"mine": file, "rival": "random"}, games=2, seed=1)
    assert [row["forfeits"] for row in result.standings] == [0, 0]
