"""Round robins between bots that may be faulty.

``round_robin`` draws up the games. A ``referee`` keeps each game and its clock, and hears the moves
from a ``worker``, the process in which the ``entrants`` run. The ``result`` adds it all up.
"""
