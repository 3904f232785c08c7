"""All that shared code knows of Arthur's Realm."""

from lore_widgets.manifest import Lazy, Manifest

MANIFEST = Manifest(
    name="arthurs-realm",
    rules=Lazy(__package__, "rules:RULES"),
    strategy=Lazy(__package__, "bot:STRATEGY"),
    picture=Lazy(__package__, "picture:TABLE"),
    encoder=Lazy(__package__, "encoder:RealmEncoder"),
    tools={"codex": Lazy(__package__, "services.codex:Codex")},
    notebooks="arthurs-realm.ipynb",
)
