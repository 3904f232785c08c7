"""The models behind Lore's own screens."""
