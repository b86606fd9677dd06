"""The hall of fame's screen: four pages for each cartridge and each of its rules."""

from collections.abc import Container, Mapping
from enum import StrEnum
from functools import cache

import pyxel

from game.accessories.fame import pages, sprites
from game.accessories.fame.pages import BLUE, BROWN, DARK_GOLD, GLEAM, GOLD, NAVY, NIGHT, PALE
from game.core.header import Seat
from game.core.language import tr, tr_count
from game.core.rules import CUSTOM, presets_of
from game.gem.account import Account
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import CELL, RIGHT, SMALL, SYSTEM, wrap
from game.gem.widgets.button import Border, Button, Radio, Toggle, row
from game.gem.widgets.scrolling import BAR_WIDTH, ListBox, scroll_bar
from game.gem.widgets.widget import Picture
from game.shell.cartridge import Cartridge
from game.shell.titlefx.letters import draw_word, word_width
from game.shell.titlefx.shading import gradient
from game.store.fame import Fame
from game.store.standings import FULL_TABLE, Figures, Standings

PANEL = Rect(8, 26, 304, 161)
CONTENT = Rect(8, 21, 288, 120)
PLAYER_LIST = Rect(CONTENT.x + 1, CONTENT.y + 1, 100, 117)
NAME_COLUMNS, ROW_HEIGHT = 12, 13
TABS_Y, BUTTONS_Y = 7, 147
SLICES_A_FRAME = 3
BACKLOG, BACKLOG_SLICES = 50, 24
"""With this many records to count, counting may take most of each frame: nothing else moves."""
_RULES_X, _RULES_WIDTH, _STATUS_Y = 114, 64, 192
_INKS = (WHITE, GLEAM, GLEAM, GOLD, GOLD, DARK_GOLD, BROWN)
_LETTERS_Y, _CUP_GAP = 4, 14


class Tab(StrEnum):
    TOP_TEN = "top-ten"
    SCORES = "games"
    PLAYERS = "players"
    DICE = "dice"


