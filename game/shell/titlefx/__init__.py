"""Effects for title screens. What each draws depends on the tick alone."""

import math


def swing(tick: float, period: float, lag: float = 0) -> float:
    """A sine between -1 and 1. The lag is a share of the period."""
    return math.sin((tick / period - lag) * math.tau)


def hop(progress: float) -> float:
    """The height of a thrown thing: 0 at each whole number, and 1 halfway between."""
    share = progress % 1
    return 4 * share * (1 - share)
