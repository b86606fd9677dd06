"""Key codes as an arcade encoder sends them, through Pyxel and into a kiosk."""

import pytest
import pyxel

from game.gem.input import Key
from game.host.devices import JAMMED, Devices
from game.host.kiosk import keys
from game.host.kiosk.config import parse
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tools.hands import play_out

STICK_AND_TWO_BUTTONS = {
    Key.UP: pyxel.KEY_UP,
    Key.DOWN: pyxel.KEY_DOWN,
    Key.LEFT: pyxel.KEY_LEFT,
    Key.RIGHT: pyxel.KEY_RIGHT,
    Key.FIRE: pyxel.KEY_LCTRL,
    Key.BACK: keys.ALT_STAND_INS[pyxel.KEY_LALT],
    Key.COIN: pyxel.KEY_5,
}
PAD = {
    Key.UP: pyxel.GAMEPAD2_BUTTON_DPAD_UP,
    Key.DOWN: pyxel.GAMEPAD2_BUTTON_DPAD_DOWN,
    Key.LEFT: pyxel.GAMEPAD2_BUTTON_DPAD_LEFT,
    Key.RIGHT: pyxel.GAMEPAD2_BUTTON_DPAD_RIGHT,
    Key.FIRE: pyxel.GAMEPAD2_BUTTON_A,
    Key.BACK: pyxel.GAMEPAD2_BUTTON_B,
    Key.COIN: pyxel.GAMEPAD2_BUTTON_LEFTSHOULDER,
}
KEY_MAP = '[keys]\ncoin = ["5", "pad_leftshoulder"]'


class Wired(Cabinet):
    def __init__(self, wiring):
        super().__init__(COINS)
        self.wiring = wiring
        self.devices = Devices(keys.bindings(parse(KEY_MAP).key_map))

    def press(self, *meanings):
        for meaning in meanings:
            pyxel.flip()
            for down in (True, False):
                pyxel.set_btn(self.wiring[meaning], down)
            self.machine.update(self.devices.read())
        pyxel.flip()


@pytest.mark.parametrize("wiring", [STICK_AND_TWO_BUTTONS, PAD], ids=["encoder", "pad"])
@pytest.mark.parametrize("title", ["5000", "chigg"])
def test_a_whole_game_by_stick_and_buttons_alone(title, wiring):
    app = Wired(wiring)
    app.press(Key.COIN)
    app.sit_down(title)
    app.press(Key.BACK, Key.RIGHT, Key.FIRE)
    app.until_ready()
    assert "done" in app.offered()  # How to play
    app.press(Key.DOWN, Key.BACK)
    play_out(app)
    app.to_the_result()
    app.use("quit")
    (finished,) = app.records("games")
    assert (app.attracting, app.credits) == (True, 0)
    assert b"player Player 1" in app.storage.read(finished)


def test_a_jammed_stick_falls_silent(screen):
    devices, last_step = Devices(), None
    pyxel.set_btn(pyxel.KEY_DOWN, True)
    devices.read()
    pyxel.flip()
    for tick in range(JAMMED + 100):
        last_step = tick if devices.read().keys else last_step
    pyxel.set_btn(pyxel.KEY_DOWN, False)
    pyxel.flip()
    assert JAMMED - 10 < last_step < JAMMED


def test_the_exit_code_is_its_keys_in_a_row():
    code = keys.Code(["up", "up", "left_alt", "q"])
    assert not code.completed_by(["up", "up", "left_alt", "", "q"])
    assert not code.completed_by(["up", "up", "up", "left_alt"])
    assert code.completed_by(["q", "up"])
    assert not keys.Code(()).completed_by(["up"])
