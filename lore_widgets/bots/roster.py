"""The built-in bots, by name."""

from dataclasses import dataclass

from lore_widgets.bots.protocol import Bot, Situation
from lore_widgets.bots.search import heuristic, search
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.moves import Move

BOTS = {
    "random": "Plays any legal move.",
    "heuristic": "Follows rules of thumb, a turn at a time.",
    "search": "Tries each move in many imagined games.",
}
"""A line about each built-in bot, from the weakest to the strongest."""


def random(situation: Situation) -> Move:
    return situation.random.choice(situation.moves)


_BUILT_IN: dict[str, Bot] = {"random": random, "heuristic": heuristic, "search": search}


@dataclass(frozen=True)
class _Seeded:
    bot: Bot
    seed: int | str

    def __call__(self, situation: Situation) -> Move:
        return self.bot(situation._seeded(self.seed))


def make_bot(name: str | Bot, seed: int | str | None = None) -> Bot:
    """One of ``BOTS``, or a bot of your own. With a seed, it always answers a decision alike."""
    bot = _BUILT_IN.get(name) if isinstance(name, str) else name
    if not callable(bot):
        raise SetupError(f"There is no bot called {name!r:.40}. {suggest(str(name), BOTS)}")
    if isinstance(bot, type):
        raise SetupError(f"{bot.__name__} is a class. Give one of it: {bot.__name__}().")
    return bot if seed is None else _Seeded(bot, seed)


def name_of(bot: Bot) -> str:
    if isinstance(bot, _Seeded):
        return name_of(bot.bot)
    return getattr(bot, "__name__", type(bot).__name__)


def is_built_in(bot: Bot) -> bool:
    """With a seed or without. A function that only shares a built-in bot's name is not."""
    name = name_of(bot)
    return name in BOTS and getattr(bot, "bot", bot) is make_bot(name)
