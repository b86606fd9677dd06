"""GEM's measurements, read off the screen."""

import pytest
import pyxel

from game.gem.geometry import SCREEN
from game.gem.palette import BLACK, GREEN, WHITE
from game.gem.scenes.alert import NOTE, Alert
from game.gem.widgets.button import Border, Button


def column(x, top, length):
    return [pyxel.pget(x, y) for y in range(top, top + length)]


def test_the_menu_bar_is_ten_white_rows_and_a_black_one(app):
    app.frame()
    assert column(300, 0, 12) == [WHITE] * 10 + [BLACK, GREEN]


def test_a_dialogs_frame_is_black_white_white_black(app, dialog):
    app.frame()
    assert column(200, dialog.box.y - 4, 6) == [GREEN, BLACK, WHITE, WHITE, BLACK, WHITE]


@pytest.mark.parametrize(("border", "height"), list(zip(Border, (10, 12, 14), strict=True)))
def test_a_buttons_border_grows_outwards(app, dialog, border, height):
    dialog.add(button := Button("OK", lambda: None, border).at(20, 20))
    app.frame()
    edge = [BLACK] * border
    expected = [WHITE, *edge, *[WHITE] * 8, *edge, WHITE]
    assert column(button.box.x, button.box.y - border - 1, height + 2) == expected


def test_an_alert_keeps_to_five_lines_and_to_the_screen(app):
    alert = Alert(NOTE, "Ивановна " * 40, ("Ten places", "Ten-places", "Ten.places"))
    app.machine.stage.push(alert)
    assert (alert.box.h, alert.box.kept_within(SCREEN)) == (60, alert.box)
    assert app.text.endswith("…")
    assert len(app.text) <= 5 * 31
