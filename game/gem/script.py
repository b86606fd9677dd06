"""Scripts: whatever takes time, written as a generator that yields once a tick."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

TICKS_A_SECOND = 60

Script = Generator[None, None, T]

Action = Callable[[], object]
"""What a button or a menu item does. If it returns a script, the scene runs that."""


def wait(ticks: int) -> Script[None]:
    for _ in range(ticks):
        yield


def at_once(result: T) -> Script[T]:
    """A script that takes no time."""
    yield from ()
    return result


def carry_out(action: Action) -> Script[None]:
    outcome = action()
    if isinstance(outcome, Generator):
        yield from outcome
