"""Tabs of one browser, which share their localStorage and nothing else."""

import json
import sys
import time
from types import SimpleNamespace

from game.host.browser.network import BrowserNetwork
from game.link.channel import SECOND, Channel
from game.link.messages import Refusal, Resume

TOKEN = "a" * 64
TICKET = json.dumps({"token": TOKEN})


def storage(items):
    return SimpleNamespace(
        items=items,
        getItem=items.get,
        setItem=items.__setitem__,
        removeItem=lambda key: items.pop(key, None),
    )


def open_tab(monkeypatch, shared):
    def keys(store):
        return SimpleNamespace(join=lambda between: between.join(store.items))

    window = SimpleNamespace(
        localStorage=storage(shared), sessionStorage=storage({}), Object=SimpleNamespace(keys=keys)
    )
    monkeypatch.setitem(sys.modules, "js", window)
    return BrowserNetwork()


def test_a_new_tab_takes_a_seat_only_from_a_silent_one_which_then_gives_way(monkeypatch):
    shared, now = {}, time.time()
    first, second = open_tab(monkeypatch, shared), open_tab(monkeypatch, shared)
    first.keep_ticket(lambda: TICKET)
    monkeypatch.setattr(time, "time", lambda: now + 10)
    for _ in range(SECOND):
        first.pump()
    assert second.kept_ticket() is None

    monkeypatch.setattr(time, "time", lambda: now + 20)
    assert second.kept_ticket() == TICKET
    second.keep_ticket(lambda: TICKET)
    channel = Channel(first, "ws://lobby/link", lambda: Resume(TOKEN))
    assert [*channel.tick(), *channel.tick()] == []
    assert channel.refusal is Refusal.REPLACED

    first.forget_ticket()
    assert TICKET in shared.values()
    second.forget_ticket()
    assert shared == {}
