"""The service menu, which only the operator's code opens, and its pages."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Protocol, TypeVar

from game.accessories.kiosk import books
from game.accessories.kiosk.books import Audit, summary
from game.accessories.kiosk.dialogs import Hall
from game.accessories.kiosk.settings import MOST_COINS, Charge, ConfigError, Credits
from game.accessories.kiosk.signs import Bombs
from game.accessories.kiosk.till import Till
from game.core.language import mark, short_date, tr, tr_as
from game.gem.geometry import Rect
from game.gem.input import Input, Key
from game.gem.scenes.alert import NOTE, STOP, Alert, confirm
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.window import TextWindow
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.sound.speaker import MAX_VOLUME
from game.gem.text import CELL
from game.gem.widgets.button import Border, Button, Toggle, row
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Label, Widget
from game.shell import sounds
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory
from game.store.storage import StorageError

T = TypeVar("T")

_WIDTH, _HEIGHT = 304, 166
"""The menu's size too, so that a page covers it."""
_LIST = Rect(CELL, 20, _WIDTH - 28, 120)
_PATIENCE = 6 * TICKS_A_SECOND
_CENTRE, _LINE = 224, 14
_DAYS_SHOWN, _PRESSES_SHOWN = 31, 12
_MEANINGS = {Key.FIRE: "a", Key.BACK: "b", Key.RETURN: "start"}
_ROLES = {
    "up": mark("Up"),
    "down": mark("Down"),
    "left": mark("Left"),
    "right": mark("Right"),
    "a": "A",
    "b": "B",
    "start": mark("Start"),
    "coin": mark("Coin"),
}
_FIGURES = {
    "coins": mark("Coins"),
    "credits_bought": mark("Credits bought"),
    "credits_given": mark("Credits given"),
    "credits_spent": mark("Credits spent"),
    "credits_returned": mark("Credits returned"),
    "credits_left": mark("Credits left"),
    "minutes": mark("Minutes played"),
}


def audit_text(audit: Audit, cartridges: Collection[Cartridge]) -> str:
    names = [each.name for each in cartridges]

    def begun(figures: Counter[str]) -> int:
        return sum(figures[books.BEGUN.format(name)] for name in names)

    total = summary(audit.total, names)
    total["credits_left"] = audit.balance.credits
    counts = {tr(label): total[key] for key, label in _FIGURES.items()}
    for each in cartridges:
        games = total["games"][each.name]
        counts[tr("{title} begun", title=each.title)] = games["begun"]
        counts[tr("{title} finished", title=each.title)] = games["finished"]
    lines = [f" {label:<24}{count:>10}" for label, count in counts.items()]
    rows = [
        (short_date(day), figures[books.COINS], begun(figures), summary(figures, ())["minutes"])
        for day, figures in reversed(audit.days.items())
    ]
    heads = (tr("Day"), tr("Coins"), tr("Games"), tr("Minutes"))
    table = [" {:<10} {:>7} {:>7} {:>7}".format(*each) for each in (heads, *rows[:_DAYS_SHOWN])]
    return "\n".join([*lines, "", *table])


class Choice(Dialog[int | None]):
    """Its answer is the number of a line."""

    def __init__(self, question: str, lines: Sequence[str], selected: int = 0) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        box = ListBox(_LIST, lines, lambda: self.close(box.selected), key="list")
        box.select(selected)
        done = self.button(tr("Done"), None, key="done")
        self.add(
            Label(0, 6, question, _WIDTH), box, *scroll_bar(box), *row([done], self.middle, 149)
        )
        self.form.focus = box


