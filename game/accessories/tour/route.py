"""The Tour's map, the name that one travels under, and the journey's end."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.accessories.tour import Star, Traveller
from game.accessories.tour.art import rooms, sprites
from game.accessories.tour.stops import STOPS, Stop
from game.core.language import listed, mark, tr, tr_count
from game.gem import paint
from game.gem.account import Account, Control
from game.gem.geometry import SCREEN, Rect
from game.gem.input import Input, Key
from game.gem.palette import nearest_colours, st_colour
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.menu import Item, Menus
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Action, Script
from game.gem.text import CELL, SMALL, draw_fitted, fit
from game.gem.widgets.button import Border, Button
from game.gem.widgets.field import Field
from game.gem.widgets.widget import Hotspot, Label, Paragraph
from game.shell.machine import Machine
from game.shell.opponent import Mood
from game.shell.screen import Screen
from game.shell.setup import NAME_PLACES
from game.shell.titlefx.letters import Scroller

_PANEL = Rect(1, 170, 318, 29)
_REACH, _LANDMARK, _WALK_TICKS, _BOB_TICKS = 15, 30, 50, 20
_PARADE_Y, _PARADE_PITCH, _SCROLLER_Y = 110, 48, 178
_SUNRISE = "777 777 775 773 762 751 730"
_LONGEST_NAME = 16
_SHORTEST_ENDING = 5 * TICKS_A_SECOND


class RouteMap(Screen):
    def __init__(
        self,
        machine: Machine,
        traveller: Callable[[], Traveller],
        visit: Callable[[Stop], None],
        deeds: Mapping[str, Action],
    ) -> None:
        super().__init__(machine)
        self.palette, self.tune = rooms.room("map").palette, rooms.room("map").tune
        self._read, self._traveller, self._visit = traveller, traveller(), visit
        self._deeds = {} if machine.public else deeds
        self._markers = {stop: _Marker(stop, partial(visit, stop)) for stop in STOPS}
        self._here = self._start = self._shown = STOPS[0]
        self._go = go = Button("", lambda: visit(self._shown), Border.DEFAULT, key="go")
        go.at(_PANEL.right - 52, _PANEL.y + 5, 46, 12)
        self.add(*self._markers.values(), go)
        self._follow()
        self.relabel()

    def relabel(self) -> None:
        super().relabel()
        self.heading, self._go.label = tr("The Tour"), tr("Go")
        for number, (stop, marker) in enumerate(self._markers.items(), start=1):
            name, place = stop.host.name, tr(stop.place)
            marker.label = tr("{number}. {name}: {place}", number=number, name=name, place=place)

    def stand_at(self, waiting: Stop | None, coming_from: Stop | None) -> None:
        """At the game under way, or else as far on as is open. The token walks the last leg."""
        onward = [stop for stop, marker in self._markers.items() if marker.enabled]
        place = STOPS.index(coming_from) + 1 if coming_from else len(STOPS)
        self._here = self._shown = waiting or [*onward[place : place + 1], onward[-1]][0]
        self._start = coming_from or self._here
        self.form.default = self.form.focus = self._markers[self._here]

    def own_menus(self) -> Menus:
        labels = {"name": tr("Travel as..."), "prizes": tr("Prizes...")}
        return {
            "File": [Item(tr("Quit"), self.machine.go_home, key="quit")],
            "Game": [Item(labels[key], deed, key=key) for key, deed in self._deeds.items()],
        }

    def spare_key(self, key: Key) -> None:
        if key is Key.ESCAPE:
            self.machine.go_home()
        else:
            super().spare_key(key)

    def update(self, frame: Input) -> None:
        super().update(frame)
        if self.ticks_run % TICKS_A_SECOND == 0:  # another window may have earned more
            self._follow()
        aim = self.form.widget_at(frame) if frame.moved else frame.keys and self.form.focus
        if isinstance(aim, _Marker):
            self._shown = aim.stop

    def account(self) -> Account:
        account = super().account()
        controls = [each for each in account.controls if each.key != "go"]
        return account._replace(kind="dialog", text=[self._standing], controls=controls)

    def draw_picture(self) -> None:
        rooms.room("map").draw(0 if self.stage.calm else self.ticks_run)
        paint.panel(_PANEL)
        stop, box = self._shown, Rect(_PANEL.x + 4, _PANEL.y + 4, _PANEL.w - 64, CELL)
        draw_fitted(box, self._markers[stop].label, align=0)
        SMALL.draw(box.x, box.y + 10, self._standing)

    def draw(self) -> None:
        super().draw()
        walked = 1 if self.stage.calm else min(self.ticks_run / _WALK_TICKS, 1)
        ends = zip(
            *(rooms.STOPS[STOPS.index(stop)] for stop in (self._start, self._here)), strict=True
        )
        x, y = (round(start + (end - start) * walked) for start, end in ends)
        bob = not self.stage.calm and self.ticks_run // _BOB_TICKS % 2
        sprites.TOKEN.draw(x - _REACH - sprites.TOKEN.w, y - sprites.TOKEN.h + 4 - bob)

    @property
    def _standing(self) -> str:
        return tr_count(
            "{name}: {n} star of {most}",
            "{name}: {n} stars of {most}",
            self._traveller.total,
            name=fit(self._traveller.name, _LONGEST_NAME),
            most=len(STOPS) * len(Star),
        )

    def _follow(self) -> None:
        traveller = self._traveller = self._read()
        for earlier, (stop, marker) in zip((None, *STOPS), self._markers.items(), strict=False):
            reached = not earlier or traveller.has_passed(earlier.key)
            behind = self.machine.public and traveller.has_passed(stop.key)  # a run has no way back
            marker.stars, marker.enabled = traveller.at(stop.key), reached and not behind


class _Marker(Hotspot):
    stars: frozenset[Star] = frozenset()

    def __init__(self, stop: Stop, action: Action) -> None:
        x, y = rooms.STOPS[STOPS.index(stop)]
        box = Rect(x - _REACH, y - _LANDMARK, 2 * _REACH, _LANDMARK + 6)
        super().__init__(box, "", action, key=stop.key)
        self.stop = stop

    def draw(self) -> None:
        x, y = self.box.centre[0], self.box.bottom - 10
        if not (self.enabled or self.stars):
            sprites.PADLOCK.draw(x - sprites.PADLOCK.w // 2, y)
            return
        for place, star in enumerate(Star):
            badge = sprites.STAR if star in self.stars else sprites.NO_STAR
            badge.draw(x - 13 + place * badge.w, y)

    def controls(self) -> list[Control]:
        if not self.enabled:
            return []
        face = rooms.room(self.stop.key).portrait.face(Mood.CALM).likeness()
        stars = tr_count("{n} star", "{n} stars", len(self.stars))
        return [Control(self.key, "button", self.stop.host.name, value=stars, picture=face)]

    def stamp(self) -> object:
        return self.enabled, self.stars


def ask_name(caller: Scene, usual: str, known: Sequence[str]) -> Script[str]:
    dialog = Dialog(264, 92, False)
    name = Field(
        44, 48, tr("Name:") + " ", NAME_PLACES, usual, tr("Player"), _LONGEST_NAME, key="name"
    )
    pitch = tr("Eleven people stand between you and Bob. Your stars are kept under your name.")
    if known:
        pitch = tr(
            "On the road so far: {names}.", names=listed([fit(n, NAME_PLACES) for n in known])
        )
    dialog.add(Label(0, 5, tr("THE TOUR"), 264), Paragraph(Rect(8, 18, 248, 26), pitch, 0.5), name)
    dialog.add(
        *dialog.exits(partial(dialog.close, True), 74, start=tr("Start"), cancel=tr("Cancel"))
    )
    return name.value if (yield from caller.ask(dialog)) else ""


class Ending(Scene):
    """Dawn. Everybody files past, and the scroller has a word for each."""

    button_hints = (mark("Go on"), "")

    def __init__(self, traveller: Traveller, then: Action) -> None:
        super().__init__()
        self._art = rooms.room("ending")
        self.heading, self.palette, self.tune = tr("The end"), self._art.palette, self._art.tune
        stars = tr_count(
            "You bring home {n} star of {most}.",
            "You bring home {n} stars of {most}.",
            traveller.total,
            most=len(STOPS) * len(Star),
        )
        self.words = [
            tr("The sun is up, {name}.", name=fit(traveller.name, _LONGEST_NAME)),
            tr("Bob has put the kettle on."),
            stars,
            *(tr(stop.epilogue) for stop in STOPS),
            tr("Thank you for playing."),
        ]
        inks = nearest_colours(tuple(map(st_colour, _SUNRISE.split())), self._art.palette)
        self._scroller = Scroller(self.words, _SCROLLER_Y, inks, wave=3)
        self._leave = Hotspot(SCREEN, tr("Go on"), then, key="next")
        self._leave.enabled = False
        self.form.widgets.append(self._leave)

    @property
    def marks_focus(self) -> bool:
        return False

    def update(self, frame: Input) -> None:
        self._leave.enabled = self.ticks_run >= _SHORTEST_ENDING
        super().update(frame)

    def spare_key(self, key: Key) -> None:
        if self._leave.enabled:
            self.activate(self._leave)

    def draw(self) -> None:
        tick, lap = 0 if self.stage.calm else self.ticks_run, len(STOPS) * _PARADE_PITCH
        self._art.draw(tick)
        for place, stop in enumerate(STOPS):
            x = (place * _PARADE_PITCH - tick // 2 + _PARADE_PITCH) % lap - _PARADE_PITCH
            if x < SCREEN.w:
                face = rooms.room(stop.key).portrait.face(Mood.GLOATING, tick + 31 * place)
                face.draw(x, _PARADE_Y, self._art.palette)
        self._scroller.draw(self.ticks_run, self.stage.calm)
