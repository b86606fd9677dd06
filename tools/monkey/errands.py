"""Longer aims, which take the monkey where chance alone would seldom go."""

from collections.abc import Callable
from dataclasses import replace

from game.accessories.coach.entry import Entry
from game.accessories.tour.route import RouteMap
from game.core import record
from game.core.dice import Dice
from game.core.header import Assistance, Header, Level, Seat
from game.core.match import Match
from game.gem.input import Device, Key
from game.gem.scenes.alert import Alert
from game.gem.scenes.menu import DropDown
from game.shell.table.scene import Table
from tools.monkey import noise
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig
from tools.monkey.steering import choose, drag, explore, nudge, press_first, take_turn, within

WAYS_OUT = (
    *("leave", "why", "errand", "quit", "stop", "give-up", "decline", "cancel"),
    *("done", "close", "back", "think", "yes", "rival", "proof", "ok", "start", "next"),
)
WAYS_IN = ("resume", "start", "ok")
_CORNERS = (
    *(("File", "open"), ("File", "info"), ("Desk", "control-panel"), ("Game", "players")),
    *(("Game", "hall-of-fame"), ("", "daily"), ("", "puzzles"), ("", "drive", "files", "files")),
    *(("", "tour", "start", "dot", "play"), ("Game", "prizes")),
    *(("5000", "more", "rules", "custom"), ("5000", "more", "real-dice", "ok", "ok", "start")),
    ("chigg", "table", "more-seats", "more-seats"),
)
"""A menu, a cartridge or else the desktop, and what to press there."""
MOST_STEPS = 60
NAMES = ("Ann", "Zoë", "Иван", "#1", "a\tb", "\x1b[2J", "W" * 60, "🎲", "Ann", "Bob", "%s {}")


def pursue(rig: Rig, goal: Callable[[], object], step: Callable[[], object]) -> bool:
    for _ in range(MOST_STEPS):
        within(rig, 80, lambda: rig.top.listening)
        if goal():
            return True
        step()
    return False


def leave(rig: Rig) -> None:
    """Prove that there is a way home, with nothing but the device in hand."""

    def step() -> None:
        at_an_entry = isinstance(rig.top, Entry) and rig.top.menus and rig.device.points
        if at_an_entry or isinstance(rig.top, DropDown | Table | RouteMap):
            choose(rig, "File", "quit")
        elif not (rig.device.points or isinstance(rig.top, Alert) or rig.chance.random() < 0.5):
            # Where arrows turn a page or move a slider, they may never reach the button.
            rig.press(Key.BACK if rig.device is Device.STICK else Key.ESCAPE)
        elif not press_first(rig, WAYS_OUT):
            explore(rig)
            rig.wait(10)

    start = rig.bench.census.name_of(rig.top)
    if not pursue(rig, lambda: rig.at_home, step):
        raise FaultError(f"no way out of {start} by {rig.device.name.lower()}")
    rig.bench.counts[f"ways out by {rig.device.name.lower()}"] += 1


def open_cartridge(rig: Rig, title: str, until: str, ways: tuple[str, ...]) -> bool:
    """Go through a cartridge's title and dialogs, to a button or else to the table."""
    leave(rig)
    nudge(rig)  # out of a kiosk's attract loop

    def step() -> None:
        if "coin" in rig.text:
            rig.press(Key.COIN)
        elif not press_first(rig, (title,) * rig.at_home + ways):
            nudge(rig)

    return pursue(rig, lambda: rig.table or until in rig.offered(), step)


def any_title(rig: Rig) -> str:
    return rig.chance.choice([*rig.machine.cartridges])


def start_game(rig: Rig) -> None:
    ways = rig.chance.choice((WAYS_IN, ("new-game", *WAYS_IN)))
    if open_cartridge(rig, any_title(rig), "lesson", ways) and not rig.table:
        if rig.chance.random() < 0.25:
            for key in ("more", "real-dice"):
                press_first(rig, [key])
        pursue(rig, lambda: rig.table, lambda: _set_up(rig))


def _set_up(rig: Rig) -> None:
    if rig.device is Device.KEYS and rig.top.form.field:
        noise.type_text(rig)
    if rig.chance.random() < 0.5 or not press_first(rig, WAYS_IN):
        explore(rig)


def play_on(rig: Rig) -> None:
    if not rig.table:
        start_game(rig)
    for _ in range(rig.chance.choice((5, 20, 60))):
        if rig.table and not rig.at_home:
            take_turn(rig)


def ask_the_coach(rig: Rig) -> None:
    if isinstance(table := rig.top, Table):
        within(rig, 200, lambda: table.play.awaiting)
        items = (("Coach", "hint"), ("Coach", "tutor"), ("Game", "take-back"), ("Game", "sheet"))
        choose(rig, *rig.chance.choice(items))
        for _ in range(rig.chance.randrange(12)):
            explore(rig)


def load_late_game(rig: Rig) -> None:
    """Start as with --load, near the end of a game of random moves between odd players."""
    chance = rig.chance
    rules = chance.choice(list(rig.machine.rulebooks.values()))
    count = chance.choice((2, 2, chance.choice(rules.seats)))
    levels = (None, None, None, *Level)
    header = Header(tuple(Seat(chance.choice(NAMES), chance.choice(levels)) for _ in range(count)))
    if chance.random() < 0.3:
        header = replace(header, assisted=frozenset({Assistance.REAL_DICE}))
    if chance.random() < 0.3:
        header = replace(header, tally=tuple(chance.choices((0, 7, 10**9 - 1), k=count)))
    match, dice = Match(rules, header), Dice(chance.getrandbits(32))
    while not match.over:
        match.play(dice.complete(rules, match.state, chance.choice(rules.legal_moves(match.state))))
    rig.load(record.write(match.prefix(max(len(match.steps) - chance.randrange(6), 0))))
    play_on(rig)


def rummage(rig: Rig) -> None:
    """Look into one of the corners that lie several clicks deep."""
    menu, *presses = rig.chance.choice(_CORNERS)
    if menu in rig.machine.cartridges:
        open_cartridge(rig, menu, "lesson", ("start", "new-game"))
    elif menu:
        choose(rig, menu, presses.pop(0))
    else:
        leave(rig)
    for key in presses:
        within(rig, 80, lambda: rig.top.listening)
        press_first(rig, [key])
    for _ in range(rig.chance.randrange(16)):
        rig.chance.choice((explore, explore, explore, drag))(rig)