class Listener(Dialog[T]):
    """Every key is what it is here to hear, so it can only end by itself."""

    button_hints = ("", "")

    def __init__(self, height: int, cancelled: T) -> None:
        super().__init__(_WIDTH, height, cancelled)
        self._left = _PATIENCE
        self._clock = Label(0, height - 14, "", _WIDTH)
        self.add(self._clock)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        """Called every frame, with the names of the keys that went down."""
        self._left -= 1
        self._clock.label = tr("Closing in {seconds}.", seconds=-(-self._left // TICKS_A_SECOND))
        if not self._left:
            self.cancel()


class InputTest(Listener[None]):
    def __init__(self) -> None:
        super().__init__(_HEIGHT, None)
        self._heard: list[str] = []
        self._list = Label(2 * CELL, 24, "")
        self._pointer = Label(2 * CELL, 132, "")
        self.add(Label(0, 6, tr("Try each control."), _WIDTH), self._list, self._pointer)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        self._pointer.label = tr("Pointer at {x}, {y}", x=frame.x, y=frame.y)
        if frame.struck and not frame.repeated:
            clicked = frame.pressed or frame.right_click
            other = tr("(click)") if clicked else tr("(no name)")
            roles = (tr(_ROLES.get(_MEANINGS.get(key, key.name.lower()), "")) for key in frame.keys)
            self._heard.append(
                f"{' '.join(filter(None, pressed)) or other:<20.20} {' '.join(roles):.11}"
            )
            self._list.label = "\n".join(self._heard[-_PRESSES_SHOWN:])
            self._left = _PATIENCE
        super().hear(pressed, frame)


class KeyWanted(Listener[str]):
    """Its answer is a key's name, or empty."""

    def __init__(self, role: str) -> None:
        super().__init__(56, "")
        self._remark = Label(0, 24, "", _WIDTH)
        self.add(Label(0, 8, tr("Press the control for {role}.", role=role), _WIDTH), self._remark)

    def hear(self, pressed: Sequence[str], frame: Input) -> None:
        if name := next(filter(None, pressed), ""):
            self.close(name)
            return
        if pressed:
            self._remark.label = tr("That one cannot be mapped.")
        super().hear(pressed, frame)


class Works(Protocol):
    """What is behind the cabinet's door, where only the host can reach."""

    service_asked: bool
    pressed: list[str]
    """The keys that went down in this frame, by name. One without a name is empty."""

    @property
    def key_map(self) -> Mapping[str, Sequence[str]]: ...

    def change(self, settings: Mapping[str, object]) -> str:
        """As in kiosk.toml. Returns why they will not last, if so. Raises ConfigError."""


class Service(Accessory):
    def __init__(self, works: Works, till: Till, hall: Hall) -> None:
        self._parts = (works, till, hall)
        self._works = works

    def tick(self, frame: Input) -> Input:
        stage = self.machine.stage
        if isinstance(stage.top, Listener):  # no other accessory hears, not even the till
            stage.top.hear(self._works.pressed, frame)
            return frame.idle()
        barred = any(isinstance(scene, ServiceMenu | Bombs) for scene in stage.scenes)
        if self._works.service_asked and not barred:
            stage.push(ServiceMenu(*self._parts))
            return frame.idle()._replace(keys=(Key.COIN,) * frame.keys.count(Key.COIN))
        return frame


class ServiceMenu(Dialog[None]):
    def __init__(self, works: Works, till: Till, hall: Hall) -> None:
        super().__init__(_WIDTH, _HEIGHT, None)
        self._works, self._till, self._hall = works, till, hall
        self._settings = till.settings
        self._figures: dict[str, Label] = {}
        self.add(Label(0, 6, tr("SERVICE"), _WIDTH))
        ways = {Credits.FREE: tr("Free"), Credits.COIN: tr("Coins")}
        charges = {Charge.GAME: tr("Game"), Charge.PLAYER: tr("Player")}
        lines = {
            tr("Volume"): self._stepper("volume", "volume", self._step_volume),
            tr_as("free or for coins", "Play"): self._choice("credits", ways),
            tr("Coins a credit"): self._stepper("coins_per_credit", "coins", self._step_coins),
            tr("A credit for each"): self._choice("credit_for", charges),
        }
        for line, (setting, widgets) in enumerate(lines.items()):
            y = 20 + 19 * line
            self.add(Label(CELL, y + 3, setting), *row(widgets, _CENTRE, y, 4, False))
        for label in self._figures.values():
            label.box = label.box.moved(0, 3)
        pages = [
            Button(tr("Audit"), self._show_audit, key="audit"),
            Button(tr("Input test"), lambda: self.ask(InputTest()), key="test"),
            Button(tr("Controls"), self._map_controls, key="controls"),
            Button(tr("Give a credit"), self._give_credit, key="credit"),
            Button(tr("Remove a name"), self._remove_names, key="names"),
        ]
        self.add(*row(pages[:3], self.middle, 104, 12), *row(pages[3:], self.middle, 124, 12))
        self.add(*row([self.button(tr("Close"), None, True, key="close")], self.middle, 149))

    def refresh(self) -> None:
        for setting, label in self._figures.items():
            label.label = str(getattr(self._settings, setting))

    def _stepper(self, setting: str, key: str, step: Callable[[int], Script[None]]) -> list[Widget]:
        label = self._figures[setting] = Label(0, 0, "", 44)
        less = Button("-", partial(step, -1), Border.TOGGLE, key=f"{key}-")
        more = Button("+", partial(step, 1), Border.TOGGLE, key=f"{key}+")
        return [less.at(0, 0, 40, _LINE), label, more.at(0, 0, 40, _LINE)]

    def _choice(self, setting: str, labels: Mapping[T, str]) -> list[Widget]:
        def toggle(value: T) -> Toggle:
            choose = partial(self._set, setting, value)
            return Toggle(
                labels[value], lambda: getattr(self._settings, setting) == value, choose, str(value)
            )

        return [toggle(value).at(0, 0, 64, _LINE) for value in labels]

    def _keep(self, settings: Mapping[str, object]) -> Script[bool]:
        """Whether they hold now, if only until the next restart."""
        try:
            trouble = self._works.change(settings)
        except ConfigError as refusal:
            yield from self.ask(Alert(STOP, str(refusal)))
            return False
        if trouble:
            yield from self.ask(
                Alert(STOP, tr("This lasts only until the next restart: {cause}.", cause=trouble))
            )
        return True

    def _set(self, setting: str, value: object) -> Script[None]:
        if (yield from self._keep({setting: value})):
            setattr(self._settings, setting, value)

    def _step_volume(self, by: int) -> Script[None]:
        if 0 <= (volume := self._settings.volume + by) <= MAX_VOLUME:
            yield from self._set("volume", volume)
            self.stage.speaker.volume = self._settings.volume
            self.stage.speaker.play(sounds.COIN)

    def _step_coins(self, by: int) -> Script[None]:
        if 1 <= (coins := self._settings.coins_per_credit + by) <= MOST_COINS:
            yield from self._set("coins_per_credit", coins)

    def _give_credit(self) -> None:
        self._till.give_credit()
        self.stage.speaker.play(sounds.COIN)

    def _show_audit(self) -> Script[str]:
        try:
            text = audit_text(self._till.audit(), self._till.machine.cartridges.values())
        except StorageError as error:
            text = tr("The audit cannot be read: {cause}.", cause=error)
        return self.ask(TextWindow(tr("Audit"), text))

    def _map_controls(self) -> Script[None]:
        place: int | None = 0
        while True:
            key_map = self._works.key_map
            lines = [f"{tr(_ROLES[role]):<6} {' '.join(keys)}" for role, keys in key_map.items()]
            place = yield from self.ask(Choice(tr("Which control?"), lines, place or 0))
            if place is None:
                return
            role = list(key_map)[place]
            if name := (yield from self.ask(KeyWanted(tr(_ROLES[role])))):
                yield from self._keep(_with_key(key_map, role, name))

    def _remove_names(self) -> Script[None]:
        while names := (yield from self._hall.names()):
            if (place := (yield from self.ask(Choice(tr("Which name?"), names)))) is None:
                return
            text = tr("Remove {name} from every hall of fame, for good?", name=names[place])
            if (yield from confirm(self, text, "remove", tr("Remove"))):
                yield from self._hall.remove_name(names[place])
        yield from self.ask(Alert(NOTE, tr("The halls of fame have no names.")))


def _with_key(key_map: Mapping[str, Sequence[str]], role: str, name: str) -> dict[str, list[str]]:
    """The role gets this key alone. A role that is left with none gets the old ones in exchange."""
    changes = {
        f"keys.{other}": [each for each in names if each != name] or list(key_map[role])
        for other, names in key_map.items()
        if name in names
    }
    return changes | {f"keys.{role}": [name]}
