"""Teaching Lore: prepared positions, the course, the guided game's advice and the reference."""
