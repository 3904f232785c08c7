"""The widgets of Missions in Pavel. Their public names are in ``lore_widgets.widgets``."""
