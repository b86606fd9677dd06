"""The service menu, which only the operator's code opens."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from game.accessories.accessory import Accessory
from game.accessories.kiosk import service_pages as pages
from game.accessories.kiosk import words
from game.accessories.kiosk.bombs import Bombs
from game.accessories.kiosk.settings import _MOST_COINS, Charge, Credits
from game.accessories.kiosk.till import Till
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.window import TextWindow
from game.gem.script import Script
from game.gem.sound.speaker import MAX_VOLUME
from game.gem.text import CELL
from game.gem.widgets.button import Border, Button, Radio, row
from game.gem.widgets.widget import Label, Widget
from game.shell import sounds
from game.store.storage import StorageError

_WIDTH, _CENTRE, _HEIGHT = pages._WIDTH, 224, 14


class RefusedError(Exception):
    """A setting was not changed. The message says why."""


class Works(Protocol):
    """What is behind the cabinet's door, where only the host can reach."""

    service_asked: bool
    pressed: list[str]
    """The keys that went down in this frame, by name. One without a name is empty."""

    @property
    def key_map(self) -> Mapping[str, Sequence[str]]: ...

    def change(self, settings: Mapping[str, object]) -> str:
        """As in kiosk.toml. Returns why they will not last, if so. Raises RefusedError."""


class Names(Protocol):
    def names(self) -> Script[list[str]]: ...
    def remove_name(self, name: str) -> Script[None]: ...


class Service(Accessory):
    def __init__(self, works: Works, till: Till, hall: Names) -> None:
        self._parts = (works, till, hall)
        self._works = works

    def tick(self, frame: Input) -> Input:
        stage = self.machine.stage
        if isinstance(stage.top, pages.Listener):  # no other accessory hears, not even the till
            stage.top.hear(self._works.pressed, frame)
            return frame.idle()
        barred = any(isinstance(scene, ServiceMenu | Bombs) for scene in stage.scenes)
        if self._works.service_asked and not barred:
            stage.push(ServiceMenu(*self._parts))
            return frame.idle()._replace(keys=(Key.COIN,) * frame.keys.count(Key.COIN))
        return frame


