"""Where a table's moves come from. Real dice, the network and a replay each have their own."""

from typing import Any

from game.core import seating
from game.core.dice import Dice
from game.core.move import Move
from game.gem.script import Script
from game.shell.table.scene import Table


class Mode:
    """The ordinary one: every seat is played at this screen, with the machine's dice.

    A table shows each step that appears in its match, whoever made it and whenever.
    """

    resumable = True
    """An unfinished game can be taken up again from its record alone."""
    coached = True
    takes_back = True
    """A coached game offers Game > Take back."""
    dice: Dice | None = None
    """Dice of its own, in place of the machine's."""

    def decides(self, seat: int | None) -> bool:
        """Whether this seat's moves are decided here. None is nobody's move, such as a roll-off.

        Once it is True for the seat to move, no move may appear in the match unasked.
        """
        return True

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """Get a move that was decided here into the match. A throw comes without its faces."""
        match, dice = table.match, self.dice or table.machine.dice
        match.play(dice.complete(match.rules, match.state, move))
        yield from ()

    def wait(self, table: Table[Any]) -> Script[None]:
        """The move is decided elsewhere. Let at least one tick pass."""
        yield

    def finish(self, table: Table[Any]) -> Script[None]:
        """The game is over, and all of it has been shown."""
        yield from table.offer_rematch()

    def rematch(self, table: Table[Any]) -> Script[object]:
        return (yield from table.machine.begin(seating.rematch(table.match)))
