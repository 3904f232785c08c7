"""The widgets of Arthur's Realm. Their public names are in ``lore_widgets.widgets``."""
