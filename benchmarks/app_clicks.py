"""Timing clicks for ``benchmarks.app``: in the page, and their parts in Python."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from playwright.sync_api import Locator, Page

from lore_widgets import new_game
from lore_widgets.app.library import Library
from lore_widgets.app.navigation import Navigation
from lore_widgets.app.site import Site, store_in
from lore_widgets.app.visitor import Visitor
from lore_widgets.core.game import Game
from lore_widgets.store.client import TableClient

NOTE_MESSAGES = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            window.lastMessage = { at: performance.now(), size: data.byteLength };
        });
    }
}"""
TIME_A_CLICK = """(button) => new Promise((resolve) => {
    const shown = button.getRootNode().querySelector("[data-version]");
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        document.body.offsetHeight;
        const now = performance.now();
        resolve([now - began, now - lastMessage.at, lastMessage.size]);
    });
    watcher.observe(shown, { attributeFilter: ["data-version"] });
    const began = performance.now();
    button.click();
})"""
WATCH_A_TAP = """(button) => {
    const root = button.getRootNode();
    const version = () => root.querySelector("[data-version]").dataset.version;
    const before = version();
    const frame = () => new Promise(requestAnimationFrame);
    const painted = () => new Promise((done) => setTimeout(done));
    async function watch({ timeStamp }) {
        let frames = 0;
        do frames += 1, await frame();
        while (version() === before && !root.querySelector("[data-pending]"));
        await painted();
        const answer = performance.now() - timeStamp;
        while (version() === before) await frame();
        await painted();
        return [frames, answer, performance.now() - timeStamp];
    }
    window.tapped = new Promise((done) => addEventListener("click", done, true)).then(watch);
}"""


class Click(NamedTuple):
    """In milliseconds, and bytes."""

    whole: float
    drawing: float
    """From when the message with the change arrives until the page is laid out."""
    size: int


class Tap(NamedTuple):
    frames: int
    """Which frame after the tap is the first to show that it was taken."""
    answer: float
    """Milliseconds until that frame is painted."""
    result: float
    """Milliseconds until the move's result is."""


class PythonsPart(NamedTuple):
    """In milliseconds."""

    move: float
    store: float
    view: float


def opening() -> bytes:
    return new_game("lore", list("ABCD"), seed=1).to_bytes()


def next_move(page: Page, chance: random.Random) -> Locator:
    """Get the table ready for a click that goes to Python, and give the thing to click."""
    for verb in ("continue", "ready"):
        if (button := page.locator(f"[data-verb={verb}]")).count():
            button.dispatch_event("click")
            button.wait_for(state="detached")
    lit = page.locator(f"{'.dock' if page.locator('.stage .scene').count() else ''} [data-verb]")
    thing = lit.nth(chance.randrange(lit.count()))
    if not thing.get_attribute("aria-haspopup"):
        return thing
    thing.dispatch_event("click")
    return page.locator("dialog [data-verb]").first


def next_move_unseen(page: Page, chance: random.Random) -> Locator:
    """With the table hidden, a click costs all that it did but style and layout."""
    page.locator(".root").evaluate("(root) => (root.hidden = true)")
    return next_move(page, chance)


def time_a_click(thing: Locator, pause: float) -> Click:
    """Its page must have run ``NOTE_MESSAGES``."""
    button = thing.element_handle()
    time.sleep(pause)
    return Click(*button.evaluate(TIME_A_CLICK))


def time_a_tap(thing: Locator, pause: float) -> Tap:
    thing.scroll_into_view_if_needed()
    thing.evaluate(WATCH_A_TAP)
    time.sleep(pause)
    thing.tap()
    return Tap(*thing.page.evaluate("tapped"))


async def time_pythons_parts(folder: Path, moves: int, pause: float) -> list[PythonsPart]:
    """Random moves through the app's own services and store, in this process."""
    visitor, chance = Visitor(Site(store=store_in(folder))), random.Random(0)
    app, parts = Navigation(visitor), []
    app.hello("a" * 32)
    app.enter("game", Library(visitor).upload(opening()), "key")
    assert app.room
    table = app.room.table
    assert table
    for _ in range(moves):
        table.ready(seat := table.game.waiting[0])
        move = chance.choice(table.game.moves(seat))
        await asyncio.sleep(pause)
        with _timing(Game, "play") as playing, _timing(TableClient, "commit") as committing:
            began = time.perf_counter()
            table.play(move.seat, move.decision, move.verb, move.target)
            whole = (time.perf_counter() - began) * 1000
        played, committed = sum(playing), sum(committing)
        parts.append(PythonsPart(played, committed - played, whole - committed))
    app.close()
    return parts


@contextmanager
def _timing(owner: type, name: str) -> Iterator[list[float]]:
    """Collects the milliseconds of each call of a method."""
    method: Callable[..., object] = getattr(owner, name)
    times: list[float] = []

    def timed(*arguments: Any, **options: Any) -> object:
        began = time.perf_counter()
        result = method(*arguments, **options)
        times.append((time.perf_counter() - began) * 1000)
        return result

    with patch.object(owner, name, timed):
        yield times
