import os
import re

import pytest

from game import CommandError
from game.commands.records import require_record_or_nothing
from game.core import record, seating
from game.core.header import Seat
from game.core.move import Move
from game.host.desktop.recorder import Recorder
from game.host.desktop.text import in_utf8
from tests.accessories.saving.pigs import BEGUN, NEARLY_WON, WON
from tests.pig import PIG

TYPED = "Friday night\r\nGame: 5000\r\nplayer Zoë\r\n# she opens\r\nroll 11134  # wow\r\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "g.txt"


def loading(start, path, data, **more):
    path.write_bytes(data)
    app = start(extras=[Recorder(path)], **more)
    return app, app.load(in_utf8(data)).match


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_a_loaded_record_keeps_its_title_comments_and_encoding(start, path, encoding):
    _, match = loading(start, path, TYPED.encode(encoding))
    match.play(Move("keep", (1, 1, 1)))
    assert path.read_bytes() == (TYPED + "keep 1 1 1\r\n").encode(encoding)


def test_comments_outlive_a_change_of_players_and_a_move_that_is_taken_back(start, path):
    app, match = loading(start, path, TYPED.encode())
    for change in (
        lambda: seating.add_seat(match, Seat("Ben #2")),
        lambda: seating.rename(match, 0, "Ann"),
        lambda: match.rewind(0),
    ):
        change()
        text = path.read_text("utf-8")
        assert re.search("Friday night.*# she opens.*# wow", text, re.DOTALL)
        assert record.write(record.read(text, app.machine.rulebooks)) == record.write(match)


def test_a_rematch_leaves_a_copy_of_the_finished_game(start, path):
    app, _ = loading(start, path, NEARLY_WON.encode(), slots=[PIG])
    app.use("bank")
    app.until(lambda: "Rematch" in app.labels())
    app.use("rematch")
    assert path.with_stem("g-1").read_text() == WON
    assert path.read_text() == record.write(app.table.match)


def test_a_file_that_has_become_something_else_is_left_alone(start, path):
    path.write_text("milk, eggs")
    app = start(extras=[Recorder(path)], slots=[PIG])
    app.load(BEGUN)
    assert "g.txt cannot be written: it is no game record" in app.text
    assert path.read_text() == "milk, eggs"


def test_only_a_record_or_an_empty_file_may_be_replaced(path):
    require_record_or_nothing(path)
    for text in ("", "\n", TYPED):
        path.write_text(text, "utf-8")
        require_record_or_nothing(path)
    path.write_text("milk, eggs")
    with pytest.raises(CommandError, match="this is no game record"):
        require_record_or_nothing(path)


@pytest.mark.skipif(os.name != "posix", reason="needs a FIFO")
def test_a_pipe_is_refused(path):
    os.mkfifo(path)
    with pytest.raises(CommandError, match="this is a pipe"):
        require_record_or_nothing(path)
