"""All that shared code knows of Missions in Pavel."""

from lore_widgets.manifest import Lazy, Manifest

MANIFEST = Manifest(
    name="missions-in-pavel",
    rules=Lazy(__package__, "rules:RULES"),
    strategy=Lazy(__package__, "bot:STRATEGY"),
    picture=Lazy(__package__, "picture:TABLE"),
    encoder=Lazy(__package__, "encoder:PavelEncoder"),
    notebooks="missions-in-pavel.ipynb",
)