class Gallery(Dialog[None]):
    palette = pages.PALETTE

    def __init__(
        self,
        halls: Mapping[Cartridge, Fame],
        cartridge: Cartridge,
        may_clear: bool,
        variant: str = "",
        fresh: Container[int] = (),
    ) -> None:
        """It opens on the hall of that name, in which the `fresh` places stand out."""
        super().__init__(PANEL.w, PANEL.h, None, area=PANEL)
        self.heading = tr("Hall of fame")
        self._halls = halls
        self._cartridges = {each.name: each for each in halls}
        self._variant = variant
        self._fresh = {(cartridge.name, variant): fresh}
        self._seats: list[Seat] = []
        self._listed: object = None
        tabs = (tr("Top ten"), tr("Games"), tr("Players"), tr("Dice"))
        self._page = Radio(dict(zip(Tab, tabs, strict=True)), Tab.TOP_TEN)
        titles = {each.name: each.title for each in halls}
        self._game = Radio(titles, cartridge.name, self._change_game)
        self._rules = Button("", self._next_variant, Border.TOGGLE, key="rules")
        self._list = ListBox(PLAYER_LIST, [], lambda: None, ROW_HEIGHT)
        self._list.key, self._list.label = "player", tr("Players")
        self._player_widgets = [self._list, *scroll_bar(self._list)]
        self._clear_button = Button(tr("Clear"), self._clear, key="clear").at(190, BUTTONS_Y, 48)
        self._clear_button.visible = may_clear
        self.add(
            Picture(CONTENT, self._draw_page),
            *row(self._page.buttons, self.middle, TABS_Y, gap=6),
            *self._player_widgets,
            *_in_a_row(self._game.buttons, BUTTONS_Y),
            self._rules.at(_RULES_X, BUTTONS_Y, _RULES_WIDTH),
            self._clear_button,
            self.button(tr("OK"), None, default=True, key="ok").at(250, BUTTONS_Y, 44),
        )
        self._refresh()

    @property
    def fame(self) -> Fame:
        return self._halls[self._cartridge]

    @property
    def standings(self) -> Standings:
        """Of the hall that is on show."""
        return self.fame.index.halls.get(self._variant) or Standings()

    @property
    def status(self) -> str:
        standings = self.standings
        if (waiting := self.fame.waiting) > 1:
            return tr("Counting games: {count} to go", count=waiting)
        if standings.unranked:
            return tr_count(
                "{n} game +{others} unranked",
                "{n} games +{others} unranked",
                standings.games,
                others=standings.unranked,
            )
        return tr_count("{n} game", "{n} games", standings.games)

    def show_page(self, page: Tab) -> None:
        self._page.value = page
        self._sync()

    def update(self, frame: Input) -> None:
        super().update(frame)
        fame = self.fame
        fame.chore.advance(BACKLOG_SLICES if fame.waiting > BACKLOG else SLICES_A_FRAME)
        self._sync()

    def account(self) -> Account:
        account = super().account()
        rules = tr("Rules: {rules}", rules=self._rules.label.rstrip(RIGHT))
        return account._replace(
            sentence=self.status,
            text=self._page_in_words(),
            controls=[c._replace(label=rules) if c.key == "rules" else c for c in account.controls],
        )

    def stamp(self) -> object:
        return super().stamp(), self.status, self.fame.chore.busy

    def draw_frame(self) -> None:
        pyxel.blt(0, 0, _wall(tr("HALL OF FAME")), *SCREEN)
        super().draw_frame()
        SMALL.draw_centred(SCREEN.centre[0], _STATUS_Y, self.status.upper(), PALE)

    @property
    def _cartridge(self) -> Cartridge:
        return self._cartridges[self._game.value]

    @property
    def _variants(self) -> list[str]:
        """The usual rules, and any others that have been played."""
        played = {name for name, h in self.fame.index.halls.items() if h.games or h.unranked}
        known = (*presets_of(self._cartridge.game.rules), CUSTOM, FULL_TABLE)
        return ["", *(name for name in known if name in {*played, self._variant})]

    @property
    def _figures(self) -> Figures | None:
        chosen = self._list.selected
        return None if chosen is None else self.standings.players.get(self._seats[chosen])

    def _change_game(self) -> None:
        self._variant = ""
        self._refresh()

    def _next_variant(self) -> None:
        variants = self._variants
        self._variant = variants[(variants.index(self._variant) + 1) % len(variants)]
        self._list.select(0)
        self._sync()

    def _refresh(self) -> None:
        self.fame.chore.begin(self.fame.refresh())
        self._list.select(0)
        self._sync()

    def _sync(self) -> None:
        standings = self.standings
        listing = self._page.value is Tab.PLAYERS and bool(standings.players)
        for widget in self._player_widgets:
            widget.visible = listing
        halls = self.fame.index.halls.values()
        self._clear_button.enabled = any(hall.games or hall.unranked for hall in halls)
        usual = next(iter(presets_of(self._cartridge.game.rules)), "")
        self._rules.visible = len(self._variants) > 1
        full_table = self._variant == FULL_TABLE
        named = tr("3 to 7") if full_table else (self._variant or usual).capitalize()
        self._rules.label = (named or tr("For 2")) + RIGHT
        self._page.buttons[1].enabled = not full_table  # no one game of those stands out
        if full_table and self._page.value is Tab.SCORES:
            self._page.value = Tab.TOP_TEN
        version = (self.fame, self._variant, standings.games)
        if listing and version != self._listed:
            self._listed, self._seats = version, pages.ranking(standings)
            self._list.lines = [pages.seat_label(seat, NAME_COLUMNS) for seat in self._seats]
            self._list.scroll(0)

    def _clear(self) -> Script[None]:
        fame = self.fame
        text = tr(
            "Clear the hall of fame of {title}, for all rules? This cannot be undone. "
            "The finished games stay.",
            title=self._cartridge.title,
        )
        buttons = {"clear": tr("Clear"), "cancel": tr("Cancel")}
        alert = Alert(STOP, text, buttons, default="cancel")
        if (yield from self.ask(alert)) == "clear":
            fame.chore.begin(fame.clear())
            while fame.chore.busy:
                yield

    def _apology(self) -> str | None:
        """What stands in the place of a page that has nothing on it."""
        standings = self.standings
        if not standings.players:
            nobody = tr("Nobody is famous yet.\nFinish a game without a handicap or help.")
            return "" if self.fame.chore.busy else nobody
        listed = standings.fewest_losses if self._variant == FULL_TABLE else standings.best
        if self._page.value is Tab.TOP_TEN and not listed:
            return tr("All ten places are free.")
        return None

    def _page_in_words(self) -> list[str]:
        standings, page = self.standings, self._page.value
        if (apology := self._apology()) is not None:
            return apology.splitlines()
        if page is Tab.TOP_TEN and self._variant == FULL_TABLE:
            return pages.losses_in_words(standings)
        if page is Tab.TOP_TEN:
            return [pages.best_in_words(*each) for each in enumerate(standings.best, start=1)]
        if page is Tab.SCORES:
            return [pages.score_in_words(*each) for each in enumerate(standings.top, start=1)]
        if page is Tab.DICE:
            return [pages.faces_in_words(standings.faces), pages.verdict(standings.faces)]
        figures, names = self._figures, self._cartridge.game.feat_names
        return pages.figures_in_words(figures, names) if figures else []

    def _draw_page(self, box: Rect) -> None:
        standings, page = self.standings, self._page.value
        if (apology := self._apology()) is not None:
            for number, line in enumerate(wrap(apology, box.w // CELL - 8)):
                SYSTEM.draw_centred(box.centre[0], box.y + 40 + number * 12, line)
        elif page is Tab.TOP_TEN and self._variant == FULL_TABLE:
            pages.draw_losses(box, standings)
        elif page is Tab.TOP_TEN:
            fresh = self._fresh.get((self._game.value, self._variant), ())
            pages.draw_best(box, standings.best, fresh)
        elif page is Tab.SCORES:
            pages.draw_scores(box, standings.top)
        elif page is Tab.DICE:
            pages.draw_dice_page(box, standings.faces)
        elif figures := self._figures:
            left = self._list.box.right + BAR_WIDTH + 8
            area = Rect(left, box.y, box.right - left, box.h)
            pages.draw_figures(area, figures, self._cartridge.game.feat_names)


def _in_a_row(buttons: list[Toggle], y: int) -> list[Toggle]:
    x = CONTENT.x + 1
    for button in buttons:
        x = button.at(x, y).box.right + 6
    return buttons


@cache
def _wall(name: str) -> pyxel.Image:
    """What lies behind the hall, with its name in gold."""
    image = pyxel.Image(SCREEN.w, SCREEN.h)
    gradient(image, SCREEN, (NIGHT, NAVY, BLUE, NAVY, BLACK))
    x = (SCREEN.w - word_width(name)) // 2
    for cup_x in (x - _CUP_GAP - sprites.CUP.w, SCREEN.w - x + _CUP_GAP):
        sprites.CUP.draw(cup_x, _LETTERS_Y - 1, image)
    draw_word(x, _LETTERS_Y, name, _INKS, image)
    return image
