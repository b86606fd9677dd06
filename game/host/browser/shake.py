"""Tell a deliberate shake of the phone from walking, running, turning it and putting it down."""

import math

Vector = tuple[float, ...]

GRAVITY = 9.81
JOLT = 12.0
"""In m/s². A carried phone falls no faster than by gravity, so only a hand can jolt it this hard
in both directions."""
JOLTS_TO_THROW = 4
SHORTEST_SWING = 0.04
"""In seconds, like the rest. Anything quicker is the case ringing after a knock."""
LONGEST_SWING = 0.3
REST = 0.6
"""The calm that ends one shake, so that the next may throw."""
GRAVITY_LAG = 0.4


class PhoneShake:
    """Fires once for each bout of hard swings to and fro."""

    def __init__(self) -> None:
        self._time = -math.inf
        self._gravity: Vector = (0.0, 0.0, 0.0)
        self._swing: Vector = (0.0, 0.0, 0.0)
        self._swing_time = self._jolt_time = -math.inf
        self._swings = 0
        self._thrown = False

    def feel(self, time: float, force: Vector) -> bool:
        """Take one reading of the sensor, with or without gravity. True means: throw now."""
        push = self._without_gravity(time, force)
        if math.hypot(*push) < JOLT:
            return False
        if time - self._jolt_time > REST:
            self._thrown = False
        self._jolt_time = time
        self._count_swing(time, push)
        if self._thrown or self._swings < JOLTS_TO_THROW:
            return False
        self._thrown = True
        return True

    def _without_gravity(self, time: float, force: Vector) -> Vector:
        """Gravity is the part of the force that changes slowly, up to its known strength."""
        elapsed, self._time = max(time - self._time, 0.0), time
        lag = math.exp(-elapsed / GRAVITY_LAG)
        slow = [now + (old - now) * lag for now, old in zip(force, self._gravity, strict=True)]
        excess = max(math.hypot(*slow) / GRAVITY, 1.0)
        self._gravity = tuple(part / excess for part in slow)
        return tuple(now - down for now, down in zip(force, self._gravity, strict=True))

    def _count_swing(self, time: float, push: Vector) -> None:
        since = time - self._swing_time
        reversed_ = sum(now * last for now, last in zip(push, self._swing, strict=True)) < 0
        if since > LONGEST_SWING:
            self._swings = 1
        elif reversed_ and since >= SHORTEST_SWING:
            self._swings += 1
        else:
            return
        self._swing, self._swing_time = push, time
