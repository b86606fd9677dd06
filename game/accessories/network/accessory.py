"""The door to other screens, and Network Game. Until it is used, it opens and imports nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.core.language import tr
from game.core.rules import Rules
from game.gem.geometry import Rect
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.dialog import Sheet
from game.gem.scenes.menu import Item, Menus
from game.gem.script import Script
from game.gem.widgets.button import Button, row
from game.gem.widgets.widget import Label, Paragraph
from game.link.network import SEATS_FOLDER, Network, prepare
from game.shell.desktop import Desktop
from game.shell.machine import Accessory
from game.shell.screen import Screen
from game.shell.setup import Setup
from game.store.storage import StorageError
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.network.mode import NetworkMode
    from game.accessories.network.player_list import PlayerList
    from game.link.session import Session


class Networking(Accessory):
    def __init__(
        self,
        connect: Callable[[], Network],
        store: Store,
        hold_party: Callable[[Rules[Any], str], Script[None]],
    ) -> None:
        """`hold_party` is given the rules, and a lobby's URL if one had to be named."""
        self._hold_party = hold_party
        self._connect = connect
        self._store = store
        self._started = self._in_use = False
        self._list: PlayerList | None = None
        self._sittings: list[NetworkMode] = []
        """The one at the table, and those that are still saying goodbye."""

    def setup_buttons(self, setup: Setup) -> list[Button]:
        return [Button(tr("Phones or network"), lambda: self._door(setup.rules), key="network")]

    def edit_menus(self, menus: Menus, screen: Screen) -> None:
        if isinstance(screen, Desktop) and not self.machine.public:
            menus["Game"].append(Item(tr("Phones or network..."), self._door, key="network"))

    def go_to(self, place: str, game: str | None) -> bool:
        if place == "network":
            self.join(game, self.machine.chosen_rules.get(game or ""))
        return place == "network"

    def join(self, game: str | None, rules: Rules[Any] | None = None, lobby: str = "") -> None:
        """Open the list of players over the scene on stage, or go back to an interrupted game."""
        from game.accessories.network.player_list import PlayerList, own_name
        from game.link.finder import Finder
        from game.link.messages import SEATS

        if self._take_seat_again():
            return
        machine = self.machine
        chosen = game if game and game in machine.cartridges else ""
        if chosen and (by_seats := machine.cartridges[chosen].game.rules_for):
            rules = by_seats(SEATS)
        name = own_name(machine, self._store)
        finder = Finder(self._network, machine.rulebooks, name, chosen, rules)
        finder.join(lobby)
        self._list = PlayerList(machine, self._network, finder, self._store)
        machine.stage.push(self._list)

    def tick(self, frame: Input) -> Input:
        if not self._started:
            self._started = True
            if not (self._in_use or self.machine.table) and self._has_a_ticket():
                self._take_seat_again()
        if self._in_use:
            # Twice, so that what is heard in this frame is also answered in it.
            self._network.pump()
            self._tick_list()
            for mode in self._sittings:
                mode.tick()
            self._sittings = [mode for mode in self._sittings if not mode.done]
            self._network.pump()
        return frame

    @cached_property
    def _network(self) -> Network:
        network, self._in_use = self._connect(), True
        if not self.machine.public and hasattr(network, "keep_tickets_in"):
            network.keep_tickets_in(self._store)
        return network

    def _door(self, rules: Rules[Any] | None = None) -> Script[None]:
        """Without rules it is the desktop's, which leads past no question about a saved game."""
        machine, scene = self.machine, self.machine.stage.top
        if not (way := (yield from scene.ask(_door_dialog()))):
            return
        game = rules.name if rules else next(iter(machine.cartridges))
        if way == "duel" and not rules:  # a party chooses its game later
            games = {name: each.title for name, each in machine.cartridges.items()}
            buttons = games | {"cancel": tr("Cancel")}
            game = yield from scene.ask(Alert(QUESTION, tr("Which game?"), buttons))
            if game not in games:
                return
        rules = rules or machine.chosen_rules.get(game) or machine.rulebooks[game]
        if not self._in_use:
            yield from machine.stage.with_bee(prepare(self._connect, _load))
        from game.accessories.network.player_list import find_lobby

        if (lobby := (yield from find_lobby(scene, self._network, self._store))) is None:
            return
        if way == "party":
            yield from self._hold_party(rules, lobby)
        else:
            self.join(game, rules, lobby)

    def _has_a_ticket(self) -> bool:
        with suppress(StorageError):
            return any(self._store.storage.names(SEATS_FOLDER))
        return False

    def _take_seat_again(self) -> bool:
        from game.link.session import Session, read_ticket

        ticket = read_ticket(self._network.kept_ticket() or "", self.machine.rulebooks)
        if ticket:
            self._sit_down(Session(self._network, ticket))
        else:
            self._network.forget_ticket()
        return bool(ticket)

    def _tick_list(self) -> None:
        if self._list not in self.machine.stage.scenes:
            self._list = None
        if self._list:
            self._list.tick()
            finder = self._list.finder
            if finder.session:
                self._sit_down(finder.session)
            if finder.session and finder.lost_house_rules:
                text = tr(
                    "{name}'s program or the lobby is too old for house rules. This game has none.",
                    name=finder.session.peer_name,
                )
                self.machine.stage.push(Alert(NOTE, text, unbidden=True))

    def _sit_down(self, session: "Session") -> None:
        from game.accessories.network.mode import NetworkMode

        mode = NetworkMode(self.machine, session, self._network, self._store)
        self._sittings.append(mode)
        self.machine.open_table(session.duel.match, mode)


def _door_dialog() -> Sheet[str]:
    sheet = Sheet("")
    party = sheet.button(tr("Party"), "party", default=True, key="party")
    duel = sheet.button(tr("Network Game"), "duel", key="duel")
    about_party = tr("A party has one table on this screen, and each phone is a seat.")
    about_duel = tr("Network Game is for two, each at their own screen.")
    sheet.add(
        Label(0, 8, tr("How do the others play?"), sheet.box.w),
        party.at(12, 36, 112, 32),
        Paragraph(Rect(136, 36, 168, 40), about_party),
        duel.at(12, 90, 112, 32),
        Paragraph(Rect(136, 90, 168, 40), about_duel),
        *row([sheet.button(tr("Cancel"), "", key="cancel")], sheet.middle, 148),
    )
    return sheet


def _load() -> None:
    from game.accessories.network import mode, player_list  # noqa: F401
