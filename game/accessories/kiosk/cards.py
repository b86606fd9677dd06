"""The operator's cards in the attract loop: the venue's own, and one for a museum."""

from collections.abc import Iterable, Iterator
from functools import partial

import pyxel

from game.accessories.kiosk import words
from game.accessories.kiosk.settings import KioskSettings
from game.gem import paint
from game.gem.geometry import SCREEN, Rect
from game.gem.palette import DESKTOP, GREEN, WHITE
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND
from game.gem.sprite import Sprite
from game.gem.text import CELL, SYSTEM, wrap
from game.gem.widgets.widget import Label, Picture, Widget
from game.shell.cartridge import Cartridge
from game.shell.pad_strip import STRIP

_COLUMNS, _LINE, _MARGIN = 36, 10, 8
_WIDTH = _COLUMNS * CELL + 2 * _MARGIN
_ICON = 32


class Card(Scene):
    """A heading in letters of twice the size, and text, on the bare desktop."""

    palette = DESKTOP

    def __init__(self, seconds: int, heading: str, text: str, icons: Iterable[Cartridge] = ()):
        super().__init__()
        self.length, self.heading = seconds * TICKS_A_SECOND, heading
        parts: list[Widget] = []
        y = _MARGIN
        for line in wrap(heading, _COLUMNS // 2) if heading else ():
            parts.append(
                Picture(Rect(0, y, _WIDTH, 2 * CELL), partial(_draw_large, _lettered(line)))
            )
            y += 2 * _LINE
        for line in wrap(text, _COLUMNS) if text else ():
            parts.append(Label(0, y, line, _WIDTH))
            y += _LINE
        for each in icons:
            credit = words.CREDIT.format(title=each.title, credit=each.credit)
            parts.append(
                Picture(Rect(_MARGIN, y + 2, _ICON, _ICON), partial(_draw_icon, each.icon))
            )
            parts.append(Label(_ICON + 2 * _MARGIN, y + 6, credit))
            y += _ICON + 2
        self._box = SCREEN._replace(h=STRIP.y).centred(_WIDTH, y + _MARGIN - 2)
        for part in parts:
            part.box = part.box.moved(*self._box[:2])
        self.form.widgets += parts

    def draw(self) -> None:
        pyxel.cls(GREEN)
        paint.dialog_frame(self._box)
        super().draw()


def cards(settings: KioskSettings, cartridges: Iterable[Cartridge]) -> Iterator[Card]:
    if settings.venue or settings.message:
        yield Card(8, settings.venue, settings.message)
    if settings.exhibit:
        yield Card(25, words.EXHIBIT_HEADING, words.EXHIBIT, cartridges)


def _lettered(line: str) -> pyxel.Image:
    image = pyxel.Image(max(SYSTEM.width(line), 1), CELL)
    image.cls(WHITE)
    SYSTEM.draw(0, 0, line, onto=image)
    return image


def _draw_large(image: pyxel.Image, box: Rect) -> None:
    x, y, w, h = box.centred(image.width, image.height)
    pyxel.blt(x, y, image, 0, 0, w, h, scale=2)  # which grows from the middle


def _draw_icon(icon: Sprite, box: Rect) -> None:
    icon.draw(box.x, box.y)
