"""Which of a machine's addresses a phone is sent to."""

from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from game.link.server import discovery

WIFI = ("wlp3s0", "192.168.1.20", 24, "up,broadcast,running")
OTHERS = {
    "a tunnel": ("corp0", "10.8.0.6", 24, "up,pointopoint,running"),
    "a tunnel of one address": ("Ethernet 3", "100.64.0.7", 32, ""),
    "a VPN on Windows": ("TAP-Windows Adapter V9", "10.9.0.2", 24, ""),
    "a live Docker bridge": ("docker0", "172.17.0.1", 16, "up,broadcast,running"),
    "a cable that is out": ("eth0", "192.168.7.2", 24, "up,broadcast"),
    "an address that no router gave": ("en5", "169.254.3.4", 16, "up,broadcast,running"),
}


def ranked(monkeypatch, cards, routed):
    adapters = [Adapter(name, name, [IP(ip, prefix, name)]) for name, ip, prefix, _ in cards]
    states = {
        name: SimpleNamespace(isup="running" in flags or not flags, flags=flags)
        for name, _, _, flags in cards
    }
    monkeypatch.setattr(discovery.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(discovery.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(discovery, "_routed_address", lambda: routed)
    return discovery.own_addresses()


@pytest.mark.parametrize("has_the_route", [True, False])
@pytest.mark.parametrize("other", OTHERS.values(), ids=OTHERS)
def test_a_real_and_live_adapter_comes_first(monkeypatch, other, has_the_route):
    cards = [("lo", "127.0.0.1", 8, "up,running"), other, WIFI]
    assert ranked(monkeypatch, cards, other[1] * has_the_route) == [WIFI[1], other[1]]


def test_between_real_adapters_the_route_decides(monkeypatch):
    cable = ("eth0", "192.168.7.2", 24, "up,broadcast,running")
    assert ranked(monkeypatch, [cable, WIFI], WIFI[1]) == [WIFI[1], cable[1]]
