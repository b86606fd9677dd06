"""The die is a true one, and its pictures and motions show the face that they were given."""

import math

import pytest

from game.core.move import FACES
from game.gem.palette import BLACK
from game.shell.dice.cube import Cube
from game.shell.dice.model import (
    PIPS,
    SIDES,
    DieColours,
    X,
    Y,
    Z,
    about,
    pips_by_side,
    showing,
    spin,
)
from game.shell.dice.motion import TOSS_TICKS, Pose, Slide, draw_poses, tosses
from game.shell.dice.resting import BLANK, Die

TABLE, PIP, SHADOW = 9, 8, 7
COLOURS = DieColours((3, 2, 1, 0), PIP, BLACK, SHADOW)
DIE = Die(27, COLOURS)
MIDDLE = (50, 50)


def pixels(screen, colour):
    data = bytes(screen.data_ptr())
    return {(x, y) for y in range(100) for x in range(100) if data[y * screen.width + x] == colour}


def count_pips(screen):
    left, pips = pixels(screen, PIP), 0
    while left:
        pips += 1
        blob = [left.pop()]
        for x, y in blob:
            touching = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= touching
            blob += touching
    return pips


def handful(seed):
    return tosses(FACES, [(300, 90)] * 6, [(40 * face, 50) for face in FACES], seed)


@pytest.mark.parametrize("face", FACES)
def test_opposite_faces_add_up_to_seven(face):
    assert len(set(PIPS[face])) == face
    assert SIDES[7 - face].z == tuple(-part for part in SIDES[face].z)


def test_one_two_three_run_anticlockwise_and_no_side_is_mirrored():
    assert about((1, 1, 1), 1 / 3).turn(SIDES[1].z) == pytest.approx(SIDES[2].z)
    assert about((1, 1, 1), 1 / 3).turn(SIDES[2].z) == pytest.approx(SIDES[3].z)
    assert about(Z, 0.25).turn(X) == pytest.approx(Y)
    for side in SIDES.values():
        assert about(side.z, 0.25).turn(side.x) == pytest.approx(side.y)


@pytest.mark.parametrize("face", FACES)
def test_a_cube_painted_once_shows_any_face_as_the_turned_die_would(screen, face):
    assert sorted(pips_by_side(face)[1]) == sorted(PIPS[face])
    rotation = spin(0.09, 0.11, 0.03)
    screen.cls(TABLE)
    draw_poses([Pose(*MIDDLE, face, rotation=rotation)], Die(53, COLOURS))
    shared = pixels(screen, PIP)
    screen.cls(TABLE)
    Cube(50, showing(face).then(rotation), COLOURS).draw(*MIDDLE)
    assert shared == pixels(screen, PIP)
    assert count_pips(screen) > face


@pytest.mark.parametrize("size", [12, 14, 19, 21, 23, 27, 33])
def test_a_resting_die_has_its_number_of_separate_pips(screen, size):
    for face in (BLANK, *FACES):
        screen.cls(TABLE)
        Die(size, COLOURS).draw(*MIDDLE, face)
        assert count_pips(screen) == face


def test_a_die_fills_its_box(screen):
    screen.cls(TABLE)
    DIE.draw(*MIDDLE, 1)
    xs, ys = zip(*pixels(screen, BLACK), strict=True)
    box = DIE.box(*MIDDLE)
    assert (min(xs), min(ys), max(xs) + 1, max(ys) + 1) == (box.x, box.y, box.right, box.bottom)


@pytest.mark.parametrize("face", FACES)
def test_the_last_picture_of_a_tumble_already_shows_the_face(screen, face):
    (toss,) = tosses([face], [(300, 90)], [MIDDLE], seed=face)
    screen.cls(TABLE)
    last = toss.at(toss.style.settles - 0.01)
    draw_poses([last], DIE)
    assert last.rotation
    assert count_pips(screen) == face
    assert pixels(screen, SHADOW)


@pytest.mark.parametrize("seed", range(5))
def test_a_toss_leaves_the_hand_bounces_and_lies_still(seed):
    for toss in handful(seed):
        poses = [toss.at(tick / TOSS_TICKS) for tick in range(TOSS_TICKS + 1)]
        assert math.dist(poses[0][:2], toss.start) < 1
        assert poses[-1] == Pose(*toss.end, toss.face)
        heights = list(dict.fromkeys(pose.height for pose in poses))
        assert heights != sorted(heights, reverse=True), "it never bounced"
    assert handful(seed) == handful(seed) != handful(seed + 1)


def test_a_slide_goes_straight_from_start_to_end_face_up():
    slide = Slide(4, (10, 10), (10, 50))
    poses = [slide.at(step / 10) for step in range(11)]
    assert (poses[0], poses[-1]) == (Pose(10, 10, 4), Pose(10, 50, 4))
    assert [pose.y for pose in poses] == sorted(pose.y for pose in poses)
    assert {(pose.x, pose.face, pose.rotation) for pose in poses} == {(10, 4, None)}
