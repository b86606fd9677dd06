"""Solve 5000 for three, each playing for their own chance. It is only there to check the forecast.

A position has two figures, since the third seat's follows from them. They travel through the turn's
solver as one complex number: NumPy orders those by their real part, which is the mover's chance.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cartridges.five_thousand.ai.chances import Rival, Standing
from game.cartridges.five_thousand.rules import Offer
from game.cartridges.five_thousand.rules.house import PRESETS, STEP
from tools.solve_five_thousand import Integers, last_turn, turn

HOUSE = PRESETS["quick"]
"""To 2000 with no opening, and the round played out."""
SEATS, SIZE = 3, HOUSE.target // STEP
_LEADS = 110
"""In steps. A longer lead in the last round is taken to be this one."""
_MOST_CELLS, _TOLERANCE = 300, 1e-4

Pairs = NDArray[Any]
"""The mover's chance, plus i times that of the seat after."""


class Three:
    """An `Outlook`."""

    def __init__(self) -> None:
        self._table = np.full((SEATS, SIZE, SIZE, SIZE), (1 + 1j) / 3)
        """By the mover's seat, and the scores from the mover's on."""
        self._chase = last_turn(HOUSE, STEP)[:, -1]
        self._two_chase = self._solve_two_chasers()
        sums = np.indices(self._table.shape)[1:].sum(axis=0)
        for total in range(sums.max(), -1, -1):
            self._settle(*np.nonzero(sums == total))

    def chance(self, own: Standing, rivals: tuple[Rival, ...], left: Offer | None = None) -> float:
        seat = SEATS - 1 - sum(rival.answers for rival in rivals)
        mine, second, third = (each.score // STEP for each in (own, *(r.standing for r in rivals)))
        if max(second, third) < SIZE:
            return float(self._after_turn(*map(np.array, (seat, mine, second, third))).real)
        if mine < max(second, third):
            return 0
        sharing = 1 + (mine == second) + (mine == third)
        if not rivals[0].answers:
            return 1 / sharing
        chase = last_turn(HOUSE, STEP, tie=1 / (sharing + 1))[:, -1]
        return float(1 - chase.take(mine - second, mode="clip")) / sharing

    def alone(self, own: Standing) -> float:
        raise ValueError("this game is for three")

    def _after_turn(
        self, seat: Integers, own: Integers, second: Integers, third: Integers
    ) -> Pairs:
        following = self._table[(seat + 1) % SEATS, second, third, np.minimum(own, SIZE - 1)]
        chasers = self._two_chase[*(np.clip(own - each, 0, _LEADS - 1) for each in (second, third))]
        caught = self._chase.take(own - second, mode="clip")
        last_round = np.select([seat == 0, seat == 1], [chasers, caught], 0)
        return _for_the_seat_before(np.where(own < SIZE, following, last_round))

    def _settle(self, seat: Integers, own: Integers, second: Integers, third: Integers) -> None:
        """A turn's value is linear in that of a bust, with the chance of a bust for its slope."""
        cells, busted = (seat, own, second, third), ((seat + 1) % SEATS, second, third, own)
        self._table[cells] = self._table[seat, *(np.minimum(s + 1, SIZE - 1) for s in cells[1:])]
        bust = _for_the_seat_before(self._table[busted])
        slope = self._turns(cells, bust.real + 1j, only_real=True).imag
        for _ in range(20):
            value, before = self._turns(cells, bust), bust
            for _ in range(40):
                self._table[cells] = value + slope * (bust - before)
                bust = _for_the_seat_before(self._table[busted])
            if np.abs(bust - before).max() < _TOLERANCE:
                return

    def _turns(self, cells: tuple[Integers, ...], bust: Pairs, only_real: bool = False) -> Pairs:
        def part(span: Integers) -> Pairs:
            seat, own, second, third = (each[span] for each in cells)

            def bank(gains: Integers) -> Pairs:
                worth = self._after_turn(seat, own + gains // STEP, second, third)[:, None]
                return worth.real + 0j if only_real else worth

            return _first_roll(bust[span], bank)

        return np.concatenate([part(span) for span in _spans(len(bust))])

    def _solve_two_chasers(self) -> Pairs:
        """The first seat has set the mark. By its leads over the second, to move, and the third."""
        tied = last_turn(HOUSE, STEP, tie=1 / 3)[:, -1]

        def part(span: Integers) -> Pairs:
            lead, other = np.divmod(span, _LEADS)
            gives_up, shares = 1j * self._chase[other], (1 - tied[other]) / 2 + 1j * tied[other]

            def bank(gains: Integers) -> Pairs:
                ahead = gains // STEP - lead
                caught = self._chase.take(other + ahead, mode="clip")
                leads = 1 - caught + 1j * caught
                return np.select([ahead > 0, ahead == 0], [leads, shares], gives_up)[:, None]

            return _first_roll(gives_up, bank)

        return np.concatenate([part(span) for span in _spans(_LEADS**2)]).reshape(_LEADS, _LEADS)


def _first_roll(bust: Pairs, bank: Any) -> Pairs:
    first: Pairs = turn(HOUSE, bust, bank, np.array(STEP), np.array(np.inf), 1, _LEADS * STEP)[
        0, -1
    ]
    return first


def _for_the_seat_before(pairs: Pairs) -> Pairs:
    turned: Pairs = 1 - pairs.real - pairs.imag + 1j * pairs.real
    return turned


def _spans(count: int) -> list[Integers]:
    return np.array_split(np.arange(count), count // _MOST_CELLS + 1)
