"""The dialog behind Network Game: who is waiting, and how others find us."""

from collections.abc import Iterator

from game.accessories.network import words
from game.accessories.network.invitation import invitation_widgets
from game.accessories.network.requests import attend
from game.core.header import distinct_name
from game.gem.geometry import Rect
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.live import Sheet
from game.gem.scenes.prompt import Typing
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
        self._list.label, self._list.key = words.PLAYERS, "players"
        self._ask = Button(words.ASK, self._ask_selected, Border.DEFAULT, key="ask")
        address = Button(words.ADDRESS, self._type_address, key="address")
        self._invitation = invitation_widgets(network.invitation())
        buttons = [
            self._ask,
            Button(words.NAME, self._rename, key="name"),
            *([address] if may_type_address else []),
            self.button(words.CANCEL, None, key="cancel"),
        ]
        game = self._titles.get(finder.me.game)
        heading = words.HEADING.format(game=game) if game else words.BARE_HEADING
        self.add(
            Label(0, 5, heading, self.box.w),
            self._name,
            self._list,
            *scroll_bar(self._list),
            *self._invitation,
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
            self._players, self._list.lines = players, list(self._lines(players))
            self._list.scroll(0)
            self._list.select(ids.index(chosen) if chosen in ids else 0)
        self._ask.enabled = bool(players)
        self._name.label = words.YOU.format(name=self.finder.me.name)
        if not self._network.invitation():
            reached = any(not each.channel.failed for each in self.finder.visits.values())
            self._invitation[0].label = words.SAME_PAGE if reached else words.NO_LOBBY_HERE
        self._status.label = fit(self._state_of_things(), STATUS_COLUMNS)

    def _lines(self, players: list[Player]) -> Iterator[str]:
        names: list[str] = []
        for player in players:
            game = fit(self._titles.get(player.game, player.game), LIST_COLUMNS // 2)
            room = LIST_COLUMNS - len(game) - 1
            names.append(distinct_name(fit(player.name, room), names, room))
            yield f"{names[-1]:<{room}} {game}"

    def _state_of_things(self) -> str:
        failing = self.finder.failing
        if failing and (failing.url == self.finder.typed_url or not self._players):
            return words.about_failure(failing)
        if self._players:
            return words.CHOOSE
        return self._network.trouble() or words.about_games(self.finder.games)

    def _ask_selected(self) -> None:
        if self._list.selected is not None:
            self.finder.ask(self._players[self._list.selected])

    def _rename(self) -> Script[None]:
        field = Field(0, 0, words.NAME_FIELD, LONGEST_NAME, self.finder.me.name, key="name")
        typed = yield from self.ask(Typing(words.NAME_QUESTION, field, capitalises=True))
        if name := tidy_name(typed or ""):
            self.finder.rename(name)
            self._settings.update(name=name)

    def _type_address(self) -> Script[None]:
        last = self._settings.get("address", "")
        field = Field(0, 0, "", ADDRESS_PLACES, last, longest=LONGEST_ADDRESS, key="address")
        while typed := (yield from self.ask(Typing(words.ADDRESS_QUESTION, field, False))):
            try:
                self.finder.join(lobby_url(typed))
            except AddressError as error:
                reason = str(error)
                yield from self.ask(
                    Alert(STOP, f"{reason[0].upper()}{reason[1:]}.", words.ACKNOWLEDGE)
                )
            else:
                self._settings.update(address=typed)
                return
