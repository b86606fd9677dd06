"""One walk through every main screen, by mouse. The pictures and the benchmark both follow it."""

from collections.abc import Iterator

from game.gem.input import Key
from game.link.network import Network
from tools.driver import Driver
from tools.hands import decide, play_out

SEED = 1988
NAMES = ("Ann", "Zoë", "Иван", "Bartholomew", "Cy", "Dee", "Eve", "Fay", "Gus")
TEN_PLAYERS = "\n".join(
    [
        "game 5000",
        *(f"player {name}" for name in NAMES),
        "computer master Bob",
        "start 4200 0 1250 3300 500 0 2750 4950 900 3650",
    ]
)
FULL_TABLE = """game chigg
rule coins 7
player Ann
computer easy Alf
computer steady Maud
player Ben
computer easy Kev
computer steady Major
computer master Miss Pym"""


def no_network() -> Network:
    """Lets the set-up dialogs show their Network Game button, which the circuit never presses."""
    raise AssertionError("the circuit stays off the network")


def circuit(app: Driver) -> Iterator[str]:
    """Yields the name of each sight while it is on the screen."""
    yield from _desktop(app)
    yield from _five_thousand(app)
    yield from _chigg(app)
    yield from _afterwards(app)
    yield from _the_tour(app)
    app.load(FULL_TABLE)
    _decide_times(app, 8)
    yield from _linger(app, "chigg-full-table")
    app.machine.go_home()


def _linger(app: Driver, sight: str, ticks: int = 60) -> Iterator[str]:
    app.until_ready()
    app.wait(ticks)
    yield sight


def _desktop(app: Driver) -> Iterator[str]:
    yield from _linger(app, "desktop")
    app.use("Options")
    yield from _linger(app, "menu")
    app.press(Key.ESCAPE)
    app.choose("Desk", "about")
    yield from _linger(app, "about")
    app.use("ok")
    app.choose("Game", "lesson-5000")
    yield from _linger(app, "rules")
    app.use("done")


def _five_thousand(app: Driver) -> Iterator[str]:
    app.use("5000")
    yield from _linger(app, "5000-title", 600)
    app.use("start", "more", "master", "ok")
    yield from _linger(app, "5000-players")
    app.use("ok")
    app.type("Ann")
    yield from _linger(app, "5000-names")
    app.use("start")
    _decide_times(app, 14)
    yield from _linger(app, "5000-table")
    play_out(app)
    yield from _linger(app, "5000-winner")
    app.use("review")
    app.until(lambda: "Details" in app.labels())
    yield from _linger(app, "review")
    app.use("ok", "quit")
    app.load(TEN_PLAYERS)
    _decide_times(app, 9)
    yield from _linger(app, "5000-ten-players")
    app.choose("Coach", "hint")
    yield from _linger(app, "hint")
    app.press(Key.ESCAPE, Key.ESCAPE)
    yield from _linger(app, "quit")
    app.use("why", "errand", "leave")


def _chigg(app: Driver) -> Iterator[str]:
    app.use("chigg")
    yield from _linger(app, "chigg-title", 600)
    app.use("start", "name-1", "a", "n", "n", "done", "more", "master", "ok")
    yield from _linger(app, "chigg-players")
    app.use("start")
    _decide_times(app, 5)
    yield from _linger(app, "chigg-table")
    play_out(app)
    yield from _linger(app, "chigg-winner")
    app.use("quit")


def _afterwards(app: Driver) -> Iterator[str]:
    app.use("hall-of-fame")
    yield from _linger(app, "hall-of-fame")
    app.use("ok", "drive")
    yield from _linger(app, "drive")
    app.use("close")
    app.choose("Desk", "control-panel")
    yield from _linger(app, "control-panel")
    app.use("close")


def _the_tour(app: Driver) -> Iterator[str]:
    app.use("tour", "start")
    yield from _linger(app, "tour-map")
    app.use("dot")
    yield from _linger(app, "tour-room")
    app.use("play")
    _decide_times(app, 3)
    yield from _linger(app, "tour-table")
    play_out(app)
    yield from _linger(app, "tour-stars")


def _decide_times(app: Driver, decisions: int) -> None:
    for _ in range(decisions):
        app.until_ready()
        decide(app)
