from lore_widgets.manifest import Lazy, Manifest

MANIFEST = Manifest(name="nim", rules=Lazy(__package__, "rules:RULES"))
