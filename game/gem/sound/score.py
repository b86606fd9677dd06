"""Effects and tunes. They are only text until somebody asks for their notes."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from game.gem.sound.instruments import Instrument
from game.gem.sound.notation import REST, Note, Part, read, words_of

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
