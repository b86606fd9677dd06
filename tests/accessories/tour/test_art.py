"""The Tour's pictures as the game reads them, and what stars earn."""

from importlib import import_module
from itertools import combinations
from math import dist

import pytest
import pyxel

from game.accessories.tour.art.rooms import (
    EYES,
    FACE_SCALES,
    FACE_SIZE,
    MOUTHS,
    ROOM_HEIGHT,
    STOPS,
    room,
)
from game.gem.geometry import SCREEN
from game.shell.looks import CHOICES, Looks
from game.shell.opponent import Face, Mood
from tools.art.tour._head import Head
from tools.art.tour._tunes import TUNES
from tools.assets.canvas import CLEAR, FRAMES, Canvas
from tools.driver import Driver

KEYS = [key for key in TUNES if key not in {"map", "ending"}]
GAMES = (
    "game 5000\nplayer Ann\nplayer Ben\nroll 1 2 3 4 6",
    "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2\nroll 1 4 6",
)

pytestmark = pytest.mark.usefixtures("screen")


def source_of(key):
    return import_module(f"tools.art.tour.stops.{key}")


def seen(app):
    app.machine.draw()
    colours = list(pyxel.colors)
    return [colours[pixel] for pixel in bytes(pyxel.screen.data_ptr())]


def test_a_room_is_read_as_it_was_painted():
    source = source_of("bob")
    source.room(canvas := Canvas(SCREEN.w, SCREEN.h, source.INKS))
    for number, frame in enumerate(canvas.frames):
        room("bob").draw(8 * number)
        assert bytes(pyxel.screen.data_ptr()).startswith(frame[:ROOM_HEIGHT].tobytes())


@pytest.mark.parametrize("key", TUNES)
def test_every_room_moves_but_never_flashes(key):
    frames = []
    for number in range(FRAMES):
        room(key).draw(8 * number)
        frames.append(bytes(pyxel.screen.data_ptr()))
    changed = [sum(map(int.__ne__, frames[n - 1], frames[n])) for n in range(FRAMES)]
    assert 0 < max(changed) < SCREEN.w * SCREEN.h / 10


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("mood", [Mood.SUFFERING, Mood.SHOCKED])
def test_a_moods_strips_make_the_whole_face(key, mood):
    source, shown = source_of(key), room(key)
    for portrait, scale in zip((shown.portrait, shown.close_up), FACE_SCALES.values(), strict=True):
        canvas = Canvas(*FACE_SIZE, source.INKS, scale)
        source.portrait(canvas, Head(canvas, source.LOOKS, *mood.value))
        image = pyxel.Image(portrait.head.w, portrait.head.h)
        image.cls(CLEAR)
        Face(portrait, *mood.value).draw(0, 0, shown.palette, image)
        assert bytes(image.data_ptr()) == canvas.pixels.tobytes()


def test_faces_have_every_mood_and_stops_are_apart():
    assert {mood.value[0] for mood in Mood} <= set(EYES)
    assert {mood.value[1] for mood in Mood} <= set(MOUTHS)
    assert len(STOPS) == len(KEYS) == len({room(key).palette for key in KEYS}) == 12
    assert min(dist(*pair) for pair in combinations(STOPS, 2)) >= 30


@pytest.mark.parametrize("kind", CHOICES)
def test_each_prize_shows_where_it_belongs_and_looks_like_no_other(kind):
    for game in GAMES if kind != "pattern" else [None]:
        sights = set()
        for choice in ("", *CHOICES[kind]):
            app = Driver.assembled()
            app.machine.looks = Looks(**{kind: choice})
            if game:
                app.load(game)
            sights.add(tuple(seen(app)))
        assert len(sights) == 4
