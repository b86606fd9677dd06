"""The drive's window, on the desktop or over a table: its frame, and the files in it."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from game.accessories.disk import Layout, sprites
from game.accessories.disk.drive import PROGRAM, Drive
from game.core.language import mark, tr, tr_count
from game.gem import paint
from game.gem.account import Control
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.palette import BLACK
from game.gem.scenes.scene import Modal
from game.gem.scenes.window import FULL, TITLE_HEIGHT, Corner, Handle, TitleBar, draw_outline
from game.gem.script import TICKS_A_SECOND, Action, Script
from game.gem.sprites import CLOSER
from game.gem.text import CELL, SMALL, draw_fitted
from game.gem.widgets import icon
from game.gem.widgets.form import DIRECTIONS
from game.gem.widgets.scrolling import ARROW_HEIGHT, BAR_WIDTH, Extent, ScrollBar
from game.gem.widgets.widget import Drag, Picture, Widget
from game.shell.desktop import Desktop
from game.store.catalogue import Entry
from game.store.shelf import FINISHED, SAVED
from game.store.store import Store

_PATH, _INFO_HEIGHT = "A:\\*.*", 10
_LEAST = (92, 80)
_USUAL = Rect(76, 66, 242, 124)
"""It leaves the cartridges and the trash in view."""
_ICON_CELL, _LINE_HEIGHT = (icon.WIDTH + 4, 44), 11
_LONGEST_LINE, _OFFERED = 60, 40
_SPRITES = {PROGRAM: sprites.PROGRAM, FINISHED: sprites.FINISHED}


class DriveDialog(Modal[None]):
    """Over a table there is no trash and no View menu, so it is all lines, the newest first."""

    button_hints = (mark("Open"), mark("Close"))

    def __init__(self, drive: Drive, files: list[Entry]) -> None:
        super().__init__(FULL, None)
        self.heading, pane = tr("Floppy disk"), Pane(drive, lambda *drop: None)
        frame = Frame(pane, self.cancel, lambda box: None)
        frame.place(FULL)
        games = [file for file in files if file.folder != PROGRAM]
        pane.show(_in_order(games, "date"), as_text=True)
        self.form.widgets += frame.widgets
        self.form.focus = pane


class DriveWindow:
    """It is made of the desktop's own widgets, so the rest stays within reach."""

    def __init__(self, desktop: Desktop, drive: Drive, store: Store) -> None:
        self._desktop, self._drive, self._store = desktop, drive, store
        self._pane = Pane(drive, self._dropped)
        self._files: list[Entry] = []
        self._frame = Frame(self._pane, self.close, self._placed)

    @property
    def is_open(self) -> bool:
        return self._frame in self._desktop.form.widgets

    def open(self) -> Script[None]:
        desktop, was_open = self._desktop, self.is_open
        if not was_open:
            place = self._store.read(Layout).window
            self._frame.place(Rect(*place) if place else _USUAL)
        yield from self.refresh()
        if not was_open:
            yield from desktop.stage.grow(desktop.icons["drive"].picture, self._frame.box)
            desktop.add(*self._frame.widgets)
            self.cover_icons()
        desktop.form.focus, desktop.dismiss = self._pane, self.close

    def close(self) -> None:
        desktop, floppy = self._desktop, self._desktop.icons["drive"]
        desktop.form.widgets = [w for w in desktop.form.widgets if w not in self._frame.widgets]
        desktop.form.focus, desktop.dismiss = floppy, None
        desktop.stage.shrink(self._frame.box, floppy.picture)
        self.cover_icons()

    def refresh(self) -> Script[None]:
        self._files = yield from self._drive.files()
        yield
        self.arrange()

    def arrange(self) -> None:
        layout = self._store.read(Layout)
        self._pane.show(_in_order(self._files, layout.sort), as_text=layout.view == "text")

    def show_info(self) -> Script[None]:
        if file := self.is_open and self._pane.selected:
            yield from self._drive.show_info(file)
            if self._desktop in self._desktop.stage.scenes:
                yield from self.refresh()
        else:
            yield from self._drive.show_disk_info()

    def covers(self, x: int, y: int) -> bool:
        return self.is_open and self._frame.box.contains(x, y)

    def _placed(self, box: Rect) -> None:
        if self.is_open:
            self._store.update(Layout, window=box)
            self.cover_icons()

    def cover_icons(self) -> None:
        for each in self._desktop.icons.values():
            each.pointer_only = self.covers(*each.box.centre)

    def _dropped(self, file: Entry, x: int, y: int) -> None:
        if self._desktop.icons["trash"].box.contains(x, y) and not self.covers(x, y):
            self._desktop.perform(partial(self._throw_away, file))

    def _throw_away(self, file: Entry) -> Script[None]:
        yield from self._drive.delete(file)
        yield from self.refresh()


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
        chosen = self.selected
        self._index = files.index(chosen) if chosen and chosen in files else None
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


