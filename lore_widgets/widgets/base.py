"""The anywidget that hosts a service: it links the service's traits, and passes on requests."""

import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import anywidget
from traitlets import Bunch, Dict, Int, TraitError

from lore_widgets.built import static
from lore_widgets.pictures import Picture
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.services.service import Service


class ServiceWidget(anywidget.AnyWidget):
    bundle: str
    """The name of its file in ``lore_widgets/static``, which ``js/build.mjs`` explains."""

    _emblems = Dict(read_only=True).tag(sync=True)
    _changes = Int(read_only=True).tag(sync=True)
    _changes_seen = Int().tag(sync=True)
    """marimo runs a cell again only when the page sets a trait. There, the page echoes a count."""
    _held_inputs: dict[str, Any] | None = None

    def __init__(
        self, service: Service, emblems: Mapping[str, str] | None = None, **traits: Any
    ) -> None:
        """``traits`` are the keyword arguments that every ipywidget takes, such as ``layout``."""
        self._service = service
        self._services: dict[str, Service] = {service.name: service}
        try:
            for name in traits.keys() - set(self.trait_names()):
                kind = type(self).__name__
                raise TypeError(f"{kind}() has no argument or trait called {name!r}.")
            self.set_trait("_emblems", dict(emblems or {}))
            self._host(service)
            self._esm = self._source()
            if inputs := {name: traits.pop(name) for name in self._inputs() if name in traits}:
                service.accept(inputs)
            super().__init__(**traits)
        except BaseException:
            service.close()
            raise
        dispatcher = Dispatcher(self._find, lambda reply: self.send(reply))
        self.on_msg(lambda _widget, message, _buffers: dispatcher.receive(message))

    def picture(self) -> Picture:
        """What it shows now, as a still picture. Its output has one, for where no kernel runs."""
        raise NotImplementedError

    def __repr__(self) -> str:
        """A layout's text form is made of these."""
        return f"<{type(self).__name__}: {' '.join(self.picture().text.split()):.200}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        picture = self.picture()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": picture.svg, "text/plain": picture.text}, metadata

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A page can try to set any synced trait. What it may not set is put right instead."""
        known = [name for name in sync_data if name in self.keys]
        allowed = {name: sync_data[name] for name in known if self._page_may_set(name)}
        try:
            if allowed:
                super().set_state(allowed)
        except TraitError:
            allowed = {}
        self.send_state([name for name in known if name not in allowed])

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Inputs that are set in the block are checked together, when it ends."""
        if self._held_inputs is not None:
            yield
            return
        held = self._held_inputs = {}
        with super().hold_trait_notifications():
            try:
                yield
                self._held_inputs = None
                if held:
                    self._service.accept(held)
            finally:
                self._held_inputs = None
                if held:
                    self._copy(self._service, self._links(self._service))

    def notify_change(self, change: Bunch) -> None:
        """An observer's error is shown, and stops neither the game nor any other widget."""
        try:
            super().notify_change(change)
        except Exception:
            if not self.trait_metadata(change["name"], "source"):
                raise
            traceback.print_exc()

    def close(self) -> None:
        for service in getattr(self, "_services", {}).values():
            service.close()
        super().close()

    def _source(self) -> str:
        return static(f"{self.bundle}.js")

    def _find(self, name: str) -> Service | None:
        return self._services.get(name)

    def _inputs(self) -> list[str]:
        return [name for name, trait in self.traits(source=bool).items() if not trait.read_only]

    def _page_may_set(self, name: str) -> bool:
        return name == "_changes_seen" or name in self._inputs()

    def _catch_up(self) -> None:
        """Called before a linked trait is read or set."""

    def _links(self, service: Service) -> dict[str, str]:
        """Each of the widget's traits that comes from this service, and its name there."""
        return {
            name: trait.metadata["source"]
            for name, trait in self.traits(source=bool).items()
            if (name == service.name and service.has_trait("snapshot"))
            or (service is self._service and trait.metadata["source"] != "snapshot")
        }

    def _host(self, service: Service) -> None:
        links = self._links(service)
        self._services[service.name] = service
        service.observe(lambda _: self._copy(service, links), list(links.values()))
        self._copy(service, links)

    def _copy(self, service: Service, links: dict[str, str]) -> None:
        """All together, so that the page gets one message, and an observer finds them all new."""
        values = {name: getattr(service, source) for name, source in links.items()}
        changed = {
            name: value for name, value in values.items() if self._trait_values.get(name) != value
        }
        with self.hold_sync(), super().hold_trait_notifications():
            for name, value in changed.items():
                self.set_trait(name, value)
            if changed and "marimo" in sys.modules:
                self.set_trait("_changes", self._changes + 1)
