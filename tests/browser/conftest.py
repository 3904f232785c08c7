import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import DESKTOP, Lab, launch_chromium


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
