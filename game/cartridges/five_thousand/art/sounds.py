"""The title tune and the effects of 5000. game/gem/sound/notation.py explains the notes."""

from game.gem.sound import Effect, Part, Rank, Section, Tune
from game.gem.sound.instruments import BRASS, BUZZ_BASS, CHIME, SHIMMER, Instrument, Wave

# The tune: a game intro in D minor, at 150 beats a minute.

_PLUCK = Instrument("EDCBA998")
_LEAD = Instrument("EEEDDDDDDDDDDDDDDDDDDDDDCCCCCCCCCCCCB", bends=(12, 0), vibrato=0.25)
_SOARING = Instrument("CDEEEEEEEEDDDDDDDDDDDDDDDDDDDDDDC", bends=(-2, -1.2, -0.5, 0), vibrato=0.35)
_STAB = Instrument("DDCCBBAA998877")
_SWELL = Instrument("88899999AAAAAABBBBBBBBBCCCCCCCCCCCCCCCCB")
_BUZZER = Instrument("FFFFFFFFE", wave=Wave.SAW_BUZZER)

_GALLOP = Part(_BUZZER, "1 - 8 1  1 - 8 1  1 - 8 1  5 - 8 5")
_BEAT = "K . h .  S . h .  K . h K  S . h . |"
_CRASH = "C . . .  S . h .  K . h K  S . h . |"
_FILL = "K . h .  S . h S  K . S S  T T S S |"
_EIGHT_BARS = _CRASH + _BEAT * 6 + _FILL

_INTRO = Section(
    """
    Dm   | D5 .  F5 .   A5  .  D6 .   C6  .  A5  .    F5 .   A5  .
    Bb   | D5 .  F5 .   Bb5 .  D6 .   D6  .  Bb5 .    F5 .   Bb5 .
    C    | E5 .  G5 .   C6  .  E6 .   D6  .  C6  .    G5 .   C6  .
    A7   | E5 .  A5 .   C#6 .  E6 .   C#6 A5 E5  C#5  A4 C#5 E5  C#5
    """,
    lead=_PLUCK,
    echo=3,
    chords=Part(_SWELL, "x - - -  - - - -  - - - -  - - - -"),
    bass=Part(_BUZZER, "1 - - -  - - 1 -  - - - -  1 - 8 -"),
    drums="K . . .  K . . .  K . . .  K . h . |" * 3 + _FILL,
)


def _verse(ending: str) -> Section:
    opening = """
    Dm   | D5 -  - A5   - - F5 -    G5 - A5 -    -  - .  .
    Dm   | D6 -  - C6   - - A5 -    G5 - F5 -    G5 - A5 -
    Bb   | F5 -  - -    - - D5 -    -  - .  .    D5 - F5 -
    C    | G5 -  - F5   - - E5 -    C5 - -  -    E5 - C5 -
    Dm   | D5 -  - A5   - - F5 -    G5 - A5 -    -  - .  .
    F    | C6 -  - A5   - - C6 -    D6 - C6 -    A5 - F5 -
    """
    stabs = Part(_STAB, "x - . x  - . x -  . . x -  x - . .", echo=3)
    return Section(opening + ending, _LEAD, stabs, _GALLOP, _EIGHT_BARS, echo=3)


def _chorus(ending: str) -> Section:
    opening = """
    Gm7  | Bb5 - - -    - - -  -    A5 - Bb5 -   D6 - -  -
    C    | C6  - - -    - - G5 -    -  - .   .   E5 - G5 -
    F    | A5  - - -    - - -  -    G5 - A5  -   C6 - -  -
    Bb   | Bb5 - - -    - - F5 -    -  - .   .   D5 - F5 -
    """
    pulse = Part(SHIMMER, "x - - -  - - x -  - - - -  x - - -")
    octaves = Part(_BUZZER, "1 - 8 -  1 - 8 -  1 - 8 1  3 - 5 -")
    return Section(opening + ending, _SOARING, pulse, octaves, _EIGHT_BARS, echo=3)


_SOLO = Section(
    """
    Dm   | D5  E5 F5 A5   D6  A5 F5 E5   D5  E5 F5 A5   D6  - .  .
    C    | C5  D5 E5 G5   C6  G5 E5 D5   C5  D5 E5 G5   C6  - .  .
    Bb   | Bb4 C5 D5 F5   Bb5 F5 D5 C5   Bb4 C5 D5 F5   Bb5 - D6 -
    A    | C#6 -  -  A5   -   -  E5 -    A4  -  -  -    .   . .  .
    """,
    lead=_PLUCK,
    echo=3,
    chords=Part(_STAB, "x - - x  - - x -  x - - -  . . . .", echo=3),
    bass=Part(_BUZZER, "1 - - 1  - - 1 -  1 - - -  - - 5 8"),
    drums="K . . K  . . K .  S . . .  . . h h |" * 3 + "S . . S  . . S .  C . . .  T T K K",
)

