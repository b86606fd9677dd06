"""Two whole machines on wires in memory, worked as their players would."""

import random
import subprocess
import sys

import pytest

from game.accessories.network.player_list import CODE_BOX
from game.core import record
from game.gem.input import Device, Key
from game.gem.scenes.alert import NOTE, Alert
from game.gem.script import at_once
from game.link.channel import SECOND
from game.link.fairness import fresh_key
from game.link.messages import Show, encode
from game.shell.desktop import Desktop
from game.store.memory import MemoryStorage
from tests.accessories.network.room import CODE, Room, go_through_door
from tests.accessories.network.stand_in import StandIn
from tests.link.switchboard import (
    GAMES,
    URL,
    MemoryNetwork,
    Stranger,
    assert_no_throw_was_made_twice,
    seed_the_dice,
)
from tools.driver import picture


@pytest.fixture
def room(start, monkeypatch):
    seed_the_dice(monkeypatch)
    return Room(start)


def test_nothing_is_opened_or_imported_before_the_button(room):
    app = room.enter()
    room.run()
    assert "network" in app.offered()
    assert room.wires == []
    assert not app.network.visible
    code = "import sys, game.host.desktop.host; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"asyncio", "websockets", "zeroconf", "segno", "game.link.messages"} & set(modules)


@pytest.mark.parametrize("device", list(Device))
def test_any_device_asks_and_accepts(room, device):
    ann, ben = room.asking(device=device)
    assert "Asking Ben for a game of Pig" in ann.text
    assert "Ann asks you for a game of Pig" in ben.text
    ben.use("accept")
    room.run()
    assert ann.table.match.header.names == ben.table.match.header.names == ["Ann", "Ben"]
    assert (ann.table.play.awaiting, ben.table.play.awaiting) == (True, False)


def test_cancel_goes_back_to_the_set_up_and_off_the_list(room):
    ann, ben = room.wait_as("Ann"), room.wait_as("Ben")
    ben.use("cancel")
    room.run()
    assert "network" in ben.offered()
    assert ann.widget("players").lines == []
    assert "ask" not in ann.offered()


def test_the_name_is_remembered(room):
    storage = MemoryStorage()
    room.wait_as("Zoë", storage=storage)
    again = room.enter(storage=storage)
    go_through_door(again, "duel")
    assert "You: Zoë" in again.text


def test_the_selection_stays_with_its_player(room):
    ann = room.wait_as("Ann")
    Stranger(room, "Zed")
    room.run()
    Stranger(room, "Abe {0}")
    room.run()
    players = ann.widget("players")
    assert players.lines[players.selected].startswith("Zed")


