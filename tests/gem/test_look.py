"""GEM's measurements, read off the screen."""

import pytest
import pyxel

from game.gem.geometry import SCREEN, WORK_AREA
from game.gem.palette import BLACK, GREEN, WHITE
from game.gem.scenes.alert import NOTE, Alert
from game.gem.scenes.dialog import Dialog
from game.gem.text import SMALL
from game.gem.widgets.button import Border, Button, row
from game.gem.widgets.widget import Label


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
    dialog.add(button := Button("OK", lambda: None, border, key="ok").at(20, 20))
    app.frame()
    edge = [BLACK] * border
    expected = [WHITE, *edge, *[WHITE] * 8, *edge, WHITE]
    assert column(button.box.x, button.box.y - border - 1, height + 2) == expected


def test_an_alert_grows_with_its_text_and_its_buttons(app):
    text, buttons = "Ивановна " * 40, dict.fromkeys("abc", "Fourteen place")
    app.machine.stage.push(alert := Alert(NOTE, text, buttons))
    assert app.text == text.strip()
    assert alert.box.kept_within(SCREEN) == alert.box
    for button in map(app.widget, buttons):
        assert button.outline.kept_within(alert.box) == button.outline
        assert SMALL.width(button.label) <= button.box.w


def test_an_alert_cuts_only_what_the_screen_cannot_hold(app):
    app.machine.stage.push(alert := Alert(NOTE, "Ивановна " * 400))
    assert alert.box.kept_within(WORK_AREA) == alert.box
    assert app.text.endswith("…")


def test_a_dialog_widens_for_a_label_and_keeps_its_middle(app):
    dialog = Dialog(100, 40, None)
    dialog.add(label := Label(0, 4, "Twenty-four of the cells", 100))
    dialog.add(*row([ok := Button("OK", lambda: None, key="ok")], dialog.middle, 24))
    assert label.outline.kept_within(dialog.box) == label.outline
    assert ok.box.centre[0] == dialog.box.centre[0] == SCREEN.centre[0]


def test_a_label_has_the_room_up_to_its_neighbour(app):
    dialog = Dialog(200, 40, None)
    dialog.add(label := Label(8, 4, "Far too long:"), Button("OK", print, key="ok").at(90, 4))
    assert label.room == 90 - Border.EXIT - 8
