"""Lorcana's own widgets. Their public names are in ``lore_widgets.widgets``."""
