"""Where faces come from."""

import random

from game.core.move import Faces, Move
from game.core.rules import Rules, S, requested_throw


class Dice:
    """One stream of faces: from a seed, or else from the system's random source."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)
        self._thrown = 0

    def throw(self, count: int) -> Faces:
        self._thrown += count
        return tuple(self._random.randint(1, 6) for _ in range(count))

    def skip_to(self, faces: int) -> None:
        """Pass over the first faces of the stream, which a resumed game has had already."""
        self.throw(max(faces - self._thrown, 0))

    def complete(self, rules: Rules[S], state: S, move: Move) -> Move:
        """Give a bare throw its faces. Any other move comes back as it is."""
        throw = requested_throw(rules, state, move)
        return Move(throw.verb, self.throw(throw.dice)) if throw else move
