"""Touches as the page saw them.

Pyxel passes touches on as a mouse. That one is deaf while another finger rests on the glass, and
it takes a swipe that the phone's system has claimed for a finished tap.
"""

import json

from game.gem.input import Device, Input
from game.host.browser.page import WebPage


class Finger:
    def __init__(self, page: WebPage) -> None:
        self._page = page
        self._place = (0, 0)
        self._held = False

    def point(self, frame: Input) -> Input:
        """Put the next touch in place of the mouse. One a frame, so that quick taps all count."""
        phase = ""
        if touch := self._page.take_touch():
            phase, x, y = json.loads(touch)
            self._place, self._held = (x, y), phase in {"down", "move"}
        return frame._replace(
            device=Device.TOUCH if phase or frame.device.points else frame.device,
            x=self._place[0],
            y=self._place[1],
            moved=bool(phase),
            pressed=phase == "down",
            released=phase in {"up", "late"},
            lingered=phase == "late",
            held=self._held,
            right_click=False,
        )
