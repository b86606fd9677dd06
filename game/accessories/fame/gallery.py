"""The hall of fame's screen: three pages for each cartridge."""

from collections.abc import Mapping
from enum import IntEnum

import pyxel

from game.accessories.fame import players
from game.accessories.fame.banner import wall
from game.accessories.fame.colours import NAVY, PALETTE
from game.accessories.fame.faces import draw_dice_page
from game.accessories.fame.top_ten import draw_top_ten
from game.core.header import Seat
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Input
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import SMALL, SYSTEM
from game.gem.widgets.button import Button, Radio, Toggle
from game.gem.widgets.scrolling import BAR_WIDTH, ListBox, scroll_bar
from game.gem.widgets.widget import Picture
from game.shell.cartridge import Cartridge
from game.store.fame import Fame

PANEL = Rect(8, 26, 304, 161)
CONTENT = Rect(8, 21, 288, 120)
PLAYER_LIST = Rect(CONTENT.x + 1, CONTENT.y + 1, 100, 117)
NAME_COLUMNS, ROW_HEIGHT = 12, 13
TABS_Y, BUTTONS_Y = 7, 147
SLICES_A_FRAME = 3
BACKLOG, BACKLOG_SLICES = 50, 24
"""With this many records to count, counting may take most of each frame: nothing else moves."""
NOTHING_YET = ("Nobody is famous yet.", "Finish a game without", "a handicap or help.")


class Tab(IntEnum):
    TOP_TEN = 0
    PLAYERS = 1
    DICE = 2


class Gallery(Dialog[None]):
    palette = PALETTE
    heading = "Hall of fame"

    def __init__(
        self, halls: Mapping[Cartridge, Fame], cartridge: Cartridge, may_clear: bool
    ) -> None:
        super().__init__(PANEL.w, PANEL.h, None, area=PANEL)
        self._halls = halls
        self._seats: list[Seat] = []
        self._listed: object = None
        titles = {page: page.name.replace("_", " ").capitalize() for page in Tab}
        self._page = Radio(titles, Tab.TOP_TEN)
        self._cartridge = Radio({each: each.title for each in halls}, cartridge, self._refresh)
        self._list = ListBox(PLAYER_LIST, [], lambda: None, ROW_HEIGHT)
        self._player_widgets = [self._list, *scroll_bar(self._list)]
        self._clear_button = Button("Clear", self._clear).at(190, BUTTONS_Y)
        self._clear_button.visible = may_clear
        self.add(
            Picture(CONTENT, self._draw_page),
            *_in_a_row(self._page.buttons, TABS_Y),
            *self._player_widgets,
            *_in_a_row(self._cartridge.buttons, BUTTONS_Y),
            self._clear_button,
            self.button("OK", None, default=True).at(250, BUTTONS_Y, 44),
        )
        self._refresh()

    @property
    def fame(self) -> Fame:
        return self._halls[self._cartridge.value]

    @property
    def status(self) -> str:
        standings = self.fame.standings
        if self.fame.waiting > 1:
            return f"COUNTING GAMES:\n{self.fame.waiting} TO GO"
        games = f"{standings.games} GAME{'S' * (standings.games != 1)}"
        return f"{games}\n+{standings.unranked} UNRANKED" if standings.unranked else games

    def show_page(self, page: int) -> None:
        self._page.value = Tab(page)
        self._sync()

    def update(self, frame: Input) -> None:
        super().update(frame)
        fame = self.fame
        fame.chore.advance(BACKLOG_SLICES if fame.waiting > BACKLOG else SLICES_A_FRAME)
        self._sync()

    def draw_frame(self) -> None:
        pyxel.blt(0, 0, wall(), *SCREEN)
        super().draw_frame()
        lines = self.status.split("\n")
        for row, line in enumerate(lines):
            y = PANEL.y + TABS_Y + 5 - 4 * len(lines) + row * (SMALL.cell + 1)
            SMALL.draw_right(PANEL.x + CONTENT.right, y, line, NAVY)

    def _refresh(self) -> None:
        self.fame.chore.begin(self.fame.refresh())
        self._list.select(0)
        self._sync()

    def _sync(self) -> None:
        standings = self.fame.standings
        listing = self._page.value is Tab.PLAYERS and bool(standings.players)
        for widget in self._player_widgets:
            widget.visible = listing
        self._clear_button.enabled = bool(standings.games or standings.unranked)
        version = (self.fame, standings.games)
        if listing and version != self._listed:
            self._listed, self._seats = version, players.ranking(standings)
            self._list.lines = [players.label(seat, NAME_COLUMNS) for seat in self._seats]
            self._list.scroll(0)

    def _clear(self) -> Script[None]:
        fame, title = self.fame, self._cartridge.value.title
        text = f"Clear the hall of fame of {title}? This cannot be undone. The finished games stay."
        alert = Alert(STOP, text, ("Clear", "Cancel"), default="Cancel")
        if (yield from self.ask(alert)) == "Clear":
            fame.chore.begin(fame.clear())
            while fame.chore.busy:
                yield

    def _draw_page(self, box: Rect) -> None:
        standings, page = self.fame.standings, self._page.value
        if not standings.players:
            for row, line in enumerate(() if self.fame.chore.busy else NOTHING_YET):
                SYSTEM.draw_centred(box.centre[0], box.y + 40 + row * 12, line)
        elif page is Tab.TOP_TEN:
            draw_top_ten(box, standings.top)
        elif page is Tab.DICE:
            draw_dice_page(box, standings.faces)
        elif (chosen := self._list.selected) is not None:
            left = self._list.box.right + BAR_WIDTH + 8
            if figures := standings.players.get(self._seats[chosen]):
                area = Rect(left, box.y, box.right - left, box.h)
                players.draw_figures(area, figures, self._cartridge.value.game.feat_names)


def _in_a_row(buttons: list[Toggle], y: int) -> list[Toggle]:
    x = CONTENT.x + 1
    for button in buttons:
        x = button.at(x, y).box.right + 6
    return buttons
