"""From how well each seat stands to its chance of winning."""

import math
from collections.abc import Sequence


def softmax(standings: Sequence[float], doubt: float) -> list[float]:
    """A lead of ``doubt`` makes a seat e times as likely to win as its rival."""
    best = max(standings)
    odds = [math.exp((each - best) / doubt) for each in standings]
    total = math.fsum(odds)
    return [each / total for each in odds]
