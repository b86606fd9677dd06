"""The waiting and pressing on the way to a game, and in it. Ticks are the same anywhere."""

from typing import Any, NamedTuple

from game.gem.input import Device, Key
from game.gem.script import TICKS_A_SECOND
from game.shell.desktop import Desktop
from game.store.memory import MemoryStorage
from tools.circuit import no_network
from tools.driver import Driver
from tools.hands import decide

GAMES = 12
MOST_CONTROLS = 18
_RECORD = "game 5000\nplayer Ann\ncomputer steady Bob"
_FOUR_COMPUTERS = """game chigg
computer easy Alf
computer steady Maud
computer master Vicar
computer steady Major"""


class Figures(NamedTuple):
    idle_seconds: float
    """Of a round, in which the player can do nothing. Nobody hurries anything."""
    presses: float
    """Of a stick, in one turn of a player who decides as `steady` does."""
    skip_seconds: float
    """The longest that Bob's turn goes on after one press."""


class WayIn(NamedTuple):
    presses: int
    """From the desktop until the first dice are thrown."""
    controls: int
    """Of the most crowded dialog on the way."""


class _Counter(Driver):
    idle = presses = 0

    def frame(self, **happenings: Any) -> None:
        super().frame(**happenings)
        self.presses += len(happenings.get("keys", ())) + happenings.get("pressed", False)
        if self.table and not (self.table.play.awaiting or self.table.match.over):
            self.idle += 1


def ways_in(game: str, device: Device) -> tuple[WayIn, WayIn]:
    """A newcomer's, who takes every default, and then the same player's after a restart."""
    storage = MemoryStorage()
    return _way_in(game, device, storage), _way_in(game, device, storage)


def most_presses(game: str, device: Device) -> tuple[int, int]:
    """The goals of both ways. A stick takes one more to reach any icon but the first."""
    steering = int(device is Device.STICK and game != "5000")
    return {"5000": 4, "chigg": 3}[game] + steering, 2 + steering


def _way_in(game: str, device: Device, storage: MemoryStorage) -> WayIn:
    app, controls = _Counter.assembled(device=device, storage=storage, connect=no_network), 0
    app.draw_every = 10**9
    app.use(game)
    app.until(lambda: not isinstance(app.top, Desktop))
    while not (app.table and app.table.match.steps):
        app.until_ready()
        if app.top is not app.table:
            controls = max(controls, sum(w.interactive and w.visible for w in app.top.form.widgets))
        if not (app.table and app.table.match.steps):
            app.use(app.top.form.default or "start")
            app.wait(TICKS_A_SECOND)
    return WayIn(app.presses, controls)


def measure(games: int = GAMES) -> Figures:
    idle = presses = turns = 0
    for seed in range(games):
        app = _sit_down(seed)
        table = app.load(_RECORD)
        app.until_ready()
        while app.top is table:
            decide(app, pondering=0)
            app.until_ready()
        idle, presses = idle + app.idle, presses + app.presses
        turns += sum(
            table.ends_turn(each) and not each.before.to_move for each in table.match.steps
        )
    skip = max(map(_longest_skip, range(games)))
    return Figures(idle / turns / TICKS_A_SECOND, presses / turns, skip / TICKS_A_SECOND)


def round_of_computers(games: int = GAMES) -> list[float]:
    """The seconds of each round of Chigg that four of them play, from one coin to the next."""
    rounds = []
    for seed in range(games):
        app = _sit_down(seed)
        table, stage = app.load(_FOUR_COMPUTERS), app.machine.stage
        while table.state.to_move is None:
            app.frame()
        began, coins = stage.ticks, table.state.coins
        while all(coins) or table.state.pot:  # until somebody is out
            app.frame()
            if table.state.coins != coins:
                rounds.append((stage.ticks - began) / TICKS_A_SECOND)
                began, coins = stage.ticks, table.state.coins
    return rounds


def _sit_down(seed: int) -> _Counter:
    app = _Counter.assembled(seed=seed, device=Device.STICK)
    app.draw_every = 10**9
    app.machine.set_options(app.machine.options.with_tips("5000", False))
    return app


def _longest_skip(seed: int) -> int:
    app, longest = _sit_down(seed), 0
    table = app.load(_RECORD)
    play, stage = table.play, app.machine.stage
    while app.top is table:
        if play.awaiting:
            decide(app, pondering=0)
        elif play.level:
            began = stage.ticks
            app.press(Key.OTHER)
            app.until(lambda: not play.level)
            longest = max(longest, stage.ticks - began)
        app.frame()
    return longest
