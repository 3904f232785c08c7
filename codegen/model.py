"""Reading Python's annotations as the JSON that they describe.

msgspec's JSON Schema cannot be used for this: it refuses a union of ``TypedDict``s, which every
card face is, and it drops the docstrings of fields.
"""

import ast
import dataclasses
import functools
import inspect
import itertools
import sys
import textwrap
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

SHARED = "shared"


class Field(NamedTuple):
    name: str
    kind: Any
    required: bool
    doc: str


class Name(NamedTuple):
    owner: str
    """A game's folder, or ``SHARED``."""
    name: str


def is_record(kind: Any) -> bool:
    """Whether it is a class with named fields."""
    return inspect.isclass(kind) and (
        is_typeddict(kind)
        or dataclasses.is_dataclass(kind)
        or issubclass(kind, msgspec.Struct)
        or hasattr(kind, "_fields")
    )


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def records_in(kind: Any) -> list[type]:
    """The classes whose fields it has: itself, or those of ``Annotated[Json, A, B]``."""
    return list(filter(is_record, get_args(kind)[1:] if get_origin(kind) is Annotated else [kind]))


def bare(kind: Any) -> Any:
    """Without ``Annotated``. ``Annotated[list, tuple[A, B]]`` is a list laid out as that tuple."""
    if get_origin(kind) is not Annotated:
        return kind
    plain, *notes = get_args(kind)
    return next((note for note in notes if get_origin(note) is tuple), plain)


def fields_of(kind: Any) -> list[Field]:
    fields: dict[str, Field] = {}
    for record in records_in(kind):
        if isinstance(tag := getattr(getattr(record, "__struct_config__", None), "tag", None), str):
            fields["type"] = Field("type", Literal[tag], True, "")
        for name, hint in get_type_hints(record, include_extras=True).items():
            optional = name in getattr(record, "__optional_keys__", ())
            inner = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
            fields.setdefault(name, Field(name, inner, not optional, _docs(record).get(name, "")))
    return list(fields.values())


def owner_of(module: str) -> str:
    _, *path = module.split(".")
    return path[1] if len(path) > 1 and path[0] == "games" else SHARED


def name_of(kind: Any, user: str) -> Name | None:
    """What a class or an alias is called, to the code of the game ``user``."""
    for owner in (user, SHARED):
        for name, alias in _aliases(owner):
            if alias == kind:
                return Name(owner, name)
    if len(records := records_in(kind)) == 1:
        return Name(owner_of(records[0].__module__), records[0].__name__)
    return None


@functools.cache
def _aliases(owner: str) -> list[tuple[str, Any]]:
    """The public aliases that an owner's modules define, for words, records and their unions."""
    modules = (
        each for name, each in sorted(sys.modules.items()) if name.startswith("lore_widgets.")
    )
    return [
        (target.id, kind)
        for module in modules
        if owner_of(module.__name__) == owner
        for statement in ast.parse(inspect.getsource(module)).body
        if isinstance(statement, ast.Assign)
        and isinstance(target := statement.targets[0], ast.Name)
        and target.id[0].isupper()
        and _deserves_a_name(kind := getattr(module, target.id))
    ]


def _deserves_a_name(kind: Any) -> bool:
    if is_union(kind):
        return all(map(records_in, get_args(kind)))
    return get_origin(kind) is Literal or (get_origin(kind) is Annotated and bool(records_in(kind)))


@functools.cache
def _docs(record: type) -> dict[str, str]:
    """The docstring under each field, those of its bases included."""
    docs: dict[str, str] = {}
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(record))).body
    except OSError:  # It was made by a call, as the type of a card's face is.
        return docs
    assert isinstance(definition, ast.ClassDef)
    for base in definition.bases:
        if is_record(parent := vars(sys.modules[record.__module__]).get(ast.unparse(base))):
            docs |= _docs(parent)
    for field, after in itertools.pairwise(definition.body):
        match field, after:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                docs[name] = " ".join(doc.replace("``", "`").split())
    return docs
