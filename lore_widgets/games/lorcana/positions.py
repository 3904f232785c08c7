"""Prepared positions, for lessons and tests."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.game import Game
from lore_widgets.core.options import read_options
from lore_widgets.core.rules import Tables
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.main_phase import Main
from lore_widgets.games.lorcana.pack import read_pack, stand_in_pack
from lore_widgets.games.lorcana.playing import enter_play
from lore_widgets.games.lorcana.rules import RULES
from lore_widgets.games.lorcana.setup import set_up
from lore_widgets.games.lorcana.state import Options, State
from lore_widgets.games.lorcana.turn import EndTurn


class InPlay(NamedTuple):
    """A card in play. A name alone stands for one that is ready, dry and undamaged."""

    name: str
    exerted: bool = False
    drying: bool = False
    damage: int = 0


class Laid(NamedTuple):
    """One side of the table. Cards go by their full names."""

    hand: Sequence[str] = ()
    play: Sequence[str | InPlay] = ()
    ink: int = 0
    lore: int = 0
    discard: Sequence[str] = ()
    deck: Sequence[str] | None = None
    """Top first. Left out, it is the side's usual deck, shuffled."""


def position(
    players: Mapping[str, Laid],
    *,
    villain: Laid | None = None,
    pack: Tables | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """A game in the first player's Main phase, with all ink ready. Ids run in the order given."""
    cards = read_pack(pack) if pack else stand_in_pack()
    state = set_up(tuple(players), Chance("position"), cards, read_options(Options, options))
    for side, laid in enumerate([*players.values(), *([villain] if villain else [])]):
        _lay(state, side, laid)
    state.has_manual_cards = any(not c.automatic for side in state.sides for c in side.deck_list)
    state.round, state.active = 1, state.team(0)
    state.stack.clear()
    state.push(Main(0), EndTurn())
    return Game(RULES, state)


def _lay(state: State, side: int, laid: Laid) -> None:
    by_name = {card.full_name: card for card in state.pack.cards}

    def card(name: str) -> Card:
        if name not in by_name:
            raise SetupError(f"There is no card called {name}. {suggest(name, by_name)}")
        return by_name[name]

    own = state.sides[side]
    own.hand, own.discard = list(map(card, laid.hand)), list(map(card, laid.discard))
    if laid.deck is not None:
        own.deck = [card(name) for name in reversed(laid.deck)]
    own.blank_ink = own.ready_ink = laid.ink
    own.lore = own.most_lore = laid.lore
    for entry in laid.play:
        placed = InPlay(entry) if isinstance(entry, str) else entry
        piece = enter_play(state, side, card(placed.name))
        piece.exerted, piece.drying, piece.damage = placed.exerted, placed.drying, placed.damage
    own.deck_list = (*own.deck, *own.hand, *own.discard, *(piece.card for piece in own.play))
