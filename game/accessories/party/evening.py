"""A party from its opening to its end: it ticks the parts."""

from collections.abc import Callable

from game.accessories.party.keeping import Kept
from game.accessories.party.lounge import Lounge
from game.accessories.party.mode import PartyMode
from game.accessories.party.party import Party
from game.accessories.party.phones import Phones
from game.accessories.party.steward import Steward
from game.core.play import Mode
from game.core.rules import variant_lines
from game.gem.input import Input
from game.gem.text import SMALL

_SIGN_X = 234
"""Between the menus and the mark of a game that does not rank."""


class Evening:
    def __init__(
        self,
        party: Party,
        on_activity: Callable[[], None],
        keep: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        self.party = party
        self.mode = PartyMode(party, keep)
        self._end = end
        self._phones = Phones(party, on_activity)
        self._steward = Steward(party)
        self._lounge: Lounge | None = None

    @property
    def on_stage(self) -> bool:
        return bool(self.party.table) or self._lounge in self.party.machine.stage.scenes

    @property
    def kept(self) -> Kept:
        party = self.party
        file = party.table.play.bookmark.partition("#")[0] if party.table else ""
        return Kept(
            party.room.key, party.guests, party.rules.name, file, variant_lines(party.rules)
        )

    def show_lounge(self) -> None:
        self._lounge = Lounge(self.party, self._end)
        self.party.machine.stage.push(self._lounge)

    def tick(self, frame: Input) -> Input:
        frame = self._phones.tick(self._steward.tick(frame))
        if self._lounge in self.party.machine.stage.scenes[:-1]:
            self._lounge.refresh()
        return frame

    def draw(self) -> None:
        party = self.party
        shown = (scene for scene in reversed(party.machine.stage.scenes) if scene.colours())
        if next(shown, None) is party.table:
            SMALL.draw(_SIGN_X, 3, party.room.key.code)
        party.bubbles.draw()

    def leave_stage(self) -> None:
        """A game on the table goes on as an ordinary one."""
        if self._lounge:
            self.party.machine.stage.remove(self._lounge)
        if table := self.party.table:
            table.play.mode = Mode()
