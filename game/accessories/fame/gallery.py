"""The hall of fame's screen: four pages for each cartridge and each of its rules."""

from collections.abc import Container, Mapping
from enum import StrEnum
from functools import cache

import pyxel

from game.accessories.fame import pages, sprites
from game.accessories.fame.pages import BLUE, BROWN, DARK_GOLD, GLEAM, GOLD, NAVY, NIGHT, PALE
from game.core.header import Seat, distinct_name
from game.core.language import tr, tr_as, tr_count
from game.core.rules import CUSTOM, VariantError, presets_of, with_variant
from game.gem.account import Account
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Input
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.alert import STOP, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script
from game.gem.text import RIGHT, SMALL, fit
from game.gem.widgets.button import Border, Button, Radio, Toggle, row
from game.gem.widgets.scrolling import ListBox, scroll_bar
from game.gem.widgets.widget import Picture
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.titlefx.letters import draw_word, word_width
from game.shell.titlefx.shading import gradient
from game.store.fame import Fame
from game.store.standings import BY_HAND, FULL_TABLE, PLACES, Standings, hall_for

PANEL = Rect(8, 26, 304, 161)
CONTENT = Rect(8, 21, 288, 120)
PLAYER_LIST = Rect(CONTENT.x + 1, CONTENT.y + 1, 100, 117)
NAME_COLUMNS, ROW_HEIGHT = 12, 13
TABS_Y, BUTTONS_Y = 7, 147
SLICES_A_FRAME = 3
BACKLOG, BACKLOG_SLICES = 50, 24
"""With this many records to count, counting may take most of each frame: nothing else moves."""
_RULES_X, _RULES_WIDTH, _STATUS_Y = 109, 90, 192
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
        self, machine: Machine, halls: Mapping[Cartridge, Fame], cartridge: Cartridge
    ) -> None:
        super().__init__(PANEL.w, PANEL.h, None, area=PANEL)
        self.heading = tr("Hall of fame")
        self._machine, self._halls = machine, halls
        self._names: dict[str, str] = {}
        """What the halls of the cartridge on show are called."""
        self.standings = Standings()
        """Of the hall that is on show."""
        self._seats: list[Seat] = []
        self._listed: object = None
        tabs = (tr("Top ten"), tr("Games"), tr("Players"), tr("Dice"))
        self._page = Radio(dict(zip(Tab, tabs, strict=True)), Tab.TOP_TEN)
        titles = {each.name: each.title for each in halls}
        self._game = Radio(titles, cartridge.name, self._change_game)
        self._rules = Button("", self._next_hall, Border.TOGGLE, key="rules")
        self._more = Button(tr_as("page", "More"), self._show_more, Border.TOGGLE, key="more")
        self._list = ListBox(PLAYER_LIST, [], lambda: None, ROW_HEIGHT, tr("Players"), key="player")
        self._player_widgets = [self._list, *scroll_bar(self._list)]
        self._clear_button = Button(tr("Clear"), self._clear, key="clear").at(206, BUTTONS_Y, 48)
        self._clear_button.visible = not machine.public
        self.add(
            Picture(CONTENT, lambda box: self._content().draw(box)),
            *row(self._page.buttons, self.middle, TABS_Y, gap=6),
            *row([self._more], self.middle, TABS_Y),
            *self._player_widgets,
            *_in_a_row(self._game.buttons, BUTTONS_Y),
            self._rules.at(_RULES_X, BUTTONS_Y, _RULES_WIDTH),
            self._clear_button,
            self.button(tr("OK"), None, default=True, key="ok").at(264, BUTTONS_Y, 32),
        )
        self._change_game()

    @property
    def fame(self) -> Fame:
        return self._halls[self._cartridge]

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

    def show_hall(self, hall: str, fresh: Container[int] = ()) -> None:
        """The `fresh` places stand out in it."""
        self._hall, self._fresh, self.first = hall, fresh, 0
        self._is_a_guess = False
        self._list.select(0)
        self._sync()

    def show_page(self, page: Tab) -> None:
        self._page.value = page
        self._sync()

    def update(self, frame: Input) -> None:
        super().update(frame)
        fame = self.fame
        fame.chore.advance(BACKLOG_SLICES if fame.waiting > BACKLOG else SLICES_A_FRAME)
        self._sync()
        if self._is_a_guess and not fame.chore.busy:
            self.show_hall(self._hall if self.standings.games else [*self._played, self._hall][0])

    def account(self) -> Account:
        account = super().account()
        rules = tr("Rules: {rules}", rules=self._names[self._hall])
        return account._replace(
            sentence=self.status,
            text=self._content().words(),
            controls=[c._replace(label=rules) if c.key == "rules" else c for c in account.controls],
        )

    def stamp(self) -> object:
        return super().stamp(), self.status, self.fame.chore.busy

    def draw_frame(self) -> None:
        pyxel.blt(0, 0, _wall(tr("HALL OF FAME")), *SCREEN)
        super().draw_frame()
        name = f"{self._names[self._hall]}: " if self._rules.visible else ""
        SMALL.draw_centred(SCREEN.centre[0], _STATUS_Y, (name + self.status).upper(), PALE)

    @property
    def _cartridge(self) -> Cartridge:
        return self._machine.cartridges[self._game.value]

    @property
    def _played(self) -> list[str]:
        """The halls that have somebody in them."""
        index = self.fame.index
        ranked = [key for key, hall in index.halls.items() if hall.games]
        return [*ranked, BY_HAND] if index.by_hand else ranked

    def _change_game(self) -> None:
        """To the hall of the rules that would be played next, unless that turns out empty."""
        machine, cartridge = self._machine, self._cartridge
        rules = machine.chosen_rules.get(cartridge.name, cartridge.game.rules)
        self.fame.chore.begin(self.fame.refresh())
        self.show_hall(hall_for(rules, len(machine.last_seats.get(cartridge.name, ()))))
        self._is_a_guess = not machine.public

    def _next_hall(self) -> None:
        halls = list(self._names)
        self.show_hall(halls[(halls.index(self._hall) + 1) % len(halls)])

    def _show_more(self) -> None:
        following = self.first + PLACES
        self.first = following if following < len(self.standings.players) else 0

    def _sync(self) -> None:
        fame, hall, page = self.fame, self._hall, self._page
        if (version := (id(fame.index), hall, fame.waiting, fame.chore.busy)) != self._listed:
            self._listed = version
            self._read_hall()
        # Real dice give only an outcome, and no one game at a full table stands out.
        for tab, button in zip(Tab, page.buttons, strict=True):
            button.visible = hall != BY_HAND
            button.enabled = (hall, tab) != (FULL_TABLE, Tab.SCORES)
            if page.value is tab and not button.usable:
                page.value = Tab.TOP_TEN
        self._more.visible = hall == BY_HAND and len(self.standings.players) > PLACES
        for widget in self._player_widgets:
            widget.visible = page.value is Tab.PLAYERS and bool(self._seats)

    def _read_hall(self) -> None:
        index, hall = self.fame.index, self._hall
        self.standings = index.family() if hall == BY_HAND else index.halls.get(hall, Standings())
        self._names = {}
        for key in dict.fromkeys(["", *self._played, hall]):
            self._names[key] = distinct_name(self._name_of(key), self._names.values(), 20)
        self._rules.label = fit(self._names[hall], _RULES_WIDTH // SMALL.cell - 1) + RIGHT
        self._rules.visible = len(self._names) > 1
        self._clear_button.enabled = any(
            each.games or each.unranked for each in index.halls.values()
        )
        self._seats = pages.ranking(self.standings)
        self._list.lines = pages.seat_labels(self._seats, NAME_COLUMNS)
        self._list.scroll(0)

    def _name_of(self, hall: str) -> str:
        special = {BY_HAND: tr("Real dice"), FULL_TABLE: tr("3 to 7"), CUSTOM: tr("Old custom")}
        usual = self._cartridge.game.rules
        lines = [f"rules {hall}"] if hall in presets_of(usual) else hall.splitlines()
        try:
            return self._machine.name_of(with_variant(usual, lines)) or tr("For 2")
        except VariantError:
            return special.get(hall, tr("Custom"))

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

    def _content(self) -> pages.Page:
        standings, page = self.standings, self._page.value
        if not standings.players:
            return pages.notice("" if self.fame.chore.busy else self._why_empty())
        if self._hall == BY_HAND:
            return pages.family(standings, self.first)
        if page is Tab.SCORES:
            return pages.scores(standings.top)
        if page is Tab.DICE:
            return pages.dice(standings.faces)
        if page is Tab.PLAYERS:
            figures = standings.players[self._seats[self._list.selected or 0]]
            return pages.player(figures, self._cartridge.game.feat_names)
        if self._hall == FULL_TABLE and standings.fewest_losses:
            return pages.losses(standings.fewest_losses)
        if standings.best:
            return pages.best(standings.best, self._fresh)
        return pages.notice(tr("All ten places are free."))

    def _why_empty(self) -> str:
        if self._hall == BY_HAND:
            return tr("Finish a game with real dice, and everybody's wins are counted here.")
        if self.standings.unranked:
            return tr("No game here has ranked yet. Finish one without a handicap or help.")
        return tr(
            "This hall is waiting for a finished game of {title}.", title=self._cartridge.title
        )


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
