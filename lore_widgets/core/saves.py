"""The save format: one JSON document that stands alone, and opens without a replay."""

import functools
import operator
import os
import secrets
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lore_widgets.core import seating
from lore_widgets.core.errors import LoreError, SaveError
from lore_widgets.core.history import Checkpoint, History
from lore_widgets.core.moves import Played
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Pack, Rules, Tables, Upgrade
from lore_widgets.core.save_errors import blaming_the_file, not_a_save
from lore_widgets.core.seating import Seating
from lore_widgets.core.state import ENCODER, GameState, Result

FORMAT = "lore-widgets save"
LARGEST_SAVE = 8 * 1024 * 1024


class Save(NamedTuple):
    state: Any
    history: History
    clock: int
    decisions: dict[int, int]
    seating: Seating | None = None


class _Header(msgspec.Struct):
    """All that every version of the format is sure to have. Each game has its own versions."""

    format: str
    version: int
    game: Any = None


class _Document(msgspec.Struct, omit_defaults=True):
    format: str
    version: int
    game: str
    pack: msgspec.Raw
    state: msgspec.Raw
    opening: msgspec.Raw
    history: list[Played]
    clock: int
    decisions: dict[int, int]
    checkpoint: tuple[int, msgspec.Raw] | None = None
    seating: Seating | None = None
    """It has a version of its own, since a reader that skips it still opens the whole game."""


def encode(rules: Rules, save: Save) -> bytes:
    history = save.history
    pack, state, opening = map(
        _raw, (rules.pack_of(save.state).tables, save.state, history.opening)
    )
    parts = (FORMAT, rules.save_version, rules.name, pack, state, opening)
    document = _Document(*parts, history.played, save.clock, save.decisions)
    if checkpoint := history.checkpoint:
        document.checkpoint = (checkpoint.moves, _raw(checkpoint.state))
    if save.seating != Seating():
        document.seating = save.seating
    return ENCODER.encode(document)


def decode(
    data: bytes, games: Iterable[str], rules_of: Callable[[str], Rules]
) -> tuple[Rules, Save]:
    """Read a save of one of the ``games``, upgraded if need be. Raises ``SaveError``."""
    if len(data) > LARGEST_SAVE:
        raise SaveError(f"This file is too large to be a save: over {LARGEST_SAVE >> 20} MB.")
    data = _as_utf8(data)
    header = _read_header(data)
    try:
        rules = rules_of(header.game)
    except LoreError as error:
        _check_version(header.version, max(rules_of(game).save_version for game in games))
        with blaming_the_file():
            msgspec.json.decode(data, type=_Document)
        raise SaveError(f"This save is of a game that is not installed. {error}") from error
    _check_version(header.version, rules.save_version)
    with blaming_the_file():
        document = msgspec.json.decode(data, type=_Document)
    if document.seating:
        _check_version(document.seating.version, seating.VERSION)
    with blaming_the_file():
        save = _read_document(rules, document)
    _check_version(save.state.revision, rules.revision, "rules revision")
    return rules, save


def _read_document(rules: Rules, document: _Document) -> Save:
    for upgrade in rules.upgrades[document.version - 1 :]:
        _upgrade(document, upgrade)
    read_state = functools.partial(_read_state, rules, _read_pack(rules, bytes(document.pack)))
    state, history = (
        read_state(document.state),
        History(read_state(document.opening), document.history),
    )
    if document.checkpoint:
        moves, part = document.checkpoint
        if not 0 <= moves <= history.count:
            raise SaveError("its history is cut short")
        history.checkpoint = Checkpoint(moves, read_state(part))
    if seats := document.seating:
        for stranger in {*seats.bots, *seats.passing} - {*range(len(state.names))}:
            raise SaveError(f"there is no seat {stranger}")
    return Save(state, history, document.clock, document.decisions, seats)


def _raw(part: object) -> msgspec.Raw:
    return msgspec.Raw(ENCODER.encode(part))


class _Ending(msgspec.Struct):
    result: Result | None


class _Skimmed(msgspec.Struct):
    state: _Ending


def result_in(data: bytes) -> Result | None:
    """How the game in a sound save ended, in a fraction of the time that opening it takes."""
    return msgspec.json.decode(data, type=_Skimmed).state.result


def read(path: str | os.PathLike[str]) -> bytes:
    try:
        with _located(path).open("rb") as file:
            return file.read(LARGEST_SAVE + 1)
    except OSError as error:
        raise SaveError(f"Cannot open {path}: {error.strerror}.") from error


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = _located(path)
    draft = target.parent / f".{secrets.token_hex(8)}.draft"
    try:
        with draft.open("xb") as file:
            try:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                if target.is_file():
                    shutil.copymode(target, draft)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot save to {path}: {error.strerror}.") from error


def _located(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(path).expanduser().resolve()
    except (TypeError, ValueError, RuntimeError) as error:
        raise SaveError(f"{path!r:.60} is not the path of a file.") from error


def _as_utf8(data: bytes) -> bytes:
    """Undo what a Windows editor does to a file that it saves again."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf")


def _read_header(data: bytes) -> _Header:
    if not data.strip():
        raise SaveError("This file is empty.")
    if f'"{FORMAT}"'.encode() not in data:
        raise not_a_save(data)
    with blaming_the_file(data):
        header = msgspec.json.decode(data, type=_Header)
    if header.format != FORMAT or header.version < 1:
        raise not_a_save(data)
    return header


def _check_version(version: int, latest: int, what: str = "format version") -> None:
    if version > latest:
        raise SaveError(
            f"This save is from a newer Lore Widgets ({what} {version}; "
            f"this one reads up to {latest}). Upgrade to open it."
        )


def _upgrade(document: _Document, upgrade: Upgrade) -> None:
    pack, *states = map(msgspec.json.decode, (document.pack, document.state, document.opening))
    upgrade(pack, states)
    document.pack, document.state, document.opening = map(_raw, (pack, *states))
    document.checkpoint = (len(document.history), document.state)


@functools.lru_cache(maxsize=8)
def _read_pack(rules: Rules, tables: bytes) -> Pack:
    return rules.read_pack(msgspec.json.decode(tables, type=Tables))


def _read_state(rules: Rules, pack: Pack, data: msgspec.Raw) -> GameState:
    def resolve(kind: type, value: Any) -> Any:
        if issubclass(kind, Pack):
            return pack
        assert issubclass(kind, Printed)
        return pack.resolve(kind, msgspec.convert(value, str))

    stored = msgspec.json.decode(data, type=_stored_state_type(rules), dec_hook=resolve)
    state: GameState = rules.state_type(**msgspec.structs.asdict(stored))
    return state


@functools.cache
def _stored_state_type(rules: Rules) -> type[msgspec.Struct]:
    """A game's state, whose stack may hold any of the steps that the game's package defines."""
    step: Any = functools.reduce(operator.or_, rules.step_types())
    stack: Any = ("stack", list[step], [])
    base = rules.state_type
    return msgspec.defstruct(base.__name__, [stack], bases=(base,), kw_only=True)
