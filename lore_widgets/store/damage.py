"""Telling a sound stored game from a damaged one, and naming one that is damaged."""

import zlib

import msgspec

from lore_widgets.games import GAMES
from lore_widgets.store.database import StoreError
from lore_widgets.store.records import TableRecord

_decode_table = msgspec.json.Decoder(TableRecord).decode


class DamagedGame(StoreError):
    """One game cannot be read. The rest of the store may be sound."""

    def __init__(self, table: TableRecord) -> None:
        super().__init__(
            f"Game {table.id[:8]} is damaged, and cannot be opened. "
            "Whoever runs this server can mend it from a backup, with “lore-widgets restore”."
        )
        self.table = table
        """Its record. If that is what is damaged, a placeholder with no game and no seats."""


def label(table: TableRecord) -> str:
    """A game's id as the log has it, with whatever would tell its players which game it is."""
    names = ", ".join(seat.name for seat in table.seats if seat.name)
    details = "; ".join(filter(None, (table.game, table.code and f"table {table.code}", names)))
    return f"{table.id[:8]} ({details})" if details else table.id[:8]


def read_row(
    table_id: str,
    code: str | None = None,
    owner: str = "",
    record: object = None,
    checksum: object = None,
) -> TableRecord:
    """The table in a row. If its record is damaged, a placeholder made from the other columns."""
    if (table := read_record(record, checksum)) and table.id == table_id:
        return table
    return TableRecord(
        id=str(table_id), game="", owner=owner, seats=[], code=str(code) if code else None
    )


def read_record(record: object, checksum: object) -> TableRecord | None:
    """The table in a stored record, or None if it is damaged."""
    if not isinstance(record, str) or not _matches(record.encode(), checksum):
        return None
    try:
        table = _decode_table(record)
    except msgspec.DecodeError:
        return None
    seated = all(seat in range(len(table.seats)) for seat in table.waiting)
    return table if seated and table.game in GAMES else None


def read_document(body: object, checksum: object) -> bytes | None:
    """The contents of a stored save or recipe, or None if it is damaged."""
    if not isinstance(body, bytes) or not _matches(body, checksum):
        return None
    try:
        return zlib.decompress(body)
    except zlib.error:
        return None


def _matches(data: bytes, checksum: object) -> bool:
    """What was stored by version 1 of the schema has no checksum."""
    return checksum is None or checksum == zlib.crc32(data)
