"""Recording what Pyxel's synthesizer makes of the chip's sounds."""

import wave
from itertools import count

import numpy as np
import pytest
import pyxel

from game.gem.sound import Speaker, chip


class Recording:
    def __init__(self, path):
        with wave.open(str(path)) as file:
            self.rate = file.getframerate()
            self.samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15

    def between(self, start, end):
        return self.samples[round(start * self.rate) : round(end * self.rate)]

    @property
    def peak(self):
        return np.abs(self.samples).max()

    @property
    def last_sound(self):
        """In seconds. It looks at edges, because the level drifts home slowly after a note."""
        return np.flatnonzero(np.abs(np.diff(self.samples)) > 0.0004)[-1] / self.rate

    def decibels(self, start, end):
        return 20 * np.log10(self.between(start, end).std() + 1e-9)

    def hertz(self, start, end):
        """The strongest frequency."""
        samples = self.between(start, end)
        spectrum = np.abs(np.fft.rfft((samples - samples.mean()) * np.hanning(len(samples)), 2**15))
        return spectrum.argmax() * self.rate / 2**15


class Studio:
    def __init__(self, speaker, path):
        self.speaker = speaker
        self.path = path

    def effect(self, effect, parts=slice(None)):
        """Its parts together, and then half a second more."""
        silence = pyxel.Sound()
        silence.mml("T20 R1")
        voices = [[sound, silence] for sound in chip.effect_sounds(effect)[parts]]
        return self.record(voices, effect.seconds + 0.5)

    def tune(self, tune, seconds, bar=0, voice=None):
        """From this bar on. Keep it short: Pyxel's time to save grows with the length squared."""
        self.speaker.play_tune(tune)
        for _ in range(chip.STEPS_A_BAR * tune.bar_count):
            self.speaker.update()
        voices = chip.tune_loop(tune).voices(bar)
        return self.record(voices if voice is None else [voices[voice]], seconds)

    def record(self, voices, seconds):
        """Only a piece of music saves several voices, and it knows its sounds by number."""
        pyxel.sounds[:] = [sound for sounds in voices for sound in sounds]
        numbers = count()
        pyxel.musics[0].set(*([next(numbers) for _ in sounds] for sounds in voices))
        pyxel.musics[0].save(str(self.path), seconds)
        return Recording(self.path)


@pytest.fixture
def speaker(screen):
    speaker = Speaker()
    yield speaker
    speaker.muted = True


@pytest.fixture
def studio(speaker, tmp_path):
    return Studio(speaker, tmp_path / "take.wav")
