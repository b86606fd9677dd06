"""A party on a desktop's own lobby, over real loopback sockets."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.sync.client import connect

from game.export.guest import guest_page
from game.host.desktop.connector import Connector
from game.host.desktop.network import INTERFACE_VARIABLE, DesktopNetwork
from game.link import messages as say
from game.link.address import lobby_url
from game.link.fairness import fresh_key
from game.link.messages import decode, encode
from tests.accessories.network.room import go_through_door


@pytest.fixture
def desktop(start):
    addresses = []
    with closing(DesktopNetwork(dict, None, guest_page, addresses.append)) as network:
        app = start(seed=3, connect=Connector(lambda: network))
        app.addresses, app.draw_every = addresses, 50
        app.machine.open_setup(app.machine.cartridges["5000"])
        yield app


def until(app, condition):
    """The frames that it took, with time between them for a packet to arrive."""
    for frames in range(20_000):
        if condition():
            return frames
        time.sleep(0.002)
        app.frame()
    raise AssertionError("it never happened")


def beside_the_frames(app, work):
    with ThreadPoolExecutor() as pool:
        until(app, (job := pool.submit(work)).done)
        return job.result()


def test_it_serves_the_page_and_a_tap_shows_within_three_frames(desktop):
    go_through_door(desktop, "party")
    until(desktop, lambda: desktop.addresses)
    page, _, code = desktop.addresses[0].partition("#")
    fetch = build_opener(ProxyHandler({})).open
    assert beside_the_frames(desktop, lambda: fetch(page, timeout=30).read()) == guest_page()
    url, view = lobby_url(page.removesuffix("party")), {}

    def offers(key):
        with suppress(TimeoutError):
            while True:
                view.update(getattr(decode(phone.recv(0)), "view", {}))
        controls = [
            each for part in ("you", "panel") for each in view.get(part, {}).get("controls", ())
        ]
        return any(each["key"] == key and each["enabled"] for each in controls)

    with beside_the_frames(desktop, lambda: connect(url, proxy=None, close_timeout=0)) as phone:
        phone.send(encode(say.Enter(fresh_key(), code, "Ann")))
        until(desktop, lambda: offers("party-start"))
        phone.send(encode(say.Press(0, "party-start")))
        frames = []
        for key in ("all", "undo") * 5:
            until(desktop, lambda key=key: offers(key))
            before = desktop.table.selection()
            phone.send(encode(say.Press(view["panel"]["number"], key)))
            frames.append(until(desktop, lambda before=before: desktop.table.selection() != before))
    assert statistics.median(frames) <= 3  # a busy machine may hold back any one packet


def test_an_address_that_cannot_be_listened_on_is_named(desktop, monkeypatch):
    monkeypatch.setenv(INTERFACE_VARIABLE, "nonsense")
    go_through_door(desktop, "party")
    until(desktop, lambda: "Cannot listen on 'nonsense'" in desktop.text.replace('"', "'"))
