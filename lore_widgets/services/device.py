"""A screen that is passed around, which all the widgets of one game on it share."""

from weakref import WeakKeyDictionary

from traitlets import HasTraits, Int

from lore_widgets.core.game import Game


class Device(HasTraits):
    holder = Int(None, allow_none=True, help="The seat that last said that it had the device.")


_DEVICES: WeakKeyDictionary[Game, dict[tuple[int, ...], Device]] = WeakKeyDictionary()


def device_for(game: Game, seats: list[int]) -> Device:
    """So that lifting the curtain of one board lifts those of the boards beside it."""
    return _DEVICES.setdefault(game, {}).setdefault(tuple(seats), Device())
