"""Network play as a desk accessory. Until it is asked for, it opens and imports nothing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.accessories.accessory import Accessory
from game.gem.input import Input
from game.gem.widgets.button import Button
from game.link.network import Network
from game.shell.setup import Setup
from game.shell.table.scene import Table
from game.store.document import Document
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.network.dealer import NetworkDealer
    from game.accessories.network.player_list import PlayerList
    from game.link.session import Session


class Networking(Accessory):
    def __init__(
        self, connect: Callable[[], Network], store: Store, may_type_address: bool = True
    ) -> None:
        self._may_type_address = may_type_address
        self._connect = connect
        self._store = store
        self._network: Network | None = None
        self._list: PlayerList | None = None
        self._dealer: NetworkDealer | None = None

    def setup_buttons(self, setup: Setup) -> list[Button]:
        return [Button("Network Game", partial(self.join, setup.cartridge.name))]

    def join_network(self, game: str | None) -> None:
        self.join(game)

    def join(self, game: str | None) -> None:
        """Open the list of players over the scene on stage, or go back to an interrupted game."""
        from game.accessories.network.names import made_up_name
        from game.accessories.network.player_list import PlayerList
        from game.link.codec import tidy_name
        from game.link.finder import Finder
        from game.link.session import Session
        from game.link.ticket import read_ticket

        machine = self.machine
        self._network = network = self._network or self._connect()
        if ticket := read_ticket(network.kept_ticket() or "", machine.rulebooks):
            self._sit_down(Session(network, ticket))
            return
        network.forget_ticket()
        settings = Document(self._store, "network")
        name = tidy_name(settings.get("name", "")) or made_up_name(machine.chatter)
        settings.update(name=name)
        chosen = game if game and game in machine.cartridges else ""
        finder = Finder(network, machine.rulebooks, name, chosen)
        self._list = PlayerList(machine, network, finder, settings, self._may_type_address)
        machine.stage.push(self._list)

    def tick(self, frame: Input) -> Input:
        if self._network:
            # Twice, so that what is heard in this frame is also answered in it.
            self._network.pump()
            self._tick_list()
            if self._dealer:
                self._dealer.tick()
            self._network.pump()
        return frame

    def table_closed(self, table: Table[Any]) -> None:
        if self._dealer and table.match is self._dealer.session.duel.match:
            self._dealer.session.leave()
            self._dealer = None

    def _tick_list(self) -> None:
        if self._list not in self.machine.stage.scenes:
            self._list = None
        if self._list:
            self._list.tick()
            if session := self._list.finder.session:
                self._sit_down(session)

    def _sit_down(self, session: "Session") -> None:
        from game.accessories.network.dealer import NetworkDealer

        self._dealer = NetworkDealer(self.machine, session)
        self.machine.open_table(session.duel.match, self._dealer)
