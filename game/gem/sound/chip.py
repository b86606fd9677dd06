"""The chip itself: all that this package knows about Pyxel's synthesizer."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Any

import pyxel

from game.gem.sound.instruments import MIDDLE_C, SILENCE, Wave
from game.gem.sound.notation import Note
from game.gem.sound.score import FRAME_SECONDS, VOICES, Effect, Tune

MELODY_VOICE, CHORD_VOICE, BASS_VOICE = range(VOICES)
FULL_GAIN = 0.22
"""Leaves room for all three voices at their loudest."""
LEVELS = (0, *(round(127 * 2 ** ((volume - 15) / 2)) for volume in range(1, 16)))
"""The chip's 16 volumes on the scale of Pyxel's music language, MML."""

_MUSIC = 0
_WAVETABLE_MODE, _NOISE_MODE = 0, 2
_BUZZER_GAIN = 1.5  # its narrow spikes carry less power than a square wave
_FRAMES_A_WHOLE_NOTE = 48


def power_on() -> None:
    """Replace Pyxel's four tones with the chip's."""
    _shape(Wave.SQUARE, [1, 0], bits=1)
    _buzzer(Wave.SAW_BUZZER, LEVELS[::-1])
    _buzzer(Wave.TRIANGLE_BUZZER, LEVELS[::-1] + LEVELS)
    pyxel.tones[Wave.NOISE].mode = _NOISE_MODE
    pyxel.tones[Wave.NOISE].gain = 1


def _buzzer(wave: Wave, levels: tuple[int, ...]) -> None:
    # Centred on its mean, or every note would start and end with a thump.
    offset = 128 - sum(levels) // len(levels)
    _shape(wave, [level + offset for level in levels], bits=8, gain=_BUZZER_GAIN)


def _shape(wave: Wave, samples: list[int], bits: int, gain: float = 1) -> None:
    tone = pyxel.tones[wave]
    tone.mode, tone.sample_bits, tone.gain = _WAVETABLE_MODE, bits, gain
    _refill(tone.wavetable, samples)


def _refill(pyxel_list: Any, items: Iterable[object]) -> None:
    if hasattr(pyxel_list, "extend"):
        pyxel_list[:] = list(items)
    else:  # the web runtime's lists have no slices, and the desktop's deprecate this
        pyxel_list.from_list(list(items))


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


class Loop:
    """A tune as Pyxel plays it: a sound for each voice of each bar.

    Compiling it all would take longer than a frame. So it starts as one bar of music and many of
    silence, and `compile_more` fills those in, far ahead of the listener.
    """

    def __init__(self, tune: Tune) -> None:
        silence = _mml([Note(SILENCE, (), sum(tune.bar))])
        self._sounds = [_sound(silence) for _ in range(tune.bar_count * VOICES)]
        pieces = (_mml(notes) for bar in tune.bars() for notes in bar)
        self._unfilled = zip(self._sounds, pieces, strict=True)
        self._first_bar = 0
        for _ in range(VOICES):
            self.compile_more()

    def compile_more(self) -> bool:
        """One voice of one bar. False if nothing was left."""
        for sound, mml in self._unfilled:
            sound.mml(mml)
            return True
        return False

    def start(self, bar: int = 0, seconds: float = 0) -> None:
        """As one piece of music, because only then do the voices start on the same sample."""
        self._first_bar = bar
        _refill(pyxel.sounds, self._sounds[bar * VOICES :] + self._sounds[: bar * VOICES])
        numbers = list(range(len(self._sounds)))
        pyxel.musics[_MUSIC].set(*(numbers[voice::VOICES] for voice in range(VOICES)))
        pyxel.playm(_MUSIC, sec=seconds, loop=True)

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
