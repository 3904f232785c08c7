"""The anywidget that hosts a service: it links the service's traits, and passes on requests."""

from collections.abc import Mapping
from typing import Any, TypeVar

import anywidget
from traitlets import Dict, TraitType, Unicode

from lore_widgets.built import emblems_of, static
from lore_widgets.core.game import Game
from lore_widgets.games import manifest_of
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.services.service import Service

T = TypeVar("T")


class Linked(TraitType[T, T]):
    """A widget's copy of a trait of its service. It can be assigned to if that one can.

    A service's ``snapshot`` is linked under the name of the service, where the page looks for it.
    """

    def __init__(self, source: TraitType[T, Any], *, sync: bool = False) -> None:
        super().__init__(None, allow_none=True, read_only=source.read_only, help=source.help)
        self.source = source
        self.tag(source=source.name, sync=sync)

    def __set__(self, widget: Any, value: T) -> None:
        if self.read_only:
            super().__set__(widget, value)  # It raises.
        setattr(widget._service, self.metadata["source"], value)


def synced(source: TraitType[T, Any]) -> Linked[T]:
    """A link that the page draws from too."""
    return Linked(source, sync=True)


class ServiceWidget(anywidget.AnyWidget):
    bundle: str
    """The name of its file in ``lore_widgets/static``, which ``js/build.mjs`` explains."""

    _emblems = Dict(read_only=True).tag(sync=True)

    def __init__(self, service: Service, emblems: Mapping[str, str] | None = None) -> None:
        self._service = service
        self._services: dict[str, Service] = {}
        self._esm = self._source()
        self.set_trait("_emblems", dict(emblems or {}))
        self._host(service)
        super().__init__()
        dispatcher = Dispatcher(self._find, lambda reply: self.send(reply))
        self.on_msg(lambda _widget, message, _buffers: dispatcher.receive(message))

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A browser can write any synced trait, even a read-only one. Put it right instead."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        for service in getattr(self, "_services", {}).values():
            service.close()
        super().close()

    def _source(self) -> str:
        return static(f"{self.bundle}.js")

    def _find(self, name: str) -> Service | None:
        return self._services.get(name)

    def _host(self, service: Service) -> None:
        links = {
            name: trait.metadata["source"]
            for name, trait in self.traits(source=bool).items()
            if (name == service.name and service.has_trait("snapshot"))
            or (service is self._service and trait.metadata["source"] != "snapshot")
        }

        def copy(_change: object = None) -> None:
            with self.hold_sync(), self.hold_trait_notifications():
                for name, source in links.items():
                    self.set_trait(name, getattr(service, source))

        self._services[service.name] = service
        service.observe(copy, list(links.values()))
        copy()


class GameWidget(ServiceWidget):
    """A screen that any game has. Each game's ``table`` bundle can draw them all."""

    _screen = Unicode(read_only=True).tag(sync=True)

    def __init__(self, screen: str, service: Service, game: Game | None) -> None:
        self.bundle = f"{manifest_of(game.name).folder}-table" if game else screen
        self.set_trait("_screen", screen)
        super().__init__(service, emblems_of(game) if game else None)
