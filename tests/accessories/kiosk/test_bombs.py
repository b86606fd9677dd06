import pyxel
from PIL import ImageChops

from game.accessories.kiosk.signs import SHOWN_FOR
from game.gem.input import Device, Key
from tests.accessories.kiosk.cabinet import Cabinet
from tools.driver import picture


def test_four_bombs_lie_over_the_last_picture_until_the_loop_returns():
    app = Cabinet(device=Device.TOUCH)
    app.sit_down()
    app.machine.draw()
    before = picture().convert("RGB")
    pyxel.clip(0, 0, 1, 1)  # as a drawing that was cut short may leave it
    app.attendant.crash()
    app.press(*[Key.FIRE] * (SHOWN_FOR - 1))
    app.machine.draw()
    assert ImageChops.difference(before, picture().convert("RGB")).getbbox() == (0, 100, 64, 116)
    app.frame()
    assert app.attracting
