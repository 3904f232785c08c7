from lore_widgets.core.rules import Pack
from lore_widgets.widgets.service import Service


class Reference(Service):
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
