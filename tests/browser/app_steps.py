"""Getting about the app by clicking."""

from playwright.sync_api import expect

from tests.browser.player import PROMPT, touch


def begin(page, url, *names):
    """Start a pass-and-play game. Gives its id."""
    page.goto(f"{url}/#/play")
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}'s name").fill(name)
    page.locator(".begin").click()
    page.locator(PROMPT).wait_for()
    return page.url.rpartition("/")[2]


def open_save(page, server, game):
    """Go on with a game, as a pass-and-play one. Gives its id."""
    page.goto(f"{server.url}/#/continue")
    save = {"name": "save.json", "mimeType": "application/json", "buffer": game.to_bytes()}
    page.locator("input[type=file]").first.set_input_files(save)
    page.locator(PROMPT).wait_for()
    return page.url.rpartition("/")[2]


def open_table(page, url):
    """Gives its code."""
    page.goto(f"{url}/#/host")
    page.get_by_role("button", name="Open the table").click()
    return page.locator(".invite-code").inner_text()


def sit(page, name, character=None):
    page.get_by_role("button", name="Sit here").first.click()
    page.get_by_label("Your name").fill(name)
    if character:
        page.locator(".sit-down fieldset button").nth(character).click()
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("button", name="Stand up").wait_for()


def keep_a_quest(page):
    page.locator("[data-verb]").first.wait_for()
    if (ready := page.locator("[data-verb=ready]")).count():
        ready.click()
    touch(page, page.locator(".scene [data-verb=keep]").first)


def expect_version(page, version):
    expect(page.locator(PROMPT)).to_have_attribute("data-version", str(version), timeout=120_000)


def choose_in_menu(page, entry):
    page.get_by_label("Menu").click()
    page.locator("dialog").get_by_text(entry, exact=True).click()


def kernel_id(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")


def secret_of(page):
    return page.evaluate("localStorage['lore-widgets.visitor.v1']")


def become(page, secret):
    """Make a browser the visitor whose secret this is."""
    page.context.add_init_script(f"localStorage['lore-widgets.visitor.v1'] = '{secret}'")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
