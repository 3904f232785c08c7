"""The app on one computer: its pages, and a game that outlives whatever happens."""

import pytest
from playwright.sync_api import expect

from lore_widgets import load_game
from tests.browser.app_network import Line
from tests.browser.app_server import AppServer, eventually, has_ended
from tests.browser.app_steps import (
    begin,
    expect_version,
    keep_a_quest,
    kernel_id,
    scrolls_sideways,
)
from tests.browser.harness import PHONE, serious_violations


def test_every_page_opens_on_a_phone_and_asks_no_outside_host(app, new_page):
    page, asked = new_page(PHONE, color_scheme="dark"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(app.url)
    expect(page.get_by_text("unofficial")).to_contain_text("stand-ins")
    assert serious_violations(page) == []
    for door, title in [
        ("Play", "Play Lore"),
        ("Score", "Score"),
        ("Continue", "Continue"),
        ("Learn", "Learn"),
        ("Host or join", "Host or join"),
        ("Your cards", "Your cards"),
    ]:
        page.get_by_role("heading", name=door, exact=True).click()
        expect(page).to_have_title(f"{title} · Lore")
        page.locator(".app-page :is(button, a):visible").first.wait_for()
        assert not scrolls_sideways(page), door
        page.get_by_role("link", name="Lore: home").click()
    for path, words in [("nowhere", "Nothing lies this way"), ("game/0", "no such game")]:
        page.goto(f"{app.url}/#/{path}")
        expect(page.get_by_role("alert")).to_contain_text(words)
    assert [url for url in asked if not url.removeprefix("blob:").startswith(app.url)] == []

    kernel = app.kernel(kernel_id(page))
    page.goto("about:blank")
    eventually(lambda: has_ended(kernel))


@pytest.mark.slow
def test_a_save_is_downloaded_uploaded_and_deleted(app, new_page, tmp_path):
    page, save = new_page(), tmp_path / "save.json"
    first = begin(page, app.url, "<b>saved</b>", "Zoë")  # Other tests' games are listed too.
    keep_a_quest(page)
    page.goto(f"{app.url}/#/continue")
    entries = page.get_by_role("listitem").filter(has_text="<b>saved</b>")
    with page.expect_download() as download:
        entries.get_by_role("button", name="Download").click()
    download.value.save_as(save)
    assert load_game(save).players == ("<b>saved</b>", "Zoë")
    assert serious_violations(page) == []

    picker = page.locator("input[type=file]")
    for contents, why in [(save.read_bytes()[:999], "cut short"), (bytes(9 << 20), "too large")]:
        picker.set_input_files({"name": "bad.json", "mimeType": "text/plain", "buffer": contents})
        expect(page.get_by_role("alert")).to_contain_text(why)
    picker.set_input_files(save)
    expect_version(page, 1)
    assert first not in page.url

    page.go_back()
    expect(entries).to_have_count(2)
    entries.first.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Delete it").click()
    expect(entries).to_have_count(1)


@pytest.mark.slow
def test_a_game_survives_a_reload_a_cut_a_dead_kernel_and_a_dead_server(new_page, tmp_path):
    with AppServer(tmp_path) as server, Line(server) as line:
        page = new_page()
        trouble = page.locator(".app-trouble")
        game = begin(page, line.url)
        keep_a_quest(page)
        page.reload()
        expect_version(page, 1)

        with page.expect_navigation(wait_until="commit", timeout=120_000):
            server.kernel(kernel_id(page)).kill()
        expect_version(page, 1)

        server.kill()
        expect(trouble).to_contain_text("Cannot reach the server")
        with page.expect_navigation(wait_until="commit", timeout=120_000):
            server.start()
        expect_version(page, 1)

        kernel = kernel_id(page)
        page.locator("[data-verb=ready]").click()
        quest = page.locator(".scene [data-verb=keep]").first
        quest.wait_for()
        line.cut()
        quest.dispatch_event("click")  # The move is lost on the way.
        expect(trouble).to_contain_text("Cannot reach the server")
        line.mend()
        expect(trouble).to_have_count(0)
        expect_version(page, 2)
        assert kernel_id(page) == kernel

        with page.expect_navigation(wait_until="commit", timeout=120_000):
            server.kernel(kernel).kill()
        expect_version(page, 2)
        assert len(server.stored_game(game).history) == 2


@pytest.mark.slow
def test_a_first_visit_that_is_cut_off_says_so_and_opens_when_the_line_is_back(new_page, line):
    page = new_page()
    line.delay = 0.1  # So that the page's files are still to come.
    page.goto(line.url, wait_until="commit")
    line.cut()
    expect(page.locator("#loading")).to_contain_text("slow or down")
    line.mend()
    expect(page.get_by_role("heading", name="Play", exact=True)).to_be_visible(timeout=120_000)


@pytest.mark.slow
def test_the_app_also_works_in_a_notebook(lab, new_page, tmp_path):
    page = new_page()
    site = (
        f"from lore_widgets.app.site import *\nSite(store={str(tmp_path / 'db')!r}).tell_kernels()"
    )
    lab.run(page, site, "from lore_widgets.app import App\nApp()")
    page.get_by_role("heading", name="Play", exact=True).click()
    page.locator(".begin").click()
    keep_a_quest(page)
    expect_version(page, 1)


@pytest.mark.slow
def test_a_page_opens_though_its_kernel_stalls_past_the_widget_managers_patience(app, new_page):
    page, kernels = new_page(), []

    def stall(frame):
        if b"jupyter.widget.control" in frame and not kernels:
            kernels.append(app.kernel(sockets[0].url.split("/")[-2]))
            kernels[0].suspend()
        elif b"comm_info_request" in frame:  # Its second way of asking for the widgets.
            kernels[0].resume()
        sockets[1].send(frame)

    def intercept(socket):
        sockets[:] = socket, socket.connect_to_server()
        socket.on_message(stall)

    sockets = []
    page.route_web_socket("**/channels*", intercept)
    page.goto(app.url)
    page.get_by_role("heading", name="Play", exact=True).wait_for()
    assert kernels
