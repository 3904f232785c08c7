"""Nim: take one or two pebbles, and win by taking the last."""
