"""The save format: one JSON document that stands alone, and opens without a replay."""

import functools
import operator
import os
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lore_widgets.core.errors import LoreError, SaveError
from lore_widgets.core.moves import Played
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Pack, Rules, Tables
from lore_widgets.core.state import GameState
from lore_widgets.core.steps import Stack, Step

FORMAT = "lore-widgets save"
VERSION = 1
LARGEST_SAVE = 8 * 1024 * 1024


class Save(NamedTuple):
    state: GameState
    opening: GameState
    history: list[Played]
    clock: int
    decisions: dict[int, int]


class _Header(msgspec.Struct):
    format: str
    version: int
    game: str


class _Document(_Header):
    pack: msgspec.Raw
    state: msgspec.Raw
    opening: msgspec.Raw
    history: list[Played]
    clock: int
    decisions: dict[int, int]


_encoder = msgspec.json.Encoder(enc_hook=operator.attrgetter("reference"))


def encode(rules: Rules[Any], save: Save) -> bytes:
    pack, state, opening = (
        msgspec.Raw(_encoder.encode(part))
        for part in (rules.pack_of(save.state).tables, save.state, save.opening)
    )
    header = (FORMAT, VERSION, rules.name)
    return _encoder.encode(
        _Document(*header, pack, state, opening, save.history, save.clock, save.decisions)
    )


def decode(data: bytes, rules_of: Callable[[str], Rules[Any]]) -> tuple[Rules[Any], Save]:
    if len(data) > LARGEST_SAVE:
        raise SaveError(f"This file is too large to be a save: over {LARGEST_SAVE >> 20} MB.")
    data = _as_utf8(data)
    header = _read_header(data)
    try:
        rules = rules_of(header.game)
    except LoreError as error:
        raise SaveError(f"This save is of a game that is not installed. {error}") from error
    try:
        document = msgspec.json.decode(data, type=_Document)
        pack = _read_pack(rules, bytes(document.pack))
        state, opening = (
            _read_state(rules, pack, part) for part in (document.state, document.opening)
        )
    except (ValueError, LoreError, RecursionError) as error:
        raise SaveError(f"This save is damaged: {error}") from error
    return rules, Save(state, opening, document.history, document.clock, document.decisions)


def read(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_SAVE + 1)
    except OSError as error:
        raise SaveError(f"Cannot open {path}: {error.strerror}.") from error


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = Path(path).resolve()
    draft = target.parent / f".{secrets.token_hex(8)}.draft"
    try:
        with draft.open("xb") as file:
            try:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot save to {path}: {error.strerror}.") from error


def _as_utf8(data: bytes) -> bytes:
    """Undo what a Windows editor does to a file that it saves again."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf")


def _read_header(data: bytes) -> _Header:
    if not data.strip():
        raise SaveError("This file is empty.")
    try:
        header = msgspec.json.decode(data, type=_Header)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in data[:200]:
            raise SaveError(f"This save is cut short or damaged: {error}.") from error
        raise SaveError("This file is not a Lore Widgets save.") from error
    if header.format != FORMAT or header.version < 1:
        raise SaveError("This file is not a Lore Widgets save.")
    if header.version > VERSION:
        raise SaveError(
            f"This save is from a newer Lore Widgets (format version {header.version}; "
            f"this one reads up to {VERSION}). Upgrade to open it."
        )
    return header


@functools.lru_cache(maxsize=8)
def _read_pack(rules: Rules[Any], tables: bytes) -> Pack:
    return rules.read_pack(msgspec.json.decode(tables, type=Tables))


def _read_state(rules: Rules[Any], pack: Pack, data: msgspec.Raw) -> GameState:
    def resolve(kind: type, value: Any) -> Any:
        if kind is Stack:
            return Stack(msgspec.convert(value, _steps_of(rules), dec_hook=resolve))
        if issubclass(kind, Pack):
            return pack
        assert issubclass(kind, Printed)
        return pack.resolve(kind, msgspec.convert(value, str))

    state: GameState = msgspec.json.decode(data, type=rules.state_type, dec_hook=resolve)
    return state


@functools.cache
def _steps_of(rules: Rules[Any]) -> Any:
    """The type of a list of any of the steps that a game's package defines."""
    package = rules.state_type.__module__.rpartition(".")[0] + "."
    steps = [step for step in _descendants(Step) if step.__module__.startswith(package)]
    return list[functools.reduce(operator.or_, steps)]  # type: ignore[misc]


def _descendants(kind: type[Step]) -> Iterator[type[Step]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
