"""A phone's motion sensor, as a desk accessory."""

import json

from game.accessories.accessory import Accessory
from game.gem.input import Input
from game.gem.scenes.alert import NOTE, Alert
from game.host.browser import words
from game.host.browser.page import WebPage
from game.host.browser.shake import PhoneShake
from game.store.document import Document
from game.store.store import Store


class MotionSensor(Accessory):
    def __init__(self, page: WebPage, store: Store) -> None:
        self._page = page
        self._notes = Document(store, "phone")
        self._shake = PhoneShake()

    def tick(self, frame: Input) -> Input:
        stage = self.machine.stage
        # Under a dialog too, so that the tap which closes the note can ask for permission.
        wanted = self._page.wants_motion = any(scene.wants_shake for scene in stage.scenes)
        if not wanted:
            return frame
        if stage.top.wants_shake and stage.top.listening and self._note_is_due():
            self._notes.update(told_to_hold_tight=True)
            stage.push(Alert(NOTE, words.HOLD_TIGHT))
        readings = json.loads(self._page.take_motion() or "[]")
        throws = [self._shake.feel(time, tuple(force)) for time, *force in readings]
        return frame._replace(shaken=any(throws))

    def _note_is_due(self) -> bool:
        return not self._notes.get("told_to_hold_tight", False) and self._page.touch
