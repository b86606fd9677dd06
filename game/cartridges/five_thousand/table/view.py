"""All that is on the table at one instant, as plain data."""

from copy import copy
from dataclasses import dataclass, field

from game.cartridges.five_thousand.art.moments import Moment
from game.cartridges.five_thousand.art.notices import Notice, Voice
from game.cartridges.five_thousand.art.plates import Lacquered
from game.cartridges.five_thousand.art.portrait import Face
from game.cartridges.five_thousand.art.scoreboard import Scorepad
from game.cartridges.five_thousand.art.worths import Worth
from game.cartridges.five_thousand.table.dice import Lying, Spread
from game.core.move import Plan


@dataclass
class View:
    """Two views are equal if all that lies still looks the same, so a view is its own cache key."""

    pad: Scorepad
    spread: Spread = field(compare=False)
    lying: tuple[Lying, ...] = ()
    """The spread's dice while all of them are at rest."""
    headline: str = ""
    notice: Notice = Notice(Voice.QUIET, "")  # noqa: RUF009
    bob: Face | None = None
    in_roll: int = 0
    temporary: int = 0
    worths: tuple[Worth, ...] = ()
    plates: tuple[Lacquered, ...] = ()
    tip: str = field(default="", compare=False)
    """What the first game has to teach just now. It shows as the notice."""
    moment: Moment | None = field(default=None, compare=False)
    progress: float = field(default=0.0, compare=False)
    """Of the moment."""
    advice: Plan = field(default=(), compare=False)

    def snapshot(self) -> "View":
        """A copy that later changes leave alone."""
        view = copy(self)
        view.pad = copy(self.pad)
        return view
