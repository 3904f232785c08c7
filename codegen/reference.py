"""The reference of each game's view keys and verbs, as Markdown."""

from collections.abc import Iterator, Mapping, Sequence
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from codegen.model import SHARED, Name, bare, fields_of, is_union, name_of, records_in
from codegen.page import view_types
from lore_widgets.core.views import CommonView
from lore_widgets.games import GAMES
from lore_widgets.manifest import Manifest

HEADER = "<!-- Written by `make generate` from the types in Python. Do not edit. -->"
COMMON = """# Views and verbs

`game.view(seat)` is a plain dict. It has the keys on this page, and those on its game's page, which
also lists the verbs of that game's moves. Later releases may add keys and verbs, but keep these.
A key that is marked *optional* is sometimes absent.
"""


def files() -> dict[str, str]:
    links = [f"- [{each.rules.load().title}]({name}.md)" for name, each in GAMES.items()]
    common = [HEADER, COMMON + "\n" + "\n".join(links), *_Tables(SHARED).of(CommonView, ())]
    pages = {"README.md": common} | {f"{name}.md": _game(each) for name, each in GAMES.items()}
    return {name: "\n\n".join(parts) + "\n" for name, parts in pages.items()}


def _game(manifest: Manifest) -> list[str]:
    rules = manifest.rules.load()
    verbs = [
        (", ".join(f"`{verb}`" for verb in names.split(", ")), meaning)
        for names, meaning in rules.verbs.items()
    ]
    common = [field.name for field in fields_of(CommonView)]
    return [
        HEADER,
        f"# {rules.title}: view and verbs",
        "Its view also has [the keys that every game has](README.md).",
        "## Verbs",
        _table(("Verb", "What the move does"), verbs),
        *_Tables(manifest.folder).of(view_types(manifest)["View"], common),
    ]


class _Tables:
    """A table for a view, and one for each kind of dict inside it."""

    def __init__(self, owner: str) -> None:
        self._owner = owner
        self._found: dict[Name, Any] = {}

    def of(self, view: Any, leaving_out: Sequence[str]) -> Iterator[str]:
        yield from ("## The view", self._keys(view, leaving_out))
        done = 0
        while done < len(self._found):
            named, kind = list(self._found.items())[done]
            yield from (f"### {named.name}", self._keys(kind, ()))
            done += 1

    def _keys(self, kind: Any, leaving_out: Sequence[str]) -> str:
        rows = [
            (f"`{name}`" + " (optional)" * (not required), self._words(inner), doc)
            for name, inner, required, doc in fields_of(kind)
            if name not in leaving_out
        ]
        return _table(("Key", "Holds", "Note"), rows)

    def _words(self, kind: Any) -> str:
        if records_in(kind) and (named := name_of(kind, self._owner)):
            self._found.setdefault(named, kind)
            return f"[{named.name}](#{named.name.lower()})"
        kind = bare(kind)
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " or ".join(f'`"{word}"`' for word in arguments)
        parts = [self._words(each) for each in arguments if each is not ...]
        if is_union(kind):
            return " or ".join(parts)
        if origin in (dict, Mapping):
            return f"dict of {parts[1]}" + f", by {parts[0]}" * (parts[0] != "str")
        if origin:
            item = f"({parts[0]})" if parts[0].endswith(" or None") else parts[0]
            return f"list of {item}" if len(parts) == 1 else f"[{', '.join(parts)}]"
        return {NoneType: "None", Any: "anything"}.get(kind, kind.__name__)


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])
