"""The one way in for spreadsheets, as people really save them: xlsx, ods, CSV or a zip of it."""

import io
import os
import zipfile
from pathlib import Path, PurePosixPath

from lore_widgets.packs.delimited import escape, read_delimited, write_csv
from lore_widgets.packs.grids import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MOST_SHEETS,
    TEXT_SUFFIXES,
    Grid,
    Line,
    SpreadsheetError,
    find_table,
    key,
    whole_number,
)

__all__ = [
    "Grid",
    "Line",
    "SpreadsheetError",
    "escape",
    "find_table",
    "key",
    "open_grids",
    "read_grids",
    "whole_number",
    "write_csv",
]

_MOST_TAGS = 300_000
"""Of XML, counted before any is parsed. The built-in pack takes some 12,000."""
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def open_grids(path: str | os.PathLike[str]) -> list[Grid]:
    """The sheets of a file, or of every CSV file in a folder."""
    source = Path(path)
    try:
        source = source.expanduser()
        files = [source]
        if source.is_dir():
            names = (file.name for file in source.iterdir() if file.is_file())
            files = [source / name for name in _sheet_files(list(names), str(path))]
        return [grid for file in files for grid in read_grids(_contents(file), file.name)]
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SpreadsheetError(f"Cannot open {path}: {reason}.") from error


def read_grids(data: bytes, name: str) -> list[Grid]:
    """The sheets of a file. What kind it is shows in its contents; its name is for messages."""
    if len(data) > LARGEST_FILE:
        raise SpreadsheetError(f"{name} is too large: over {LARGEST_FILE >> 20} MB.")
    if not data.strip():
        raise SpreadsheetError(f"{name} is empty.")
    if data.startswith(_OLD_OFFICE):
        raise SpreadsheetError(
            f"{name} is an old Excel file or has a password. Save it as xlsx, without one."
        )
    if not data.startswith(b"PK\x03\x04"):
        return [read_delimited(data, name)]
    try:
        return _read_archive(data, name)
    except SpreadsheetError:
        raise
    except Exception as error:  # The zip and XML readers each fail in ways of their own.
        raise SpreadsheetError(f"{name} is damaged or cut short. Save it again.") from error


def _contents(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def _read_archive(data: bytes, name: str) -> list[Grid]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise SpreadsheetError(
                f"{name} is too large: over {LARGEST_UNPACKED >> 20} MB unpacked."
            )
        if sum(_unpack(archive, part).count(b"<") for part in parts) > _MOST_TAGS:
            raise SpreadsheetError(f"{name} is too large: it holds or formats too many cells.")
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            from lore_widgets.packs.xlsx import read_xlsx

            return read_xlsx(data)
        if "content.xml" in names:
            from lore_widgets.packs.ods import read_ods

            return read_ods(archive.read("content.xml"))
        return [
            read_delimited(archive.read(file), PurePosixPath(file).name)
            for file in _sheet_files(names, name)
        ]


def _unpack(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Unpack no more than a part says it holds. If it holds more, its checksum fails."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("no spreadsheet is compressed this way")
    with archive.open(part) as stream:
        return stream.read(part.file_size + 1)


def _sheet_files(names: list[str], folder: str) -> list[str]:
    """The CSV files among these, less the hidden copies that editors and macOS leave."""
    files = sorted(
        name
        for name in names
        if name.lower().endswith(TEXT_SUFFIXES)
        and not PurePosixPath(name).name.startswith((".", "~"))
    )
    if not files:
        raise SpreadsheetError(f"{folder} holds no sheets that can be read. Save as xlsx or CSV.")
    if len(files) > MOST_SHEETS:
        raise SpreadsheetError(f"{folder} holds over {MOST_SHEETS} CSV files.")
    return files
