"""Lorcana's subcommands of ``lore-widgets``."""
