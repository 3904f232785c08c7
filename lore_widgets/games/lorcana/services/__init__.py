"""The models behind Lorcana's own screens."""
