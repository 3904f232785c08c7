import pytest
from playwright.sync_api import sync_playwright

from lore_widgets.games.lore.pad.export import export_pad
from lore_widgets.serverless.export import export_site
from tests.browser.harness import DESKTOP, PHONE, Lab, launch_chromium
from tests.browser.pad_player import Thumb


@pytest.fixture(scope="module")
def browser():
    """One for each file: Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own. A script error in it fails the test."""
    contexts, errors = [], []

    def open_page(viewport=DESKTOP, **options):
        options = {"reduced_motion": "reduce", "has_touch": viewport != DESKTOP} | options
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error) if "/lab" not in page.url else None)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    from tests.browser.app_server import AppServer

    with AppServer(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def line(app):
    from tests.browser.app_network import Line

    with Line(app) as relay:
        yield relay


@pytest.fixture(scope="session")
def exported_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    export_site(folder)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The static pad's page alone, without the files that are written beside it."""
    folder = tmp_path_factory.mktemp("pad")
    export_pad(folder / "site")
    return (folder / "site/index.html").rename(folder / "index.html").as_uri()


@pytest.fixture
def open_pad(new_page, site):
    def open_pad(before="", viewport=PHONE, **options):
        page = new_page(viewport, offline=True, **options)
        page.add_init_script(before)
        page.goto(site)
        return Thumb(page)

    return open_pad
