"""Pickling a teacher's lessons for another Python: a visitor's kernel, or the static site's.

Bytecode differs between Pythons, so a function that cannot be imported there, such as a task's
``done``, travels as its source and the values of the names that it uses. A game travels as a save.
Only what the operator's own notebooks made is ever unpickled.
"""

import __future__

import ast
import dis
import io
import linecache
import pickle
import sys
from collections.abc import Iterator
from importlib import import_module
from types import CodeType, FunctionType, ModuleType
from typing import Any

from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.games import game_from_bytes

PROTOCOL = 5
_ONLY_IN_JUPYTER = {"app", "authoring", "cli", "commands", "rl", "widgets"}


class NotPortable(LoreError):
    """Something needs code that will not be there when the lesson is served."""


def dumps(value: object) -> bytes:
    file = io.BytesIO()
    try:
        _Pickler(file, PROTOCOL).dump(value)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise NotPortable(f"Its exercise uses something that cannot be kept: {error}.") from error
    return file.getvalue()


loads = pickle.loads


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Game):
            return game_from_bytes, (value.to_bytes(),)
        if isinstance(value, ModuleType):
            _check_module(value.__name__)
            return import_module, (value.__name__,)
        if isinstance(value, FunctionType) and not _can_be_imported(value):
            # Its names are filled in afterwards, since a function may use its own.
            state = (_names_used_by(value), value.__defaults__, value.__kwdefaults__)
            return _define, (_source_of(value),), state, None, None, _fill
        if type(value).__module__ == "numpy" and (same := plain(value)) is not value:
            return type(same), (same,)
        home = getattr(value, "__module__", None) or type(value).__module__
        if home == "__main__":
            name = getattr(value, "__name__", type(value).__name__)
            raise NotPortable(
                f"Its exercise uses {name}, which the notebook defines. "
                "Only plain functions and values can be taken from a notebook."
            )
        _check_module(home)
        return NotImplemented


def _check_module(name: str) -> None:
    package, *inner = name.split(".")
    ours = package == "lore_widgets" and _ONLY_IN_JUPYTER.isdisjoint(inner)
    if not ours and package not in {*sys.stdlib_module_names, "msgspec"}:
        raise NotPortable(
            f"Its exercise needs {name} while it is being played. A `done` function may use only "
            "plain values, other functions, the standard library and the games."
        )


def _can_be_imported(function: FunctionType) -> bool:
    home = function.__module__
    return (
        home != "__main__" and getattr(sys.modules.get(home), function.__qualname__, 0) is function
    )


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of the functions and comprehensions inside it too."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _names_used_by(function: FunctionType) -> dict[str, Any]:
    code, names = function.__code__, {}
    for each in _instructions(code):
        if each.opname == "IMPORT_NAME":
            _check_module(each.argval)
        if each.opname == "LOAD_GLOBAL" and each.argval in function.__globals__:
            names[each.argval] = function.__globals__[each.argval]
    cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
    return names | {name: cell.cell_contents for name, cell in cells}


def _source_of(function: FunctionType) -> str:
    """A statement that defines it under the name ``function``, with no defaults or decorators."""
    if source := vars(function).get("source"):
        return str(source)
    code = function.__code__
    tree = ast.parse("".join(linecache.getlines(code.co_filename, function.__globals__)))
    candidates = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda | ast.FunctionDef)
        and getattr(node, "name", "<lambda>") == code.co_name
        and min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
        == code.co_firstlineno
    ]
    if not candidates:
        raise NotPortable(f"Its exercise uses {code.co_name}, whose source cannot be found.")
    # One line may hold several lambdas. The walk reaches an inner one after the one around it.
    node = max(reversed(candidates), key=lambda each: _instructions_within(each, code))
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    if isinstance(node, ast.Lambda):
        return f"function = {ast.unparse(node)}"
    node.name, node.decorator_list = "function", []
    return ast.unparse(node)


def _instructions_within(node: ast.Lambda | ast.FunctionDef, code: CodeType) -> int:
    body = node.body if isinstance(node, ast.Lambda) else node
    start, end = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    return sum(
        start <= (line or 0, column or 0) < end for line, _, column, _ in code.co_positions()
    )


def _define(source: str) -> Any:
    defined: dict[str, Any] = {}
    flags = __future__.annotations.compiler_flag
    exec(compile(source, "<lesson>", "exec", flags), {}, defined)
    defined["function"].source = source  # So that it can be pickled again.
    return defined["function"]


def _fill(function: FunctionType, state: Any) -> None:
    names, function.__defaults__, function.__kwdefaults__ = state
    function.__globals__.update(names)
