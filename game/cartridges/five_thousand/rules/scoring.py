"""What dice are worth in 5000."""

from functools import cache
from itertools import combinations

from game.core.move import Faces

STRAIGHT = (1, 2, 3, 4, 5)
STRAIGHT_POINTS = 1500
SINGLE_POINTS = {1: 100, 5: 50}
TRIPLE_POINTS = {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}


def points(faces: Faces) -> int:
    """The best reading of these dice. Those that score nothing add nothing."""
    return _read(tuple(sorted(faces)))[0]


def idle_dice(faces: Faces) -> Faces:
    """The dice that score nothing in the best reading. A legal selection has none."""
    return _read(tuple(sorted(faces)))[1]


def selections(roll: Faces) -> tuple[Faces, ...]:
    """Every legal selection from a roll, the most valuable first. A bust has none."""
    return _selections(tuple(sorted(roll)))


def all_that_score(roll: Faces) -> Faces:
    """The most valuable selection, of which every other is a part. A bust has no dice in it."""
    return next(iter(selections(roll)), ())


@cache
def _read(faces: Faces) -> tuple[int, Faces]:
    if faces == STRAIGHT:
        return STRAIGHT_POINTS, ()
    total, idle = 0, list[int]()
    for face in sorted(set(faces)):
        triples, singles = divmod(faces.count(face), 3)
        total += triples * TRIPLE_POINTS[face] + singles * SINGLE_POINTS.get(face, 0)
        if face not in SINGLE_POINTS:
            idle += [face] * singles
    return total, tuple(idle)


@cache
def _selections(roll: Faces) -> tuple[Faces, ...]:
    subsets = {kept for size in range(len(roll)) for kept in combinations(roll, size + 1)}
    legal = (kept for kept in subsets if not idle_dice(kept))
    return tuple(sorted(legal, key=lambda kept: (-points(kept), len(kept), kept)))
