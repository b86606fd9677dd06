"""Instruments as the ST's music drivers had them: tables that are read once a frame."""

import math
from dataclasses import dataclass
from enum import IntEnum

CHIP_HZ = 125_000
"""A tone or a noise of period p runs at this rate divided by p."""
MIDDLE_C = 60
VIBRATO_DELAY = 8
VIBRATO_SHAPE = (0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7)


class Wave(IntEnum):
    """The two buzzers are the chip's volume envelope, repeated fast enough to be a pitch."""

    SQUARE = 0
    SAW_BUZZER = 1
    TRIANGLE_BUZZER = 2
    NOISE = 3


Frame = tuple[Wave, float, int]
"""What a voice does for one frame: its wave, its pitch as a MIDI number, and a volume to 15."""
SILENT: Frame = (Wave.SQUARE, MIDDLE_C, 0)


def pitch_of(hertz: float) -> float:
    return 69 + 12 * math.log2(hertz / 440)


@dataclass(frozen=True, eq=False)
class Instrument:
    """Each table has one entry a frame, and stays on its last."""

    volumes: str
    """Hexadecimal digits, 3 dB apart."""
    wave: Wave = Wave.SQUARE
    bends: tuple[float, ...] = (0,)
    """Semitones off the note."""
    noise: tuple[int, ...] = (0,)
    """The noise period, from 1 (a hiss) to 31 (a rumble), or 0 to sound the note."""
    slide: float = 0
    """Semitones a frame."""
    vibrato: float = 0
    """Semitones each way, once the note has settled."""

    def frame(self, pitches: tuple[float, ...], age: int, softer: int = 0) -> Frame:
        """Several pitches take turns, a frame each: that is how one voice plays a chord."""
        volume = int(self.volumes[age if age < len(self.volumes) else -1], 16) - softer
        if volume <= 0:
            return SILENT
        if period := self.noise[age if age < len(self.noise) else -1]:
            return Wave.NOISE, pitch_of(CHIP_HZ / period), volume
        pitch = pitches[age % len(pitches)] + self.slide * age
        pitch += self.bends[age if age < len(self.bends) else -1]
        if age > VIBRATO_DELAY:
            pitch += self.vibrato * VIBRATO_SHAPE[age % len(VIBRATO_SHAPE)]
        return self.wave, pitch, volume


SILENCE = Instrument("0")
BLIP = Instrument("DCA80")
CHIME = Instrument("EEDDCCBBAA99887766543210")
BRASS = Instrument("CEEDDDDDDDDDDDDDCCCCCCBBBBAA99876543210", bends=(-0.5, 0), vibrato=0.25)
SHIMMER = Instrument("DDDCCCCCCBBBBBBBBBAAAAAA999888776543210")
BUZZ_BASS = Instrument("FFFFFFEEEEEEEEEEEEDDDDDDCCCBBA98765430", wave=Wave.SAW_BUZZER)

DRUMS = {
    "K": Instrument("FFE", bends=(-7, -16, -23)),  # kick
    "S": Instrument("FEDCA", bends=(-3,), noise=(14, 0, 10, 8, 7)),  # snare
    "T": Instrument("FEDC", slide=-2.5),  # tom
    "C": Instrument("FEDDCCBBA9", noise=(12, 8, 6)),  # crash cymbal
    "h": Instrument("C", noise=(4,)),  # hi-hat
    "b": Instrument("CB986", noise=(9, 7)),  # brush
}
"""A drum takes over its voice for as many frames as it has volumes."""
