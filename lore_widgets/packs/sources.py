"""Where a pack can come from."""

from lore_widgets.core.errors import SetupError
from lore_widgets.core.rules import Pack, Rules, S, Tables

PackSource = Pack | Tables


def open_pack(rules: Rules[S], source: PackSource) -> Pack:
    if isinstance(source, Pack):
        return source
    if isinstance(source, dict):
        return rules.read_pack(source)
    raise SetupError(f"{source!r:.60} is not a pack.")
