"""The card editor in a cell."""

from typing import Any

from lore_widgets.built import emblems
from lore_widgets.games.lore.picture import pack_picture
from lore_widgets.games.lore.services.pack_editor import PackEditor
from lore_widgets.packs.sources import PackSource
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked, synced


class CardEditor(ServiceWidget):
    """Browse and edit Lore's cards, starting from the built-in ones or from ``pack``.

    ``new_game("lore", players, pack=editor.pack)`` plays with them as they stand.
    """

    bundle = "lore-card-editor"

    pack = Linked(PackEditor.pack)
    packs = synced(PackEditor.snapshot)

    def __init__(self, pack: PackSource | None = None, **traits: Any) -> None:
        super().__init__(PackEditor(pack), emblems(), **traits)

    def picture(self) -> Picture:
        return pack_picture(self.pack)
