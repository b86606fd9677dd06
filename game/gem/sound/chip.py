"""The chip itself: all that this package knows about Pyxel's synthesizer."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any

import pyxel

from game.gem.sound.instruments import MIDDLE_C, SILENCE, Wave
from game.gem.sound.notation import FRAME_SECONDS, VOICES, Effect, Note, Tune

MELODY_VOICE, CHORD_VOICE = 0, 1
FULL_GAIN = 0.125
"""Pyxel's own, at which it also saves WAV files."""
LEVELS = (0, *(round(127 * 2 ** ((volume - 15) / 2)) for volume in range(1, 16)))
"""The chip's 16 volumes on the scale of Pyxel's music language, MML."""
STEPS_A_BAR = 1 + 2 * VOICES
"""Compiling reads the bar, then writes and parses each voice's MML."""

_START_ATTEMPTS = 5
_WAVETABLE_MODE, _NOISE_MODE = 0, 2
_TONE_GAIN = 1.75  # leaves room for all three voices at their loudest
_BUZZER_GAIN = 1.5 * _TONE_GAIN  # its narrow spikes carry less power than a square wave
_FRAMES_A_WHOLE_NOTE = 48


def power_on() -> None:
    """Replace Pyxel's four tones with the chip's."""
    _shape(Wave.SQUARE, [1, 0], bits=1)
    _buzzer(Wave.SAW_BUZZER, LEVELS[::-1])
    _buzzer(Wave.TRIANGLE_BUZZER, LEVELS[::-1] + LEVELS)
    pyxel.tones[Wave.NOISE].mode = _NOISE_MODE
    pyxel.tones[Wave.NOISE].gain = _TONE_GAIN


def _buzzer(wave: Wave, levels: tuple[int, ...]) -> None:
    # Centred on its mean, or every note would start and end with a thump.
    offset = 128 - sum(levels) // len(levels)
    _shape(wave, [level + offset for level in levels], bits=8, gain=_BUZZER_GAIN)


def _shape(wave: Wave, samples: list[int], bits: int, gain: float = _TONE_GAIN) -> None:
    tone = pyxel.tones[wave]
    tone.mode, tone.sample_bits, tone.gain = _WAVETABLE_MODE, bits, gain
    wavetable: Any = tone.wavetable
    if hasattr(wavetable, "extend"):
        wavetable[:] = samples
    else:  # the web runtime's lists have no slices, and the desktop's deprecate this
        wavetable.from_list(samples)


def set_loudness(share: float) -> None:
    for voice in range(VOICES):
        pyxel.channels[voice].gain = FULL_GAIN * share


def stop() -> None:
    for voice in range(VOICES):
        pyxel.channels[voice].stop()


@cache
def _mml_length(frames: int) -> str:
    """MML can only divide a whole note evenly, so other lengths are several tied together."""
    size = max(size for size in range(1, frames + 1) if _FRAMES_A_WHOLE_NOTE % size == 0)
    rest = f"&C{_mml_length(frames - size)}" if frames > size else ""
    return f"{_FRAMES_A_WHOLE_NOTE // size}{rest}"


def _mml(notes: Iterable[Note], frame_seconds: float = FRAME_SECONDS) -> str:
    """Every frame is a middle C, with its own tone (@), volume (V) and detuning in cents (Y)."""
    beats_a_minute = round(60 * 4 / (_FRAMES_A_WHOLE_NOTE * frame_seconds))
    mml = [f"T{beats_a_minute}Q100"]
    last_wave = last_pitch = last_volume = None
    for (wave, pitch, volume), run in groupby(frame for note in notes for frame in note.frames()):
        if wave != last_wave:
            mml.append(f"@{wave:d}")
        if volume != last_volume:
            mml.append(f"V{LEVELS[volume]}")
        if pitch != last_pitch:
            mml.append(f"Y{round((pitch - MIDDLE_C) * 100)}")
        mml.append(f"C{_mml_length(len(list(run)))}")
        last_wave, last_pitch, last_volume = wave, pitch, volume
    return "".join(mml)


def _sound(mml: str) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.mml(mml)
    return sound


@cache
def effect_sounds(effect: Effect) -> list[pyxel.Sound]:
    """One for each part."""
    return [_sound(_mml(notes, effect.frame_seconds)) for notes in effect.voices()]


def _in_step() -> bool:
    # The last to start is asked first, so time passing meanwhile cannot hide its lag.
    return len({pyxel.channels[voice].play_pos() for voice in reversed(range(VOICES))}) == 1


class Loop:
    """A tune as Pyxel plays it: a sound for each voice of each bar.

    Compiling it all would take longer than a frame. So it starts as one bar of music and many of
    silence, and `compile_more` fills those in, far ahead of the listener.
    """

    def __init__(self, tune: Tune) -> None:
        silence = _mml([Note(SILENCE, (), sum(tune.bar))])
        self._sounds = [_sound(silence) for _ in range(tune.bar_count * VOICES)]
        self._compiling = self._compile(tune)
        self._first_bar = 0
        for _ in range(STEPS_A_BAR):
            self.compile_more()

    def compile_more(self) -> None:
        next(self._compiling, None)

    def _compile(self, tune: Tune) -> Iterator[None]:
        sounds = iter(self._sounds)
        for bar in tune.bars():
            yield
            for notes in bar:
                mml = _mml(notes)
                yield
                next(sounds).mml(mml)
                yield

    def voices(self, bar: int) -> list[list[pyxel.Sound]]:
        """Once round the tune, from this bar."""
        sounds = self._sounds[bar * VOICES :] + self._sounds[: bar * VOICES]
        return [sounds[voice::VOICES] for voice in range(VOICES)]

    def start(self, bar: int = 0, seconds: float = 0) -> None:
        # `pyxel.playm` would start the voices together, but in Pyxel 2.9.9 it can deadlock with the
        # audio thread. So they start one by one, and again if that thread ran in between.
        self._first_bar = bar
        for _ in range(_START_ATTEMPTS):
            for voice, sounds in enumerate(self.voices(bar)):
                pyxel.channels[voice].play(sounds, sec=seconds, loop=True)
            if _in_step():
                return

    def position(self) -> tuple[int, float]:
        """The bar that is playing, and the seconds since it began."""
        bars_played, seconds = pyxel.channels[MELODY_VOICE].play_pos() or (0, 0)
        return (self._first_bar + bars_played) % (len(self._sounds) // VOICES), seconds

    def interrupt(self, sound: pyxel.Sound) -> None:
        """Lend the chords' voice to a sound. The chords come back in step when it ends."""
        # To come back, Pyxel runs silently through all that it has played, which on the web
        # soon takes longer than a frame. So the tune first starts afresh from where it is.
        self.start(*self.position())
        pyxel.channels[CHORD_VOICE].play(sound, resume=True)


@cache
def tune_loop(tune: Tune) -> Loop:
    return Loop(tune)
