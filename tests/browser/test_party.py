"""Real pages as a party's phones, against the real program."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game.core import record
from game.export.guest import guest_page
from tests.accessories.party.house import PREFERRED
from tests.browser.checks import axe_faults, size_faults
from tests.browser.tab import COMPUTER, PHONE, SMALLEST_PHONE, UPRIGHT_PHONE
from tests.link.switchboard import GAMES, RULES

ROOT = Path(__file__).parents[2]
PATIENCE = 30_000
MARKUP = "<img src=x>"
HURRIED = {"version": 1, "speed": "fast", "reduced_motion": True}
# On the usual port, a test beside this one could take it while the big screen restarts.
_ON_A_FREE_PORT = "import game.link.address as a; a.DEFAULT_PORT = 0; import game.__main__"
_SPY = """
window.felt = { buzzes: 0, tones: 0 };
navigator.vibrate = () => ++felt.buzzes;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { felt.tones++; start.call(this, when); };
const Socket = WebSocket;
window.WebSocket = class extends Socket {
    constructor(address) {
        super(window.locked ? "ws://127.0.0.1:1/" : address);  // a port that browsers refuse
        window.socket = this;
    }
};
"""
_PLAIN_HTTP = """
delete Navigator.prototype.wakeLock;  // loopback counts as secure, and a party's address does not
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () { window.film = this; return play.call(this); };
const later = setTimeout;
window.setTimeout = (act, delay) => later(act, delay >= 20_000 ? 3_000 : delay);
"""
_PLAY = """(preferred) => {
    const usable = (key) => document.querySelector(`[data-key="${key}"]:not([aria-disabled])`);
    let [last, pause] = [null, 0];
    const press = () => {
        const button = preferred.map(usable).find(Boolean);
        pause = button && button === last ? 2 * pause : 100;  // drumming makes no move
        (last = button)?.click();
        setTimeout(press, pause);
    };
    press();
}"""
_SWING = """(peak) => {
    const began = performance.now();
    for (let time = 0; time < 1; time += 1 / 60) {
        const x = peak * Math.sin(2 * Math.PI * 4 * time);
        const event = new DeviceMotionEvent("devicemotion", {
            accelerationIncludingGravity: { x, y: 0, z: 9.81 },
        });
        Object.defineProperty(event, "timeStamp", { value: began + 1000 * time });
        dispatchEvent(event);
    }
}"""


class Guest:
    def __init__(self, browser, address, screen):
        self.address, self.errors, self.requests = address, [], []
        self.context = browser.new_context(**screen)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(_SPY)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(self.address)

    def join(self, name):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_role("button", name="Join").tap()
        return self

    def sees(self, text, where="#you"):
        expect(self.page.locator(where)).to_contain_text(text, timeout=PATIENCE)

    def tap(self, key):
        button = self.page.locator(f'[data-key="{key}"]:not([aria-disabled])')
        button.wait_for()
        self.page.wait_for_timeout(350)  # any sooner is half a double tap
        button.tap()

    def play(self):
        self.page.evaluate(_PLAY, PREFERRED)

    def lock(self, on=True):
        self.page.evaluate("on => { window.locked = on; if (on) socket.close(); }", on)

    def say(self, text):
        self.page.evaluate("text => socket.send(text)", text)

    @property
    def has_the_turn(self):
        return self.page.title().startswith(("Your turn", "Your last turn"))


@pytest.fixture
def guest(chromium):
    guests = []

    def arrive(address, screen=UPRIGHT_PHONE):
        guests.append(Guest(chromium, address, screen))
        return guests[-1]

    yield arrive
    for each in guests:
        each.context.close()
        assert each.errors == []
        assert {url.partition("#")[0] for url in each.requests} == {each.address.partition("#")[0]}


@pytest.fixture
def program():
    """`program(*words)` starts dice-st, and returns it with its first line."""
    with ExitStack() as stack:

        def run(*words, env=None):
            command = [sys.executable, "-c", _ON_A_FREE_PORT, *map(str, words)]
            process = subprocess.Popen(
                command, cwd=ROOT, stdout=subprocess.PIPE, text=True, env=env
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process, process.stdout.readline().strip()

        yield run


@pytest.fixture
def big_screen(program, display, tmp_path):
    (tmp_path / "options.json").write_text(json.dumps(HURRIED))

    def switch_on(game, *more):
        rules = ["--rules", "quick"] if game == "5000" else []
        words = ["--party", "--cartridge", game, *rules, "--scale", 1, "--seed", 4, *more]
        return program(*words, "--data-dir", tmp_path, env=display)

    return switch_on


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def mover_among(*guests):
    mover = wait_for(lambda: next((each for each in guests if each.has_the_turn), None))
    mover.page.locator(".st-panel button:not([aria-disabled])").first.wait_for()
    return mover


def test_the_page_is_small():
    assert len(guest_page()) <= 100_000


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_party(big_screen, guest, tmp_path, game):
    process, address = big_screen(game)
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/party#[A-Z]{4}", address)
    ann = guest(address).join("Ann")
    ann.sees("Ann, player 1")
    ben = guest(address, SMALLEST_PHONE).join(MARKUP)
    ben.sees(f"{MARKUP}, player 2")
    ann.sees(MARKUP, ".st-standings")
    ann.tap("party-start")

    mover = mover_among(ann, ben)
    other, saved = ben if mover is ann else ann, tmp_path / f"saved/{game}.txt"
    assert mover.page.evaluate("felt.buzzes > 0 && felt.tones > 0")
    assert [size_faults(each.page) + axe_faults(each.page) for each in (ann, ben)] == [[], []]
    before = saved.read_text()
    for number, key in enumerate(["all", "roll", "throw", "bank", "menu"] * 4):
        other.say(json.dumps({"type": "press", "number": number, "key": key}))
    other.say('{"type": "play", "at": 1, "line": "bank"}')
    other.sees("did not understand", "#why")
    other.join("Somebody else").sees("Ann, player 1" if other is ann else MARKUP)
    assert saved.read_text() == before

    cy = guest(address, PHONE).join("Cy")
    cy.sees("Cy, in the next game")
    if game == "5000":
        cy.tap("party-join")
        ann.tap("party-allow-3")
        cy.sees("Cy, in after this turn")
    cy.sees(MARKUP, ".st-standings")
    assert size_faults(cy.page) == []
    assert not cy.page.get_by_label("Name").is_visible()
    mover.lock()
    mover.sees("Reconnecting")
    mover.lock(False)
    mover.sees("Your turn!")
    old_tab = mover.page
    mover.open_tab()
    mover.sees("Your turn!")
    expect(old_tab.locator("#why")).to_contain_text("another tab")

    for each in (ann, ben, cy):
        each.play()
    wait_for(lambda: len(saved.read_text().splitlines()) > len(before.splitlines()) + 8)
    process.kill()
    process.wait()
    before = saved.read_text()
    ann.sees("Reconnecting")
    assert big_screen(game)[1] == address
    finished = wait_for(lambda: list(tmp_path.glob("games/*.txt")), 240)[0].read_text()
    match = record.read(finished, RULES)
    assert finished.startswith(before)
    assert match.header.names == ["Ann", MARKUP, "Cy"][: 3 if game == "5000" else 2]
    cy.sees(match.result(), ".st-reading")
    ann.tap("party-next")
    cy.sees("Cy, player 2" if game == "5000" else "Cy, player 3")
    assert ann.page.locator("img").count() == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_table_fits_a_short_phone_upright_and_sideways_and_with_large_text(
    big_screen, guest, game
):
    _, address = big_screen(game)
    ann = guest(address).join("Ann")
    ann.sees("Ann, player 1")
    ben = guest(address).join("Ben")
    ben.sees("Ben, player 2")
    ann.tap("party-start")
    mover = mover_among(ann, ben)
    settings = mover.context.new_cdp_session(mover.page)
    for width, height, text in ((320, 440, 16), (390, 664, 24), (750, 342, 16)):
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": text, "fixed": text}})
        mover.page.set_viewport_size({"width": width, "height": height})
        assert size_faults(mover.page) == [], (width, height, text)


def test_a_phone_stays_awake_and_can_always_leave(program, big_screen, guest):
    process, address = big_screen("5000")
    ann = guest(address, SMALLEST_PHONE)
    ann.context.add_init_script(_PLAIN_HTTP)
    ann.page.reload()
    ann.join("Ann").sees("Ann, player 1")
    ben = guest(address).join("Ben")
    ben.sees("Ben, player 2")
    film = "[film.paused, film.muted, film.loop, film.videoWidth, film.webkitAudioDecodedByteCount]"
    wait_for(lambda: ann.page.evaluate("film.currentTime") > 1)
    *flags, width, sound = ann.page.evaluate(film)
    assert (flags, width > 0, sound > 0) == ([False] * 3, True, True)
    ann.page.evaluate("film.currentTime = 4.1")
    wait_for(lambda: ann.page.evaluate("film.currentTime < 4 && !film.paused"))

    ann.tap("party-start")
    mover_among(ann, ben)
    for button in ("#leave", "#stay", "#leave"):
        ben.page.locator(button).tap()
    assert size_faults(ben.page) + axe_faults(ben.page) == []
    ben.page.locator("#go").tap()
    ann.sees("Your turn!")
    ben.join("Ben").sees("Ben, player 2")

    process.kill()
    process.wait()
    ann.sees("may be over", "#sure")
    program("serve", "--port", urlsplit(address).port)  # a lobby that knows no such room
    ann.page.reload()
    ann.sees("may be over", "#sure")
    ann.page.locator("#go").tap()
    expect(ann.page.get_by_label("Room")).to_be_visible()
    assert ann.page.evaluate("film.paused")


def test_a_lobby_relays_a_room_that_is_typed_in_and_a_shake_throws(program, big_screen, guest):
    lobby = re.search(r"http://\S+", program("serve", "--port", 0)[1])[0]
    page, _, code = big_screen("chigg", "--join", lobby)[1].partition("#")
    assert page == f"{lobby}party"
    ann = guest(page)
    assert axe_faults(ann.page) == []
    ann.page.get_by_label("Room").fill("AAAA")
    ann.join("Ann").sees("No party has this room code.", "#why")
    ann.page.get_by_label("Room").fill(code.lower())
    ann.join("Ann").sees("Ann, player 1")
    ben = guest(f"{page}#{code}").join("Ben")
    ann.tap("party-start")
    mover = mover_among(ann, ben)
    dice = mover.page.locator(".st-die-role:not([data-blank])")
    mover.page.evaluate(_SWING, 6)
    mover.page.wait_for_timeout(1200)
    assert dice.count() == 0
    mover.page.evaluate(_SWING, 25)
    expect(dice).to_have_count(3, timeout=PATIENCE)


def test_a_browser_is_the_big_screen_through_a_reload(program, new_tab, guest, runtime):
    lobby = re.search(r"http://\S+", program("serve", "--port", 0, "--runtime", runtime)[1])[0]
    tab = new_tab(COMPUTER).open(f"{lobby}?cartridge=5000")
    tab.use("start", "more", "network", "party")
    party = "next(each.party for each in machine.accessories if hasattr(each, 'party'))"
    tab.until(f"{party}.room.qr_code")
    ann = guest(tab.get(f"{party}.room.address")).join("Ann")
    ann.tap("party-start")
    mover_among(ann)
    before = tab.record
    tab.reload()
    assert tab.record == before
    ann.play()
    tab.until("len(machine.table.match.steps) > 4")


def test_a_phone_speaks_its_own_language_at_the_door_and_then_the_big_screens(big_screen, guest):
    _, address = big_screen("5000", "--lang", "de")
    ann = guest(address).join("Ann")
    ann.sees("Platz 1")
    expect(ann.page.locator("html[lang=de] #leave")).to_have_text("Verlassen")
