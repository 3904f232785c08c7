"""A widget's traits, each linked to one of its service's."""

from typing import Any, TypeVar

from traitlets import TraitType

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
        obj._catch_up()
        value: T | None = obj._trait_values.get(self.name)
        return value

    def validate(self, widget: Any, value: T) -> T:
        """Every way of setting a trait comes through here: Python's, a link's and the page's."""
        if self.read_only:
            return value
        widget._catch_up()
        service, name = widget._service, self.metadata["source"]
        if value is not getattr(service, name):
            setattr(service, name, value)
        accepted: T = getattr(service, name)
        return accepted


def synced(source: TraitType[T, Any]) -> Linked[T]:
    """A link that the page has too. It can draw from it and, if it is an input, ``jslink`` it."""
    return Linked(source, sync=True)
