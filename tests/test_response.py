"""A click shows in the very next frame."""

import pytest

from tools.driver import picture


def film(start, record, label, click):
    """The frames of a press and its release, or of the same two ticks without them."""
    app = start()
    if record:
        app.load(record)
    app.until_ready()
    app.point(*app.widget(label).box.centre)
    frames = []
    for happening in ({"pressed": True, "held": True}, {"released": True}):
        app.frame(**happening if click else {})
        frames.append(picture().tobytes())
    return frames


FIVE_THOUSAND = "game 5000\nplayer Ann\nstart 500\nroll 1 2 3 4 6\n"
CHIGG = "game chigg\nplayer Ann\nplayer Ben\nrolloff 2 1\nroll 1 6 6\n"


@pytest.mark.parametrize(
    ("record", "label"),
    [
        ("", "5000"),
        *((FIVE_THOUSAND, label) for label in ("Die 1", "Die 2", "Roll", "Undo", "Bank")),
        *((FIVE_THOUSAND + "keep 1", label) for label in ("Roll", "Bank")),
        *((CHIGG, label) for label in ("Die 1", "Tag 1", "Turn a six", "Throw", "More")),
    ],
    ids=lambda value: value[:10],
)
def test_the_frame_of_a_release_shows_what_it_did(start, record, label):
    clicked, untouched = (film(start, record, label, click) for click in (True, False))
    assert clicked[1] != untouched[1]
