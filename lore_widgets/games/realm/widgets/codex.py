"""The codex in a cell. Its public name is in ``lore_widgets.widgets``."""

from typing import Any

from lore_widgets.built import emblems
from lore_widgets.games.realm import faces
from lore_widgets.games.realm.picture import codex_picture
from lore_widgets.games.realm.services.codex import Codex
from lore_widgets.packs.sources import PackSource
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget


class RealmCodex(ServiceWidget):
    """Search the characters of Arthur's Realm, and work out any contest from typed-in figures."""

    bundle = "realm-codex"

    def __init__(self, pack: PackSource | None = None, **traits: Any) -> None:
        codex = self._codex = Codex(pack)
        super().__init__(
            codex, emblems(face["emblem"] for face in faces.codex(codex.pack)), **traits
        )

    def picture(self) -> Picture:
        return codex_picture(self._codex.pack)
