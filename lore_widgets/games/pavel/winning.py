"""Winning the Game: Glory, then stat points, then Meditations."""

from lore_widgets.core.state import Result
from lore_widgets.core.words import listed
from lore_widgets.games.pavel.state import State


def standings(state: State) -> list[tuple[int, int, int]]:
    return [(hero.glory, sum(hero.stats), hero.meditations) for hero in state.heroes]


def ranks(state: State) -> list[int]:
    """By seat, from 1. Heroes who are level in everything share a rank."""
    table = standings(state)
    return [1 + sum(other > own for other in table) for own in table]


def end_game(state: State) -> None:
    table = standings(state)
    best = max(table)
    winners = [name for name, own in zip(state.names, table, strict=True) if own == best]
    wins = "share the victory" if len(winners) > 1 else "wins"
    second, how = max((own for own in table if own != best), default=None), ""
    if second and second[0] == best[0]:
        how = f", and more {'Meditations' if second[1] == best[1] else 'stat points'} left"
    reason = f"{listed(winners)} {wins} with {best[0]} Glory{how}."
    state.announce("end", reason)
    glory = [hero.glory for hero in state.heroes]
    state.result = Result(winners, reason, dict(zip(state.names, glory, strict=True)))
