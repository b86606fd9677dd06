"""Effects and tunes. They are only text until somebody asks for their notes.

The text lies on a grid like a tracker's: one word a step.

    C4 F#5 Bb3   a note; C4 is middle C
    2119Hz       a pitch between the notes
    C4+E4+G4     a chord, as a fast arpeggio
    *            a hit, for an instrument that needs no note
    -            hold what came before
    .            rest
    |            a bar line, for the eye only

In a tune, where each bar has chords such as G, Em, D7, Gm7 or C#dim, there are also:

    x            the chord
    1 3 5 8      a bass note of the chord: its root, third, fifth or octave
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.gem.sound.instruments import DRUMS, MIDDLE_C, SILENCE, Frame, Instrument, pitch_of

HOLD, REST = "-", "."
OCTAVE = 12
LOWEST_ROOT = MIDDLE_C - 2 * OCTAVE
ECHO_SOFTER = 4
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "dim": (0, 3, 6, 9),
}


class Part(NamedTuple):
    """What one voice plays."""

    instrument: Instrument
    text: str
    echo: int = 0
    """Fill the rests, softly, with what was played this many steps before."""


class Note(NamedTuple):
    """A stretch of one voice. A bar line or a drum cuts a held note into several."""

    instrument: Instrument
    pitches: tuple[float, ...]
    length: int
    """In frames."""
    age: int = 0
    """How many frames of the note came before this stretch."""
    softer: int = 0
    drum: Instrument | None = None

    def frames(self) -> list[Frame]:
        hit = []
        if self.drum:
            hit_ages = range(min(len(self.drum.volumes), self.length))
            hit = [self.drum.frame((MIDDLE_C,), age) for age in hit_ages]
        ages = range(self.age + len(hit), self.age + self.length)
        return hit + [self.instrument.frame(self.pitches, age, self.softer) for age in ages]


def words_of(text: str) -> list[str]:
    return text.replace("|", " ").split()


def _split_name(name: str) -> tuple[int, str]:
    """The semitones from C to the letter that a note or a chord starts with, and what follows."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is neither a note nor a chord")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def _pitch(name: str) -> float:
    if name.endswith("Hz"):
        return pitch_of(float(name.removesuffix("Hz")))
    semitones, octave = _split_name(name)
    if not octave.isdecimal():
        raise ValueError(f"the note {name!r} needs an octave, as in C4")
    return semitones + OCTAVE * (int(octave) + 1)


def chord_tones(name: str) -> list[int]:
    """From the root upwards, in the bass."""
    root, kind = _split_name(name)
    if kind not in CHORD_KINDS:
        raise ValueError(f"{name!r} is not a kind of chord that the notation has")
    return [LOWEST_ROOT + root % OCTAVE + interval for interval in CHORD_KINDS[kind]]


@cache
def pitches_of(word: str, chord: str = "") -> tuple[float, ...]:
    if word == "*":
        return (MIDDLE_C,)
    if chord and word == "x":
        # Folded into one octave, each chord lies close to the one before.
        return tuple(sorted(MIDDLE_C + tone % OCTAVE for tone in chord_tones(chord)))
    if chord and word[0].isdecimal():
        root, third, fifth, *_ = chord_tones(chord)
        bass = {"1": root, "3": third, "5": fifth, "8": root + OCTAVE}
        if word in bass:
            return (bass[word],)
    return tuple(map(_pitch, word.split("+")))


def _strikes(words: Sequence[str]) -> list[int | None]:
    """For each step, the step at which its note began, or None in a rest."""
    strikes: list[int | None] = []
    strike = None
    for step, word in enumerate(words):
        if word != HOLD:
            strike = None if word == REST else step
        strikes.append(strike)
    return strikes


