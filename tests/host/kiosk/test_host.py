"""The real program, in a real window under Xvfb."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

PROBE = Path(__file__).with_name("probe.py")
PATIENCE = 60
FULLSCREEN, GRABBED = 0x1, 0x100
CHORDS = [
    *(f"{alt}+{key}" for alt in ("Alt_L", "Alt_R") for key in "123890r"),
    *(f"Alt_L+Shift_L+{digit}" for digit in range(10)),
    "Alt_L+F4",
    "Escape",
]
PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK = range(5)
D_PAD = range(11, 15)


class Running:
    def __init__(self, display, folder, toml, flags):
        self.home, self.data = folder / "home", folder / "data"
        self.home.mkdir()
        self.config = folder / "cabinet.toml"
        self.config.write_text(toml)
        self.environment = display | {"HOME": str(self.home), "XDG_CACHE_HOME": str(folder)}
        self.process = subprocess.Popen(
            [sys.executable, PROBE, "--data-dir", "data", "--scale", "1", *flags.split()],
            env=self.environment,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    @property
    def log(self):
        return (self.data / "kiosk.log").read_text()

    @property
    def litter(self):
        return [path.name for path in self.home.rglob("*") if path.is_file()]

    def ask(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (condition() if callable(condition) else self.ask(condition)):
            assert time.monotonic() < deadline, f"still waiting for {condition}"
            time.sleep(0.02)

    def pass_frames(self, count=3):
        self.until(f"pyxel.frame_count > {self.ask('pyxel.frame_count') + count}")

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def focus(self):
        self.pass_frames()
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid)
        self.xdotool("windowfocus", "--sync", window.strip())
        self.pass_frames(15)  # SDL drops keys that come with the focus

    def keys(self, *chords):
        self.xdotool("key", "--delay", 60, *chords)
        self.pass_frames()

    @contextmanager
    def one_frame(self):
        self.process.send_signal(signal.SIGSTOP)
        yield
        self.process.send_signal(signal.SIGCONT)
        self.pass_frames()

    def picture(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).tobytes()


@pytest.fixture
def launch(display, tmp_path):
    started = []

    def launch(toml="", flags="--kiosk --config cabinet.toml"):
        started.append(Running(display, tmp_path, toml, flags))
        return started[0]

    yield launch
    with started[0].process as process:
        process.kill()


def test_it_fills_a_screen_that_has_no_window_manager(launch):
    kiosk = launch()
    kiosk.pass_frames()
    window = kiosk.xdotool("search", "--sync", "--onlyvisible", "--pid", kiosk.process.pid)
    geometry = kiosk.xdotool("getwindowgeometry", "--shell", window.strip()).split()
    width, height = kiosk.xdotool("getdisplaygeometry").split()
    assert {"X=0", "Y=0", f"WIDTH={width}", f"HEIGHT={height}"} <= set(geometry)


def test_no_shortcut_does_anything_and_sigterm_stops_it_cleanly(launch):
    # With Alt and 1 given no role, the desktop must look the same to the last pixel.
    kiosk = launch('menu_seconds = 600\n[keys]\nb = "x"\nstart = "s"')
    kiosk.focus()
    kiosk.keys("Up")
    kiosk.until("top() == 'Desktop'")
    kiosk.keys("x", "x")
    flags, picture = kiosk.ask("window_flags()"), kiosk.picture()
    assert flags & FULLSCREEN and flags & GRABBED

    def unchanged():
        kiosk.keys("x", "x")  # a stick's hints are back, and no menu is down
        return (kiosk.ask("window_flags()"), kiosk.picture() == picture, kiosk.litter)

    kiosk.keys(*CHORDS)
    assert unchanged() == (flags, True, [])
    for chord in [*CHORDS, "Alt_L+Return"]:
        with kiosk.one_frame():
            kiosk.xdotool("key", "--delay", 0, chord)
        if chord == "Escape":
            assert unchanged() == (flags, True, [])
    assert kiosk.ask("window_flags()") == flags
    kiosk.keys("Alt_L+Return")
    kiosk.ask("close_window()")
    kiosk.pass_frames()
    assert kiosk.ask("window_flags()") == flags
    kiosk.process.terminate()
    assert kiosk.process.wait(PATIENCE) == 0
    assert [line.split()[3] for line in kiosk.log.splitlines()] == ["Started", "Stopped"]


def test_outside_a_kiosk_the_shortcuts_work_and_a_late_pad_is_heard(launch):
    """The control: without it, the other tests could pass on keys that never arrive."""
    game = launch(flags="")
    game.focus()
    picture = game.picture()
    game.keys("Alt_L+1")
    game.until(lambda: game.litter)
    game.ask("plug_in_pad()")
    game.pass_frames()
    game.ask(f"set_pad([{PAD_B}], True)")
    game.until(lambda: game.picture() != picture)
    game.ask(f"set_pad({[PAD_A, PAD_X, PAD_Y]}, True)")
    game.until("pyxel.btn(pyxel.GAMEPAD1_BUTTON_Y)")


def test_no_pad_chord_does_anything(launch):
    kiosk = launch("menu_seconds = 600")
    kiosk.ask("plug_in_pad()")
    kiosk.pass_frames()
    flags = kiosk.ask("window_flags()")
    for last in (PAD_BACK, *D_PAD):
        for down in (True, False):
            kiosk.ask(f"set_pad({[PAD_A, PAD_B, PAD_X, PAD_Y, last]}, {down})")
            kiosk.pass_frames()
            held = kiosk.ask("[pyxel.btn(pyxel.GAMEPAD1_BUTTON_A + n) for n in range(4)]")
            assert held == [down, down, down, False]  # Y arrives as another button
    assert (kiosk.ask("window_flags()"), kiosk.log.count("Started")) == (flags, 1)
    assert not kiosk.ask("host.attendant.deserted")  # so the buttons were heard


def test_an_encoder_starts_a_game_with_alt_held_and_the_exit_code_ends_it(launch):
    kiosk = launch('credits = "coin"\nexit_code = ["q", "u", "i", "t"]')
    kiosk.focus()
    kiosk.keys("5", "5")
    kiosk.xdotool("keydown", "Alt_L")  # which is B, and leads to the desktop
    for scene in ("Desktop", "TitleScreen", "WhoPlays"):
        kiosk.until(f"top() == '{scene}'")
        kiosk.keys("1")
    kiosk.xdotool("keyup", "Alt_L")
    assert kiosk.ask("host.machine.table.match.header.names") == ["Player 1", "Bob"]
    kiosk.xdotool("key", *"quit")
    assert (kiosk.process.wait(PATIENCE), kiosk.litter) == (0, [])
    stored = json.loads((kiosk.data / "kiosk.json").read_text())
    assert stored.items() >= {"version": 1, "credits": 1, "paid": True, "playing": "5000"}.items()


def test_it_replaces_itself_and_loses_nothing_even_to_a_spoilt_configuration(launch):
    kiosk = launch('credits = "coin"\nrestart_hours = 0.001')
    kiosk.ask("insert_coin()")
    kiosk.config.write_text("volume = 11")
    kiosk.until(lambda: "Started" in kiosk.log.partition("volume takes a whole number")[2])
    assert kiosk.log.count(f"as process {kiosk.process.pid}") >= 2
    assert kiosk.ask("[host.attendant.till.takes_coins, host.attendant.till.credits]") == [True, 1]


def test_an_error_is_logged_shows_bombs_and_leads_to_the_attract_loop(launch):
    kiosk = launch()
    kiosk.ask("sabotage(host.machine.stage.top, 'draw')")
    assert kiosk.ask("top()") == "Bombs"
    kiosk.until("bool(host.attendant.loop)")
    assert (kiosk.log.count("ZeroDivisionError"), kiosk.log.count("Started")) == (1, 1)

    kiosk.ask("sabotage(host.attendant.till, 'tick')")  # this one would never end
    kiosk.until(lambda: kiosk.log.count("Started") == 2)
    assert kiosk.ask("top()") == "TitleScreen"


def test_an_unknown_encoder_plays_and_any_button_means_any(launch):
    kiosk = launch("countdown_seconds = 600")
    kiosk.ask("plug_in_pad(kind=0, axes=2, buttons=12)")

    def tap(button):
        for down in (True, False):
            kiosk.pass_frames()
            kiosk.ask(f"set_pad([{button}], {down})")

    tap(0)
    tap(0)
    kiosk.until("bool(host.machine.table)")
    for button in range(12):
        kiosk.ask("host.attendant.idle_timer.start_countdown()")
        tap(button)
        kiosk.until("not host.attendant.idle_timer.counting")


def test_a_stuck_key_does_not_keep_a_game_on_the_table(launch):
    kiosk = launch("game_seconds = 1\ncountdown_seconds = 1")
    kiosk.focus()
    kiosk.keys("1", "1")
    kiosk.xdotool("keydown", "z")
    kiosk.until(lambda: list(kiosk.data.glob("abandoned/*")))


def test_no_coin_is_lost_to_a_restart(launch):
    kiosk = launch('credits = "coin"')
    kiosk.focus()
    kiosk.xdotool("mousemove", 100, 100)  # with no window manager, the keys follow the pointer
    print("host._restart('for a test')", file=kiosk.process.stdin, flush=True)
    coins = 0
    while kiosk.log.count("Started") < 2 or coins < 5:
        kiosk.xdotool("key", "--delay", 80, "5")
        coins += 1
    kiosk.pass_frames(30)
    assert kiosk.ask("host.attendant.till.credits") == coins


def test_a_file_of_rules_holds_even_if_it_is_spoilt_before_a_restart(launch, tmp_path):
    (tmp_path / "ours.txt").write_text("name Oma's\nrule target 3000\n")
    kiosk = launch('rules = "ours.txt"')
    chosen = "host.machine.name_of(host.machine.chosen_rules['5000'])"
    assert kiosk.ask(chosen) == "Oma's"
    (tmp_path / "ours.txt").write_text("rule target 7\n")
    print("host._restart('for a test')", file=kiosk.process.stdin, flush=True)
    kiosk.until(lambda: kiosk.log.count("Started") == 2)
    assert kiosk.ask(chosen) == "Oma's"
    assert "line 1 (rule target 7)" in kiosk.log


def test_it_restarts_with_its_streams_closed(display, tmp_path):
    (tmp_path / "kiosk.toml").write_text("restart_hours = 0.001")
    command = ["sh", "-c", 'exec "$0" -m game --kiosk --data-dir . <&- >&- 2>&-', sys.executable]
    log, deadline = tmp_path / "kiosk.log", time.monotonic() + PATIENCE
    with subprocess.Popen(command, env=display, cwd=tmp_path) as process:
        while not (log.exists() and log.read_text().count("Started") == 2):
            if process.poll() is not None or time.monotonic() > deadline:
                break
            time.sleep(0.05)
        process.terminate()
    assert (process.returncode, log.read_text().count("Started")) == (0, 2)


def test_party_opens_a_room_at_once_and_prints_its_address(launch):
    kiosk = launch("network = true", "--kiosk --config cabinet.toml --party --rules quick")
    assert kiosk.process.stdout.readline().startswith("http://127.0.0.1:")
    assert kiosk.ask("[top(), host.machine.speaker.muted]") == ["Lounge", False]
    assert kiosk.ask("host.machine.name_of(host._rules.rules)") == "Quick"
