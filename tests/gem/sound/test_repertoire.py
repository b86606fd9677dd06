"""Every effect and tune of the game: rendered to WAV and measured, and its harmony checked."""

import math
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

import game
from game.accessories.tour.art.rooms import room
from game.gem.sound import Effect, Tune, chip
from game.gem.sound.instruments import Wave
from game.gem.sound.notation import FRAME_SECONDS, HOLD, REST, chord_tones, pitches_of, words_of
from tools.art.tour._tunes import TUNES

CARTRIDGES = sorted(Path(game.__file__).parent.glob("cartridges/*/art/sounds.py"))
MODULES = ["gem.sound.effects", "shell.sounds", "accessories.tour.art.rooms"]
MODULES += [f"cartridges.{path.parents[1].name}.art.sounds" for path in CARTRIDGES]
HEADROOM = 0.9


def every(kind):
    found = [
        pytest.param(value, id=f"{module}.{name}")
        for module in MODULES
        for name, value in vars(import_module(f"game.{module}")).items()
        if isinstance(value, kind)
    ]
    found += [pytest.param(room(key).tune, id=key) for key in TUNES if kind is Tune]
    return pytest.mark.parametrize(kind.__name__.lower(), found)


def semitones_off(recording, start, end, pitch):
    return abs(69 + 12 * math.log2(recording.hertz(start, end) / 440) - pitch)


def frames_of(notes):
    return [frame for note in notes for frame in note.frames()]


@every(Effect)
def test_an_effect_is_heard_lasts_as_written_and_does_not_clip(studio, effect):
    recording = studio.effect(effect)
    assert 0.04 < recording.peak < HEADROOM
    assert 0.7 * effect.seconds < recording.last_sound < effect.seconds + 0.02
    assert effect.seconds <= 2


@every(Effect)
def test_an_effect_has_the_pitches_that_were_written(studio, effect):
    frame = effect.frame_seconds
    for part, notes in enumerate(effect.voices()):
        recording = studio.effect(effect, slice(part, part + 1))
        for n, (wave, pitch, volume) in enumerate(frames_of(notes)):
            start, end = n * frame, (n + 1) * frame
            if wave is Wave.NOISE:
                assert volume < 9 or recording.decibels(start, end) > -55
            elif volume > 5 and pitch >= 57:  # lower notes have too few cycles in a frame
                assert semitones_off(recording, start, end, pitch) < 0.5, (part, n)


@every(Tune)
def test_a_tune_is_long_never_falls_silent_and_does_not_clip(studio, tune):
    bar = sum(tune.bar) * FRAME_SECONDS
    recordings = [studio.tune(tune, bar, number) for number in range(tune.bar_count)]
    assert tune.bar_count >= (16 if tune in {room(key).tune for key in TUNES} else 32)
    assert max(recording.peak for recording in recordings) < HEADROOM
    levels = [recording.decibels(0, bar) for recording in recordings]
    assert max(levels) - min(levels) < 9
    lengths = {sound.total_sec() for voice in chip.tune_loop(tune).voices(0) for sound in voice}
    assert len(lengths) == 1, "every voice of every bar is exactly as long"
    assert lengths.pop() == pytest.approx(bar, rel=1e-4)


@every(Tune)
@pytest.mark.parametrize("voice", [0, 1], ids=["melody", "chords"])
def test_a_tune_has_the_pitches_that_were_written(studio, tune, voice):
    for number, bar in enumerate(tune.bars()):
        recording = studio.tune(tune, sum(tune.bar) * FRAME_SECONDS, number, voice)
        for n, (_, pitch, volume) in list(enumerate(frames_of(bar[voice])))[::7]:
            start, end = n * FRAME_SECONDS, (n + 1) * FRAME_SECONDS
            assert volume < 6 or semitones_off(recording, start, end, pitch) < 0.5, (number, n)


@every(Tune)
def test_a_tune_has_arpeggios_and_a_buzzer_bass_that_shares_its_voice_with_drums(tune):
    _, chords, bass = (
        [n for bar in voice for n in bar] for voice in zip(*tune.bars(), strict=True)
    )
    assert min(len(note.pitches) for note in chords if note.pitches) >= 3
    waves = {wave for wave, _, volume in frames_of(bass) if volume}
    assert Wave.NOISE in waves
    assert waves & {Wave.SAW_BUZZER, Wave.TRIANGLE_BUZZER}


def in_chord(pitch, chord):
    return pitch % 12 in {tone % 12 for tone in chord_tones(chord)}


def against_the_chords(tune, text_of):
    """Each note of a line: its step in the tune, its pitch, and the chords while it lasts."""
    harmony, words = [], []
    for section in tune.sections:
        chords, line = section.harmony(len(tune.bar)), words_of(text_of(section))
        harmony += chords
        words += line * (len(chords) // len(line))
    starts = [step for step, word in enumerate(words) if word != HOLD]
    return [
        (step, pitches_of(words[step], harmony[step])[0], harmony[step:end])
        for step, end in pairwise([*starts, len(words)])
        if words[step] != REST
    ]


@every(Tune)
@pytest.mark.parametrize("line", ["melody", "bass"])
def test_a_note_outside_its_chord_is_short_off_the_downbeat_and_beside_a_step(tune, line):
    def text_of(section):
        return section.bass.text if line == "bass" else " ".join(m for _, m in section.lines())

    notes = against_the_chords(tune, text_of)
    clashes = []
    for n, (step, pitch, chords) in enumerate(notes):
        if not all(in_chord(pitch, chord) for chord in chords):
            neighbours = notes[n - 1][1], notes[(n + 1) % len(notes)][1]
            by_step = any(abs(pitch - other) in (1, 2) for other in neighbours)
            bar, place = divmod(step, len(tune.bar))
            if place == 0 or len(chords) > len(tune.bar) / 4 or not by_step:
                clashes.append(f"bar {bar + 1}, step {place + 1}")
    assert not clashes
