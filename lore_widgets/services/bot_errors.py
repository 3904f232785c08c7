"""Showing readers what went wrong in a bot that they wrote."""

import traceback

from lore_widgets.bots import Bot, Situation, decide
from lore_widgets.bots.roster import is_built_in, name_of
from lore_widgets.core.errors import LoreError, summary
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move


class BotError(LoreError):
    def __init__(self, bot: Bot, error: BaseException) -> None:
        super().__init__(f"The bot {name_of(bot)} raised {summary(error):.200}")
        from_the_bot = error.__traceback__ and error.__traceback__.tb_next
        self.traceback = "".join(traceback.format_exception(type(error), error, from_the_bot))


def think(bot: Bot, game: Game, seat: int) -> Move:
    """As ``decide``. Whatever a reader's own bot raises becomes a ``BotError``."""

    def watched(situation: Situation) -> Move:
        try:
            return bot(situation)
        except (Exception, SystemExit) as error:
            raise BotError(bot, error) from error

    return decide(bot if is_built_in(bot) else watched, game, seat)
