"""The dialog behind Network Game: who is waiting, how others find us, and requests for a game."""

import random
import re
from collections.abc import Iterator

from game.accessories.network import Remembered
from game.core.header import distinct_name
from game.core.language import mark, tr, tr_count
from game.gem.geometry import Rect
from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert, LiveAlert
from game.gem.scenes.dialog import Sheet
from game.gem.scenes.prompt import Typing
from game.gem.scenes.scene import Scene
from game.gem.scenes.window import TextWindow
from game.gem.script import Script
from game.gem.sound import effects
from game.gem.text import fit
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.field import Field
from game.gem.widgets.qr_code import qr_picture
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label, Paragraph, Widget
from game.link.address import AddressError, lobby_url
from game.link.channel import SECOND, Channel
from game.link.fairness import fresh_key
from game.link.finder import Finder, Notice, Request
from game.link.messages import LONGEST_NAME, Outcome, Player, Refusal, Resume, tidy_name
from game.link.network import Invitation, Network
from game.shell.machine import Machine
from game.store.store import Store

LIST_BOX = Rect(9, 30, 171, 84)
LIST_COLUMNS = 21
ADDRESS_PLACES, LONGEST_ADDRESS = 35, 120
CODE_BOX = Rect(208, 28, 87, 87)
"""The dialog keeps 12 pixels around it white: the four modules that a scanner needs."""

_UNNOTICED = SECOND // 2
_UNNAMED = re.compile(r"\S+ \d+")
"""Such as Player 1."""

# Every pair fits the ten places that a table has for a name.
_QUALITIES = ("Bold", "Calm", "Deft", "Glad", "Keen", "Lucky", "Merry", "Sly", "Swift", "Wise")
_ANIMALS = ("Bear", "Bee", "Crow", "Elk", "Fox", "Hare", "Lynx", "Mole", "Owl", "Seal", "Wren")

_OUTCOMES = {
    Outcome.DECLINED: mark("{name} declined."),
    Outcome.CANCELLED: mark("{name} took the request back."),
    Outcome.BUSY: mark("{name} is busy with another player."),
    Outcome.TIMED_OUT: mark("The request timed out: {name} did not answer."),
    Outcome.GONE: mark("{name} can no longer be reached."),
    Outcome.UNKNOWN_GAME: mark("You and {name} do not both have that game, or those rules."),
    Outcome.FULL: mark("The lobby has no free table for you and {name}."),
}


class PlayerList(Sheet[None]):
    def __init__(self, machine: Machine, network: Network, finder: Finder, store: Store) -> None:
        super().__init__(None)
        self.finder = finder
        self._titles = {name: cartridge.title for name, cartridge in machine.cartridges.items()}
        self._network = network
        self._store = store
        self._players: list[Player] = []
        self._requests = _attend(self, finder, machine)
        self._name = Label(8, 18, "")
        self._status = Paragraph(Rect(8, 133, 296, 15), "")
        self._list = ListBox(LIST_BOX, [], self._ask_selected, label=tr("Players"), key="players")
        self._ask = Button(tr("Ask"), self._ask_selected, Border.DEFAULT, key="ask")
        address = Button(tr("Address..."), self._type_address, key="address")
        self._invitation = _invitation_widgets(network.invitation)
        buttons = [
            self._ask,
            Button(tr("Name..."), self._rename, key="name"),
            *([] if machine.public else [address]),
            self.button(tr("Cancel"), None, key="cancel"),
        ]
        game = self._titles.get(finder.me.game)
        heading = (
            tr("Network Game for two: {game}", game=game) if game else tr("Network Game for two")
        )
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
        players = self._players = self.finder.players
        self._list.refill([player.id for player in players], list(self._lines(players)))
        self._ask.enabled = bool(players)
        self._name.label = tr("You: {name}", name=self.finder.me.name)
        if not self._network.invitation:
            reached = any(not each.channel.failed for each in self.finder.visits.values())
            self._invitation[0].label = (
                tr("Whoever opens this same page and presses Network Game shows up here.")
                if reached
                else tr("Nobody can come without a lobby. Type the address of one that is running.")
            )
        self._status.label = self._state_of_things()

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
            return failing.failure
        if self._players:
            return tr("Choose a player, and ask for a game.")
        return self._network.trouble or _about_games(self.finder.games)

    def _ask_selected(self) -> None:
        if self._list.selected is not None:
            self.finder.ask(self._players[self._list.selected])

    def _rename(self) -> Script[None]:
        field = Field(0, 0, tr("Name: "), LONGEST_NAME, self.finder.me.name, key="name")
        typed = yield from self.ask(
            Typing(tr("What shall the others call you?"), field, capitalises=True)
        )
        if name := tidy_name(typed or ""):
            self.finder.rename(name)
            self._store.update(Remembered, name=name)

    def _type_address(self) -> Script[None]:
        if url := (yield from _ask_for_address(self, self._store)):
            self.finder.join(url)


def find_lobby(scene: Scene, network: Network, store: Store) -> Script[str | None]:
    """Nothing if the host has a lobby. On a static site, the URL of one; or None to give up."""
    if network.runs_a_lobby:
        return ""
    own = url = next(iter(network.lobbies()), "")
    while True:
        text = tr("Players meet in a lobby, and this page has none. Do you know of one?")
        if url:
            if not (channel := (yield from _knock(scene, network, url))):
                return None
            if channel.refusal is Refusal.NO_SEAT:
                return "" if url == own else url
            text = channel.failure if channel.refusal or url != own else text
        buttons = {"address": tr("Address..."), "cancel": tr("Cancel")}
        answer = yield from scene.ask(Alert(NOTE, text, buttons))
        if answer != "address" or not (url := (yield from _ask_for_address(scene, store))):
            return None


