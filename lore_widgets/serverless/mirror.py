"""The store is a database in the worker's memory. This keeps it in step with the browser's."""

import logging
import zlib

import msgspec

from lore_widgets.serverless.browser import Browser, GameWrite, StoredGame
from lore_widgets.store.records import TableRecord
from lore_widgets.store.store import Store

log = logging.getLogger("lore_widgets")


class Mirror:
    def __init__(self, store: Store, browser: Browser) -> None:
        self._store, self._browser = store, browser
        self._kept: dict[str, int] = {}
        """The version of each game that the browser is known to have."""

    def changes(self) -> list[GameWrite]:
        """What has happened here that the browser does not have yet."""
        here = dict(self._store.db.run("SELECT id, version FROM tables"))
        return [
            GameWrite(id, self._kept.get(id), self._stored(id) if id in here else None)
            for id in here.keys() | self._kept.keys()
            if here.get(id) != self._kept.get(id)
        ]

    async def push(self, changes: list[GameWrite]) -> str:
        """Gives what ``Browser.write`` does. Changes that it refuses are undone here too."""
        outcome = await self._browser.write(msgspec.json.encode(changes).decode())
        if outcome != "done":
            await self.pull([change.id for change in changes], undoing=True)
            return outcome
        for change in changes:
            self._note(change.id, change.game)
        return outcome

    async def pull(self, ids: list[str] | None, *, undoing: bool = False) -> None:
        """Take these games, or all, from the browser. One changed here meanwhile is left."""
        text = await self._browser.read(msgspec.json.encode(ids).decode())
        found = {game.id: game for game in msgspec.json.decode(text, type=list[StoredGame])}
        for id in found if ids is None else ids:
            if undoing or self._store.version(id) == self._kept.get(id):
                self._put(id, found.get(id))

    def _stored(self, id: str) -> StoredGame:
        table = self._store.table(id)
        save = zlib.compress(self._store.document(table, "save"), 1)
        return StoredGame(id, table.version, msgspec.json.encode(table).decode(), save)

    def _put(self, id: str, game: StoredGame | None) -> None:
        """A game that cannot be read is left out, and so stays in the browser as it is."""
        store = self._store
        try:
            with store.db.transaction():
                store.delete(id)
                if game:
                    table = msgspec.json.decode(game.record, type=TableRecord)
                    table.id, table.version = id, game.version
                    store.write(table)
                    store.put_document(table, "save", zlib.decompress(game.save))
        except (msgspec.DecodeError, zlib.error) as error:
            log.error("Game %.8s is damaged: %s", id, error)
        else:
            self._note(id, game)

    def _note(self, id: str, game: StoredGame | None) -> None:
        if game:
            self._kept[id] = game.version
        else:
            self._kept.pop(id, None)
