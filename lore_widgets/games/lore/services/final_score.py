"""A table's game, for the score pad's history."""

from lore_widgets.games.lore.pad.plays import Play, play_of
from lore_widgets.services.service import request
from lore_widgets.services.table_service import TableService


class FinalScore(TableService):
    @request
    def play(self) -> Play:
        return play_of(self.session.game)
