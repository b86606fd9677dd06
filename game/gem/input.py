"""One frame of input, from whichever device, and the rhythm in which presses come."""

from enum import Enum, auto
from typing import NamedTuple

from game.gem.script import TICKS_A_SECOND


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYS = auto()
    STICK = auto()

    @property
    def points(self) -> bool:
        """A device either points at widgets, or moves the focus between them."""
        return self is Device.MOUSE or self is Device.TOUCH


class Key(Enum):
    """What a key or a button means. The host decides which one it is."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRE = auto()
    """Space, or a stick's first button: use the widget that has the focus."""
    BACK = auto()
    """A stick's second button: leave a dialog, or else open the menus."""
    RETURN = auto()
    ESCAPE = auto()
    ERASE = auto()
    MENU = auto()
    COIN = auto()
    OTHER = auto()


class Input(NamedTuple):
    device: Device = Device.MOUSE
    """The one that was used last."""
    x: int = 0
    y: int = 0
    moved: bool = False
    pressed: bool = False
    released: bool = False
    """A quick tap is pressed and released in the same frame."""
    held: bool = False
    right_click: bool = False
    wheel: int = 0
    keys: tuple[Key, ...] = ()
    text: str = ""
    shaken: bool = False
    commands: str | None = None
    """The letters and digits that went down, once a press. None leaves that to `text`."""
    repeated: bool = False
    """Its keys and its text only come from a key that is being held."""
    lingered: bool = False
    """By the host's clock, the finger that is lifted now had been resting."""
    control: str = ""
    """The key of a control that was used on a panel."""
    entry: str = ""
    """If that control is a field, all of its text."""

    @property
    def shortcuts(self) -> str:
        return self.text.lower() if self.commands is None else self.commands

    @property
    def struck(self) -> bool:
        """Any click or any key."""
        return self.pressed or self.right_click or bool(self.keys or self.text or self.control)

    def idle(self) -> "Input":
        """The same frame, with nothing happening in it."""
        return Input(self.device, self.x, self.y, held=self.held)


PAUSE = TICKS_A_SECOND + 5
"""Whoever taps to hurry things along does so at least once a second."""
_GLANCE = TICKS_A_SECOND // 3
"""Nobody answers a question sooner than this after it appears."""
_BEAT = TICKS_A_SECOND // 2
"""The same press, again within this time, is part of one run."""
_SAME_PLACE = 12


class Rhythm:
    def __init__(self) -> None:
        self._now = 0
        self._last = Input()
        self._last_at = self._run_began = -PAUSE

    def hear(self, frame: Input, tick: int) -> None:
        self._now = tick
        if frame.struck and not frame.repeated:
            if not self.continues_run(frame):
                self._run_began = tick
            self._last, self._last_at = frame, tick

    def continues_run(self, frame: Input) -> bool:
        last = self._last
        near = max(abs(frame.x - last.x), abs(frame.y - last.y)) <= _SAME_PLACE
        return self._running and _press(frame) == _press(last) and (near or not frame.pressed)

    def paused_since(self, tick: int) -> bool:
        """Whether a press can now be meant for what appeared at that tick."""
        return self._now - tick >= _GLANCE and self._now - self._last_at >= PAUSE

    def drumming_since_before(self, tick: int) -> bool:
        """The latest press only repeats one that came before that tick."""
        return self._running and self._run_began <= tick

    @property
    def _running(self) -> bool:
        return self._now - self._last_at < _BEAT


def _press(frame: Input) -> object:
    return frame.pressed, frame.keys, frame.shortcuts, frame.control
