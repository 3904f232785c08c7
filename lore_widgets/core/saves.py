"""The save format: one JSON document that stands alone, and opens without a replay."""

import functools
import operator
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lore_widgets.core import seating
from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import LoreError, SaveError
from lore_widgets.core.moves import Played
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Pack, Rules, Tables, Upgrade
from lore_widgets.core.save_errors import blaming_the_file, not_a_save
from lore_widgets.core.seating import Seating
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Stack, Step

FORMAT = "lore-widgets save"
VERSION = 2
"""The latest of any game. Each game writes its own ``save_version``."""
LARGEST_SAVE = 8 * 1024 * 1024


class Checkpoint(NamedTuple):
    """How a game stood when its save was upgraded. Later moves replay from here."""

    moves: int
    state: GameState


class Save(NamedTuple):
    state: GameState
    opening: GameState
    history: list[Played]
    clock: int
    decisions: dict[int, int]
    checkpoint: Checkpoint | None = None
    seating: Seating | None = None


class _Header(msgspec.Struct):
    """All that every version of the format is sure to have."""

    format: str
    version: int


class _Document(_Header, omit_defaults=True):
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


_encoder = msgspec.json.Encoder(enc_hook=operator.attrgetter("reference"))


def encode(rules: Rules[Any], save: Save) -> bytes:
    pack, state, opening = (
        msgspec.Raw(_encoder.encode(part))
        for part in (rules.pack_of(save.state).tables, save.state, save.opening)
    )
    parts = (FORMAT, rules.save_version, rules.name, pack, state, opening)
    document = _Document(*parts, save.history, save.clock, save.decisions)
    if checkpoint := save.checkpoint:
        document.checkpoint = (checkpoint.moves, msgspec.Raw(_encoder.encode(checkpoint.state)))
    if save.seating != Seating():
        document.seating = save.seating
    return _encoder.encode(document)


def table_of(state: GameState) -> bytes:
    """All of a state but its log, whose wording may change, and the dice to come."""
    chance = Chance(state.chance.seed, state.chance.draws)
    return _encoder.encode(msgspec.structs.replace(state, log=[], chance=chance))


def decode(data: bytes, rules_of: Callable[[str], Rules[Any]]) -> tuple[Rules[Any], Save]:
    if len(data) > LARGEST_SAVE:
        raise SaveError(f"This file is too large to be a save: over {LARGEST_SAVE >> 20} MB.")
    data = _as_utf8(data)
    _check_header(data)
    with blaming_the_file():
        document = msgspec.json.decode(data, type=_Document)
    try:
        rules = rules_of(document.game)
    except LoreError as error:
        raise SaveError(f"This save is of a game that is not installed. {error}") from error
    _check_version(document.version, rules.save_version)
    if document.seating:
        _check_version(document.seating.version, seating.VERSION)
    with blaming_the_file():
        for upgrade in rules.upgrades[document.version - 1 :]:
            _upgrade(document, upgrade)
        pack = _read_pack(rules, bytes(document.pack))
        state, opening = (
            _read_state(rules, pack, part) for part in (document.state, document.opening)
        )
        save = Save(state, opening, document.history, document.clock, document.decisions)
        if document.checkpoint:
            moves, part = document.checkpoint
            if not 0 <= moves <= len(save.history):
                raise SaveError("its history is cut short")
            save = save._replace(checkpoint=Checkpoint(moves, _read_state(rules, pack, part)))
        if seats := document.seating:
            for stranger in {*seats.bots, *seats.passing} - {*range(len(state.names))}:
                raise SaveError(f"there is no seat {stranger}")
            save = save._replace(seating=seats)
    return rules, save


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


def _check_header(data: bytes) -> None:
    if not data.strip():
        raise SaveError("This file is empty.")
    if f'"{FORMAT}"'.encode() not in data:
        raise not_a_save(data)
    with blaming_the_file(data):
        header = msgspec.json.decode(data, type=_Header)
    if header.format != FORMAT or header.version < 1:
        raise not_a_save(data)
    _check_version(header.version, VERSION)


def _check_version(version: int, latest: int) -> None:
    if version > latest:
        raise SaveError(
            f"This save is from a newer Lore Widgets (format version {version}; "
            f"this one reads up to {latest}). Upgrade to open it."
        )


def _upgrade(document: _Document, upgrade: Upgrade) -> None:
    pack, *states = map(msgspec.json.decode, (document.pack, document.state, document.opening))
    upgrade(pack, states)
    document.pack, document.state, document.opening = (
        msgspec.Raw(_encoder.encode(part)) for part in (pack, *states)
    )
    document.checkpoint = (len(document.history), document.state)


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
