"""How strong each bot is, and how sure that is."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from lore_widgets.bots.records import GameRecord

MOST_ORDERS = 20
UPDATES = 5_000
"""A large tournament needs fewer orders, and stops at about this many updates."""


class Rating(NamedTuple):
    mean: float
    deviation: float


def rate(records: Sequence[GameRecord]) -> dict[str, Rating]:
    """OpenSkill's ratings, which favour recent games, averaged over several orders of the games."""
    from openskill.models import PlackettLuce

    model = PlackettLuce(tau=0)  # A bot's skill does not drift.
    found: defaultdict[str, list[Rating]] = defaultdict(list)
    for order in range(max(1, min(MOST_ORDERS, UPDATES // len(records)))):
        ratings = {name: model.rating() for record in records for name in record.bots}
        for record in Random(order).sample(records, len(records)):
            teams = [[ratings[name]] for name in record.bots]
            rated = model.rate(teams, ranks=[0 if won else 1 for won in record.won])
            ratings.update(zip(record.bots, (team[0] for team in rated), strict=True))
        for name, rating in ratings.items():
            found[name].append(Rating(rating.mu, rating.sigma))
    return {name: Rating(*map(fmean, zip(*each, strict=True))) for name, each in found.items()}
