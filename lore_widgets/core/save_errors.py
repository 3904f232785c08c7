"""Plain sentences for the ways in which a file can fail to be a save."""

import contextlib
import re
from collections.abc import Iterator

import msgspec

from lore_widgets.core.errors import LoreError, SaveError

_LOOKALIKES = {
    rb"PK\x03\x04": "a spreadsheet or a zip archive",
    rb"\x1f\x8b": "a compressed file, which must be unpacked first",
    rb"SQLite format": "a server's store or backup, which `lore-widgets restore` opens",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb"%PDF|\{\\rtf": "a document",
    rb"\s*<": "a web page",
    rb'\s*\{\s*"cells"': "a notebook",
}
"""What people pick by mistake, by how each begins."""

_KINDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a group of named values",
    "null": "empty",
}


def not_a_save(data: bytes) -> SaveError:
    found = (f": it is {kind}" for start, kind in _LOOKALIKES.items() if re.match(start, data))
    return SaveError(
        f"This file is not a Lore Widgets save{next(found, '')}. "
        "A save is the .json file that “Download a save” gives."
    )


@contextlib.contextmanager
def blaming_the_file(data: bytes = b"") -> Iterator[None]:
    """A save is anyone's file: whatever it breaks, it is damaged.

    A ``LoreError`` gives the cause in its own words. With ``data``, garbled text is located.
    """
    try:
        yield
    except Exception as error:
        raise SaveError(f"This save is {_fault(error, data):.300}.") from error


def _fault(error: Exception, data: bytes) -> str:
    words = str(error).partition("\n")[0].rstrip(".")
    match error:
        case LoreError():
            return f"damaged: {words}"
        case msgspec.ValidationError():
            return f"damaged: {_wrong_value(words)}"
        case msgspec.DecodeError() | UnicodeError():
            return _wrong_text(words, data)
        case _:
            return "damaged: its parts do not fit together"


def _wrong_text(complaint: str, data: bytes) -> str:
    if "truncated" in complaint:
        return "cut short: its end is missing. Download or copy it again"
    if "utf-8" in complaint.lower():
        return "damaged: some of its letters are not in UTF-8. Save it again as UTF-8"
    if data and not data.lstrip().startswith(b"{"):
        return "damaged: there is other text before its beginning"
    if "trailing characters" in complaint:
        return "damaged: there is more text after its end"
    if not (data and (offset := re.search(r"\(byte (\d+)\)", complaint))):
        return "damaged: its text is garbled"
    lines = data[: int(offset[1])].decode(errors="replace").split("\n")
    return f"damaged: its text is garbled near line {len(lines)}, character {len(lines[-1]) + 1}"


def _wrong_value(complaint: str) -> str:
    """Rewords msgspec's, such as "Expected `int`, got `str` - at `$.heroes[0].gems`"."""
    complaint, _, path = complaint.partition(" - at ")
    names = re.findall(r"\.(\w+)", path)
    place = f"“{names[-1]}”" if names else "one of its parts"
    if path.endswith("]`") and names:
        place = f"an entry of {place}"
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        return f"“{missing[1]}” is missing" + (f" from {place}" if names else "")
    if kinds := re.match(r"Expected `(\w+)[^`]*`, got `(\w+)`", complaint):
        wanted, found = (_KINDS.get(kind, "something else") for kind in kinds.groups())
        return f"{place} should be {wanted}, but is {found}"
    if value := re.match(r"Invalid (?:enum )?value (.+)", complaint):
        return f"{place} cannot be {value[1]:.40}"
    return f"{place} is too long, too short or out of range"
