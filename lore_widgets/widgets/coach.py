from lore_widgets.widgets.service import Service
from lore_widgets.widgets.sitting import Sitting


class Coach(Service):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
