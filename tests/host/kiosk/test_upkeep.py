"""What keeps a kiosk going for months, and keeps it out of every other start."""

import configparser
import logging
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cartridges import FOLDERS
from game.export.packer import ENTRY
from game.export.sources import gather
from game.host.kiosk import host
from game.host.kiosk.config import Config
from tests.accessories.kiosk.cabinet import Cabinet
from tools.hands import decide, play_out

ROOT = Path(__file__).parents[3]


def hours_until_restart(app):
    period = Config().restart_hours
    return next(hour for hour in range(75) if host.restart_is_due(hour / period, app.attendant))


def test_the_busier_the_machine_the_later_it_restarts_but_always_before_75_hours():
    app = Cabinet("menu_seconds = 5")
    assert hours_until_restart(app) == 24
    app.wake()
    assert hours_until_restart(app) == 36
    app.open_set_up("chigg")
    assert hours_until_restart(app) == 60
    app.use("start")
    app.until_ready()
    decide(app)
    assert hours_until_restart(app) == 60
    play_out(app)
    app.to_the_result()
    app.use("rematch")
    assert hours_until_restart(app) == 36
    app.quit_game()
    assert hours_until_restart(app) == 36
    app.pass_seconds(5)
    assert hours_until_restart(app) == 24


def test_the_log_is_capped_and_keeps_its_latest_lines(tmp_path):
    handler = host.open_log(tmp_path)
    for number in range(2000):
        logging.getLogger("game.host.kiosk.host").info("%s %d", "x" * 1000, number)
    logging.getLogger().removeHandler(handler)
    handler.close()
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * host.MOST_LOG_BYTES
    assert (tmp_path / "kiosk.log").read_text().endswith(" 1999\n")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no FIFOs")
def test_a_pipe_in_place_of_the_log_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "kiosk.log")
    logging.getLogger().removeHandler(handler := host.open_log(tmp_path))
    assert handler.baseFilename == os.devnull


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_accepts_the_unit(need):
    need("systemd-analyze")
    command = ["systemd-analyze", "verify", ROOT / "docs/dice-st.service"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "dice-st" in done.stderr) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="it is a start for Linux")
@pytest.mark.parametrize("status", [0, 2])
def test_the_autostart_entry_starts_it_again_after_failures_but_never_twice(status, tmp_path):
    entry = configparser.ConfigParser()
    entry.read(ROOT / "docs/dice-st.desktop")
    script = ROOT / "docs" / entry["Desktop Entry"]["Exec"]
    stand_ins = {
        "dice-st": f'echo "$@" >>runs; {script}; [ $(wc -l <runs) = 3 ] && exit {status}; exit 1',
        "sleep": "true",
    }
    (tmp_path / ".local/bin").mkdir(parents=True)
    for name, line in stand_ins.items():
        (path := tmp_path / ".local/bin" / name).write_text(f"#!/bin/sh\n{line}")
        path.chmod(0o755)
    environment = {"HOME": str(tmp_path), "PATH": "/usr/bin:/bin"}
    assert subprocess.run(script, cwd=tmp_path, env=environment, timeout=60).returncode == status
    assert (tmp_path / "runs").read_text() == "--kiosk\n" * 3


def test_an_ordinary_start_imports_none_of_the_kiosk():
    script = (
        "import sys, game.commands.play, game.host.desktop.host, tools.driver;"
        "[each.program for each in tools.driver.Driver.assembled().machine.cartridges.values()];"
        "print([name for name in sys.modules if 'kiosk' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"


def test_the_web_export_carries_none_of_the_kiosk():
    files = gather(ROOT, [ENTRY, *(f"game.cartridges.{each}.cartridge" for each in FOLDERS)])
    assert "game/shell/machine.py" in files
    assert [name for name in files if "kiosk" in name] == []
