"""The title tune and the effects of Chigg. game/gem/sound/notation.py explains the notes."""

from game.gem.sound import Effect, Part, Rank, Section, Tune
from game.gem.sound.instruments import BRASS, CHIME, SHIMMER, Instrument, Wave

# The tune: 32 bars of music hall in G, in the form A A B A, swung at 136 beats a minute.

_PIANO = Instrument("EEEDDDCCCCCBBBBBBAAAAAAA99999988", bends=(-1, 0))
_SQUEEZEBOX = Instrument("BDEEDDDDDDDDDDDDDDDDDDDDCCCCCCCCCCB", vibrato=0.18)
_WHISTLER = Instrument(
    "9BCDDEEEEEEEDDDDDDDDDDDDDDDDC", bends=(-1.5, -1, -0.6, -0.3, 0), vibrato=0.4
)
_BANJO = Instrument("DDCCBBAA987650")
_TUBA = Instrument("EFFFFFFFFFEEEEDDCBA80", wave=Wave.TRIANGLE_BUZZER, bends=(-0.7, -0.3, 0))

_OOM = "1 - . .  5 - . . |"
_TWO_ROOTS = "1 - . .  1 - . . |"
_WALK = """
    G2 - B2 -  D3 - C3 - | B2 - F#2 -  A2 - B2  - | C3 - G2 -  E2 - C2 - | D2 - G2 -  E2 - G#2 -
    A2 - C3 -  E3 - A2 - | D3 - C3  -  A2 - F#2 - | G2 - B2 -  D3 - D2 - | G2 - .  .  D2 - F#2 -
"""
_BRUSHES = "K . b .  . . b h |"
_RIDE = "h . b h  h . b h |"

_STRAIN = """
    G     | D5  -   B4  D5   G5  -  D5  -
    B7    | D#5 -   F#5 -    -   B4 C#5 D#5
    C     | E5  -   C5  E5   G5  -  A5  G5
    G E7  | D5  -   B4  -    G#4 -  B4  D5
    Am    | C5  -   E5  A5   -   -  G5  E5
"""
_HALF_CLOSE = """
    D7    | F#5 -   D5  A4   -   B4 C5  C#5
    G Em  | D5  -   B4  -    G5  -  E5  -
    A7 D7 | A5  G5  E5  C#5  D5  -  .   .
"""
_FULL_CLOSE = """
    D7    | F#5 -   A5  -    C6  -  B5  A5
    G D7  | B5  -   G5  -    A5  -  F#5 -
"""
_INTO_THE_BRIDGE = """
    G G7  | G5  -   -   -    .   G4 B4  D5
"""
_BRIDGE = """
    C     | E5  -   -   -    -   -  G5  E5
    C#dim | Bb5 -   -   -    G5  -  E5  -
    G     | B5  -   -   A5   G5  -  D5  -
    E7    | G#5 -   -   -    E5  -  .   .
    A7    | C#5 -   E5  -    A5  -  G5  E5
    A7    | A5  B5  A5  G5   E5  -  C#5 -
"""
_BREAK = """
    D7    | D5  .   F#5 .    A5  .  C6  .
    D7    | A5  G#5 A5  F#5  D5  C5 A4  C#5
"""
_ONCE_MORE = """
    G D7  | G5  -   .   .    .   A4 C5  C#5
"""

TUNE = Tune(
    bar=(14, 8) * 4,
    sections=(
        Section(
            _STRAIN + _HALF_CLOSE,
            lead=_PIANO,
            chords=Part(_BANJO, ". . x -  . . x -"),
            bass=Part(_TUBA, _OOM * 3 + _TWO_ROOTS + _OOM * 2 + _TWO_ROOTS * 2),
            drums=_BRUSHES,
        ),
        Section(
            _STRAIN + _FULL_CLOSE + _INTO_THE_BRIDGE,
            lead=_SQUEEZEBOX,
            chords=Part(_BANJO, ". . x -  . . x x"),
            bass=Part(_TUBA, _OOM * 3 + "1 - . .  1 - 3 - |" + _OOM * 2 + _TWO_ROOTS * 2),
            drums=_BRUSHES * 7 + "K . b .  S S T T",
        ),
        Section(
            _BRIDGE,
            lead=_WHISTLER,
            echo=2,
            chords=Part(SHIMMER, "x - - x  - - - -"),
            bass=Part(_TUBA, "1 - 3 -  5 - 3 - | 1 - 3 -  5 - 8 -"),
            drums=_RIDE,
        ),
        # The band stops, and the piano shows off.
        Section(
            _BREAK,
            lead=_PIANO,
            chords=Part(_BANJO, "x - . .  . . . . | x - . .  . . . ."),
            bass=Part(_TUBA, "1 - . .  . . . . | 1 - . .  8 - 3 -"),
            drums="S . . .  . . . . | S . . .  . . S S",
        ),
        Section(
            _STRAIN + _FULL_CLOSE + _ONCE_MORE,
            lead=_SQUEEZEBOX,
            chords=Part(_BANJO, "x - x x  x - x x"),
            bass=Part(_TUBA, _WALK),
            drums="C . b h  h . b h |" + _RIDE * 6 + "S . . .  K . b b",
        ),
    ),
)

# The effects, in the tune's key.

_SLAM = Instrument("FFDB960", noise=(28, 0), slide=-4)
_SWISH = Instrument("79BC90", noise=(24, 16, 10, 6, 4))
_TROMBONE = Instrument("ADEEDDDDDDCCCCCBBBAA9876540", bends=(-1, -0.5, 0), slide=-0.05)

CHIGG = Effect(
    Part(BRASS, "D5 D5 D5 G5 - D5 B5 - G5 D6 - - - - - - -"),
    Part(SHIMMER, ". . . G4+B4+D5 - - G4+B4+E5 - - B4+D5+G5 - - - - - - -"),
    Part(_TUBA, ". . . G2 - - E2 - - G2 - - - - - - -"),
    step=4,
    rank=Rank.FANFARE,
)

CALL = Effect(Part(CHIME, "D5 G5 - - - - -"), step=4)

FLIP = Effect(
    Part(Instrument("ACDDCB0", slide=2), "G4 - - -"),
    Part(_SWISH, "* - - -"),
    step=2,
)

CUP_DOWN = Effect(
    Part(_SLAM, "E4 - - -"),
    Part(Instrument("A70", noise=(9, 0)), ". . C6 . G5 -"),
    step=2,
)
"""Leather on wood, and the dice settling under it."""

ROUND_WON = Effect(
    Part(_PIANO, "B4 - D5 E5 - D5 G5 - - . . .", echo=3),
    Part(_TUBA, "G2 - - D2 - - G2 - - - - ."),
    step=4,
    rank=Rank.FANFARE,
)

ROUND_LOST = Effect(
    Part(_TROMBONE, "D4 - C4 Bb3 - - - - -"),
    Part(_TUBA, "D2 - - G2 - - - - -"),
    step=5,
    rank=Rank.FANFARE,
)
