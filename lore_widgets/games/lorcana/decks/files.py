"""Getting at a user's file, which may be missing, packed or far too big."""

import gzip
import io
import os
import zipfile
import zlib
from pathlib import Path

from lore_widgets.core.errors import LoreError
from lore_widgets.packs.delimited import decode
from lore_widgets.packs.grids import SpreadsheetError

Source = str | os.PathLike[str]


class DeckError(LoreError):
    """A card file or a deck list cannot be read, or cannot be played."""


def read(path: Source, largest: int) -> bytes:
    """One byte past the limit at most, which is enough to tell that a file is too big."""
    if not isinstance(path, str | os.PathLike):
        raise DeckError(f"{path!r:.40} is not the path of a file.")
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(largest + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DeckError(f"Cannot read {os.fspath(path):.200}: {cause}.") from error


def unpacked(data: bytes, name: str, largest: int) -> bytes:
    """What is in a gzip file, or in a zip of one JSON file. Anything else comes back as it is."""
    try:
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(largest + 1)
        if data.startswith(b"PK\x03\x04") and len(data) <= largest:
            archive = zipfile.ZipFile(io.BytesIO(data))
            inside = [each for each in archive.namelist() if each.endswith(".json")]
            inside = [each for each in inside if not each.startswith("__MACOSX")]
            if len(inside) != 1:
                raise DeckError(f"{name} is a zip of {len(inside)} JSON files, not of one.")
            data = archive.open(inside[0]).read(largest + 1)
    except (OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile) as error:
        raise DeckError(f"{name} cannot be unpacked: it is damaged or cut short.") from error
    return data


def text_of(data: bytes, name: str, largest: int, kind: str) -> str:
    if len(data) > largest:
        size = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} kB"
        raise DeckError(f"{name} is over {size}, which is too big for a {kind}.")
    try:
        text = decode(data, name)
    except SpreadsheetError:
        raise DeckError(f"{name} is not a {kind}: it is not a text file.") from None
    if not text.strip():
        raise DeckError(f"{name} is empty.")
    return text
