"""Someone with a phone, a finished game of Lore in front of them, and one thumb."""

from pathlib import Path

from playwright.sync_api import expect

from lore_widgets.games.lore import Reward, Tally, score
from tests.browser.harness import ROOT, serious_violations

HISTORY = ROOT / "js/src/games/lore/pad/fixtures/history-v1.json"
TYPICAL = [
    Tally(name, 1, 1, quests, 1, monsters, [relic], renown=renown)
    for name, quests, monsters, relic, renown in [
        ("Ana", [8, 5], [3, 4, 6], 5, 6),
        ("Ben", [12, 7], [2, 5, 9], 3, 9),
        ("Cleo", [6, 15], [4, 4, 7], 4, 9),
        ("Dev", [10, 9], [3, 3, 5], 6, 4),
    ]
]
REWARDS = [
    Reward("The Scholar", 6, most="relics"),
    Reward("The Slayer", 5, most="monsters"),
    Reward("The Wayfarer", 5, most="quests"),
    Reward("The Celebrated", 5, most="renown"),
]
ROWS = [
    "lore_solo",
    "lore_shared",
    "quests",
    "quest_steps",
    "monsters",
    "relics",
    "other",
    "renown",
]


class Thumb:
    """Counts its taps. It aims at the screen, so a button that needs a scroll is a failure."""

    def __init__(self, page, number=0):
        self.page = page
        self.pad = page.locator(".pad").nth(number)
        self.taps = 0

    def button(self, name):
        return self.pad.get_by_role("button", name=str(name), exact=True)

    def tap(self, *names):
        for name in names:
            box = self.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 44, name
            assert 0 <= box["y"] <= self.page.viewport_size["height"] - box["height"], name
            self.button(name).click(trial=True)  # Until it can be told from a double tap.
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.taps += 1

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def answer(self, name):
        self.page.locator(".confirmation").get_by_role("button", name=name, exact=True).click()

    def cell(self, player, row):
        return self.pad.get_by_role("button", name=f"{player}, {row}:")

    def seat(self, *names):
        for number, name in enumerate(names, 1):
            if number > 2:
                self.click("+ Add a player")
            self.pad.get_by_label(f"Player {number}'s name").fill(name)

    def set_rewards(self):
        """The stand-ins, but for The Scholar's value."""
        self.click("Set")
        self.pad.get_by_label("Points", exact=True).first.fill(str(REWARDS[0].points))
        self.click("These match my cards")

    def enter(self, tallies):
        """Category by category, as the pad leads."""
        for row in ROWS:
            for tally in tallies:
                value = getattr(tally, row)
                if not value:
                    self.tap("None")
                elif isinstance(value, tuple):
                    self.tap(*value, "Next")
                else:
                    self.tap(value)

    def ranking(self):
        self.pad.locator(".pad-ranking").wait_for()
        names = self.pad.locator(".pad-who b").all_text_contents()
        totals = self.pad.locator(".pad-total").all_text_contents()
        return list(zip(names, map(float, totals), strict=True))

    def import_history(self, path):
        self.pad.locator("[type=file]").set_input_files(path)

    def scrolls_sideways(self):
        return self.pad.evaluate(
            "pad => [document.documentElement, ...pad.querySelectorAll('.pad-scroll, .pad-paper')]"
            ".some(box => box.scrollWidth > box.clientWidth)"
        )


def saved(thumb, button):
    with thumb.page.expect_download() as download:
        thumb.click(button)
    return Path(download.value.path())


def score_a_typical_game(thumb):
    """With the names and rewards set on an earlier visit, and never a box to type in."""
    page = thumb.page
    thumb.seat(*(tally.name for tally in TYPICAL))
    thumb.set_rewards()
    thumb.click("Start scoring", "Players", "Discard")
    thumb.answer("Discard it")
    page.reload()
    thumb.button("Start scoring").wait_for()
    assert serious_violations(page) == []
    thumb.pad.evaluate(
        "pad => pad.addEventListener('focusin', e => window.keyboard ||= e.target.matches('input'))"
    )

    thumb.tap("Start scoring")
    thumb.enter(TYPICAL)
    expect(thumb.pad.get_by_text("Cancelled by a 4-way tie")).to_have_count(3)
    expect(thumb.pad.get_by_text("5 split two ways")).to_have_count(1)
    assert serious_violations(page) == []
    thumb.tap("Reveal the winner")

    assert thumb.ranking() == [("Cleo", 54.5), ("Ben", 52.5), ("Dev", 48), ("Ana", 43)]
    assert dict(thumb.ranking()) == score(TYPICAL, REWARDS).totals
    assert thumb.taps <= 58
    assert page.evaluate("window.keyboard") is False
    assert serious_violations(page) == []
    thumb.click("Correct")
    assert serious_violations(page) == []
    assert not thumb.scrolls_sideways()
