"""Slips of the finger."""

from contextlib import contextmanager


@contextmanager
def in_a_blink(page, gap_ms):
    """Holds the page's clock, so that a busy machine cannot stretch the gap between two presses.

    Gives a function that lets the gap pass.
    """
    page.evaluate("() => { window.held = performance.now(); performance.now = () => window.held; }")
    yield lambda: page.evaluate(f"window.held += {gap_ms}")
    page.evaluate("delete performance.now")


def centre_of(thing):
    thing.click(trial=True)
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(thing, shown, gap_ms=200):
    """The second tap is a little off, and comes once `shown()` has seen what the first did."""
    page, (x, y) = thing.page, centre_of(thing)
    with in_a_blink(page, gap_ms) as wait:
        page.touchscreen.tap(x, y)
        shown()
        wait()
        page.touchscreen.tap(x + 6, y - 5)


class Requests:
    """What a page has asked of its table. Make it before the page loads."""

    def __init__(self, page):
        self._page, self._sent = page, []
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    def _note(self, frame):
        self._sent += [name for name in ("play", "ready", "undo") if f'table.{name}"' in str(frame)]

    def taken(self):
        """Those since the last call."""
        self._page.evaluate(
            "new Promise(done => requestAnimationFrame(() => setTimeout(done, 30)))"
        )
        sent, self._sent = self._sent, []
        return sent
