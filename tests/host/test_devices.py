import pytest
import pyxel

from game.gem.input import Device, Key
from game.host.devices import REPEAT_AFTER, REPEAT_EVERY, Devices

LEFT_BUTTON = pyxel.MOUSE_BUTTON_LEFT


@pytest.fixture
def read(screen):
    """Send (code, down) events within one frame, and read that frame."""
    held = set()

    def read(*events, devices=Devices(), text=""):  # noqa: B008 (one for the whole test)
        pyxel.flip()
        for code, down in events:
            pyxel.set_btn(code, down)
            held.add(code)
        pyxel.set_input_text(text)
        return devices.read()

    yield read
    read(*((code, False) for code in held))
    pyxel.flip()


def tap(code):
    return (code, True), (code, False)


def test_a_tap_within_one_frame_is_pressed_and_released_and_not_held(read):
    frame = read(*tap(LEFT_BUTTON))
    assert (frame.pressed, frame.released, frame.held) == (True, True, False)


def test_a_release_and_a_press_within_one_frame_is_still_held(read):
    read((LEFT_BUTTON, True))
    assert read((LEFT_BUTTON, False), (LEFT_BUTTON, True)).held


def test_keys_of_one_frame_keep_their_order(read):
    frame = read(*tap(pyxel.KEY_RIGHT), *tap(pyxel.KEY_SPACE), *tap(pyxel.KEY_RIGHT))
    assert (frame.keys, frame.device) == ((Key.RIGHT, Key.FIRE, Key.RIGHT), Device.KEYS)


def test_shift_reverses_tab_and_alt_keeps_return_for_the_window(read):
    read((pyxel.KEY_SHIFT, True))
    assert read(*tap(pyxel.KEY_TAB)).keys == (Key.PREVIOUS,)
    assert read((pyxel.KEY_ALT, True), *tap(pyxel.KEY_RETURN)).keys == ()


@pytest.mark.parametrize(("code", "count"), [(pyxel.KEY_DOWN, 3), (pyxel.KEY_SPACE, 1)])
def test_a_held_arrow_repeats_and_held_fire_does_not(read, code, count):
    frames = [read((code, True)), *(read() for _ in range(REPEAT_AFTER + 2 * REPEAT_EVERY - 1))]
    assert sum(len(frame.keys) for frame in frames) == count


def test_any_pad_is_a_stick(read):
    frame = read(*tap(pyxel.GAMEPAD3_BUTTON_B))
    assert (frame.keys, frame.device) == ((Key.BACK,), Device.STICK)


def test_a_trembling_analogue_stick_steps_once(screen):
    devices, keys = Devices(), []
    for tilt in (5_000, -19_000, -17_000, -19_000, 0):
        pyxel.flip()
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_LEFTY, tilt)
        keys += devices.read().keys
    assert keys == [Key.UP]


def test_an_encoders_keys_are_a_stick_and_type_nothing(read):
    devices = Devices({pyxel.KEY_LALT: Key.BACK, pyxel.KEY_1: Key.RETURN})
    frame = read((pyxel.KEY_LALT, True), *tap(pyxel.KEY_1), devices=devices, text="1")
    assert (frame.keys, frame.text, frame.device) == ((Key.BACK, Key.RETURN), "", Device.STICK)


def test_a_held_letter_commands_once_and_goes_on_typing(read):
    first, again = read((pyxel.KEY_T, True), text="t"), read(text="t")
    assert (first.shortcuts, first.repeated) == ("t", False)
    assert (again.shortcuts, again.text, again.repeated) == ("", "t", True)


@pytest.mark.parametrize(
    ("code", "text", "command"),
    [
        (pyxel.KEY_1, "&", "1"),
        (ord("é"), "é", "2"),
        (ord("и"), "и", "b"),
        (ord("ρ"), "ρ", "r"),
        (pyxel.KEY_KP_3, "3", "3"),
        (pyxel.KEY_COMMA, "<", "<"),
        (pyxel.KEY_COMMA, ",", ""),
        (ord("б"), "б", ""),
    ],
)
def test_a_command_is_the_same_key_on_any_layout(read, code, text, command):
    assert read(*tap(code), text=text).shortcuts == command


def test_an_unknown_alphabet_goes_by_the_place_of_its_key(read):
    devices = Devices(scancode_of={ord("נ"): 5}.get)
    assert read(*tap(ord("נ")), devices=devices, text="נ").shortcuts == "b"


@pytest.mark.parametrize("modifier", [pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI])
@pytest.mark.parametrize("code", [pyxel.KEY_B, pyxel.KEY_SPACE, pyxel.KEY_RETURN])
def test_a_chord_commands_nothing_even_within_one_frame(read, modifier, code):
    frames = [read((modifier, True), *tap(code), (modifier, False), text="b")]
    frames += [read((modifier, True)), read(*tap(code), (modifier, False), text="b")]
    assert {(frame.shortcuts, frame.keys) for frame in frames} == {("", ())}


@pytest.mark.parametrize("name", ["Y", "LEFTSHOULDER", "RIGHTSHOULDER"])
def test_every_button_of_a_pad_is_a_press(read, name):
    assert read(*tap(getattr(pyxel, f"GAMEPAD1_BUTTON_{name}"))).struck


def test_a_start_button_that_also_sends_return_counts_once(read):
    devices = Devices()
    frames = [read(*tap(code), devices=devices) for code in (pyxel.GAMEPAD1_BUTTON_START, 13)]
    assert [frame.keys for frame in frames] == [(Key.RETURN,), ()]
