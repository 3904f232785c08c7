"""An exercise for a bot, which one lucky move does not pass."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

from lore_widgets.bots import Bot, decide, make_bot
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.teaching.exercises import Task, Verdict


@dataclass(frozen=True, eq=False, repr=False)
class BotTask(Task):
    """A person solves the one position. A bot must then choose rightly in others too."""

    _: KW_ONLY
    trials: Callable[[], Iterable[Game]]
    """Makes the other positions. The bot is asked for one move in each."""
    objection: Callable[[Game, Move], str]
    """What is wrong with a move in one of them. It is empty for a right one."""

    def check(self, attempt: Game | Iterable[str] | Bot) -> Verdict:
        verdict = super().check(attempt)
        if not verdict or not callable(attempt):
            return verdict
        for number, game in enumerate(self.trials()):
            move = decide(make_bot(attempt, number), game)
            if objection := self.objection(game, move):
                offered = "; ".join(map(str, game.moves()))
                return Verdict(
                    "wrong",
                    f"Your bot solves this position, but not another. Offered {offered}, "
                    f"it chose {move}. {objection}",
                )
        return verdict
