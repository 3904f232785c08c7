"""The score pad's Python side: plays, score sheets in files, and the static site."""
