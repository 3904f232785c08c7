"""Reading rows straight from the leaf pages of a SQLite file.

SQL reaches a leaf only through the pages above it, so one damaged page there hides many sound rows.
The layout is that of https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

TABLE_LEAF = 13
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
CONSTANTS = {0: None, 8: 0, 9: 1}


class Leaves:
    def __init__(self, image: bytes) -> None:
        self._image = image
        self._page_size = int.from_bytes(image[16:18])
        self._pages = range(2, len(image) // self._page_size + 1)  # The first is the schema's.

    def rows(self) -> Iterator[tuple[int, tuple[Any, ...]]]:
        """The rowid and the values of every row, of whichever table, that makes sense."""
        free = self._free_pages()
        for number in self._pages:
            page = self._page(number)
            if page[0] == TABLE_LEAF and number not in free:
                for at in range(8, len(page), 2)[: int.from_bytes(page[3:5])]:
                    with suppress(IndexError, ValueError, struct.error):
                        yield self._cell(BytesIO(page[int.from_bytes(page[at : at + 2]) :]))

    def _page(self, number: int) -> bytes:
        return self._image[(number - 1) * self._page_size : number * self._page_size]

    def _chain(self, number: int) -> Iterator[tuple[int, bytes]]:
        """The number and the contents of each page in a list, in which each names the next."""
        seen = set()
        while number in self._pages and number not in seen:
            seen.add(number)
            page = self._page(number)
            yield number, page[4:]
            number = int.from_bytes(page[:4])

    def _free_pages(self) -> set[int]:
        """They may still hold rows that have since been changed or deleted."""
        free = set()
        for trunk, contents in self._chain(int.from_bytes(self._image[32:36])):
            count, *listed = (number for (number,) in struct.iter_unpack(">I", contents))
            free |= {trunk, *listed[:count]}
        return free

    def _cell(self, cell: BytesIO) -> tuple[int, tuple[Any, ...]]:
        size, rowid = _varint(cell), _varint(cell)
        most, least = self._page_size - 35, (self._page_size - 12) * 32 // 255 - 23
        if size <= most:
            return rowid, _values(cell.read(size))
        here = least + (size - least) % (self._page_size - 4)
        head = cell.read(here if here <= most else least)
        overflow = (contents for _, contents in self._chain(int.from_bytes(cell.read(4))))
        return rowid, _values(b"".join((head, *overflow)))


def _values(record: bytes) -> tuple[Any, ...]:
    header = BytesIO(record)
    header_size = _varint(header)
    body, values = BytesIO(record[header_size:]), []
    while header.tell() < header_size:
        values.append(_value(_varint(header), body))
    return tuple(values)


def _value(kind: int, body: BytesIO) -> Any:
    if kind in CONSTANTS:
        return CONSTANTS[kind]
    if kind in INTEGER_SIZES:
        return int.from_bytes(body.read(INTEGER_SIZES[kind]), signed=True)
    if kind == 7:
        return struct.unpack(">d", body.read(8))[0]
    data = body.read((kind - 12) // 2)
    return data.decode() if kind % 2 else data


def _varint(stream: BytesIO) -> int:
    """The ninth byte of the format's longest is not read: nothing in a store is that large."""
    value = 0
    for _ in range(8):
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("This number is too long.")
