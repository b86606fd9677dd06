"""A tune for each stop, the map and the ending. game/gem/sound/notation.py explains the notes."""

from game.gem.sound import Part, Section, Tune
from game.gem.sound.instruments import BRASS, CHIME, SHIMMER, Instrument, Wave

_ORGAN = Instrument("BDEEDDDDDDDDDDDDDDDDDDDDCCCCCCCCCCB", vibrato=0.3)
_PIANO = Instrument("EEEDDDCCCCCBBBBBBAAAAAAA99999988")
_LASER = Instrument("EEDDCCCCBBBBBBBA", bends=(12, 0))
_SYNTH = Instrument("EEEEDDDDDDDDCCCCCCCCCCCCB", bends=(0, 12, 0), vibrato=0.15)
_SAX = Instrument(
    "ACDEEEEEDDDDDDDDDDDDDDDDCCCCCCCCB", bends=(-2, -1.4, -0.8, -0.3, 0), vibrato=0.35
)
_TWANG = Instrument("FEEDDCCCBBBBAAAAA99998888", bends=(-2, -2, -1.3, -0.6, 0))
_FLUTE = Instrument("8ABCDDDDDDDDDDDDDDDDDDDDDDDDCCCCCCCCB", vibrato=0.2)
_GHOST = Instrument(
    "9ABCCDDDDDDDDDDDDDDDDDDDDDDDDDDDC", bends=(-3, -2.2, -1.5, -1, -0.5, 0), vibrato=0.55
)
_STAB = Instrument("DDCCBA860")
_PAD = Instrument("89AABBBBBBBBBBBBBBBBBBBBBBBBBBBBA")
_PLUCK = Instrument("FFFEEDDCBA80", wave=Wave.SAW_BUZZER)
_DRONE = Instrument("FFFEEEEEEEEEEEEEEEEEEEEEEEEED", wave=Wave.SAW_BUZZER)
_UPRIGHT = Instrument("EFFFFFFFFFEEEEDDDDCCCBA80", wave=Wave.TRIANGLE_BUZZER)


def _twice(
    bar: tuple[int, ...],
    sheet: str,
    leads: tuple[Instrument, Instrument],
    chords: Part,
    bass: Part,
    drums: str,
    echo: int = 0,
) -> Tune:
    """The second time round, another instrument has the melody."""
    return Tune(bar, tuple(Section(sheet, lead, chords, bass, drums, echo) for lead in leads))


