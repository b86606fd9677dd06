"""A party as a desk accessory. Until one is asked for, it opens and imports nothing."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.language import tr
from game.core.loader import LoadError, dump, load
from game.core.match import Match
from game.core.play import Mode
from game.core.rules import Rules, VariantError, with_variant
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, STOP, Alert
from game.gem.scenes.menu import Item, Menus
from game.gem.script import TICKS_A_SECOND, Script
from game.link.network import Network, NoVenueError, prepare
from game.shell.desktop import Desktop
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.table.scene import Table
from game.store.documents import Document
from game.store.saved_game import reopen
from game.store.storage import StorageError
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.party.guests import Kept
    from game.accessories.party.lounge import Lounge
    from game.accessories.party.party import Party
    from game.accessories.party.phones import Phones

_UNASKED_LIFE, _LIFE = 3600, 12 * 3600
"""In seconds: how long a party that was cut off comes back by itself, and when it is asked for."""


@dataclass(frozen=True)
class PartyFile(Document):
    FILE = "party.json"
    LOCAL = True
    party: dict[str, Any] = field(default_factory=dict)
    """A `Kept`, which is imported only if there is one."""


class Partying(Accessory):
    def __init__(
        self,
        connect: Callable[[], Network],
        store: Store,
        on_activity: Callable[[], None] = lambda: None,
        has_room: Callable[[Match[Any], int], bool] = lambda match, more: True,
    ) -> None:
        """On a public machine a party ends with its table, and cannot choose its rules.

        A phone's press is activity. `has_room` can keep latecomers waiting for the next game.
        """
        self._has_room = has_room
        self._connect = connect
        self._store = store
        self._on_activity = on_activity
        self._written: Kept | None = None
        self._network: Network | None = None
        self._started = self._owns_file = False
        self._lounge: Lounge | None = None
        self._phones: Phones
        self.party: Party | None = None

    def go_to(self, place: str, game: str | None) -> bool:
        """Take up the party that was cut off, unless it played another game; or open a new one."""
        if place == "party" and not self.party:
            kept = self._kept(_LIFE)
            if kept and game in (None, kept.game):
                self._resume(kept)
            else:
                self._gather(self._usual_rules(game or next(iter(self.machine.cartridges))), kept)
        return place == "party"

    def gather(self, rules: Rules[Any], lobby: str) -> Script[None]:
        """Open a party from a dialog, without dropping a frame."""
        if not self._network:
            yield from prepare(self._connect, _load)
        self._gather(rules, self._kept(_UNASKED_LIFE), lobby)

    def close(self) -> None:
        """End the party, if there is one."""
        if self.party:
            self.party.room.close()
            if self._owns_file:
                self._store.update(PartyFile, party={})
            self._drop(self.party)

    def tick(self, frame: Input) -> Input:
        machine = self.machine
        if not self._started:
            self._started = True
            at_rest = isinstance(machine.stage.top, Desktop) and not self.machine.public
            if at_rest and (kept := self._kept(_UNASKED_LIFE)):
                self._resume(kept)
        if self._network:
            # Twice, so that what is heard in this frame is also answered in it.
            self._network.pump()
            if self.party:
                frame = self._tick_party(self.party, frame)
            self._network.pump()
        return frame

    def draw(self) -> None:
        if self.party:
            self.party.bubbles.draw()

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if self.party and screen is self.party.table:
            show = partial(self._show_lounge, self.party)
            menus["Game"].insert(0, Item(tr("Party..."), show, key="party"))

    def mode_for(self, match: Match[Any]) -> Mode[Table[Any]] | None:
        """A saved game is a party's if it has the seats of that party's latest game."""
        if self.party and match is self.party.starting:
            return self.party
        kept = self.party.kept if self.party else self._kept(_LIFE) if match.steps else None
        if not (kept and kept.plays(match)):
            if not self.party:
                self._release_file()
            return None
        with suppress(NoVenueError):
            return self.party or self._open(match.rules, kept)
        return None

    def _tick_party(self, party: "Party", frame: Input) -> Input:
        machine = self.machine
        on_stage = party.table or self._lounge in machine.stage.scenes
        if party.room.channel.refusal == "replaced":
            self._drop(party)
            machine.go_home()
            machine.stage.push(Alert(NOTE, tr("The party has moved to another window.")))
        elif not on_stage and (machine.public or machine.table):
            self.close()
        else:
            if not on_stage:  # its game was left, and the guests are still there
                self._show_lounge(party)
            frame = self._phones.tick(frame)
            if self._lounge in machine.stage.scenes[:-1]:
                self._lounge.refresh()
            if machine.stage.ticks % (TICKS_A_SECOND // 4) == 0:
                self._keep()
        return frame

    def _show_lounge(self, party: "Party") -> None:
        from game.accessories.party.lounge import Lounge

        self._lounge = Lounge(party, self.close)
        self.machine.stage.push(self._lounge)

    def _usual_rules(self, game: str) -> Rules[Any]:
        return self.machine.chosen_rules.get(game) or self.machine.rulebooks[game]

    def _resume(self, kept: "Kept") -> None:
        match = reopen(self._store, self.machine.rulebooks, kept.file)
        on_table = match and kept.plays(match)
        rules = self._usual_rules(kept.game)
        with suppress(VariantError):
            rules = with_variant(rules, kept.rules) if kept.rules else rules
        if self._gather(rules, kept) and match and on_table:
            self.machine.open_table(match)

    def _gather(self, rules: Rules[Any], kept: "Kept | None", lobby: str = "") -> bool:
        try:
            self._show_lounge(self._open(rules, kept, lobby))
        except NoVenueError as error:
            self.machine.stage.push(Alert(STOP, str(error)))
        return bool(self.party)

    def _open(self, rules: Rules[Any], kept: "Kept | None", lobby: str = "") -> "Party":
        from game.accessories.party.guests import GuestList
        from game.accessories.party.party import Party
        from game.accessories.party.phones import Phones
        from game.link.room import Room

        network = self._network = self._network or self._connect()
        if kept:
            room = Room(network, lobby or kept.lobby, kept.code, kept.token, kept.port)
            guests, earlier = kept.guest_list(), self.machine.rulebooks[kept.game]
        else:
            room, guests, earlier = Room(network, lobby), GuestList(), rules
        self.party = Party(self.machine, room, guests, earlier, self._has_room, self._keep)
        self.party.choose(rules)
        self._phones = Phones(self.party, self._on_activity)
        self._claim_file()
        return self.party

    def _drop(self, party: "Party") -> None:
        """A game on the table goes on as an ordinary one."""
        if self._lounge:
            self.machine.stage.remove(self._lounge)
        if party.table:
            party.table.play.mode = Mode()
        self.party = self._lounge = self._written = None
        self._release_file()

    def _kept(self, life: int) -> "Kept | None":
        """The party that was cut off. One that another copy of the program holds was not."""
        if not (fields := self._store.read(PartyFile).party):
            return None
        from game.accessories.party.guests import Kept

        with suppress(LoadError):
            kept = load(Kept, fields)
            fresh = time.time() - kept.time < life
            if fresh and kept.game in self.machine.cartridges and self._claim_file():
                return kept
        return None

    def _keep(self) -> None:
        if self.party and self._owns_file and (kept := self.party.kept) != self._written:
            self._written = kept
            self._store.update(PartyFile, party=dump(kept))

    def _claim_file(self) -> bool:
        with suppress(StorageError):
            self._owns_file = self._owns_file or self._store.storage.claim(PartyFile.FILE)
        return self._owns_file

    def _release_file(self) -> None:
        if self._owns_file:
            self._owns_file = False
            self._store.storage.release(PartyFile.FILE)


def _load() -> None:
    from game.accessories.party import phones  # noqa: F401
