"""Setting a match's counters to given numbers. Those that are not named stay as they are."""

from typing import Annotated, TypeVar

import msgspec

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.games.lorcana.tracker import Damage, Lore, Match, Remove, Track

T = TypeVar("T")
Count = Annotated[int, msgspec.Meta(ge=0, le=99)]


def set_lore(match: Match, lore: object) -> None:
    wanted = _read(lore, dict[str, Count], '{"Ada": 5}')
    changes = {
        (seat := _seat(match, name)): n - match.sides[seat].lore for name, n in wanted.items()
    }

    def reaches_its_goal(seat: int) -> bool:
        return 0 < match.sides[seat].goal - match.sides[seat].lore <= changes[seat]

    for seat in sorted(changes, key=reaches_its_goal):  # Those come last, as they may end the game.
        if changes[seat]:
            match.enter(Lore(seat, changes[seat]))


def set_damage(match: Match, damage: object) -> None:
    """A named player then has just these cards. A new name is tracked as a character."""
    for owner, wanted in _read(damage, dict[str, dict[str, Count]], '{"Ada": {"Wren": 2}}').items():
        seat = _seat(match, owner)
        side = match.sides[seat]
        for card in [card for card in side.cards if card.name not in wanted]:
            match.enter(Remove(card.number))
        for name, amount in wanted.items():
            cards = {card.name: card for card in side.cards}
            if name not in cards:
                match.enter(
                    _read(
                        {"type": "track", "seat": seat, "kind": "character", "name": name},
                        Track,
                        "a short name",
                    )
                )
            card = cards.get(name) or side.cards[-1]
            if amount != card.damage:
                match.enter(Damage(card.number, amount - card.damage))


def _seat(match: Match, name: str) -> int:
    names = [side.name for side in match.sides]
    if name not in names:
        raise SetupError(f"{name:.40} is not playing. {suggest(name, names)}")
    return names.index(name)


def _read(value: object, kind: type[T], example: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"{error}. Give {example}, say.") from error
