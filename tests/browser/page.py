"""Stands in for the page, where the browser's host runs without a browser."""

import json
from collections import deque
from dataclasses import dataclass, field

_CALLS = {"start", "rest", "show_panel", "paint", "open_sheet", "close_sheet", "ask_to_persist"}


@dataclass
class Page:
    """It notes all that the machine tells it in `calls`, each as a name and its values."""

    query: str = ""
    address: str = "https://example.org/dice/"
    persists: bool = False
    can_install: bool = False
    empty_app: bool = False
    touch: bool = False
    can_sense_motion: bool = False
    can_fill_screen: bool = True
    language: str = "en"
    full_screen: bool = False
    missed_ticks: int = 0
    playing: str = ""
    selection: str = ""
    requests: deque = field(default_factory=deque)
    touches: deque = field(default_factory=deque)
    reports: list = field(default_factory=list)
    calls: list = field(default_factory=list)

    def __setattr__(self, name, value):
        if "calls" in vars(self) and name not in {"calls", "requests", "touches"}:
            self.calls.append([name, value])
        super().__setattr__(name, value)

    def __getattr__(self, name):
        if name not in _CALLS:
            raise AttributeError(name)
        return lambda *values: self.calls.append([name, *values])

    def take_request(self):
        return json.dumps(self.requests.popleft()) if self.requests else ""

    def take_missed_ticks(self):
        return self.missed_ticks

    def take_touch(self):
        return json.dumps(self.touches.popleft()) if self.touches else ""

    def report(self, fault):
        self.reports.append(fault)