# A tea-dance waltz.
_DOT = """
    F     | A4  -   C5  -   F5  -
    F     | F5  -   E5  F5  A5  -
    Bb    | Bb5 -   -   A5  F5  -
    F     | A5  -   -   -   C5  -
    Gm    | Bb4 -   D5  -   G5  -
    F     | F5  -   C5  -   A4  -
    G7    | B4  -   D5  E5  F5  -
    C7    | E5  -   -   -   C5  Bb4
    F     | A4  -   C5  -   F5  -
    F7    | A5  -   -   G5  Eb5 -
    Bb    | D5  -   F5  -   Bb5 -
    Bbm   | Db5 -   F5  -   Bb5 -
    F     | A5  -   F5  -   C5  -
    G7    | D5  -   G5  -   F5  -
    C7    | E5  D5  C5  -   E5  -
    F     | F5  -   -   -   .   .
"""
# Stage one of something with spaceships.
_TURBO = """
    Am    | A5  .   A5  E5  A5  .   C6  B5
    Am    | A5  .   E5  .   C5  D5  E5  .
    F     | F5  .   F5  C5  F5  .   A5  G5
    G     | G5  -   D5  -   B4  C5  D5  .
    Am    | A5  .   A5  E5  A5  .   C6  D6
    Am    | E6  -   C6  -   A5  B5  C6  .
    F G   | C6  A5  F5  A5  D6  B5  G5  B5
    E     | E6  -   B5  -   G#5 -   E5  .
    Dm    | D5  F5  A5  D6  -   A5  F5  A5
    Am    | C5  E5  A5  C6  -   A5  E5  A5
    Bb    | D5  F5  Bb5 D6  -   Bb5 F5  Bb5
    E7    | E6  D6  B5  G#5 E5  F#5 G#5 B5
"""
# And four more, and three more.
_SANDY = """
    D     | F#5 .   F#5 A5  -   F#5 E5  D5
    Bm    | F#5 -   .   D5  -   B4  .   .
    G     | G5  .   G5  B5  -   G5  F#5 G5
    A     | A5  -   -   E5  -   .   C#5 E5
    D     | F#5 .   F#5 A5  -   D6  -   A5
    Bm    | B5  -   A5  F#5 -   D5  .   .
    G A   | G5  .   B5  .   A5  .   C#6 .
    D     | D6  -   -   A5  D6  .   .   .
"""
# The opening titles of a film that went straight to video.
_NORMAN = """
    Dm    | D5  -   -   -   A4  -   D5  E5
    Dm    | F5  -   -   E5  D5  -   .   .
    Bb    | D5  -   -   -   Bb4 -   D5  F5
    A     | E5  -   -   -   C#5 -   .   .
    Dm    | A5  -   -   -   F5  -   A5  Bb5
    Gm    | Bb5 -   -   A5  G5  -   D5  -
    Eb    | Eb5 -   G5  -   Bb5 -   G5  -
    A7    | A5  -   G5  -   E5  -   C#5 -
"""
# A bossa nova, from the radio on the shelf.
_GLORIA = """
    Cm7   | G5  -   -   Eb5 -   C5  -   Bb4
    F7    | A4  -   -   C5  -   Eb5 .   .
    Bb    | F5  -   -   D5  -   Bb4 C5  D5
    Gm7   | F5  -   -   G5  -   -   .   .
    Eb    | Bb5 -   -   G5  -   Eb5 F5  G5
    Ebm   | Gb5 -   -   Eb5 -   Bb4 .   .
    Dm7 G7 | F5 -   A5  -   G5  F5  D5  B4
    Cm7 G7 | C5 -   Eb5 -   D5  -   .   F5
"""
# Twelve bars of open road.
_RUSTY = """
    E7    | B4  C#5 E5  .   G#5 -   E5  .
    E7    | B5  -   G#5 F#5 E5  -   .   .
    E7    | B4  C#5 E5  .   G#5 -   B5  -
    E7    | D6  -   B5  G#5 E5  -   .   .
    A7    | A5  -   G5  E5  C#5 -   E5  .
    A7    | G5  -   E5  C#5 A4  -   .   .
    E7    | B4  C#5 E5  .   G#5 -   E5  .
    E7    | D5  -   B4  -   .   .   G#4 A4
    B7    | B4  -   D#5 F#5 A5  -   F#5 .
    A7    | G5  -   E5  C#5 A4  -   C#5 .
    E7 A7 | E5  -   G#5 -   A5  G5  E5  .
    E7 B7 | E5  -   .   B4  D#5 -   F#5 .
"""
# White funk, with a saxophone.
_PIERS = """
    Gm7   | D5  .   F5  G5  .   Bb5 -   G5
    C7    | Bb5 A5  G5  -   E5  .   .   .
    Gm7   | D5  .   F5  G5  .   Bb5 C6  D6
    C7    | C6  -   -   G5  -   .   .   .
    Eb    | Bb5 -   G5  Bb5 -   G5  F5  Eb5
    Dm7   | A5  -   F5  A5  -   F5  E5  D5
    Cm7   | Eb5 .   G5  .   Bb5 .   C6  .
    D7    | D6  -   C6  A5  F#5 -   D5  .
"""
# It will all end badly.
_RAVEN = """
    Bm    | F#5 -   -   -   -   G5  F#5 .
    G     | D5  -   -   -   B4  -   .   .
    Em    | E5  -   -   -   -   F#5 G5  .
    F#    | F#5 -   -   -   A#4 -   C#5 -
    Bm    | B5  -   -   -   F#5 -   D5  -
    C     | E5  -   -   -   G5  -   C5  -
    Bm    | D5  -   C#5 B4  -   -   D5  -
    F#7   | C#5 -   -   -   A#4 -   .   .
"""
# A shanty, in six-eight.
_INGRID = """
    Dm    | D5  -   D5  D5  E5  F5
    Dm    | A5  -   F5  D5  -   F5
    C     | E5  -   E5  E5  F5  G5
    C     | G5  -   E5  C5  -   E5
    Dm    | D5  -   D5  F5  G5  A5
    Bb    | Bb5 -   D6  Bb5 -   F5
    A7    | A5  -   G5  E5  -   C#5
    Dm    | D5  -   -   .   .   A4
    F     | A5  -   A5  C6  -   A5
    C     | G5  -   E5  C5  -   G5
    Dm    | F5  -   A5  D6  -   A5
    A     | C#6 -   -   A5  -   .
    Bb    | D6  -   Bb5 F5  -   Bb5
    Dm    | A5  -   F5  D5  -   F5
    A7    | E5  F5  G5  A5  -   C#5
    Dm    | D5  -   -   .   .   .
"""
# A ländler, which leaps as a yodel does.
_VRENI = """
    C     | G4  E5  C5  G5  E5  -
    C     | G4  E5  C5  G5  C6  -
    G7    | B5  D5  G5  B4  F5  -
    G7    | D5  -   -   -   .   .
    G7    | G4  F5  B4  G5  F5  -
    G7    | G4  F5  D5  B5  D6  -
    C     | C6  E5  G5  C5  E5  -
    C7    | G5  -   -   -   Bb5 -
    F     | A5  -   C5  A5  C6  -
    F     | A5  F5  C5  F5  A5  -
    C     | G5  -   C5  G5  C6  -
    Am    | E6  C6  A5  E5  C5  -
    Dm    | D5  A5  F5  D6  A5  -
    G7    | B5  D5  G5  B4  D5  -
    C     | C5  G5  E5  C6  G5  E5
    C     | C5  -   -   -   .   .
"""
# A slow song from home, with Sputnik's own beep in the echo.
_GALINA = """
    Em    | B4  -   E5  -   G5  -   F#5 E5
    Am    | A5  -   -   -   E5  .   .   .
    D7    | A4  -   D5  -   F#5 -   E5  D5
    G     | G5  -   -   -   D5  .   .   .
    C     | E5  -   G5  -   C6  -   B5  C6
    Am    | A5  -   -   E5  C5  .   .   .
    F#dim | F#5 -   A5  -   C6  -   A5  -
    B7    | B5  -   -   -   D#5 .   .   .
"""
# The last round.
_BOB = """
    Cm    | C5  .   C5  Eb5 G5  -   C6  -
    Cm    | G5  F5  Eb5 D5  Eb5 -   C5  .
    Ab    | C5  .   C5  Eb5 Ab5 -   C6  -
    G     | B5  -   G5  -   D5  -   .   .
    Fm    | F5  .   F5  Ab5 C6  -   Ab5 -
    Cm    | Eb6 -   D6  C6  G5  -   Eb5 -
    D7    | D5  F#5 A5  C6  D6  C6  A5  F#5
    G7    | G5  .   G5  .   B5  -   D6  .
"""
_SETTING_OUT = """
    C     | E5  -   G5  -   C6  -   B5  C6
    Em    | G5  -   -   E5  B4  -   .   .
    F     | C5  -   F5  -   A5  -   G5  F5
    G     | D5  -   -   G5  -   -   .   .
    C     | E5  -   G5  -   C6  -   D6  E6
    E7    | D6  -   B5  -   G#5 -   E5  -
    Am F  | A5  -   C6  -   A5  G5  F5  -
"""
_ONWARDS = """
    G7    | G5  -   -   -   F5  E5  D5  .
"""
_THERE = """
    G7 C  | D5  -   B5  -   C6  -   -   .
"""
_FAR_AWAY = """
    Ab    | C6  -   -   Ab5 Eb5 -   Ab5 -
    Bb    | Bb5 -   -   F5  D5  -   F5  -
    C     | G5  -   -   E5  C5  D5  E5  G5
    Am    | A5  -   -   -   E5  -   .   .
    Ab    | Ab5 -   C6  -   Eb6 -   C6  -
    Bb    | D6  -   Bb5 -   F5  -   Bb5 -
    D7    | A5  -   F#5 A5  D6  -   C6  -
    G7    | B5  -   G5  -   F5  -   D5  -
"""


