"""Plays a table as a person does: by clicking what is lit."""

from playwright.sync_api import expect

PROMPT = ".prompt[data-version]"


def version(page):
    return page.locator(PROMPT).first.get_attribute("data-version")


def touch(page, thing):
    """Click a lit thing, confirm on the enlarged card if it is one, and wait for the move."""
    before = version(page)
    confirms = thing.get_attribute("aria-haspopup")
    thing.click()
    if confirms:
        page.locator("dialog [data-verb]").first.click()
    expect(page.locator(PROMPT).first).not_to_have_attribute("data-version", before)


def enter(thing):
    """Press a thing as one does after tabbing to it: with another key first, so it is no repeat."""
    thing.press("Shift")
    thing.press("Enter")


def take_a_move(page, random):
    """Make any move, preferring the boards to the prompt bar. Returns its verb."""
    page.locator("[data-verb]").first.wait_for()
    for verb in ("continue", "ready"):
        if (button := page.locator(f"[data-verb={verb}]")).count():
            button.click()
            if verb == "continue":
                expect(button).to_have_count(0)
            else:
                page.locator(".scene .lit").first.wait_for()
            return verb
    where = ".dock" if page.locator(".stage .scene").count() else "[data-table]"
    options = page.locator(f"{where} .lit, .prompt [data-verb]:not([data-verb=stay])").all()
    thing = random.choice(options)
    verb = thing.get_attribute("data-verb")
    touch(page, thing)
    return verb


def play_to_the_end(page, random):
    """Returns the verbs played."""
    final = page.get_by_role("region", name="Final score")
    verbs = []
    while not final.count():
        verbs.append(take_a_move(page, random))
        assert len(verbs) < 1000
    return verbs
