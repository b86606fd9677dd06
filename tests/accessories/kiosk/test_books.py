"""The monkey keeps its own count of the coins, and holds the audit to it."""

import pytest

from game.accessories.kiosk.books import Ledger
from tools.monkey import errands, kiosk, steering, stints
from tools.monkey.soak import Soak

HABITS = {
    kiosk.insert_coin: 8,
    errands.start_game: 4,
    steering.explore: 4,
    kiosk.crash: 1,
    kiosk.service: 1,
    stints.restart: 4,
    stints.change_disk_health: 3,
}
BAD_NIGHT = stints.Kind("bad night", HABITS, (kiosk.KioskRig,))


@pytest.fixture
def soak(screen, tmp_path):
    return Soak(seed=1, folder=tmp_path, draw_every=200)


def test_the_audit_balances_through_restarts_errors_and_a_refusing_disk(soak):
    soak.run(1, BAD_NIGHT, 8_000)
    assert not soak.faults
    assert min(soak.counts["audits balanced"], soak.disks[0].refusals) > 40
    assert soak.counts["restarts"] > 10


@pytest.mark.parametrize("figure", ["coins", "credits_spent", "credits_returned"])
def test_a_figure_that_is_not_noted_is_a_fault(figure, soak, monkeypatch):
    note = Ledger.note
    monkeypatch.setattr(Ledger, "note", lambda *call: call[1] == figure or note(*call))
    soak.run(1, BAD_NIGHT, 8_000)
    assert "Audit(" in soak.faults[0]
