"""The tracker's counters as Python sees them. Setting one makes entries, which can be undone."""

from typing import Any

import msgspec

from lore_widgets.core.errors import SetupError
from lore_widgets.games.lore.services.tracker.game import BoxedGame
from lore_widgets.games.lore.services.tracker.record import (
    HIGHEST,
    Begin,
    HeroSheet,
    SetHero,
    SetTurn,
)
from lore_widgets.games.lore.terms import DAYS, TIMES, TRAITS

CLOCK = ("day", "time", "turn")
LEVELS = (*TRAITS, "renown")
_LOWEST = HeroSheet(1, 1, 1, 1)


def counters(game: BoxedGame | None) -> dict[str, Any]:
    """A hero who has not been entered is left out."""
    if not game:
        return dict.fromkeys(CLOCK) | {level: {} for level in LEVELS}
    day, time, seat = game.clock()
    heroes = {name: hero for name, hero in zip(game.names, game.heroes, strict=True) if hero}
    return {"day": day, "time": time, "turn": game.names[seat]} | {
        level: {name: getattr(hero, level) for name, hero in heroes.items()} for level in LEVELS
    }


def set_counters(game: BoxedGame, inputs: dict[str, Any]) -> None:
    for level in LEVELS:
        if level in inputs:
            _set_level(game, level, inputs[level])
    if inputs.keys() & CLOCK:
        wanted = counters(game) | inputs
        _set_clock(game, *(wanted[name] for name in CLOCK))


def _set_level(game: BoxedGame, level: str, values: object) -> None:
    if not isinstance(values, dict):
        raise SetupError(f"{level} is a number for each name, such as {{{game.names[0]!r}: 3}}.")
    for name, value in values.items():
        seat = _seat(game, name)
        if type(value) is not int or not 1 <= value <= HIGHEST:
            raise SetupError(f"{name}'s {level} must be from 1 to {HIGHEST}, not {value!r:.30}.")
        hero = msgspec.structs.replace(game.heroes[seat] or _LOWEST, **{level: value})
        if hero != game.heroes[seat]:
            game.enter(SetHero(seat, hero))


def _set_clock(game: BoxedGame, day: object, time: object, name: object) -> None:
    """A game that has not begun opens with that player at its first dawn, or else with seat 0."""
    if type(day) is not int or not 1 <= day <= DAYS:
        raise SetupError(f"day must be from 1 to {DAYS}, not {day!r:.30}.")
    if time not in TIMES:
        raise SetupError(f"time must be one of {', '.join(TIMES)}, not {time!r:.30}.")
    wanted = (day, time, seat := _seat(game, name))
    if wanted == game.clock():
        return
    if game.first is None:
        game.enter(Begin(seat if (day, time) == (1, TIMES[0]) else 0))
    game.enter(SetTurn(next(turn for turn in range(game.turns) if game.clock(turn) == wanted)))


def _seat(game: BoxedGame, name: object) -> int:
    if not isinstance(name, str) or name not in game.names:
        raise SetupError(f"{name!s:.40} is not playing. The players are {', '.join(game.names)}.")
    return game.names.index(name)
