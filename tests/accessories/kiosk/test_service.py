"""The service menu, through real key codes and a real kiosk.toml."""

import pytest
import pyxel

from game.accessories.kiosk.service import ServiceMenu
from game.gem.input import Device, Key
from game.host.kiosk.config import ConfigError, parse
from game.host.kiosk.works import ConfigFile, Works
from tests.accessories.kiosk.cabinet import COINS, Cabinet
from tests.accessories.kiosk.test_naming import win

TOML = f'# The Crown\n{COINS}service_code = ["f2"]  # behind the door\n'


class Serviced(Cabinet):
    exit_asked = False

    def __init__(self, folder, toml=TOML, **more):
        self.path = folder / "kiosk.toml"
        self.path.write_text(toml)
        self.works = Works(ConfigFile(None, folder, None))
        super().__init__(toml, works=self.works, **more)

    @property
    def stored(self):
        return parse(self.path.read_text())

    def strike(self, *codes):
        for code in codes:
            pyxel.flip()
            for down in (True, False):
                pyxel.set_btn(code, down)
            self.machine.update(self.works.read())
        pyxel.flip()
        self.works.read()

    def tap(self, *places):
        for place in places:
            for down in (True, False):
                pyxel.flip()
                pyxel.set_mouse_pos(*place)
                pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, down)
                self.machine.update(self.works.read())
                self.exit_asked = self.exit_asked or self.works.exit_asked


@pytest.fixture
def app(tmp_path, screen):
    app = Serviced(tmp_path)
    app.strike(pyxel.KEY_F2)
    return app


def test_it_is_off_by_default_and_one_button_of_the_visitors_cannot_open_it(tmp_path, screen):
    app = Serviced(tmp_path, "")
    app.strike(pyxel.KEY_F2, pyxel.KEY_F1, pyxel.KEY_TAB, pyxel.KEY_9)
    assert not any(isinstance(scene, ServiceMenu) for scene in app.machine.stage.scenes)
    with pytest.raises(ConfigError, match="a key without a role"):
        parse('service_code = ["space"]')


def test_a_touch_screen_alone_reaches_the_menu_and_the_exit(tmp_path, screen):
    toml = """touch_screen = true
        service_code = ["top_left", "bottom_right", "top_left", "top_right"]
        exit_code = ["bottom left", "bottom left", "top right", "bottom left"]"""
    app = Serviced(tmp_path, toml)
    top_left, top_right, bottom_left, bottom_right = (3, 20), (319, 0), (0, 199), (300, 180)
    app.tap(top_left, bottom_right, (160, 2), top_left, top_right)
    assert not isinstance(app.top, ServiceMenu)
    app.tap(top_left, bottom_right, top_left, top_right)
    assert (type(app.top), app.exit_asked) == (ServiceMenu, False)
    app.tap(bottom_left, bottom_left, top_right, bottom_left)
    assert app.exit_asked
    with pytest.raises(ConfigError, match="4 or more keys or corners"):
        parse('service_code = ["top_left"]')


@pytest.mark.parametrize("device", list(Device))
def test_what_it_changes_holds_at_once_and_lasts(device, app):
    app.device, till = device, app.attendant.till
    app.use("volume-", "coins+", "player", "free")
    assert (app.machine.speaker.volume, till.settings.coins_per_credit, till.price(3)) == (9, 2, 0)
    app.use("coin")
    assert till.price(3) == 3
    stored = app.stored
    assert (stored.volume, stored.coins_per_credit, stored.credit_for) == (9, 2, "player")
    assert all(comment in app.path.read_text() for comment in ("# The Crown", "# behind the door"))


def test_a_service_credit_is_no_coin_in_the_audit(app):
    app.use("credit", "audit")
    app.until(lambda: app.top.listening)
    said = " ".join(" ".join(app.top.account().text).split())
    assert (app.credits, "Coins 0" in said, "Credits given 1" in said) == (1, True, True)


def test_the_input_test_names_each_key_takes_no_coin_and_ends_by_itself(app):
    app.use("test")
    app.strike(pyxel.KEY_5, pyxel.KEY_Z, pyxel.KEY_ESCAPE, pyxel.KEY_LCTRL)
    assert ("5 Coin z escape left_ctrl A" in app.text, app.credits) == (True, 0)
    app.pass_seconds(6)
    assert isinstance(app.top, ServiceMenu)


def map_control(app, line, code):
    app.use("controls")
    app.press(*[Key.DOWN] * line, Key.FIRE)
    app.strike(code)
    app.press(Key.BACK)


def test_a_control_is_mapped_by_pressing_it(app):
    map_control(app, 7, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER)
    app.strike(pyxel.KEY_5, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER)
    assert (app.credits, app.stored.key_map["coin"]) == (1, ("pad_leftshoulder",))
    map_control(app, 0, pyxel.KEY_DOWN)  # a stick that was mounted upside down
    assert [app.stored.key_map[way] for way in ("up", "down")] == [("down",), ("up",)]


def test_the_service_key_cannot_be_given_to_the_visitors(app):
    before = app.path.read_text()
    app.use("controls")
    app.press(Key.FIRE)
    app.strike(pyxel.KEY_F2)
    assert ("service_code" in app.text, app.path.read_text()) == (True, before)


def test_a_change_that_cannot_be_stored_says_so(app):
    app.path.write_text("volume =")
    app.use("volume-")
    assert "only until the next restart" in app.text


def test_one_name_is_removed_and_the_others_stay(tmp_path, screen):
    app = Serviced(tmp_path, 'service_code = ["f2"]')
    for name in ("kim", "rude"):
        win(app)
        app.use(*name, "ok")
        app.to_the_result()
        app.use("quit")
    app.wake()
    app.strike(pyxel.KEY_F2)
    app.use("names")
    app.until_ready()
    app.press(Key.DOWN, Key.FIRE)
    app.use("remove")
    app.until_ready()
    app = app.after_a_power_cut("")
    app.wake()
    app.use("hall-of-fame")
    app.pass_seconds(1)
    assert [best.name for best in app.top.standings.best] == ["Kim"]


def test_a_menu_that_is_left_open_closes(app):
    app.pass_seconds(66)
    assert app.attracting