def _the_road(step: int, lead: Instrument, then: Instrument, chords: Part, drums: str) -> Tune:
    """The map and the ending have one tune: at a walk, and in triumph."""
    bass = Part(_PLUCK, "1 . 8 1  . 1 5 8")
    sheets = ((_SETTING_OUT + _ONWARDS, lead), (_SETTING_OUT + _THERE, then), (_FAR_AWAY, lead))
    return Tune((step,) * 8, tuple(Section(*each, chords, bass, drums, 3) for each in sheets))


_OOM_PAH_PAH = Part(_STAB, ". . x . x ."), Part(_UPRIGHT, "1 - - . . . | 5 - - . . .")
_OCTAVES = Part(_PLUCK, "1 8")

TUNES = {
    "dot": _twice((11,) * 6, _DOT, (_ORGAN, CHIME), *_OOM_PAH_PAH, ". . b . b ."),
    "turbo": _twice(
        (7,) * 8, _TURBO, (_LASER, _SYNTH), Part(_STAB, "x . x x"), _OCTAVES, "K h S h", 3
    ),
    "sandy": _twice((10,) * 8, _SANDY, (_SYNTH, BRASS), Part(_STAB, ". x"), _OCTAVES, "K h S h"),
    "norman": _twice(
        (14,) * 8,
        _NORMAN,
        (_SYNTH, CHIME),
        Part(_PAD, "x - - -"),
        Part(_PLUCK, "1"),
        "K . h . S . h K",
        3,
    ),
    "gloria": _twice(
        (12,) * 8,
        _GLORIA,
        (_FLUTE, _PIANO),
        Part(_STAB, "x . . x . . x . | . . x . . x . ."),
        Part(_UPRIGHT, "1 - - 5"),
        "b h h b h h b h",
    ),
    "rusty": _twice(
        (13, 7) * 4,
        _RUSTY,
        (_TWANG, _SAX),
        Part(_STAB, ". . x ."),
        Part(_UPRIGHT, "1 - 3 - 5 - 8 5"),
        "K h S h",
    ),
    "piers": _twice(
        (12,) * 8,
        _PIERS,
        (_SAX, _SYNTH),
        Part(_STAB, ". x . x . . x ."),
        Part(_PLUCK, "1 . 8 1 . 5 8 ."),
        "K h S h h K S h",
    ),
    "raven": _twice(
        (15,) * 8,
        _RAVEN,
        (_ORGAN, _GHOST),
        Part(_PAD, "x - - -"),
        Part(_DRONE, "1 1 1 1 1 1 5 1"),
        "K . S . K K S T",
        2,
    ),
    "ingrid": _twice(
        (9,) * 6,
        _INGRID,
        (_ORGAN, _FLUTE),
        Part(_STAB, ". . x"),
        Part(_UPRIGHT, "1 - . 5 - ."),
        "K . . S . b",
    ),
    "vreni": _twice((10,) * 6, _VRENI, (_FLUTE, _ORGAN), *_OOM_PAH_PAH, ". . h . h .", 3),
    "galina": _twice(
        (17,) * 8,
        _GALINA,
        (_GHOST, CHIME),
        Part(SHIMMER, "x - - x - - x -"),
        Part(_UPRIGHT, "1 - 5 - 8 - 5 -"),
        "h . . . b . . .",
        3,
    ),
    "bob": _twice(
        (9,) * 8,
        _BOB,
        (BRASS, _LASER),
        Part(_STAB, "x . . x . . x ."),
        Part(_PLUCK, "1 1 8 1"),
        "K h S h K K S h",
    ),
    "map": _the_road(12, _FLUTE, _PIANO, Part(_STAB, ". x"), "K . h . b . h h"),
    "ending": _the_road(11, BRASS, _SYNTH, Part(SHIMMER, "x - - x - - x -"), "C . S h K K S S"),
}
