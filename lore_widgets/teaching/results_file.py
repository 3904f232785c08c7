"""The file in which a student with no server hands their results to a teacher."""

import json
from typing import Annotated

import msgspec
from msgspec import Meta

from lore_widgets.core.errors import LoreError
from lore_widgets.core.players import check_name
from lore_widgets.store.class_records import Results

FORMAT = "lore-widgets results"
VERSION = 1
LARGEST_FILE = 1024 * 1024

Source = Annotated[str, Meta(pattern=r"^[0-9a-f]{8,64}\Z")]


class _Header(msgspec.Struct):
    format: str
    version: int


class ResultsFile(_Header):
    source: Source
    """Random, and the same in each file from one browser. It tells namesakes apart."""
    name: str
    results: Results


def write_results(source: str, name: str, results: Results) -> bytes:
    file = ResultsFile(FORMAT, VERSION, source, check_name(name, "Your name"), results)
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def read_results(data: bytes) -> ResultsFile:
    """Raises ``LoreError`` for anything but a sound results file."""
    not_ours = "This is not a results file. Students download theirs from Learn, under Class."
    if len(data) > LARGEST_FILE:
        raise LoreError(not_ours)
    try:
        # The standard library reads UTF-16 and byte-order marks too, as Notepad may leave them.
        document = msgspec.json.decode(msgspec.json.encode(json.loads(data)))
        header = msgspec.convert(document, _Header)
    except (ValueError, RecursionError, OverflowError):
        raise LoreError(not_ours) from None
    if header.format != FORMAT or header.version < 1:
        raise LoreError(not_ours)
    if header.version > VERSION:
        raise LoreError("This results file is from a newer Lore Widgets. Upgrade to open it.")
    try:
        file = msgspec.convert(document, ResultsFile)
    except msgspec.ValidationError as error:
        raise LoreError(f"This results file is damaged: {error}.") from None
    file.name = check_name(file.name, "The name in this file")
    return file
