"""The worker that runs a student's bot. It holds nothing else, so the page may end it at will."""

from collections.abc import Callable

import msgspec

from lore_widgets.services.bot_editor import BotEditor
from lore_widgets.services.dispatch import Dispatcher


def start(post: Callable[[str], None]) -> Callable[[str], None]:
    """Gives the function that takes requests. Both they and their replies are JSON."""
    editor = BotEditor()
    dispatcher = Dispatcher(
        {editor.name: editor}.get, lambda reply: post(msgspec.json.encode(reply).decode())
    )
    return lambda request: dispatcher.receive(msgspec.json.decode(request))
