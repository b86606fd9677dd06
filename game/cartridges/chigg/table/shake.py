"""Tells a deliberate shake of the mouse from ordinary pointing."""

STROKES = 5
"""Pointing overshoots and corrects, but never turns back this often at speed."""
STROKES_TO_GO_ON = 3
SHORTEST_STROKE = 12
LONGEST_STROKE_TICKS = 15
"""Two shakes a second, which a heavy trackball can still do."""
CALM_TICKS = 30
"""The rest that ends a shake, so that a long one throws only once."""


class MouseShake:
    def __init__(self) -> None:
        self._axes: tuple[_Axis, ...] = ()
        self._cooling = 0

    def feed(self, position: tuple[int, int] | None) -> bool:
        """Take this tick's pointer, and say whether it completes a shake.

        The position is None for a finger, or while a button is down: a hand that clicks is aiming.
        """
        if position is None:
            self._axes = ()
        elif not self._axes:
            self._axes = tuple(map(_Axis, position))
        else:
            for axis, place in zip(self._axes, position, strict=True):
                axis.follow(place)
        needed = STROKES_TO_GO_ON if self._cooling else STROKES
        shaking = any(axis.strokes >= needed for axis in self._axes)
        began = shaking and not self._cooling
        self._cooling = CALM_TICKS if shaking else max(self._cooling - 1, 0)
        return began


class _Axis:
    """Counts quick strokes to and fro along one axis."""

    def __init__(self, place: int) -> None:
        self.strokes = 0
        self._farthest = place
        self._heading = 1
        self._ticks = 0

    def follow(self, place: int) -> None:
        self._ticks += 1
        travel = place - self._farthest
        if travel * self._heading > 0:
            self._farthest = place
        elif abs(travel) >= SHORTEST_STROKE:
            self._farthest, self._heading, self._ticks = place, -self._heading, 0
            self.strokes += 1
        if self._ticks > LONGEST_STROKE_TICKS:
            self.strokes = 0
