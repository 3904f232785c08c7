"""WebKit, which iPhones use, and Firefox. Selenium drives the ones that the system has."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import PHONE

PATIENCE = 90
FIND = """
    const [selectors, text] = arguments;
    const root = document.querySelector(".lore-widget")?.shadowRoot;
    const named = (each) => !text || (each.ariaLabel ?? each.textContent).trim() === text;
    const found = selectors.map((each) => [...(root?.querySelectorAll(each) ?? [])].filter(named));
    return { elements: found.find((each) => each.length) ?? [] };
"""


def program(name):
    """CI installs each of these, so there a missing one is a failure."""
    beside_python = Path(sys.prefix, "other-browsers", "bin")
    found = shutil.which(name) or shutil.which(name, path=beside_python)
    if not found and not os.environ.get("CI"):
        pytest.skip(f"{name} is not installed: scripts/install-other-browsers gets it.")
    assert found, f"{name} is not installed."
    return found


@contextmanager
def virtual_screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{folder}"\n')
    with virtual_screen() as display:
        home = {"DISPLAY": display, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        service = webdriver.WebKitGTKService(driver, env=os.environ | home)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


class Phone:
    """A narrow window, and the few things that these tests do in it."""

    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(**PHONE)

    def until(self, look):
        """The first true thing that a look finds. A tap is tried again while a shield covers it."""
        passing = (
            exceptions.ElementClickInterceptedException,
            exceptions.StaleElementReferenceException,
        )
        wait = WebDriverWait(self.browser, PATIENCE, 0.05, ignored_exceptions=passing)
        return wait.until(lambda _: look())

    def all(self, *selectors, text=None):
        """What the first selector to find anything finds.

        WebKit hands elements over after the script has run, and fails if one has left the page.
        """
        return self.until(lambda: self.browser.execute_script(FIND, selectors, text))["elements"]

    def first(self, *selectors, text=None):
        return self.until(lambda: self.all(*selectors, text=text))[0]

    def tap(self, *selectors, text=None):
        def tapped():
            thing = self.first(*selectors, text=text)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", thing)
            if self.all(".tap-shield:popover-open"):
                return False
            thing.click()
            return True

        self.until(tapped)

    def press(self, *names):
        for name in names:
            self.tap("button", text=str(name))
