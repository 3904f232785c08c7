"""What every game shares: moves, steps, chance, the log and saves. It knows no particular game."""