def _knock(scene: Scene, network: Network, url: str) -> Script[Channel | None]:
    """Ask for a seat that nobody has. Only a lobby answers that there is none."""
    channel = Channel(network, url, lambda: Resume(fresh_key()))

    def unanswered() -> bool:
        return not (list(channel.tick()) or channel.failed)

    for _ in range(_UNNOTICED):
        if not unanswered():
            break
        yield
    else:
        text, buttons = tr("Looking for a lobby..."), {"cancel": tr("Cancel")}
        yield from scene.ask(LiveAlert(NOTE, text, buttons, unanswered, unbidden=False))
    answered = channel.failed
    channel.close()
    return channel if answered else None


def _ask_for_address(scene: Scene, store: Store) -> Script[str]:
    """A lobby's URL, or nothing."""
    question, last = tr("The lobby's address (HOST:PORT):"), store.read(Remembered).address
    field = Field(0, 0, "", ADDRESS_PLACES, last, longest=LONGEST_ADDRESS, key="address")
    while typed := (yield from scene.ask(Typing(question, field, False))):
        try:
            url = lobby_url(typed)
        except AddressError as error:
            yield from scene.ask(Alert(STOP, str(error)))
        else:
            store.update(Remembered, address=typed)
            return url
    return ""


def _invitation_widgets(invitation: Invitation | None) -> list[Widget]:
    if not invitation:
        return [Paragraph(Rect(202, 30, 104, 84), "")]
    return [
        qr_picture(CODE_BOX, invitation.qr_code),
        Label(8, 124, tr("Scan, or join {address}", address=invitation.address)),
    ]


def _attend(scene: Scene, finder: Finder, machine: Machine) -> Script[None]:
    """Show each request and each piece of news, one alert at a time. It never ends."""
    while True:
        notice, finder.notice = finder.notice, None
        if request := finder.request:
            yield from _settle(scene, finder, request, machine)
        elif notice:
            text = _about_notice(notice)
            yield from scene.ask(
                LiveAlert(NOTE, text, {"ok": tr("OK")}, lambda: not finder.request)
            )
        else:
            yield


def _settle(scene: Scene, finder: Finder, request: Request, machine: Machine) -> Script[None]:
    def stands() -> bool:
        return finder.request is request

    incoming = not (request.mine or request.accepted)
    text = _about_request(request, machine)
    icon, buttons = NOTE, {"cancel": tr("Cancel")}
    if incoming:
        icon, buttons = QUESTION, {"accept": tr("Accept"), "decline": tr("Decline")}
        buttons |= {"rules": tr("Rules...")} if request.rules else {}
        scene.stage.speaker.play(effects.BELL)
    alert = LiveAlert(icon, text, buttons, stands, lambda: request.seconds_left, unbidden=incoming)
    answer = yield from scene.ask(alert)
    if answer == "rules" and request.rules:
        program = machine.cartridges[request.rules.name].program
        lines = "\n".join(program.describe_rules(request.rules))
        yield from scene.ask(TextWindow(tr("The rules asked for"), lines))
    elif stands():
        (finder.accept if answer == "accept" else finder.dismiss)()


def _about_request(request: Request, machine: Machine) -> str:
    name, game = request.player.name, machine.cartridges[request.player.game].title
    if request.accepted:
        return tr("Sitting down with {name}.", name=name)
    if request.mine:
        text = tr("Asking {name} for a game of {game}.", name=name, game=game)
    else:
        text = tr("{name} asks you for a game of {game}.", name=name, game=game)
    if not request.rules:
        return text
    return text + "\n" + tr("Rules: {name}", name=machine.name_of(request.rules))


def _about_notice(notice: Notice) -> str:
    if notice.outcome is Outcome.TIMED_OUT and not notice.mine:
        return tr("The request from {name} timed out.", name=notice.name)
    return tr(_OUTCOMES[notice.outcome], name=notice.name)


def _about_games(count: int) -> str:
    if not count:
        return tr("Looking for other players...")
    return tr_count("Nobody waits; {n} game is on.", "Nobody waits; {n} games are on.", count)


def own_name(machine: Machine, store: Store) -> str:
    """The one just typed, else the one used here before, at a table before, or a made-up one."""
    widgets = [widget for scene in machine.stage.scenes for widget in scene.form.widgets]
    field = next((widget for widget in widgets if isinstance(widget, Field)), None)
    if field and not field.starts_afresh and (typed := tidy_name(field.text)):
        store.update(Remembered, name=typed)
    seats = [seats[0] for seats in machine.last_seats.values() if seats]
    named = [seat.name for seat in seats if not (seat.level or _UNNAMED.fullmatch(seat.name))]
    remembered = store.read(Remembered)
    for name in (remembered.name, *named, remembered.made_up):
        if tidy_name(name):
            return tidy_name(name)
    store.update(Remembered, made_up=(name := made_up_name(machine.chatter)))
    return name


def made_up_name(chance: random.Random) -> str:
    """Unlike the name of the computer or of its user, it tells strangers nothing."""
    return f"{chance.choice(_QUALITIES)} {chance.choice(_ANIMALS)}"
