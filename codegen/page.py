"""All that the page is told of Python: its services by path, its widgets' traits, and the views."""

import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any, TypeVar, get_type_hints, is_typeddict

import lore_widgets
from codegen.model import SHARED, Field, Name, owner_of
from codegen.typescript import TypeScript, module, output_type, requests_of
from lore_widgets.games import GAMES
from lore_widgets.manifest import Manifest
from lore_widgets.services.service import Service
from lore_widgets.widgets.base import ServiceWidget

T = TypeVar("T")


def view_types(manifest: Manifest) -> dict[str, Any]:
    """What is defined beside the type that a game's ``view`` returns, with ``View`` among it."""
    home = sys.modules[get_type_hints(manifest.rules.load().view)["return"].__module__]
    own = {
        name: kind
        for name, kind in vars(home).items()
        if is_typeddict(kind) and kind.__module__ == home.__name__
    }
    return own | {"View": home.View}


def files() -> dict[str, str]:
    served = _services_by_path()
    views = {manifest.folder: view_types(manifest) for manifest in GAMES.values()}
    script = TypeScript()
    for folder, kinds in views.items():
        for kind in kinds.values():
            script.of(kind, folder, folder)
    _declare_traits(script)
    snapshots, requests = [], []
    for path, services in served.items():
        for user, service in services:
            if snapshot := getattr(service, "snapshot", None):
                kind = output_type(snapshot)
                snapshots.append(f'  "{path}": {script.of(kind, user, "")};')
            for name, arguments, result in requests_of(service):
                sent = script.record(arguments, user, "").replace("\n  ", " ").replace(";\n", " ")
                requests.append(f'  "{path}.{name}": [{sent}, {script.of(result, user, "")}];')
    declarations = [
        _interface("By the path of a service.", "Snapshots", snapshots),
        _interface("The arguments and the result of each.", "Requests", requests),
    ]
    return script.files() | {"services.ts": module(declarations, sorted([*views, SHARED]))}


def _interface(doc: str, name: str, lines: list[str]) -> str:
    return "\n".join([f"/** {doc} */", f"export interface {name} {{", *sorted(set(lines)), "}"])


def _declare_traits(script: TypeScript) -> None:
    """For each game, the traits that its widgets sync besides the snapshots."""
    fields: dict[str, dict[str, Field]] = {}
    for widget in _descendants(ServiceWidget):
        for name, trait in widget.class_traits(sync=True, source=bool).items():
            if trait.metadata["source"] != "snapshot":
                field = Field(name, output_type(trait.source), True, "")
                fields.setdefault(owner_of(widget.__module__), {})[name] = field
    for owner, traits in fields.items():
        script.declare_record(Name(owner, "Traits"), [traits[name] for name in sorted(traits)])


def _services_by_path() -> dict[str, list[tuple[str, type[Service]]]]:
    """With the owner of each. A path has several if a subclass of a service may stand there."""
    import_module("lore_widgets.app.classroom")
    import_module("lore_widgets.app.widget")
    for found in pkgutil.walk_packages(lore_widgets.__path__, "lore_widgets."):
        if {"services", "widgets"} & set(found.name.split(".")):
            import_module(found.name)
    served: dict[str, list[tuple[str, type[Service]]]] = {}
    for root in _descendants(Service):
        for path, service in _paths(root.name, root) if hasattr(root, "name") else ():
            served.setdefault(path, []).append((owner_of(service.__module__), service))
    return served


def _descendants(kind: type[T]) -> Iterator[type[T]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _paths(path: str, service: type[Service]) -> Iterator[tuple[str, type[Service]]]:
    yield path, service
    for name, part in service.part_types().items():
        yield from _paths(f"{path}.{name}", part)
