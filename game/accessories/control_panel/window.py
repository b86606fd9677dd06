"""The Control Panel's window. Whatever is changed in it takes effect at once."""

from collections.abc import Callable
from functools import partial
from operator import eq

from game.accessories.control_panel import Controls
from game.core.language import tr
from game.gem.geometry import Rect
from game.gem.scenes.window import Window
from game.gem.sound import effects
from game.gem.sound.speaker import MAX_VOLUME
from game.gem.widgets.button import Border, Button, Toggle, row
from game.gem.widgets.slider import Slider
from game.gem.widgets.widget import Label
from game.shell.desktop import Desktop
from game.shell.languages import chosen, names
from game.shell.machine import Display, Machine

_WIDTH, _MARGIN, _PITCH, _HEIGHT = 232, 8, 18, 14


class ControlWindow(Window):
    """The desktop's colour is offered where it can be seen, which is on the desktop."""

    def __init__(
        self,
        machine: Machine,
        colour: str,
        changed: Callable[[str, bool], None],
        speak: Callable[[str], None],
    ) -> None:
        on_desktop = isinstance(machine.stage.scenes[0], Desktop)
        super().__init__(tr("CONTROL PANEL"), _WIDTH, 154 if on_desktop else 76)
        self._machine, self._changed = machine, changed
        self._volume = self._slider(17, tr("Volume"), "volume", MAX_VOLUME, machine.speaker.volume)
        primaries = {"red": tr("Red"), "green": tr("Green"), "blue": tr("Blue")}
        self._primaries = [
            self._slider(95 + place * _PITCH, label, key, 7, int(colour[place]))
            for place, (key, label) in enumerate(primaries.items())
        ]
        switches = [Toggle(tr("Key click"), lambda: machine.stage.key_click, self._click, "click")]
        if display := machine.display:
            switch = partial(_switch_full_screen, display)
            switches.append(Toggle(tr("Full screen"), lambda: display.full_screen, switch, "full"))
        tongues = [
            Toggle(name, partial(eq, code, chosen()), partial(speak, code), f"language-{code}")
            for code, name in names().items()
        ]
        self.add(
            self._volume,
            *row(switches, self.middle, 37, gap=4, size=(106, _HEIGHT)),
            *row(tongues, self.middle, 56, gap=4, room=216, size=(69, _HEIGHT)),
        )
        if on_desktop:
            restore = Button(tr("Reset"), self._reset, Border.TOGGLE, key="reset")
            self.add(Label(_MARGIN, 80, tr("Desktop colour")), restore.at(162, 78, 62, 12))
            self.add(*self._primaries)
        self.form.focus = self._volume

    def _slider(self, y: int, label: str, key: str, most: int, value: int) -> Slider:
        box = Rect(_MARGIN, y, _WIDTH - 2 * _MARGIN, _HEIGHT)
        return Slider(box, label, key, most, value, self._apply)

    def _apply(self, settled: bool = True) -> None:
        speaker = self._machine.speaker
        if speaker.volume != self._volume.value:
            speaker.volume = self._volume.value
            speaker.play(effects.BELL)
        self._changed("".join(str(each.value) for each in self._primaries), settled)

    def _reset(self) -> None:
        for slider, digit in zip(self._primaries, Controls.colour, strict=True):
            slider.value = int(digit)
        self._apply()

    def _click(self) -> None:
        self.stage.key_click = not self.stage.key_click
        self._apply()


def _switch_full_screen(display: Display) -> None:
    display.full_screen = not display.full_screen
