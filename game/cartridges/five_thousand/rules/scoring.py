"""What dice are worth in 5000. Without `house`, each function follows the rules of 1988."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from game.cartridges.five_thousand.rules.house import ORIGINAL, HouseRules
from game.core.language import mark, tr
from game.core.move import FACES, Faces

_SINGLE_POINTS = {1: 100, 5: 50}
_MORE_ALIKE = {4: "four", 5: "five", 6: "six"}
_FLAT_POINTS = {4: 1000, 5: 2000, 6: 3000}
_SAMPLES = {
    "low-straight": (1, 2, 3, 4, 5),
    "high-straight": (2, 3, 4, 5, 6),
    "long-straight": tuple(FACES),
    "three-pairs": (2, 2, 3, 3, 4, 4),
    "full-house": (2, 2, 2, 3, 3),
    "two-triples": (2, 2, 2, 3, 3, 3),
    "nothing": (2, 2, 3, 3, 4, 6),
}
_LABELS = {
    "single": mark("Each {face}"),
    "triple": mark("Three {face}s"),
    "four": mark("Four alike"),
    "five": mark("Five alike"),
    "six": mark("Six alike"),
    "low-straight": "1 2 3 4 5",
    "high-straight": "2 3 4 5 6",
    "long-straight": "1 2 3 4 5 6",
    "three-pairs": mark("Three pairs"),
    "full-house": mark("Full house"),
    "two-triples": mark("Two triples"),
    "nothing": mark("Nothing in six"),
}
_REMEMBERED = 8192
"""Six dice or fewer fall in 924 ways, so this holds several rules at once."""


class Combination(NamedTuple):
    kind: str
    """A key of `_LABELS`."""
    faces: Faces
    points: int


class PointsRow(NamedTuple):
    kind: str
    label: str
    sample: Faces
    worth: str
    """The points, or a factor on the triple such as "x2"."""


def points(faces: Faces, house: HouseRules = ORIGINAL) -> int:
    """What a selection is worth. Of any other dice, those that score nothing add nothing."""
    return _total(reading(faces, house))


def worth(faces: Faces, house: HouseRules) -> int:
    """What exactly these dice are worth: 0 unless they are a legal selection."""
    return _total(_split(tuple(sorted(faces)), house))


def idle_dice(faces: Faces, house: HouseRules = ORIGINAL) -> Faces:
    """The dice that score nothing in the best reading. A legal selection has none."""
    used = tuple(face for part in reading(faces, house) for face in part.faces)
    return _without(tuple(sorted(faces)), used)


def reading(faces: Faces, house: HouseRules = ORIGINAL) -> tuple[Combination, ...]:
    """The best split of a selection into combinations, or else of its most valuable part."""
    return _split(tuple(sorted(faces)), house) or _split(all_that_score(faces, house), house)


def selections(roll: Faces, house: HouseRules = ORIGINAL) -> tuple[Faces, ...]:
    """Every legal selection from a roll, the most valuable first. A bust has none."""
    return _selections(tuple(sorted(roll)), house)


def all_that_score(roll: Faces, house: HouseRules = ORIGINAL) -> Faces:
    """The most valuable selection. Under the rules of 1988 every other is a part of it."""
    return next(iter(selections(roll, house)), ())


def wins_at_once(roll: Faces, house: HouseRules) -> bool:
    return house.all_alike == "wins" and roll == roll[:1] * house.dice


def completions(chosen: Faces, roll: Faces, house: HouseRules) -> list[Faces]:
    """The legal selections that hold the chosen dice, the most valuable first."""
    return [kept for kept in selections(roll, house) if not Counter(chosen) - Counter(kept)]


def points_table(house: HouseRules) -> list[PointsRow]:
    """Every combination that exists under these rules."""
    samples: list[Faces] = [(face,) for face in _SINGLE_POINTS]
    samples += [(face,) * 3 for face in FACES]
    samples += [(2,) * count for count in _MORE_ALIKE if count <= house.dice]
    rows = []
    for part in (part for faces in samples for part in _alike(faces, house)):
        is_factor = part.kind in _MORE_ALIKE.values() and house.more_alike != "flat"
        factor = f"x{part.points // points(part.faces[:3], house)}"
        gain = factor if is_factor else str(part.points)
        label = tr(_LABELS[part.kind], face=part.faces[0])
        rows.append(PointsRow(part.kind, label, part.faces, gain))
    return rows + [
        PointsRow(kind, tr(_LABELS[kind]), faces, str(house[kind]))
        for kind, faces in _SAMPLES.items()
        if house[kind]
    ]


@lru_cache(_REMEMBERED)
def _selections(roll: Faces, house: HouseRules) -> tuple[Faces, ...]:
    worths = {kept: worth(kept, house) for kept in _parts(roll)}
    legal = (kept for kept in worths if worths[kept])
    return tuple(sorted(legal, key=lambda kept: (-worths[kept], len(kept), kept)))


@lru_cache(_REMEMBERED)
def _split(faces: Faces, house: HouseRules) -> tuple[Combination, ...]:
    """The best split of sorted dice with none left over; empty if there is none."""
    splits = []
    for first in _beginnings(faces, house):
        others = _without(faces, first.faces)
        if (rest := _split(others, house)) or not others:
            splits.append((first, *rest))
    if not splits and house.nothing and len(faces) == 6 and _all_idle(faces):
        return (Combination("nothing", faces, house.nothing),)
    return max(splits, key=_total, default=())


def _beginnings(faces: Faces, house: HouseRules) -> Iterator[Combination]:
    """The combinations from which a split can begin: any with the lowest die, or of five dice."""
    for kind in ("low-straight", "high-straight", "long-straight"):
        if house[kind] and set(faces).issuperset(_SAMPLES[kind]):
            yield Combination(kind, _SAMPLES[kind], int(house[kind]))
    shape = sorted(map(faces.count, set(faces)))
    is_three_pairs = shape == [2, 2, 2] or (shape == [2, 4] and house.four_and_pair == "yes")
    if house.three_pairs and is_three_pairs:
        yield Combination("three-pairs", faces, house.three_pairs)
    if house.two_triples and shape == [3, 3]:
        yield Combination("two-triples", faces, house.two_triples)
    for three, two in permutations(set(faces), 2) if house.full_house else ():
        if faces.count(three) >= 3 and faces.count(two) >= 2:
            yield Combination("full-house", (three,) * 3 + (two,) * 2, house.full_house)
    for count in range(faces.count(faces[0]) if faces else 0, 0, -1):
        yield from _alike(faces[:count], house)


def _alike(faces: Faces, house: HouseRules) -> Iterator[Combination]:
    face, count = faces[0], len(faces)
    triple = house.three_ones if face == 1 else 100 * face
    if count == 1 and face in _SINGLE_POINTS:
        yield Combination("single", faces, _SINGLE_POINTS[face])
    elif count == 3:
        yield Combination("triple", faces, triple)
    elif count in _MORE_ALIKE and house.more_alike != "none":
        times = 2 ** (count - 3) if house.more_alike == "double" else count - 2
        gain = _FLAT_POINTS[count] if house.more_alike == "flat" else triple * times
        yield Combination(_MORE_ALIKE[count], faces, gain)


def _all_idle(faces: Faces) -> bool:
    """Neither a single nor a triple is among them, and so no straight either."""
    return all(face not in _SINGLE_POINTS and faces.count(face) < 3 for face in faces)


def _parts(faces: Faces) -> set[Faces]:
    return {kept for size in range(len(faces)) for kept in combinations(faces, size + 1)}


def _without(faces: Faces, taken: Faces) -> Faces:
    left = list(faces)
    for face in taken:
        left.remove(face)
    return tuple(left)


def _total(split: tuple[Combination, ...]) -> int:
    return sum(part.points for part in split)
