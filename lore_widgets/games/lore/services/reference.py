"""The reference: the rules in brief and every card of a pack. The page does the searching."""

from typing import TypedDict

from lore_widgets.core.rules import Tables
from lore_widgets.games.lore.lessons.reference import rules
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.view_types import Face
from lore_widgets.packs.faces import face
from lore_widgets.packs.sheets import Card
from lore_widgets.services.markdown import html
from lore_widgets.services.service import Service, request
from lore_widgets.services.table_service import TableService


class Rule(TypedDict):
    title: str
    topics: tuple[str, ...]
    keywords: str
    html: str


class Book(TypedDict):
    rules: list[Rule]
    cards: list[Face]


def book_of(pack: Pack) -> Book:
    return {
        "rules": [
            {
                "title": rule.title,
                "topics": rule.topics,
                "keywords": rule.keywords,
                "html": html(rule.markdown(pack)),
            }
            for rule in rules()
        ],
        "cards": [face(row) for row in pack.rows.values() if isinstance(row, Card)],
    }


class TableReference(TableService):
    @request
    def contents(self) -> Book:
        return book_of(self.session.game.state.pack)


class Reference(Service):
    """Away from any table."""

    name = "reference"

    def __init__(self) -> None:
        super().__init__()
        self.use_pack(None)

    @request
    def use_pack(self, pack: Tables | None) -> None:
        self._pack = pack_from(pack)

    @request
    def contents(self) -> Book:
        return book_of(self._pack)
