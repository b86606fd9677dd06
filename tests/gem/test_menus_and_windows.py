import pytest

from game.gem.geometry import Rect
from game.gem.input import Device, Key
from game.gem.scenes.dialog import Dialog
from game.gem.scenes.menu import DropDown
from game.gem.scenes.scene import ECHO_TICKS
from game.gem.scenes.window import TextWindow
from game.gem.widgets.button import Button
from game.gem.widgets.scrolling import ListBox


def test_a_menu_drops_on_hover_and_follows_the_pointer(app):
    desktop = app.top
    app.point(*desktop.bar.titles[0].box.centre)
    assert app.top.title.label == "Desk"
    app.point(*desktop.bar.titles[-1].box.centre)
    assert app.top.title.label == "Options"
    app.click((10, 190))
    assert app.top is desktop
    assert not any(title.selected for title in desktop.bar.titles)


def test_a_separator_cannot_be_chosen(app):
    app.use("Options")
    app.click(app.top.row_box(2))
    assert isinstance(app.top, DropDown)
    assert app.top.row is None


@pytest.mark.parametrize("device", Device)
def test_every_device_can_choose_from_a_menu(app, device):
    app.device = device
    app.choose("Options", "reduced_motion")
    assert app.machine.options.reduced_motion


def test_the_title_stays_inverted_during_its_dialog(app):
    desk = app.top.bar.titles[0]
    app.choose("Desk", "about")
    app.until_ready()
    assert desk.selected
    app.use("ok")
    assert not desk.selected


@pytest.fixture
def window(app):
    window = TextWindow("Text", "\n".join(map(str, range(50))))
    app.machine.stage.push(window)
    return window


def test_a_window_scrolls_by_arrow_wheel_track_and_keys(app, window):
    page = window.page
    app.use("scroll-down")
    app.frame(wheel=-2)
    assert page.first == 3
    track = app.widget("slider").box
    app.click((track.x + 3, track.bottom - 3))
    assert page.first == 3 + page.rows
    app.press(Key.UP)
    assert page.first == 2 + page.rows
    app.frame(wheel=-99)
    assert page.first == 50 - page.rows


def test_dragging_moves_a_window_only_on_release(app, window):
    before = window.box
    app.point(before.centre[0], before.y + 4)
    app.frame(pressed=True, held=True)
    app.x, app.y = app.x - 2, app.y + 3
    app.frame(moved=True, held=True)
    assert window.box == before
    app.frame(released=True)
    assert window.box == before.moved(-2, 3)
    app.use("close")
    assert app.top is not window


def test_a_list_selects_first_and_opens_second(app, dialog):
    opened = []
    listed = ListBox(
        Rect(8, 8, 100, 36), list("abcdef"), lambda: opened.append(listed.selected), key="list"
    )
    dialog.add(listed)
    app.click(listed.row_box(1))
    assert (listed.selected, opened) == (1, [])
    app.press(Key.FIRE)
    app.click(listed.row_box(1))
    app.press(*[Key.DOWN] * 3, Key.FIRE)
    assert (opened, listed.first) == ([1, 1, 4], 2)


def test_a_double_click_does_not_answer_the_dialog_that_it_opens(app, dialog):
    second = Dialog(304, 160, "unanswered")
    second.add(second.button("No", "no", key="no").at(20, 20))
    dialog.add(Button("Ask", lambda: dialog.ask(second), key="ask").at(20, 20))
    app.use("ask")
    app.frame(pressed=True, released=True)
    assert app.top is second
    app.wait(ECHO_TICKS)
    app.frame(pressed=True, released=True)
    assert second.answer == "no"


def test_fire_turns_the_page_and_a_click_or_a_stray_drag_does_not(app, window):
    page = window.page
    app.click(page.box)
    app.frame(pressed=True, held=True)
    app.x = 0
    app.frame(moved=True, released=True)
    assert page.first == 0
    app.press(Key.FIRE)
    assert page.first == page.rows - 1
