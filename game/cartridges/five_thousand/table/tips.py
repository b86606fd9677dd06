"""What the first game teaches: each thing once, at the decision where it matters."""

from collections.abc import Iterator

from game.cartridges.five_thousand import words
from game.cartridges.five_thousand.table.decision import Decision
from game.gem.input import Device


class Tips:
    def __init__(self) -> None:
        self._taught: set[str] = set()
        self._shown: set[str] = set()

    def about(self, decision: Decision, device: Device) -> str:
        """A tip stays for as long as its decision lasts."""
        key = next((key for key in _fitting(decision) if key not in self._taught), None)
        if not key:
            return ""
        self._shown.add(key)
        return words.TIPS[key].format(
            use=words.USE[device.name],
            least=decision.state.least_bank,
            points=decision.turn_points,
            dice=decision.state.house.dice,
        )

    def move_on(self) -> None:
        self._taught |= self._shown


def _fitting(decision: Decision) -> Iterator[str]:
    """The most pressing first."""
    state = decision.state
    if state.roll and not decision.chosen:
        yield "choose"
        if len(decision.combinations[0].faces) > 1:
            yield "set"
        if len(decision.all_that_score) > 1:
            yield "all"
        yield "card"
    elif not (decision.why_not_roll() or decision.shortfall):
        if decision.dice_to_roll == state.house.dice:
            yield "hot"
        if not decision.why_not_bank():
            yield "risk"
        elif decision.turn_points < state.least_bank:
            yield "open" if decision.has_to_open else "least"
