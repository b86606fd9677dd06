"""What leaves a browser or enters it, and what is done about a browser that forgets."""

import json
from binascii import a2b_base64
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlencode

from game.core.language import tr
from game.gem.input import Device, Input
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.host.browser.page import Sheet, WebPage
from game.shell.desktop import Desktop
from game.shell.machine import Accessory
from game.shell.outside import Outside
from game.shell.table.scene import Table
from game.store.documents import Document
from game.store.store import Store

GAMES_BEFORE_AN_OFFER, DAYS_BETWEEN_OFFERS = 3, 30
_OVERDUE = 10
"""Games. Whoever always closes the tab at the result gets the offer on arrival, after so many."""


@dataclass(frozen=True)
class Notes(Document):
    """What this browser has been told already."""

    FILE = "phone.json"
    LOCAL = True
    told_to_hold_tight: bool = False
    games_at_risk: int = 0
    """Those since the last backup, or the last offer of one."""
    offered_on: date | None = None
    welcomed: bool = False
    """As an app on the home screen."""


class PageOutside(Outside):
    has_files = True

    def __init__(self, page: WebPage, store: Store) -> None:
        self._page = page
        self._store = store
        self.wishes = dict(parse_qsl(page.query, keep_blank_values=True))

    def link(self, **wishes: str) -> str:
        return f"{self._page.address}?{urlencode(wishes)}" if self._page.address else ""

    def share(self, scene: Scene, text: str) -> Script[None]:
        yield from self.ask(scene, "share", text=text)

    def save(self, scene: Scene, name: str, text: str) -> Script[bool]:
        if saved := (yield from self.ask(scene, "save", name=name, text=text)) is not None:
            self._store.update(Notes, games_at_risk=0)
        return saved

    def choose(self, scene: Scene) -> Script[bytes | None]:
        base64 = yield from self.ask(scene, "choose")
        return None if base64 is None else a2b_base64(base64)

    def ask(self, scene: Scene, kind: str, **details: str) -> Script[str | None]:
        return scene.ask(Sheet(self._page, json.dumps({"kind": kind, **details})))


class Reminders(Accessory):
    """The few things that only a browser's player has to be told. Each comes once, or seldom."""

    def __init__(self, page: WebPage, store: Store, outside: PageOutside) -> None:
        self._page = page
        self._store = store
        self._outside = outside
        self._warns_of_shaking = page.can_sense_motion and not store.read(Notes).told_to_hold_tight
        self._has_played = False
        self._came_home = False

    def table_closed(self, table: Table[Any]) -> None:
        if not (table.match.over or table.play.mode.resumable):  # a puzzle, say
            self.game_ended(table)

    def game_ended(self, table: Table[Any]) -> None:
        self._has_played = True
        self._page.ask_to_persist()
        self._store.change(Notes, lambda old: replace(old, games_at_risk=old.games_at_risk + 1))

    def desktop_opened(self, desktop: Desktop) -> None:
        self._came_home = True

    def tick(self, frame: Input) -> Input:
        top = self.machine.stage.top
        if self._warns_of_shaking and top.wants_shake and top.listening:
            self._warn_of_shaking(frame.device)
        elif self._came_home and isinstance(top, Desktop) and top.listening:
            self._came_home = False
            top.perform(lambda: self._remind(top))
        return frame

    def _warn_of_shaking(self, device: Device) -> None:
        if device is Device.TOUCH:
            self._warns_of_shaking = False
            self._store.update(Notes, told_to_hold_tight=True)
            note = tr("Shake the phone to throw.\n\nHold it tight: only the dice are meant to fly!")
            self.machine.stage.push(Alert(NOTE, note))

    def _remind(self, desktop: Desktop) -> Script[None]:
        notes, today = self._store.read(Notes), self.machine.today() or date.max
        is_due = abs(today - (notes.offered_on or date.min)).days >= DAYS_BETWEEN_OFFERS
        enough = GAMES_BEFORE_AN_OFFER if self._has_played else _OVERDUE
        if self._page.empty_app and not notes.welcomed:
            self._store.update(Notes, welcomed=True)
            yield from self._welcome(desktop)
        elif is_due and notes.games_at_risk >= enough and not self._page.persists:
            self._store.update(Notes, games_at_risk=0, offered_on=today)
            yield from self._offer_safety(desktop)

    def _welcome(self, desktop: Desktop) -> Script[None]:
        text = tr(
            "Have you played in the browser before? Save a backup there and restore it here,"
            " and your games come along."
        )
        buttons = {"restore": tr("Restore"), "cancel": tr("I am new")}
        if (yield from desktop.ask(Alert(QUESTION, text, buttons, unbidden=True))) == "restore":
            yield from _use_item(desktop, "restore")

    def _offer_safety(self, desktop: Desktop) -> Script[None]:
        text = tr(
            "This browser may forget your games, some after only a week away. Keep them safe?"
        )
        buttons = {"backup": tr("Backup"), "install": tr("Install"), "cancel": tr("Not now")}
        if not self._page.can_install:
            del buttons["install"]
        answer = yield from desktop.ask(Alert(QUESTION, text, buttons, unbidden=True))
        if answer == "install":  # where the app will start empty, its sheet leads to a backup
            answer = (yield from self._outside.ask(desktop, "install")) or ""
        if answer == "backup":
            yield from _use_item(desktop, "backup")


def _use_item(desktop: Desktop, key: str) -> Script[None]:
    for item in desktop.menus()["File"]:
        if item.key == key:
            yield from desktop.choose(item)
