"""The rules in brief, worded from a pack's own figures."""

import functools

from lore_widgets.core.words import count, listed
from lore_widgets.games.realm.cards import Limits
from lore_widgets.games.realm.pack import Pack

_STAND_INS = (
    "The map, the dice, the Quest cards and every attribute that the booklet does not state are "
    "stand-ins.",
    "So are the order of play, wounds and charms, deployment, control of realms and the chapter "
    "limit.",
)


@functools.lru_cache(maxsize=16)
def stand_ins(pack: Pack) -> tuple[str, ...]:
    own = [kind.sheet for kind in pack.kinds if not all(row.stand_in for row in pack.rows_of(kind))]
    if not own:
        return _STAND_INS
    return (*_STAND_INS, f"This table has its owner's corrections to: {', '.join(own)}.")


def toll(limits: Limits, cost: int) -> str:
    """What a border of this cost takes from a fresh turn."""
    moves = min(cost, limits.moves)
    if cost > limits.moves + limits.actions:
        return "more than a whole turn"
    if limits.moves == limits.actions == 1:
        return "the move" if cost == 1 else "both the move and the action"
    return count(moves, "move") + (f" and {count(cost - moves, 'action')}" if cost > moves else "")


@functools.lru_cache(maxsize=16)
def how_to_play(pack: Pack, chapters: int) -> tuple[tuple[str, ...], ...]:
    """Each part is a heading and its paragraphs."""
    limits = pack.limits
    return (
        ("Winning", *_winning(limits, chapters)),
        ("A turn", *_a_turn(limits)),
        ("Dice and wounds", *_rolling(pack)),
    )


def _winning(limits: Limits, chapters: int) -> tuple[str, ...]:
    castles = ", and no castle stands against them" * limits.castles_hold_realms
    return (
        f"The Loyals bring the Grail to {limits.capital}, or kill or charm both Morgan and "
        "Mordred. The Usurpers kill or charm Arthur, or hold "
        f"{count(limits.realms_to_win, 'realm')}. After chapter {chapters}, the side with more "
        "realms wins, and the Loyals win a tie.",
        "A chapter ends when the cards run out. A realm then changes hands if only the other side "
        f"has revealed characters there{castles}.",
    )


def _a_turn(limits: Limits) -> tuple[str, ...]:
    terrains: dict[int, list[str]] = {}
    for terrain, cost in limits.costs.items():
        terrains.setdefault(cost, []).append(terrain)
    borders = (
        f"A {listed(kinds, 'or')} border takes {toll(limits, cost)}."
        for cost, kinds in terrains.items()
    )
    mount = f" A mount adds {count(limits.mount_steps, 'plain step')} to a move with no Helpers."
    return (
        f"Play a card from your hand. That character gets {count(limits.moves, 'move')} and "
        f"{count(limits.actions, 'action')}, in any order. An action can be spent as a move.",
        " ".join(borders) + mount * (limits.mount_steps > 0),
    )


def _rolling(pack: Pack) -> tuple[str, ...]:
    limits = pack.limits
    faces = ", ".join(f"{face:+}" if face else "0" for face in pack.die).replace("-", "−")
    dice = "1 die" if limits.dice == 1 else f"{limits.dice} dice"
    death = count(limits.grazes + limits.hurts + 1, "wound")
    hurt = f" Past that they are hurt, with −{limits.hurt_penalty} on every roll."
    return (
        f"A roll adds {dice} ({faces}) to an attribute. Against a defender, only the margin "
        f"counts. An ally's Assist adds 1, and each boon {limits.boon}.",
        f"Helpers fall first. Then most characters shrug off {count(limits.grazes, 'wound')}."
        f"{hurt * (limits.hurts > 0)} They die at {death}, and change sides at "
        f"{count(limits.charms_to_turn, 'charm')}.",
    )
