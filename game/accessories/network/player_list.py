"""The dialog behind Network Game: who is waiting, and how others find us."""

from game.accessories.network import words
from game.accessories.network.dialogs import Sheet, Typing
from game.accessories.network.invitation import invitation_widgets
from game.accessories.network.requests import attend
from game.gem.geometry import Rect
from game.gem.scenes.alert import STOP, Alert
from game.gem.script import Script
from game.gem.text import fit
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label
from game.link.address import AddressError, lobby_url
from game.link.codec import LONGEST_NAME, tidy_name
from game.link.finder import Finder
from game.link.messages import Player
from game.link.network import Network
from game.shell.machine import Machine
from game.store.document import Document

LIST_BOX = Rect(9, 30, 171, 84)
LIST_COLUMNS, STATUS_COLUMNS = 21, 37
ADDRESS_PLACES, LONGEST_ADDRESS = 35, 120


class PlayerList(Sheet[None]):
    def __init__(
        self,
        machine: Machine,
        network: Network,
        finder: Finder,
        settings: Document,
        may_type_address: bool,
    ) -> None:
        super().__init__(None)
        self.finder = finder
        self._titles = {name: cartridge.title for name, cartridge in machine.cartridges.items()}
        self._network = network
        self._settings = settings
        self._players: list[Player] = []
        self._requests = attend(self, finder, self._titles)
        self._name = Label(8, 18, "")
        self._status = Label(8, 137, "")
        self._list = ListBox(LIST_BOX, [], self._ask_selected)
        self._list.label = "Players"
        self._ask = Button("Ask", self._ask_selected, Border.DEFAULT)
        buttons = [
            self._ask,
            Button("Name...", self._rename),
            *([Button("Address...", self._type_address)] if may_type_address else []),
            self.button("Cancel", None),
        ]
        game = self._titles.get(finder.me.game)
        self.add(
            Label(0, 5, f"Network Game: {game}" if game else "Network Game", self.box.w),
            self._name,
            self._list,
            *scroll_bar(self._list),
            *invitation_widgets(network.invitation()),
            self._status,
            *row(buttons, self.middle, 152, gap=12, equal=False),
        )
        self.form.focus = self._list
        self._refresh()

    def tick(self) -> None:
        """Unlike `update`, this goes on while another dialog lies on top."""
        self.finder.tick()
        self._refresh()
        next(self._requests)

    def closed(self) -> None:
        self.finder.close()

    def _refresh(self) -> None:
        players = self.finder.players
        if players != self._players:
            # The selection stays with its player, so that an arrival cannot redirect a click.
            line, ids = self._list.selected, [player.id for player in players]
            chosen = None if line is None else self._players[line].id
            self._players, self._list.lines = players, [self._line(each) for each in players]
            self._list.scroll(0)
            self._list.select(ids.index(chosen) if chosen in ids else 0)
        self._ask.enabled = bool(players)
        self._name.label = f"You: {self.finder.me.name}"
        self._status.label = fit(self._state_of_things(), STATUS_COLUMNS)

    def _line(self, player: Player) -> str:
        game = fit(self._titles.get(player.game, player.game), LIST_COLUMNS // 2)
        room = LIST_COLUMNS - len(game) - 1
        return f"{fit(player.name, room):<{room}} {game}"

    def _state_of_things(self) -> str:
        failing = self.finder.failing
        if failing and (failing.url == self.finder.typed_url or not self._players):
            return words.about_failure(failing)
        if self._players:
            return "Choose a player, and ask for a game."
        return self._network.trouble() or "Looking for other players..."

    def _ask_selected(self) -> None:
        if self._list.selected is not None:
            self.finder.ask(self._players[self._list.selected])

    def _rename(self) -> Script[None]:
        field = Field(0, 0, "Name: ", LONGEST_NAME, self.finder.me.name)
        question = "What shall the others call you?"
        typed = yield from self.ask(Typing(question, field, capitalises=True))
        if name := tidy_name(typed or ""):
            self.finder.rename(name)
            self._settings.update(name=name)

    def _type_address(self) -> Script[None]:
        last = self._settings.get("address", "")
        field = Field(0, 0, "", ADDRESS_PLACES, last, longest=LONGEST_ADDRESS)
        question = "The other's address (HOST:PORT):"
        while typed := (yield from self.ask(Typing(question, field, capitalises=False))):
            try:
                self.finder.join(lobby_url(typed))
            except AddressError as error:
                reason = str(error)
                yield from self.ask(Alert(STOP, f"{reason[0].upper()}{reason[1:]}."))
            else:
                self._settings.update(address=typed)
                return
