"""Paging through a lesson."""

import pytest

from game.gem.input import Device, Key
from game.shell.lessons import blackboard
from game.shell.lessons.blackboard import Pager
from game.shell.lessons.lesson import Board, Example

FIVE = Board("Five", "Some dice.", [Example((1, 5), (2, 3, 6), "150 points\n1 is 100, 5 is 50")])
SIX = Board("Six", "More dice.", [Example((1, 2, 3, 4, 5, 6), (), "1500 points\nThe straight")])


@pytest.fixture
def read(start):
    def open_lesson(device=Device.MOUSE):
        app, pager = start(device=device), Pager((FIVE, SIX, FIVE))
        app.top.perform(lambda: app.top.ask(pager))
        return app, pager

    return open_lesson


@pytest.mark.parametrize("device", list(Device))
def test_a_lesson_is_paged_through_and_left_by_any_device(read, device):
    app, pager = read(device)
    use = app.use if device.points else lambda _: app.press(Key.FIRE)
    assert "Back" not in app.labels()
    use("next")
    use("next")
    assert pager.page == 2
    app.use("back") if device.points else app.press(Key.LEFT)
    assert pager.page == 1
    use("next")
    use("done")
    assert app.top is not pager


def test_a_tap_on_the_board_turns_the_page_but_never_closes_it(read):
    app, pager = read(Device.TOUCH)
    for _ in range(4):
        app.click(blackboard.CLOTH)
    assert (app.top, pager.page) == (pager, 2)


def test_six_dice_leave_the_captions_their_room():
    assert blackboard.caption_x(SIX) == blackboard.caption_x(FIVE)


def test_a_panel_reads_the_board(read):
    account = read()[1].account()
    assert account.heading == "Five, page 1 of 3"
    assert account.text == ["Some dice.", "1 5, beside 2 3 6: 150 points. 1 is 100, 5 is 50."]
    assert [each.key for each in account.controls] == ["back", "next", "done"]
