"""All that shared code knows of Lore."""

from lore_widgets.manifest import Lazy, Manifest

MANIFEST = Manifest(
    name="lore",
    rules=Lazy(__package__, "rules:RULES"),
    strategy=Lazy(__package__, "bot:STRATEGY"),
    picture=Lazy(__package__, "picture:TABLE"),
    encoder=Lazy(__package__, "encoder:LoreEncoder"),
    table_services={
        "reference": Lazy(__package__, "services.reference:TableReference"),
        "score": Lazy(__package__, "services.final_score:FinalScore"),
    },
    tools={
        "first_day": Lazy(__package__, "services.first_day:FirstDay"),
        "lab": Lazy(__package__, "services.duel_calculator:DuelCalculator"),
        "lore_tracker": Lazy(__package__, "services.tracker.service:BoxTracker"),
        "packs": Lazy(__package__, "services.pack_editor:PackEditor"),
        "reference": Lazy(__package__, "services.reference:Reference"),
    },
    commands={
        "export-pad": Lazy(__package__, "commands.export_pad:command"),
        "score": Lazy(__package__, "commands.score:command"),
    },
    course=Lazy(__package__, "lessons.course:LESSONS"),
    notebooks="[0-9]*.ipynb",
    boards=("fields", "lore", "merchant", "decks", "character", "hand", "players", "log"),
)
