"""What characters, and harm to them, are worth. A Quest card is worth about 3."""

from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, USURPER

VICTORY = 100.0
PART_DONE = 0.6
"""Half of a task is worth less than half, as the enemy may undo it."""


def might(state: State, figure: Figure) -> int:
    return max(figure.card.combat + figure.helpers // 2, figure.magic) - state.is_hurt(figure)


def worth(figure: Figure) -> float:
    has = figure.card.has
    if "king" in has:
        return 40
    if figure.side == NEUTRAL or "commoner" in has:
        return 1.5
    talent = max(figure.card.combat, figure.magic, figure.card.quest)
    return 2 + 0.7 * talent + 12 * ("pendragon" in has) + 12 * ("Grail" in figure.items)


def progress(amount: int, needed: int) -> float:
    return 1.0 if amount >= needed else PART_DONE * amount / needed


def harm(state: State, figure: Figure, wounds: int) -> float:
    if "lady" in figure.card.has:
        return worth(figure) * min(wounds, 1)
    if "enchanted" in figure.card.has:
        return 0.3 * min(wounds, 1)
    return worth(figure) * progress(wounds, state.lives(figure) - figure.wounds + figure.helpers)


def holds_ground(figure: Figure) -> bool:
    return figure.revealed and figure.side != NEUTRAL and "fay" not in figure.card.has


def claimants(state: State, without: Figure | None = None) -> list[set[int]]:
    """For each realm, the sides with a character or a castle to claim it by."""
    realm_of = state.pack.board.realm_of
    sides: list[set[int]] = [set() for _ in state.holders]
    for realm, site in zip(realm_of, state.sites, strict=True):
        if realm < 0:
            continue
        if site.structure and state.pack.limits.castles_hold_realms:
            sides[realm].add(state.holders[realm])
        for each in site.crowd:
            if (figure := state.figures[each]) is not without and holds_ground(figure):
                sides[realm].add(figure.side)
    return sides


def usurped_next(state: State) -> int:
    """The realms that the Usurpers would hold if the chapter ended now."""
    claims = zip(claimants(state), state.holders, strict=True)
    return sum(
        sides == {USURPER} or (held == USURPER and sides != {LOYAL}) for sides, held in claims
    )
