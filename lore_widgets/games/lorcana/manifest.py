"""All that shared code knows of Lorcana."""

from lore_widgets.manifest import Lazy, Manifest

MANIFEST = Manifest(
    name="lorcana",
    rules=Lazy(__package__, "rules:RULES"),
    strategy=Lazy(__package__, "bot:STRATEGY"),
    picture=Lazy(__package__, "picture:TABLE"),
    encoder=Lazy(__package__, "encoder:LorcanaEncoder"),
    tools={
        "deck": Lazy(__package__, "services.deck_checker:DeckChecker"),
        "tracker": Lazy(__package__, "services.match_tracker:MatchTracker"),
    },
    commands={"deck": Lazy(__package__, "commands.deck:command")},
    notebooks="lorcana.ipynb",
)
