import numpy as np
import pytest
import pyxel

from game.gem.sound import Effect, Part, Section, Tune, chip
from game.gem.sound.effects import BELL, KEY_CLICK
from game.gem.sound.instruments import Instrument, Wave

STEADY = Instrument("F")
PITCHED = [Wave.SQUARE, Wave.SAW_BUZZER, Wave.TRIANGLE_BUZZER]


@pytest.mark.parametrize(
    ("effect", "hertz", "seconds"), [(KEY_CLICK, 2119, 0.049), (BELL, 2404, 0.524)]
)
def test_the_system_sounds_are_the_sts(studio, effect, hertz, seconds):
    recording = studio.effect(effect)
    assert recording.hertz(0, seconds) == pytest.approx(hertz, rel=0.002)
    assert chip.effect_sounds(effect)[0].total_sec() == pytest.approx(seconds, rel=0.005)
    step = seconds / 16
    levels = [recording.decibels((n + 0.4) * step, (n + 1) * step) for n in range(11)]
    assert np.diff(levels) == pytest.approx([-3] * 10, abs=1), "a straight line in decibels"


@pytest.mark.parametrize("wave", PITCHED)
@pytest.mark.parametrize(("note", "hertz"), [("C2", 65.41), ("A2", 110), ("A4", 440)])
def test_every_wave_is_in_tune(studio, wave, note, hertz):
    recording = studio.effect(Effect(Part(Instrument("F", wave), note), step=25))
    assert recording.hertz(0, 0.5) == pytest.approx(hertz, rel=0.006)


def test_a_square_wave_has_only_odd_harmonics(studio):
    second = studio.effect(Effect(Part(STEADY, "500Hz"), step=50)).between(0, 1)
    spectrum = np.abs(np.fft.rfft(second * np.hanning(len(second))))
    first, even, third = (spectrum[hertz - 5 : hertz + 5].sum() for hertz in (500, 1000, 1500))
    assert even < first / 50
    assert third == pytest.approx(first / 3, rel=0.15)


def test_noise_has_no_pitch_and_a_longer_period_is_darker(studio):
    def brightness(period):
        noise = studio.effect(Effect(Part(Instrument("F", noise=(period,)), "*"), step=25))
        power = np.abs(np.fft.rfft(noise.between(0, 0.5))) ** 2
        assert power.max() < power.sum() / 50
        return np.average(np.arange(len(power)), weights=power)

    assert brightness(4) > 2 * brightness(31)


@pytest.mark.parametrize("frames", [1, 5, 7, 47, 48, 49, 131])
def test_a_note_may_be_any_number_of_frames(speaker, frames):
    (sound,) = chip.effect_sounds(Effect(Part(STEADY, "C4"), step=frames))
    assert sound.total_sec() == pytest.approx(frames / 50, rel=1e-4)


@pytest.mark.parametrize("wave", PITCHED)
def test_three_voices_at_their_loudest_do_not_clip(studio, wave):
    unison = Effect(*[Part(Instrument("F", wave), "C2 C4 C6")] * 3, step=10)
    assert 0.3 < studio.effect(unison).peak < 0.99


def test_each_step_of_the_volume_is_three_decibels_and_zero_is_silent(speaker):
    def gain(volume):
        speaker.volume = volume
        (shared,) = {pyxel.channels[voice].gain for voice in range(3)}
        return shared

    assert gain(0) == 0
    decibels = 20 * np.log10([gain(volume) for volume in range(1, 11)])
    assert np.diff(decibels) == pytest.approx([3] * 9, abs=0.1)
    assert gain(10) == pyxel.Channel().gain, "so the recordings are of the full volume"


def test_voices_that_cut_a_bar_differently_are_in_step_after_100_loops(studio):
    tick = Instrument("F0")
    section = Section("C | C6 . .", tick, Part(tick, "C6 C6 ."), Part(tick, "C6 . C6"))
    tune, last_loop = Tune((2, 3, 2), (section,)), 100 * 0.14
    onsets = []
    for voice in range(3):
        ending = studio.tune(tune, last_loop + 0.02, voice=voice).between(
            last_loop - 0.01, last_loop + 0.02
        )
        onsets.append(np.flatnonzero(np.abs(ending) > 0.05)[0])
    assert max(onsets) - min(onsets) < 22, "a millisecond"


def test_a_tune_can_start_afresh_from_any_place_and_knows_where_it_is(studio):
    sheet = "C | A3\nC | A4\nC | A5"
    tune = Tune((50,), (Section(sheet, STEADY, Part(STEADY, "."), Part(STEADY, ".")),))
    recording = studio.tune(tune, 3, bar=2)
    loop = chip.tune_loop(tune)
    loop.start(bar=2, seconds=1.25)
    assert loop.position() == (0, pytest.approx(0.65, abs=0.41))
    heard = [recording.hertz(second, second + 1) for second in range(3)]
    assert heard == pytest.approx([880, 220, 440], rel=0.005)
