"""The reference: the rules in brief and every card of a pack. The page does the searching."""

from typing import Any

from lore_widgets.core.rules import Pack
from lore_widgets.games.lore import pack as lore
from lore_widgets.packs.faces import face
from lore_widgets.packs.sheets import Card
from lore_widgets.widgets.service import Service, request


class Reference(Service):
    def __init__(self, pack: Pack) -> None:
        assert isinstance(pack, lore.Pack)
        self._pack = pack

    @request
    def contents(self) -> dict[str, Any]:
        # Every table has a reference, and most never open it.
        from lore_widgets.teaching.reference import rules
        from lore_widgets.widgets.lesson_text import html

        return {
            "rules": [
                {"title": rule.title, "topics": rule.topics, "html": html(rule.text)}
                for rule in rules()
            ],
            "cards": [face(row) for row in self._pack.rows.values() if isinstance(row, Card)],
        }