def _repeated(words: list[str], steps: int) -> list[str]:
    if not words or steps % len(words):
        raise ValueError(f"{' '.join(words)!r} does not repeat evenly over {steps} steps")
    return words * (steps // len(words))


def read(
    part: Part, bar: Sequence[int], chords: Sequence[str], drums: str = REST
) -> Iterator[list[Note]]:
    """The part's notes, bar by bar, given each step's length in a bar and every step's chord.

    The part and the drums repeat until the chords run out.
    """
    words = _repeated(words_of(part.text), len(chords))
    hits = _repeated(words_of(drums), len(chords))
    if unknown := set(hits) - {REST, *DRUMS}:
        raise ValueError(f"there is no drum {min(unknown)!r}")
    times = [0, *accumulate(bar[step % len(bar)] for step in range(len(words)))]
    strikes = _strikes(words)
    sources = [
        (step - part.echo, ECHO_SOFTER) if strike is None and step >= part.echo else (step, 0)
        for step, strike in enumerate(strikes)
    ]
    heard = [(strikes[source], softer) for source, softer in sources]
    cuts = [
        step
        for step, hit in enumerate(hits)
        if step % len(bar) == 0 or hit != REST or heard[step] != heard[step - 1]
    ]
    notes: list[Note] = []
    for step, end in zip(cuts, [*cuts[1:], len(words)], strict=True):
        length, drum = times[end] - times[step], DRUMS.get(hits[step])
        strike, softer = heard[step]
        if strike is None:
            notes.append(Note(SILENCE, (), length, drum=drum))
        else:
            pitches = pitches_of(words[strike], chords[strike])
            age = times[sources[step][0]] - times[strike]
            notes.append(Note(part.instrument, pitches, length, age, softer, drum))
        if end % len(bar) == 0:
            yield notes
            notes = []


VOICES = 3
FRAME_SECONDS = 1 / 50
"""A European ST ran its music driver once for each picture."""

Bar = tuple[list[Note], ...]
"""The notes of each voice."""


class Rank(IntEnum):
    """An effect may take a voice from one of its own rank or lower."""

    CLICK = 0
    ACTION = 1
    FANFARE = 2


class Effect:
    """Up to three parts, played once. Put the main one first: over a tune it plays alone."""

    def __init__(
        self,
        *parts: Part,
        step: int,
        rank: Rank = Rank.ACTION,
        frame_seconds: float = FRAME_SECONDS,
    ) -> None:
        """A step is given in frames."""
        if not 1 <= len(parts) <= VOICES:
            raise ValueError(f"an effect has 1 to {VOICES} parts, not {len(parts)}")
        self.parts = parts
        self.step = step
        self.rank = rank
        self.frame_seconds = frame_seconds

    def __repr__(self) -> str:
        return f"Effect({self.parts[0].text!r})"

    @property
    def seconds(self) -> float:
        steps = max(len(words_of(part.text)) for part in self.parts)
        return steps * self.step * self.frame_seconds

    def voices(self) -> list[list[Note]]:
        voices: list[list[Note]] = []
        for part in self.parts:
            steps = len(words_of(part.text))
            voices += read(part, bar=[self.step] * steps, chords=[""] * steps)
        return voices


class Section(NamedTuple):
    """Some bars of a lead sheet, and how the other two voices accompany them."""

    sheet: str
    """One bar a line: its chords, which share it evenly, then `|`, then the melody."""
    lead: Instrument
    chords: Part
    bass: Part
    drums: str = REST
    """Letters from `instruments.DRUMS`. They cut into the bass, for want of a fourth voice."""
    echo: int = 0

    def harmony(self, steps: int) -> list[str]:
        """The chord at every step, given the steps in a bar."""
        harmony = []
        for names, melody in self.lines():
            chords = names.split()
            if not chords or len(words_of(melody)) != steps:
                raise ValueError(f"a bar is chords, |, and {steps} steps, not '{names}|{melody}'")
            harmony += [chords[step * len(chords) // steps] for step in range(steps)]
        return harmony

    def bars(self, bar: tuple[int, ...]) -> Iterator[Bar]:
        harmony = self.harmony(len(bar))
        melody = Part(self.lead, " ".join(melody for _, melody in self.lines()), self.echo)
        voices = (
            read(melody, bar, harmony),
            read(self.chords, bar, harmony),
            read(self.bass, bar, harmony, self.drums),
        )
        return zip(*voices, strict=True)

    def lines(self) -> list[tuple[str, str]]:
        """Each bar's chords and melody."""
        lines = filter(None, map(str.strip, self.sheet.splitlines()))
        return [line.partition("|")[::2] for line in lines]


@dataclass(frozen=True, eq=False)
class Tune:
    """Sections, played in order and for ever."""

    bar: tuple[int, ...]
    """The frames that each step of a bar lasts. Uneven pairs swing."""
    sections: tuple[Section, ...]

    @property
    def bar_count(self) -> int:
        return sum(len(section.lines()) for section in self.sections)

    def bars(self) -> Iterator[Bar]:
        for section in self.sections:
            yield from section.bars(self.bar)
