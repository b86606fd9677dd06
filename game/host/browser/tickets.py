"""A page's ticket. Its tab has it for a reload, and a new tab finds a copy once it is gone."""

import json
import secrets
import time
from contextlib import suppress
from typing import Any

_COPY, _HOLDER = "dice-st-seat/", "dice-st-tab/"
"""In localStorage, before a ticket's token: the ticket, and which tab last held it when."""
_CALLS_A_BEAT = 60
_SILENT, _EXPIRED = 2, 3600
"""In seconds: a tab so long silent is closed or frozen; no lobby keeps a seat for longer."""


class TabTicket:
    """Nothing here raises: storage may be full or blocked, and hold anything."""

    def __init__(self, window: Any, key: str) -> None:
        self._window = window
        self._key = key
        self._tab = secrets.token_hex(8)
        self._token = ""
        self._calls = 0

    @property
    def taken(self) -> bool:
        """Another tab has gone on with the game that this one holds."""
        return bool(self._token) and self._holder(self._token)[0] not in {self._tab, ""}

    def keep(self, ticket: str) -> None:
        if self.taken:
            return
        self._token = json.loads(ticket)["token"]
        try:
            self._window.sessionStorage.setItem(self._key, ticket)
            self._sign()
            self._window.localStorage.setItem(_COPY + self._token, ticket)
        except Exception:
            self.forget()  # An old ticket would let a throw be made twice.

    def beat(self) -> None:
        self._calls += 1
        if self._token and self._calls % _CALLS_A_BEAT == 0 and not self.taken:
            with suppress(Exception):
                self._sign()

    def find(self) -> str | None:
        """The copy comes first, since another tab may have played on meanwhile."""
        own = None
        with suppress(Exception):
            own = self._window.sessionStorage.getItem(self._key) or None
            for token in [json.loads(own)["token"]] if own else self._orphans():
                if copy := self._window.localStorage.getItem(_COPY + token):
                    return str(copy)
        return own

    def forget(self) -> None:
        with suppress(Exception):
            self._window.sessionStorage.removeItem(self._key)
        if self._token and not self.taken:
            self._remove(self._token)
        self._token = ""

    def _sign(self) -> None:
        self._window.localStorage.setItem(_HOLDER + self._token, f"{self._tab} {time.time()}")

    def _holder(self, token: str) -> tuple[str, float]:
        """Its tab, and the seconds since that was heard of."""
        with suppress(Exception):
            tab, when = self._window.localStorage.getItem(_HOLDER + token).split()
            return tab, time.time() - float(when)
        return "", _EXPIRED

    def _orphans(self) -> list[str]:
        keys = self._window.Object.keys(self._window.localStorage).join("\0").split("\0")
        tokens = [key.removeprefix(_HOLDER) for key in keys if key.startswith(_HOLDER)]
        silence = {token: self._holder(token)[1] for token in tokens}
        for token in tokens:
            if silence[token] >= _EXPIRED:
                self._remove(token)
        return [token for token in tokens if _SILENT < silence[token] < _EXPIRED]

    def _remove(self, token: str) -> None:
        with suppress(Exception):
            self._window.localStorage.removeItem(_COPY + token)
            self._window.localStorage.removeItem(_HOLDER + token)
