"""The dialog for a name or an address."""

from game.gem.input import Device, Input
from game.gem.scenes.dialog import Sheet
from game.gem.widgets import keyboard
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Label


class Typing(Sheet[str | None]):
    """Asks for one line of text."""

    def __init__(self, question: str, field: Field, capitalises: bool) -> None:
        super().__init__(None)
        keys = keyboard.Keyboard(12, 64, self.form, capitalises)
        field.box = field.box._replace(x=12, y=38)
        exits = self.exits(lambda: self.close(field.value), 146)
        self.add(Label(12, 16, question), field, *keys.widgets, *exits)
        self._field = field

    def opened(self) -> None:
        if self.stage.input.device is Device.STICK and not self._field.text:
            self.form.focus = next(each for each in self.form.widgets if each.key == "a")

    def handle(self, frame: Input) -> None:
        was_full = self._field.full
        super().handle(frame)
        if self._field.full and not was_full and frame.device is Device.STICK:
            self.form.focus = self.form.default  # so that one button is enough to go on
