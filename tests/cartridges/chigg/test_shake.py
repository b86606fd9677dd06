"""The mouse shake, against a model of how a hand points."""

import math
import random

import pytest

from game.cartridges.chigg.table.shake import MouseShake

REST = [(160, 100)] * 60


def throws(path):
    shake = MouseShake()
    return sum(shake.feed(position) for position in path)


def shaking(hertz=4, reach=25, seconds=1.5, angle=0, centre=(160, 100)):
    """A swing to and fro. The screen's edge stops the pointer, as it does a trackball's."""
    path, (x, y) = [], centre
    turn = math.tau * hertz / 60
    for tick in range(round(seconds * 60)):
        step = reach * (math.sin(turn * (tick + 1)) - math.sin(turn * tick))
        x = min(max(x + step * math.cos(math.radians(angle)), 0), 319)
        y = min(max(y + step * math.sin(math.radians(angle)), 0), 199)
        path.append((round(x), round(y)))
    return path


def glide(start, end, ticks):
    """The minimum-jerk curve that an aimed movement follows."""
    shares = (10 * t**3 - 15 * t**4 + 6 * t**5 for t in (n / ticks for n in range(1, ticks + 1)))
    return [
        tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        for share in shares
    ]


def pointing(chance, targets):
    """A quick hand that overshoots, corrects, trembles and hardly rests, and never clicks."""
    path = [(160, 100)]
    for target in targets:
        overshoot = chance.uniform(-0.1, 0.2)
        first_try = [b + (b - a) * overshoot for a, b in zip(path[-1], target, strict=True)]
        path += glide(path[-1], first_try, chance.randint(10, 24))
        path += glide(path[-1], target, chance.randint(6, 12))
        for _ in range(chance.randint(4, 15)):
            path.append((target[0] + chance.randint(-2, 2), target[1] + chance.randint(-2, 2)))
    return path


@pytest.mark.parametrize("angle", [0, 30, 45, 90, 135])
@pytest.mark.parametrize(("hertz", "reach"), [(3, 60), (4, 25), (6, 12), (8, 15)])
def test_a_shake_in_any_direction_throws_once(hertz, reach, angle):
    assert throws(shaking(hertz, reach, angle=angle)) == 1


def test_a_shake_is_felt_within_two_thirds_of_a_second():
    assert throws(shaking(seconds=0.66)) == 1


@pytest.mark.parametrize("centre", [(160, 100), (319, 199), (0, 0)])
def test_a_trackball_may_be_slow_and_run_into_the_edge(centre):
    assert throws(shaking(hertz=2.2, reach=220, centre=centre)) == 1


def test_a_pointer_that_reports_every_third_tick_still_shakes():
    assert throws(position for position in shaking()[::3] for _ in range(3)) == 1


def test_a_long_shake_with_a_stumble_throws_once():
    assert throws(shaking(seconds=5) + REST[:12] + shaking()) == 1


def test_a_second_shake_after_a_rest_throws_again():
    assert throws(shaking() + REST + shaking()) == 2


@pytest.mark.parametrize("seed", range(5))
def test_pointing_all_over_the_screen_never_throws(seed):
    chance = random.Random(seed)
    targets = [(chance.randrange(320), chance.randrange(200)) for _ in range(300)]
    assert throws(pointing(chance, targets)) == 0


@pytest.mark.parametrize("gap", [20, 45, 90, 280])
def test_dithering_between_two_buttons_never_throws(gap):
    assert throws(pointing(random.Random(gap), [(20, 160), (20 + gap, 160)] * 100)) == 0


def test_a_tremor_or_a_slow_wave_never_throws():
    assert throws(shaking(hertz=8, reach=5, seconds=10)) == 0
    assert throws(shaking(hertz=1.5, reach=100, seconds=10)) == 0


def test_quick_clicks_or_taps_on_two_dice_never_throw():
    left, right = [(110, 110)] * 4, [(210, 110)] * 4
    assert throws([*left, None, *right, None] * 20) == 0