def test_the_qr_code_on_screen_is_the_invitation_with_its_quiet_zone(room):
    app = room.wait_as("Ann")
    app.device = Device.KEYS
    app.machine.draw()
    screen, scale, size = picture(), CODE_BOX.w // len(CODE), len(CODE)
    box = CODE_BOX.centred(scale * size, scale * size).moved(*app.top.box[:2])
    for y in range(-4 * scale, (size + 4) * scale):
        for x in range(-4 * scale, (size + 4) * scale):
            inside = min(x, y) >= 0 and max(x, y) < size * scale
            dark = inside and CODE[y // scale][x // scale]
            assert bool(screen.getpixel((box.x + x, box.y + y))) == bool(dark)


def test_a_typed_address_is_checked_and_its_failure_named(room):
    app = room.wait_as("Ann")
    app.use("address")
    app.type("nowhere:99999")
    app.use("ok")
    assert "A port is 1 to 65535, not 99999" in app.text
    app.use("ok")
    app.press(Key.ERASE, Key.ERASE)
    app.use("ok")
    room.run()
    assert "No lobby at nowhere:999" in app.text


def test_declined_cancelled_and_timed_out_are_each_told(room):
    ann, ben = room.asking()
    ben.use("decline")
    room.run()
    assert ann.text == "Ben declined."
    ann.use("ok", "ask")
    room.run()
    ann.use("cancel")
    room.run()
    assert ben.text == "Ann took the request back."
    ann.use("ask")
    room.run()
    assert "accept" in ben.offered()
    room.run(30 * SECOND)
    assert ann.text == "The request timed out: Ben did not answer."
    assert ben.text == "The request from Ann timed out."
    ben.use("ok")
    assert "players" in ben.offered()


def test_a_request_shows_over_the_keyboard(room):
    ann, ben = room.wait_as("Ann"), room.wait_as("Ben")
    ben.use("name")
    ann.use("ask")
    room.run()
    ben.use("accept")
    room.run()
    assert ben.top is ben.table


def test_requests_still_show_after_a_dialog_is_taken_from_under_one(room):
    ann, ben = room.wait_as("Ann"), room.wait_as("Ben")
    ben.machine.stage.push(passing := Alert(NOTE, "Still there?"))
    ann.use("ask")
    room.run()
    ben.machine.stage.remove(passing)
    room.run()
    ann.use("ok", "ask")
    room.run()
    assert "Ann asks you" in ben.text


def test_a_lobby_known_by_two_addresses_is_no_failure(room):
    ann, _ = room.wait_as("Ann"), room.wait_as("Ben")
    room.lobbies["ws://alias:1988/link"] = room.lobbies[URL]
    ann.use("address")
    ann.type("alias")
    ann.use("ok")
    room.run()
    assert "Choose a player" in ann.text


def test_a_throw_does_not_wait_for_the_others_menu(room):
    ann, ben = room.playing()
    ben.use("File")
    ann.use("roll")
    room.run(4)
    assert len(ann.table.match.steps) == len(ben.table.match.steps) == 1


@pytest.mark.parametrize("game", ["pig", *GAMES])
def test_a_whole_game_and_a_rematch_with_its_tally(room, game):
    ann, ben = room.playing(game)
    room.finish(ann, ben)
    assert record.write(ann.table.match) == record.write(ben.table.match)
    tally = ann.table.match.tally
    ann.use("rematch")
    room.run()
    assert "Waiting for Ben to agree" in ann.text
    assert ben.table.message == "Ann would like a rematch."
    ben.use("rematch")
    room.run()
    assert ann.table.match.header.tally == ben.table.match.header.tally == tally
    StandIn(ann.machine)
    room.until(lambda: ben.table.match.steps)


def at_a_decision(room, game):
    """The player who is to choose dice, and the one who watches."""
    apps = room.playing(game)
    for _ in range(10):
        room.until(lambda: any(app.table.play.awaiting for app in apps), most=10_000)
        mover, watcher = sorted(apps, key=lambda app: not app.table.play.awaiting)
        if "die-1" in mover.offered() and mover.table.play.shown:
            room.until(lambda: all(app.table.play.caught_up for app in apps))
            return mover, watcher
        mover.press(Key.RETURN)
    raise AssertionError("nobody came to choose dice")


@pytest.mark.parametrize("game", GAMES)
def test_saved_dice_show_on_the_other_screen_within_three_frames(room, game):
    mover, watcher = at_a_decision(room, game)
    seen = set()
    for die in [label for label in mover.offered() if label.startswith("die")]:
        seen.add(mover.table.selection())
        mover.use(die)
        room.run(3)
        assert watcher.table.selection() == mover.table.selection()
    assert len(seen | {mover.table.selection()}) > 1


@pytest.mark.parametrize("game", GAMES)
def test_nonsense_marks_harm_nothing(room, game):
    mover, watcher = at_a_decision(room, game)
    watcher.draw_every, chance = 1, random.Random(1)
    before = record.write(watcher.table.match)
    for _ in range(150):
        marks = chance.choices(
            [*range(8), 60, 100, 2**31 - 1], k=chance.choice([1, 2, 3, 5, 6, 32])
        )
        watcher.network.wire.down.append(encode(Show(watcher.table.play.shown, tuple(marks))))
        room.run(1)
    assert record.write(watcher.table.match) == before
    room.finish(mover, watcher)
    assert record.write(watcher.table.match) == record.write(mover.table.match)


def test_the_coach_is_off_until_the_review(room):
    mover, watcher = at_a_decision(room, GAMES[0])
    offered = [item.label for item in mover.table.menus()["Game"] if item.action]
    assert not any("Hint" in label for label in offered)
    room.finish(mover, watcher)
    assert "review" in mover.offered()


def test_a_rematch_that_is_not_admitted_is_not_offered(room):
    ann, ben = room.playing()
    room.finish(ann, ben)
    ann.machine.accessories[0].admit = lambda people: at_once(False)
    ann.use("rematch")
    ben.use("rematch")
    room.run()
    assert ann.table.match.over
    assert "Waiting for Ann" in ben.text


def test_a_rematch_with_a_peer_who_has_left_says_so(room):
    ann, ben = room.playing()
    room.finish(ann, ben)
    ann.use("rematch")
    ben.use("quit")
    room.run()
    assert ann.text == "Ben has left."


def test_a_dropped_link_shows_waiting_and_resumes(room):
    ann, ben = room.playing()
    ben.network.unplug()
    ann.use("roll")
    room.run(SECOND)
    assert "Waiting for Ben" in ann.text
    assert "1:59 left" in ann.text
    assert "This machine cannot reach the lobby" in ben.text
    ann.use("stop", "wait")
    ben.network.unplugged = False
    room.until(lambda: ann.table.play.shown == ben.table.play.shown == 1)


def test_a_reloaded_page_is_back_at_its_table(room):
    ann, ben = room.playing()
    ann.use("roll")
    room.run()
    again = room.reload(ben)
    room.finish(ann, again)
    assert record.write(ann.table.match) == record.write(again.table.match)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("throws", range(3))
@pytest.mark.parametrize("thrower", [True, False])
def test_a_reload_in_mid_throw_waits_for_that_throw(room, game, throws, thrower):
    ann, ben = (room.wait_as(name, game) for name in ("Ann", "Ben"))
    shares = set()

    def hold_back_a_share(wire, text):
        if '"share"' in text:
            shares.add(text)
        return len(shares) <= throws

    room.tap = hold_back_a_share
    ann.use("ask")
    room.run()
    ben.use("accept")
    for app in (ann, ben):
        StandIn(app.machine)
    room.until(lambda: len(shares) > throws, most=10_000)
    moves = len(ann.table.match.steps)
    reloaded, other = (
        (ann, ben) if ann.table.play.mode.session.duel.my_turn == thrower else (ben, ann)
    )
    room.tap = lambda wire, text: '"share"' not in text
    again = room.reload(reloaded, game=game)
    room.run(SECOND)
    assert not again.table.play.awaiting
    room.tap = lambda wire, text: True
    again.network.wire.close()
    StandIn(again.machine)
    room.until(lambda: min(again.table.play.shown, other.table.play.shown) > moves + 2, most=10_000)
    assert_no_throw_was_made_twice(room.log)


def test_a_reload_at_the_verdict_files_the_game_once_and_allows_a_rematch(room):
    ann, storage = room.wait_as("Ann"), MemoryStorage()
    ben = room.wait_as("Ben", storage=storage)
    ann.use("ask")
    room.run()
    ben.use("accept")
    room.finish(ann, ben)
    again = room.reload(ben, storage=storage)
    room.finish(again)
    assert sum(name.startswith("games/") and name.endswith(".txt") for name in storage.files) == 1
    for app in (ann, again):
        app.use("rematch")
    room.until(lambda: not ann.table.match.over and not again.table.match.over)


@pytest.mark.parametrize("moves", [0, 1, 2, 3])
@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_the_computer_takes_the_seat_of_whoever_leaves(room, game, leaver, moves):
    apps = room.playing(game)
    stayer = apps[1 - leaver]
    for app in apps:
        StandIn(app.machine)
    room.until(lambda: len(stayer.table.match.steps) >= moves)
    apps[leaver].machine.go_home()
    room.until(lambda: "computer" in stayer.offered())
    assert "has left. Shall the computer take that seat?" in stayer.text
    stayer.use("computer")
    match = stayer.table.match
    assert [bool(seat.level) for seat in match.header.seats] == [leaver == 0, leaver == 1]
    room.until(lambda: any(s.before.to_move == leaver for s in match.steps[moves + 2 :]), 10_000)


def test_giving_up_offers_the_computer_or_the_way_home(room):
    ann, ben = room.playing()
    ben.network.unplug()
    room.run(SECOND)
    ann.use("stop", "stop")
    room.run()
    assert "You stopped waiting for Ben." in ann.text
    ann.use("quit")
    assert isinstance(ann.top, Desktop)


def test_a_false_reveal_is_told(room):
    ann, ben = room.playing()
    ann.use("roll")
    ann.table.play.mode.session.duel.secret = fresh_key()
    room.run()
    assert "Ann broke a promise about the dice" in ben.text


def on_a_static_site(room):
    network = MemoryNetwork(room, ["wss://pages.example.org/link"])
    network.runs_a_lobby = False
    room.lobbies["ws://club:1988/link"] = room.lobbies[URL]
    return room.enter(network=network)


@pytest.mark.parametrize("way", ["duel", "party"])
def test_on_a_static_site_the_door_asks_for_a_lobby_until_one_answers(room, way):
    app = on_a_static_site(room)
    go_through_door(app, way)
    room.run()
    assert "this page has none" in app.text
    app.use("address")
    app.type("clu")
    app.use("ok")
    room.run()
    assert app.text == "No lobby at clu:1988."
    app.use("address")
    app.type("club")
    app.use("ok")
    room.run(10)
    assert ("Looking for other players" if way == "duel" else "club:1988/party") in app.text


def test_the_door_asks_nothing_of_a_page_that_came_from_a_lobby(room):
    app = on_a_static_site(room)
    app.network.urls = [URL]
    go_through_door(app, "duel")
    room.run(10)
    assert "players" in app.offered()


def test_the_wait_for_a_silent_lobby_can_be_cancelled(room):
    app = on_a_static_site(room)
    app.network.urls, room.tap = [URL], lambda wire, text: False
    go_through_door(app, "party")
    room.run(SECOND)
    assert app.text == "Looking for a lobby..."
    app.use("cancel")
    room.run()
    assert "network" in app.offered()
    assert room.wires == []
