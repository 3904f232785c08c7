"""A widget's traits, each linked to one of its service's."""

import copy
from typing import Any, TypeVar

from traitlets import TraitType

from lore_widgets.services.service import InputError

T = TypeVar("T")


class Linked(TraitType[T, T]):
    """It can be set if its source is an ``Input``, which then checks the value.

    A service's ``snapshot`` is linked under the name of the service, where the page looks for it.
    """

    def __init__(self, source: TraitType[T, Any], *, sync: bool = False) -> None:
        super().__init__(None, read_only=source.read_only, help=source.help)
        self.source = source
        self.tag(source=source.name, sync=sync)

    def get(self, obj: Any, cls: Any = None) -> T | None:
        """An input's list or dict is a copy, which can be changed and then assigned back."""
        obj._catch_up()
        value: T | None = obj._trait_values.get(self.name)
        lent = not self.read_only and isinstance(value, list | dict)
        return copy.deepcopy(value) if lent else value

    def __set__(self, widget: Any, value: T) -> None:
        if self.read_only:
            raise InputError(f'The "{self.name}" trait is read-only.')
        super().__set__(widget, value)

    def validate(self, widget: Any, value: T) -> T:
        """Every way of setting a trait comes through here: Python's, a link's and the page's."""
        if self.read_only:
            return value
        widget._catch_up()
        service, name = widget._service, self.metadata["source"]
        present = getattr(service, name)
        if not (value is present or (isinstance(value, list | dict) and value == present)):
            if widget._held_inputs is not None:
                widget._held_inputs[name] = value
                return value
            setattr(service, name, value)
        accepted: T = getattr(service, name)
        return accepted


def synced(source: TraitType[T, Any]) -> Linked[T]:
    """A link that the page has too. It can draw from it and, if it is an input, ``jslink`` it."""
    return Linked(source, sync=True)
