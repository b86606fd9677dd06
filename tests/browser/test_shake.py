"""The pages' shake detector in Node, fed with modelled sensor readings."""

import json
import math
import random
import subprocess
from pathlib import Path

import pytest

from game.export import panel
from tests.conftest import require_programs

SHAKE = Path(panel.__file__).with_name("shake.js")
FEEL = """
const listeners = {}, throws = [];
globalThis.addEventListener = (type, listener) => { listeners[type] = listener };
let now;
new Shake(() => throws.push(now));
for (const [time, x, y, z] of READINGS) {
    now = time;
    listeners.devicemotion({ accelerationIncludingGravity: { x, y, z }, timeStamp: 1000 * time });
}
console.log(JSON.stringify(throws));
"""
G = 9.81
RATES = [30, 60, 100]


def throws(motion, seconds, rate=60):
    """The times at which `motion(t) -> (x, y, z)` throws, with a sensor's noise and jitter."""
    require_programs("node")
    noise = random.Random(1)
    times = [(step + noise.uniform(-0.2, 0.2)) / rate for step in range(int(seconds * rate))]
    readings = [[time, *(axis + noise.gauss(0, 0.3) for axis in motion(time))] for time in times]
    program = SHAKE.read_text(encoding="utf-8") + FEEL.replace("READINGS", json.dumps(readings))
    return json.loads(subprocess.check_output(["node"], input=program.encode()))


def shaking(*bouts, hertz=4.0, peak=22.0, direction=(1, 0, 0), gravity=G):
    def motion(time):
        active = any(start <= time < end for start, end in bouts)
        push = peak * math.sin(math.tau * hertz * time) * active
        x, y, z = (push * part for part in direction)
        return x, y, z + gravity

    return motion


def on_foot(steps_a_second, bounce, heel):
    """A bounce that bottoms out in free fall, a sway, and a spike as each heel lands."""

    def motion(time):
        phase = time * steps_a_second
        up = max(0.0, G + bounce * math.sin(math.tau * phase)) + heel * (0.2 < phase % 1 < 0.3)
        return 3 * math.sin(math.pi * phase), up * 0.6, up * 0.8

    return motion


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("hertz", [2.5, 4, 7])
@pytest.mark.parametrize("direction", [(1, 0, 0), (0, 0, 1), (0.6, -0.8, 0)])
def test_one_shake_throws_once_however_long_it_lasts(rate, hertz, direction):
    (time,) = throws(shaking((1, 6), hertz=hertz, direction=direction), 8, rate)
    assert 1 < time < 2


def test_a_sensor_that_leaves_gravity_out_works_too():
    assert len(throws(shaking((1, 2), gravity=0), 3)) == 1


def test_swirling_the_phone_like_a_cup_throws():
    def swirl(time):
        return 20 * math.cos(math.tau * 4 * time), 20 * math.sin(math.tau * 4 * time), G

    assert len(throws(swirl, 3)) == 1


def test_a_second_shake_throws_after_a_rest_but_not_after_a_falter():
    assert len(throws(shaking((1, 2), (3, 4)), 5)) == 2
    assert len(throws(shaking((1, 2), (2.25, 4)), 5)) == 1


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize(
    "gait",
    [on_foot(1.8, 3, 4), on_foot(2.3, 6, 12), on_foot(2, 8, 20), on_foot(3, 13, 10)],
    ids=["strolling", "hurrying", "stairs", "jogging"],
)
def test_going_on_foot_never_throws(gait, rate):
    assert throws(gait, 30, rate) == []


def test_turning_the_phone_over_and_back_never_throws():
    assert throws(lambda time: (0, G * math.sin(9 * time), G * math.cos(9 * time)), 5) == []


def test_a_knock_on_the_table_never_throws():
    assert throws(shaking((1, 1.1), hertz=27, peak=60), 3, rate=100) == []


def test_one_flick_or_a_gentle_wave_never_throws():
    assert throws(shaking((1, 1.25), peak=30), 3) == []
    assert throws(shaking((1, 5), peak=8), 6) == []
