"""Someone with a phone, a finished game of Lore in front of them, and one thumb."""

from lore_widgets.games.lore import Reward, Tally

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
ROWS = "lore_solo lore_shared quests quest_steps monsters relics other renown".split()


class Thumb:
    """Counts its taps. It aims at the screen, so a button that needs a scroll is a failure."""

    def __init__(self, page):
        self.page = page
        self.pad = page.locator(".pad")
        self.taps = 0

    def button(self, name):
        return self.pad.get_by_role("button", name=str(name), exact=True)

    def tap(self, *names):
        for name in names:
            box = self.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 44, name
            assert 0 <= box["y"] <= self.page.viewport_size["height"] - box["height"], name
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.taps += 1

    def click(self, *names):
        for name in names:
            self.button(name).click()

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
