"""One press passes over the rest of the computer's turn."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.game import Thinking, _in_strides
from game.core.header import Assistance
from game.core.match import Step
from game.core.play import Play
from game.gem.geometry import MENU_BAR
from game.gem.input import Input, Key

_T = TypeVar("_T")
_SLICES_A_FRAME = 6


def is_wanted(frame: Input, play: Play[Any, Any]) -> bool:
    """Not by a press for the menus, nor while a peer or real dice have to be waited for."""
    on_bar = frame.pressed and MENU_BAR.contains(frame.x, frame.y)
    for_menus = on_bar or frame.control == "menu" or {Key.MENU, Key.BACK} & set(frame.keys)
    return (
        bool(play.level)
        and not (for_menus or frame.repeated)
        and play.mode.decides(play.state.to_move)
        and Assistance.REAL_DICE not in play.match.header.assisted
    )


def turn_so_far(play: Play[Any, Any], ends: Callable[[Step[Any]], bool]) -> list[Step[Any]]:
    """The steps of the turn whose last one has just been shown."""
    steps, first = play.match.steps, play.shown - 1
    while first and not ends(steps[first - 1]):
        first -= 1
    return steps[first : play.shown]


def hasten(thinking: Thinking[_T], hurry: Callable[[], bool]) -> Thinking[_T]:
    """The same thinking, with several slices to a frame while it is hurried."""
    return _in_strides(thinking, lambda: _SLICES_A_FRAME if hurry() else 1)
