"""Reading a card's ordinary English into a phrase's one wording, which is all that is kept.

A game lists the ways in which each thing is said. Every reading of a text is worked out, and the
text is accepted only if they all mean the same: so nothing is guessed.
"""