_VERSE_ASKS = """
    Gm   | G5  - - Bb5  - - D6 -    -  - C6 -    Bb5 -  G5 -
    A    | A5  - - -    - - -  -    -  - .  .    E5  F5 E5 C#5
"""
_VERSE_ANSWERS = """
    Bb C | Bb5 - - A5   - - F5 -    G5 - -  E5   -   -  C5 -
    Dm   | D5  - - -    - - -  -    .  . D5 -    F5  -  A5 -
"""
_CHORUS_TURNS = """
    Edim | G5  - - -    - - -  -    F5 - G5 -    Bb5 - -  -
    A7   | A5  - - -    - - E5 -    -  - G5 -    F5  - E5 -
    Dm   | F5  - - E5   - - D5 -    A5 - -  -    -   - .  .
    D7   | F#5 - - G5   - - A5 -    C6 - -  -    A5  - -  -
"""
_CHORUS_PEAKS = """
    Gm   | G5  - - Bb5  - - D6 -    -  - -  -    E6  - D6 -
    A7   | C#6 - - -    - - A5 -    E6 - -  -    C#6 - -  -
    Bb C | D6  - - Bb5  - - D6 -    E6 - -  C6   -   - E6 -
    Dm   | D6  - - -    - - -  -    -  - -  -    .   . .  .
"""

TUNE = Tune(
    bar=(5,) * 16,
    sections=(
        _INTRO,
        _verse(_VERSE_ASKS),
        _verse(_VERSE_ANSWERS),
        _chorus(_CHORUS_TURNS),
        _chorus(_CHORUS_PEAKS),
        _SOLO,
    ),
)

# The effects. The happy ones are in D major, the tune's key with the sun out.

_SCRATCH = Instrument("ACDB0", noise=(7, 5, 4, 6))
_WHISTLE = Instrument("BCCCCCCCCCCCCCC0", slide=-1.1)
_BOOM = Instrument("FFEEDDCCBBAA99876543210", noise=(12, 18, 24, 31))
_THUD = Instrument("FFFEEEDDCCBA9876543210", wave=Wave.SAW_BUZZER, slide=-0.8)
_ALARM = Instrument("EEDDCCBA", bends=(-3, -1, 0))

PENCIL = Effect(Part(_SCRATCH, "* - * * - . * * - -"), step=2, rank=Rank.CLICK)

BANK = Effect(
    Part(CHIME, "D5 F#5 A5 D6+A6 - - - - - - -"),
    Part(Instrument("DB80", noise=(10, 6)), "* - * -"),
    step=3,
)
"""A cash register: the drawer, then its bell."""

BUST = Effect(
    Part(_WHISTLE, "A6 - - -"),
    Part(_BOOM, ". . . * - - - - -"),
    Part(_THUD, ". . . D3 - - - - -"),
    step=4,
    rank=Rank.FANFARE,
)
"""A bomb falls, and goes off."""

OPENED = Effect(
    Part(BRASS, "A4 D5 F#5 A5 - - - - . . .", echo=3),
    Part(SHIMMER, ". . . D4+F#4+A4 - - - - - - -"),
    step=4,
    rank=Rank.FANFARE,
)

STRAIGHT = Effect(
    Part(CHIME, "D5 E5 F#5 G5 A5 - D6 - - - - -"),
    Part(SHIMMER, ". . . . A4+C#5+E5 - A4+D5+F#5 - - - - -"),
    step=4,
    rank=Rank.FANFARE,
)
"""Five steps up the scale, one for each die."""

ALL_SCORED = Effect(
    Part(CHIME, "D5 F#5 A5 E5 G#5 B5 F#5 A#5 C#6 F#6 - - - - - -"),
    Part(SHIMMER, "D4+F#4+A4 - - E4+G#4+B4 - - F#4+A#4+C#5 - - - - - - - - -"),
    Part(BUZZ_BASS, "D2 - - E2 - - F#2 - - F#3 - - - - - -"),
    step=3,
    rank=Rank.FANFARE,
)

LAST_ROUND = Effect(
    Part(_ALARM, "A5 F5 A5 F5 Bb5 - A5 - - ."),
    Part(BUZZ_BASS, "D2 - D2 - G2 - A2 - - ."),
    step=6,
    rank=Rank.FANFARE,
)
