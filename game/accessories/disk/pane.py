"""The inside of the drive's window: files as icons or as lines of text."""

from collections.abc import Callable, Sequence

import pyxel

from game.accessories.disk import sprites
from game.accessories.disk.drive import PROGRAM, Drive
from game.core.language import tr
from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.script import TICKS_A_SECOND
from game.gem.text import SMALL
from game.gem.widgets import icon
from game.gem.widgets.drag import Drag
from game.gem.widgets.form import DIRECTIONS
from game.gem.widgets.scrolling import Extent
from game.gem.widgets.widget import Widget
from game.store.catalogue import Entry
from game.store.shelf import FINISHED

_ICON_CELL, _LINE_HEIGHT = (icon.WIDTH + 4, 44), 11
_LONGEST_LINE, _OFFERED = 60, 40
_SPRITES = {PROGRAM: sprites.PROGRAM, FINISHED: sprites.FINISHED}


class Pane(Widget):
    """A click selects a file. A click on the selected one, or fire, opens it."""

    takes_return = True

    def __init__(self, drive: Drive, dropped: Callable[[Entry, int, int], None]) -> None:
        super().__init__(Rect(0, 0, 0, 0), tr("Files"), key="files")
        self.files: Sequence[Entry] = ()
        self.down, self.across = Extent(), Extent()
        self._as_text = False
        self.used = 0
        self._index: int | None = None
        self._drive, self._dropped = drive, dropped
        self._typed, self._typed_at = "", 0
        self._drag = Drag()
        self._only_selecting = False

    @property
    def selected(self) -> Entry | None:
        return None if self._index is None else self.files[self._index]

    def show(self, files: Sequence[Entry], as_text: bool) -> None:
        self._index = files.index(chosen) if (chosen := self.selected) in files and chosen else None
        self.files, self._as_text = files, as_text
        self.used = sum(file.size for file in files)
        self.measure()

    def about(self, file: Entry) -> str:
        _, kind, day, players = self._drive.details(file)
        return ", ".join(filter(None, (players, tr(kind), day * bool(players))))

    def take_text(self, text: str, tick: int) -> None:
        """Typing selects the first file that has those letters in its name."""
        self._typed = self._typed * (tick - self._typed_at < 2 * TICKS_A_SECOND) + text.lower()
        self._typed_at = tick
        found = (at for at, file in enumerate(self.files) if self._typed in file.name.lower())
        if (index := next(found, None)) is not None:
            self._select(index)

    def measure(self) -> None:
        self.down.measure(self.box.h // self._cell[1], -(-len(self.files) // self._columns))
        self.across.measure(self.box.w // SMALL.cell, _LONGEST_LINE * self._as_text)

    def place_of(self, index: int) -> Rect:
        (row, column), (width, height) = divmod(index, self._columns), self._cell
        y = self.box.y + (row - self.down.first) * height
        if self._as_text:
            return Rect(self.box.x, y, width, height)
        return Rect(self.box.x + 2 + column * width, y + 2, icon.WIDTH, height - 4)

    def press(self, x: int, y: int) -> None:
        hit = next((index for index in self._in_view if self.place_of(index).contains(x, y)), None)
        self._only_selecting, self._index = hit != self._index, hit
        self._drag.press(x, y)

    def drag(self, x: int, y: int) -> None:
        self._drag.follow(x, y)
        self._only_selecting |= self._drag.began

    def release(self) -> None:
        pointer = self._drag.pointer
        if self._drag.end() != (0, 0) and self.selected:
            self._dropped(self.selected, *pointer)

    def scroll(self, lines: int) -> bool:
        return self.down.scroll(lines)

    def take_key(self, key: Key) -> bool:
        self._only_selecting = self._index is None
        if self._index is None and key in {Key.FIRE, Key.RETURN, *DIRECTIONS}:
            return self._select(self._in_view.start)
        if self._index is None or key not in DIRECTIONS:
            return False
        across, down = DIRECTIONS[key]
        if across and self._as_text:
            return self.across.scroll(across * self.across.rows // 2)
        last, index = len(self.files) - 1, self._index + across + down * self._columns
        in_last_row = index // self._columns == last // self._columns and down > 0
        return (0 <= index <= last or in_last_row) and self._select(min(index, last))

    def activate(self) -> object:
        file = None if self._only_selecting else self.selected
        return file and self._drive.open(file)

    def controls(self) -> list[Control]:
        first = max((self._index or 0) - _OFFERED // 2, 0)
        return [
            Control(
                f"file/{index}",
                "item",
                self.about(file),
                on=index == self._index,
                value=self._drive.details(file).label,
                caption=self.label,
            )
            for index, file in enumerate(self.files[first : first + _OFFERED], first)
        ]

    def stamp(self) -> object:
        return id(self.files)

    def take_control(self, key: str, entry: str) -> bool:
        index = int(key.removeprefix("file/"))
        self._only_selecting = index != self._index
        return self._select(index)

    def draw(self) -> None:
        pyxel.clip(*self.box)
        for index in self._in_view:
            file, place = self.files[index], self.place_of(index)
            label, kind, day, players = self._drive.details(file)
            if not self._as_text:
                sprite = _SPRITES.get(file.folder, sprites.UNFINISHED)
                icon.draw_icon(place, sprite, label, index == self._index)
                continue
            about = ": ".join(filter(None, (tr(kind) * (file.folder != FINISHED), players)))
            line = f"{label:11} {day:10} {about}"
            SMALL.draw(place.x + 3, place.y + 3, line[self.across.first :][: self.across.rows])
            if index == self._index:
                paint.invert(place)
        pyxel.clip()

    def draw_drag(self) -> None:
        if self._drag.pull != (0, 0) and self._index is not None:
            place = self.place_of(self._index).moved(*self._drag.pull)
            if self._as_text:
                paint.invert_dotted(*place.edges)
            else:
                icon.draw_silhouette(place)

    @property
    def _cell(self) -> tuple[int, int]:
        return (self.box.w, _LINE_HEIGHT) if self._as_text else _ICON_CELL

    @property
    def _columns(self) -> int:
        return self.box.w // self._cell[0]

    @property
    def _in_view(self) -> range:
        """With the row that the window's edge cuts through."""
        first = self.down.first * self._columns
        return range(first, min(first + (self.down.rows + 1) * self._columns, len(self.files)))

    def _select(self, index: int) -> bool:
        if index >= len(self.files):
            return False
        self._index = index
        self.down.reveal(index // self._columns)
        return True