class Frame(Widget):
    """As a widget it is the sheet that the rest lies on, and keeps clicks from what it covers."""

    pointer_only = True

    def __init__(self, pane: Pane, close: Action, placed: Callable[[Rect], None]) -> None:
        super().__init__(FULL, _PATH)
        self._pane, self._placed = pane, placed
        self._before_full = FULL.grown(-32)
        self._closer = Corner(CLOSER, tr("Close"), close, "close")
        self._fuller = Corner(sprites.FULLER, tr("Full size"), self._switch_full, "full")
        self._title = TitleBar(FULL, _PATH, self._move, "title")
        self._sizer = Handle(FULL, tr("Sizer"), self._resize, "sizer")
        self._bars = (ScrollBar(pane.down), ScrollBar(pane.across, lying=True))
        self.widgets = [
            *(self, pane, self._title, self._closer, self._fuller, self._sizer),
            *(widget for bar in self._bars for widget in bar.widgets),
            Picture(FULL, lambda _: self._draw_outlines()),
        ]

    @property
    def info(self) -> str:
        if chosen := self._pane.selected:
            return self._pane.about(chosen)
        size, files = self._pane.used, len(self._pane.files)
        return tr_count("{size} bytes in {n} item.", "{size} bytes in {n} items.", files, size=size)

    def place(self, wanted: Rect) -> None:
        x, y, w, h = self.box = _fitted(wanted)
        top, right, foot = y + TITLE_HEIGHT + _INFO_HEIGHT, x + w - BAR_WIDTH, y + h - ARROW_HEIGHT
        self._closer.box = Rect(x, y, BAR_WIDTH, TITLE_HEIGHT)
        self._fuller.box = Rect(right, y, BAR_WIDTH, TITLE_HEIGHT)
        self._title.box = Rect(x + BAR_WIDTH - 1, y, w - 2 * BAR_WIDTH + 2, TITLE_HEIGHT)
        self._sizer.box = Rect(right, foot, BAR_WIDTH, ARROW_HEIGHT)
        self._bars[0].place(Rect(right, top - 1, BAR_WIDTH, foot - top + 2))
        self._bars[1].place(Rect(x, foot, right - x + 1, ARROW_HEIGHT))
        self._pane.box = Rect(x + 1, top, right - x - 1, foot - top)
        self._pane.measure()
        self._placed(self.box)

    def reading(self) -> list[str]:
        return [self.info]

    def draw(self) -> None:
        x, y, w, _ = self.box
        draw_outline(self.box)
        draw_fitted(Rect(x + 3, y + TITLE_HEIGHT + 1, w - 4, CELL), self.info, align=0)
        pyxel.rect(x, self._pane.box.y - 1, w, 1, BLACK)
        sprites.SIZER.draw(*self._sizer.box[:2])

    def _draw_outlines(self) -> None:
        self._pane.draw_drag()
        if (ghost := self._sized(*self._sizer.pull).moved(*self._title.pull)) != self.box:
            paint.invert_dotted(*_fitted(ghost).edges)

    def _sized(self, across: int, down: int) -> Rect:
        x, y, w, h = self.box
        return Rect(x, y, min(w + across, FULL.right - x), min(h + down, FULL.bottom - y))

    def _move(self, across: int, down: int) -> None:
        self.place(self.box.moved(across, down))

    def _resize(self, across: int, down: int) -> None:
        self.place(self._sized(across, down))

    def _switch_full(self) -> None:
        if self.box == FULL:
            self.place(self._before_full)
        else:
            self._before_full = self.box
            self.place(FULL)


def _in_order(files: Sequence[Entry], sort: str) -> list[Entry]:
    """The programs stay first, as an ST's folders do, and then come the games in progress."""
    programs = [file for file in files if "/" not in file.name]
    games = files[len(programs) :]
    if sort == "date":
        ordered = sorted(games, key=lambda file: file.day + " " + file.name, reverse=True)
    else:
        ordered = sorted(games, key=lambda file: file.name.partition("/")[2])
    return programs + sorted(ordered, key=lambda file: not file.name.startswith(SAVED))


def _fitted(box: Rect) -> Rect:
    width, height = min(max(box.w, _LEAST[0]), FULL.w), min(max(box.h, _LEAST[1]), FULL.h)
    return box._replace(w=width, h=height).kept_within(FULL)
