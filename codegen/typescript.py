"""TypeScript for views, snapshots and requests: a file for each game, and a shared one."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from codegen.model import SHARED, Field, Name, bare, fields_of, is_union, name_of, records_in
from lore_widgets.services.service import Service, arguments_of

HEADER = "// Written by `make generate` from the types in Python. Do not edit.\n"
PLAIN: dict[Any, str] = {
    **dict.fromkeys((int, float, Fraction), "number"),
    **dict.fromkeys((str, bytes), "string"),  # Bytes travel as base64.
    **dict.fromkeys((None, NoneType), "null"),
    bool: "boolean",
    Any: "unknown",
    msgspec.UnsetType: "undefined",
}


class TypeScript:
    def __init__(self) -> None:
        self._declared: dict[Name, tuple[Any, str]] = {}

    def of(self, kind: Any, user: str, file: str) -> str:
        """A type that the game ``user`` has, as it is written in ``file``."""
        if named := name_of(kind, user):
            self._declare(named, kind)
            return named.name if named.owner == file else f"{named.owner}.{named.name}"
        return self._spelled_out(kind, user, file)

    def record(self, fields: Sequence[Field], user: str, file: str, indent: str = "") -> str:
        lines = []
        for name, kind, required, doc in fields:
            lines += [f"/** {doc} */"] * bool(doc)
            lines.append(f"{name}{'' if required else '?'}: {self.of(kind, user, file)};")
        body = "".join(f"{indent}  {line}\n" for line in lines)
        return f"{{\n{body}{indent}}}" if lines else "Record<string, never>"

    def declare_record(self, name: Name, fields: Sequence[Field]) -> None:
        text = f"export interface {name.name} {self.record(fields, name.owner, name.owner)}"
        self._declared[name] = (None, text)

    def files(self) -> dict[str, str]:
        parts = defaultdict(list)
        for (owner, _), (_, text) in sorted(self._declared.items()):
            parts[owner].append(text)
        return {
            f"{owner}.ts": module(texts, [] if owner == SHARED else [SHARED])
            for owner, texts in parts.items()
        }

    def _declare(self, named: Name, kind: Any) -> None:
        meaning = records_in(kind) or kind
        if named in self._declared:
            if self._declared[named][0] != meaning:
                raise TypeError(f"Two types of {named.owner} are called {named.name}.")
            return
        self._declared[named] = (meaning, "")
        keyword, sign = ("interface", "") if records_in(kind) else ("type", "= ")
        body = self._spelled_out(kind, named.owner, named.owner)
        self._declared[named] = (
            meaning,
            f"export {keyword} {named.name} {sign}{body}{sign and ';'}",
        )

    def _spelled_out(self, kind: Any, user: str, file: str) -> str:
        if records_in(kind):
            return self.record(fields_of(kind), user, file)
        if (plain := bare(kind)) is not kind:
            return self.of(plain, user, file)
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        parts = [self.of(each, user, file) for each in arguments if each is not ...]
        if is_union(kind):
            return self._union(kind, user, file)
        if origin in (dict, Mapping):
            return f"Record<{parts[0]}, {parts[1]}>"
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(parts)}]"
        if origin in (list, tuple, Sequence):
            return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
        return PLAIN[kind]

    def _union(self, kind: Any, user: str, file: str) -> str:
        return " | ".join(dict.fromkeys(self.of(each, user, file) for each in get_args(kind)))


def module(declarations: Sequence[str], imports: Sequence[str]) -> str:
    lines = "".join(f'import type * as {name} from "./{name}";\n' for name in imports)
    return "\n".join(filter(None, [HEADER, lines, *(f"{each}\n" for each in declarations)]))


def output_type(trait: Any) -> Any:
    """``int`` for a trait that was declared as ``Output[int]()``."""
    return get_args(trait.__orig_class__)[0]


def requests_of(service: type[Service]) -> Iterator[tuple[str, list[Field], Any]]:
    """Each request's name, arguments and result."""
    for name, method in service.requests().items():
        hints = get_type_hints(method, include_extras=True)
        arguments = [
            Field(each.name, hints[each.name], each.required, "")
            for each in msgspec.structs.fields(arguments_of(method))
        ]
        yield name, arguments, hints["return"]
