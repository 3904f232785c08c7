"""Lore's subcommands of ``lore-widgets``."""
