"""The effects that every cartridge shares. game/gem/sound/notation.py explains the notes."""

from game.gem.sound import Effect, Part, Rank
from game.gem.sound.instruments import BLIP, BRASS, BUZZ_BASS, SHIMMER, Instrument, Wave

_CLACK = Instrument("EA0", noise=(7, 0))
_KNOCK = Instrument("FDA60", noise=(22, 0), slide=-3)
_CLATTER = Instrument("B80", noise=(16, 24))
_RASP = Instrument("FFFFFD0", wave=Wave.SAW_BUZZER)
_SIGH = Instrument("ACDDDDDDDDCCCCCCCCBBBBBBAAAA9998876543210", bends=(1, 0.6, 0.3, 0), vibrato=0.4)
_BLAST = Instrument("FFEEDDDCCCBBBAAA998877654321", noise=(8, 10, 13, 16, 20, 24, 28, 31))
_DIVE = Instrument("EEEEDDDDCCCCBBBAAA9988765430", slide=-1.4)

RATTLE = Effect(
    Part(_CLACK, "A5 - F6 - - C6 - G5 - E6 - - B5 - D6 - - G#5 - -"),
    Part(_CLATTER, ". * - * - - * - - . * - * - - * - . * -"),
    step=1,
)
"""Dice against each other: no two clacks alike, and none on a beat."""

LANDING = Effect(Part(_KNOCK, "G4 - - - - C5 - - E5 - - -", echo=2), step=1)
SELECT = Effect(Part(BLIP, "E5 B5 -"), step=2, rank=Rank.CLICK)
UNSELECT = Effect(Part(BLIP, "B5 E5 -"), step=2, rank=Rank.CLICK)
REFUSE = Effect(Part(_RASP, "Eb3 A2"), step=7)

COIN = Effect(
    Part(Instrument("EDCBA98765430"), "G6+C#7 A6+E7 - - . . . .", echo=3),
    step=2,
)
"""Two clinks, with overtones as out of tune as a coin's."""

WIN = Effect(
    Part(BRASS, "G4 C5 E5 G5 - E5 A5 - F5 B5 - G5 C6 - - - - - - -"),
    Part(SHIMMER, "C4+E4+G4 - - - - - C4+F4+A4 - - D4+G4+B4 - - E4+G4+C5 - - - - - - -"),
    Part(BUZZ_BASS, "C2 - - C3 - - F2 - F3 G2 - G3 C2 - - - - - - -"),
    step=5,
    rank=Rank.FANFARE,
)

LOSE = Effect(
    Part(_SIGH, "G4 - Eb4 - D4 - B3 - C4 - - - - -"),
    Part(BUZZ_BASS, "C3 - Ab2 - G2 - - - C2 - - - - -"),
    step=7,
    rank=Rank.FANFARE,
)

CRASH = Effect(Part(_BLAST, "*"), Part(_DIVE, "C5"), step=28, rank=Rank.FANFARE)
