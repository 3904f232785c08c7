"""Checks on a websocket message from a page, made before Jupyter Server parses it.

Its parsers believe the counts and offsets in a message, so eight bytes could ask for gigabytes.
These checks take time and memory in proportion to the message's length.
"""

import re
import struct
from itertools import islice

BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"
LARGEST_MESSAGE = 16 * 1024 * 1024
LARGEST_ENVELOPE = 4096
"""For all but the content. The kernel copies a request's header into each of its replies."""
MOST_TOKENS = 500_000
"""Strings, commas and opening brackets. Parsed, each can take a hundred bytes."""

_TOKEN = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[,\[{]', re.DOTALL)
_TABLE = struct.Struct("<7Q")
"""The number of offsets, then where the channel, header, parent header, metadata and content
begin, and where the message ends. Our pages send no buffers, which would add offsets."""


def check(message: str | bytes, protocol: str | None) -> None:
    """Raises ``ValueError`` unless the message is cheap to parse in the socket's protocol.

    A browser whose first attempt to connect fails asks for no protocol, and sends JSON text.
    """
    if isinstance(message, bytes) != (protocol == BINARY_PROTOCOL):
        raise ValueError("It is not in the socket's protocol.")
    _check_json(_content_of(message) if isinstance(message, bytes) else message.encode())


def _content_of(message: bytes) -> bytes:
    count, *offsets = _TABLE.unpack_from(message.ljust(_TABLE.size))
    first, *_, content, end = offsets
    if (count, first, end) != (6, _TABLE.size, len(message)) or offsets != sorted(offsets):
        raise ValueError("Its offsets do not divide it into the parts of a message.")
    if content > LARGEST_ENVELOPE:
        raise ValueError("Its headers are too long.")
    return message[content:]


def _check_json(text: bytes) -> None:
    """Counts values without building them. An uploaded file is one string, whatever is in it."""
    if any(islice(_TOKEN.finditer(text), MOST_TOKENS, None)):
        raise ValueError("It holds too many values.")