class ServiceMenu(Dialog[None]):
    def __init__(self, works: Works, till: Till, hall: Names) -> None:
        super().__init__(_WIDTH, pages._HEIGHT, None)
        self._works, self._till, self._hall = works, till, hall
        mode = Credits.COIN if till.takes_coins else Credits.FREE
        charge = Charge.PLAYER if till.charges_each_player else Charge.GAME
        self._mode = Radio({each: words.MODES[each] for each in Credits}, mode, self._set_mode)
        self._charge = Radio(
            {each: words.CHARGES[each] for each in Charge}, charge, self._set_charge
        )
        self._figures: dict[Label, Callable[[], int]] = {}
        self.add(Label(0, 6, words.SERVICE, _WIDTH))
        lines: dict[str, Sequence[Widget]] = {
            "volume": self._stepper(
                "volume", lambda: till.machine.speaker.volume, self._set_volume
            ),
            "credits": [each.at(0, 0, 64, _HEIGHT) for each in self._mode.buttons],
            "coins_per_credit": self._stepper(
                "coins", lambda: till.coins_per_credit, self._set_coins
            ),
            "credit_for": [each.at(0, 0, 64, _HEIGHT) for each in self._charge.buttons],
        }
        for line, (setting, widgets) in enumerate(lines.items()):
            y = 20 + 19 * line
            self.add(
                Label(CELL, y + 3, words.SETTINGS[setting]), *row(widgets, _CENTRE, y, 4, False)
            )
        for label in self._figures:
            label.box = label.box.moved(0, 3)
        for y, actions in (
            (104, {"audit": self._show_audit, "test": self._test, "controls": self._map_controls}),
            (124, {"credit": self._give_credit, "names": self._remove_names}),
        ):
            buttons = [Button(words.PAGES[key], action, key=key) for key, action in actions.items()]
            self.add(*row(buttons, self.middle, y, 12))
        self.add(*row([self.button(words.CLOSE, None, True, "close")], self.middle, 149))

    def opened(self) -> None:
        self._show_figures()

    def update(self, frame: Input) -> None:
        super().update(frame)
        self._show_figures()

    def _show_figures(self) -> None:
        for label, figure in self._figures.items():
            label.label = str(figure())

    def _stepper(
        self, key: str, figure: Callable[[], int], change: Callable[[int], Script[None]]
    ) -> list[Widget]:
        label = Label(0, 0, "", 44)
        self._figures[label] = figure
        less, more = (
            Button(sign, lambda step=step: change(figure() + step), Border.TOGGLE, key=key + sign)  # type: ignore[misc]
            for sign, step in (("-", -1), ("+", 1))
        )
        return [less.at(0, 0, 40, _HEIGHT), label, more.at(0, 0, 40, _HEIGHT)]

    def _keep(self, settings: Mapping[str, object]) -> Script[bool]:
        """Whether they hold now, if only until the next restart."""
        try:
            trouble = self._works.change(settings)
        except RefusedError as refusal:
            yield from self.ask(Alert(STOP, str(refusal)))
            return False
        if trouble:
            yield from self.ask(Alert(STOP, words.WILL_NOT_LAST.format(cause=trouble)))
        return True

    def _set_volume(self, volume: int) -> Script[None]:
        if 0 <= volume <= MAX_VOLUME and (yield from self._keep({"volume": volume})):
            self.stage.speaker.volume = volume
            self.stage.speaker.play(sounds.COIN)

    def _set_coins(self, coins: int) -> Script[None]:
        if 1 <= coins <= _MOST_COINS and (yield from self._keep({"coins_per_credit": coins})):
            self._till.coins_per_credit = coins

    def _set_mode(self) -> Script[None]:
        if (yield from self._keep({"credits": self._mode.value.value})):
            self._till.takes_coins = self._mode.value is Credits.COIN
        self._mode.value = Credits.COIN if self._till.takes_coins else Credits.FREE

    def _set_charge(self) -> Script[None]:
        yield from self._keep({"credit_for": self._charge.value.value})
        self._till.charges_each_player = self._charge.value is Charge.PLAYER

    def _give_credit(self) -> None:
        self._till.credits += 1
        self.stage.speaker.play(sounds.COIN)

    def _show_audit(self) -> Script[None]:
        try:
            text = pages.audit_text(self._till.audit(), self._till.machine.cartridges.values())
        except StorageError as error:
            text = words.NO_AUDIT.format(cause=error)
        return self.ask(TextWindow(words.PAGES["audit"], text))

    def _test(self) -> Script[None]:
        return self.ask(pages.InputTest())

    def _map_controls(self) -> Script[None]:
        place: int | None = 0
        while True:
            key_map = self._works.key_map
            lines = [f"{words.ROLES[role]:<7}{' '.join(keys)}" for role, keys in key_map.items()]
            place = yield from self.ask(pages.Choice(words.WHICH_CONTROL, lines, place or 0))
            if place is None:
                return
            role = list(key_map)[place]
            if name := (yield from self.ask(pages.KeyWanted(words.ROLES[role]))):
                yield from self._keep(_with_key(key_map, role, name))

    def _remove_names(self) -> Script[None]:
        while names := (yield from self._hall.names()):
            if (place := (yield from self.ask(pages.Choice(words.WHICH_NAME, names)))) is None:
                return
            buttons = {"remove": words.REMOVE, "cancel": words.CANCEL}
            question = Alert(
                QUESTION, words.REMOVE_NAME.format(name=names[place]), buttons, "cancel"
            )
            if (yield from self.ask(question)) == "remove":
                yield from self._hall.remove_name(names[place])
        yield from self.ask(Alert(NOTE, words.NO_NAMES))


def _with_key(key_map: Mapping[str, Sequence[str]], role: str, name: str) -> dict[str, list[str]]:
    """The role gets this key alone. A role that is left with none gets the old ones in exchange."""
    changes = {
        f"keys.{other}": [each for each in names if each != name] or list(key_map[role])
        for other, names in key_map.items()
        if name in names
    }
    return changes | {f"keys.{role}": [name]}
