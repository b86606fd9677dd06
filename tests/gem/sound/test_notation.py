import pytest

from game.gem.sound import Effect, Part, Section, Tune
from game.gem.sound.instruments import DRUMS, SILENCE, SILENT, Instrument, Wave
from game.gem.sound.notation import ECHO_SOFTER, Note, pitches_of, read

FADING = Instrument("FEDCBA98")


@pytest.mark.parametrize(
    ("word", "chord", "pitches"),
    [
        ("C4", "", (60,)),
        ("F#5", "", (78,)),
        ("Bb3", "", (58,)),
        ("Cb4", "", (59,)),
        ("880Hz", "", (81,)),
        ("880Hz", "G", (81,)),
        ("C4+E4+G4", "", (60, 64, 67)),
        ("x", "Am", (60, 64, 69)),
        ("x", "D7", (60, 62, 66, 69)),
        ("1", "Bb", (46,)),
        ("3", "Dm", (41,)),
        ("5", "Edim", (46,)),
        ("8", "C", (48,)),
    ],
)
def test_words_name_pitches(word, chord, pitches):
    assert pitches_of(word, chord) == pitches


def test_a_held_note_carries_on_over_a_bar_line_and_steps_may_swing():
    bars = read(Part(FADING, "C4 - | - ."), bar=(3, 2), chords=["C"] * 4)
    assert list(bars) == [
        [Note(FADING, (60,), 5)],
        [Note(FADING, (60,), 3, age=5), Note(SILENCE, (), 2)],
    ]


def test_a_short_part_repeats_and_follows_the_chords():
    bars = read(Part(FADING, "1 5"), bar=(1, 1), chords=["C", "C", "G", "G"])
    assert [[note.pitches for note in bar] for bar in bars] == [[(36,), (43,)], [(43,), (50,)]]


def test_an_echo_fills_only_the_rests():
    (notes,) = read(Part(FADING, "C4 E4 . G4 . .", echo=2), bar=[1] * 6, chords=[""] * 6)
    assert [(note.pitches, note.softer) for note in notes if note.pitches] == [
        ((60,), 0),
        ((64,), 0),
        ((60,), ECHO_SOFTER),
        ((67,), 0),
        ((67,), ECHO_SOFTER),
    ]


def test_a_drum_borrows_the_first_frames_and_the_note_fades_on_beneath_it():
    (notes,) = read(Part(FADING, "C4 -"), bar=(2, 2), chords=["C"] * 2, drums=". h")
    frames = [frame for note in notes for frame in note.frames()]
    hat = DRUMS["h"].frame((60,), 0)
    assert hat[0] is Wave.NOISE
    assert frames == [(Wave.SQUARE, 60, 15), (Wave.SQUARE, 60, 14), hat, (Wave.SQUARE, 60, 12)]


def test_a_chord_is_its_notes_in_turn_and_tables_stay_on_their_last_entry():
    frames = Note(Instrument("FC", bends=(12, 0)), (60, 64, 67), 4).frames()
    assert [frame[1:] for frame in frames] == [(72, 15), (64, 12), (67, 12), (60, 12)]


def test_an_echo_of_a_quiet_note_is_silent():
    assert Instrument("3").frame((60,), 0, softer=ECHO_SOFTER) == SILENT


@pytest.mark.parametrize(
    ("sheet", "bass", "drums", "complaint"),
    [
        ("C | H4 -", "1", ".", "'H4' is neither"),
        ("C | C -", "1", ".", "'C' needs an octave"),
        ("C | C4 - -", "1", ".", "and 2 steps"),
        ("| C4 -", "1", ".", "a bar is chords"),
        ("C13 | C4 -", "1", ".", "'C13' is not a kind of chord"),
        ("C | C4 -", "1 1 1", ".", "does not repeat evenly"),
        ("C | C4 -", "4", ".", "'4' is neither"),
        ("C | C4 -", "1", "Z", "no drum 'Z'"),
    ],
)
def test_a_slip_of_the_pen_is_named(sheet, bass, drums, complaint):
    tune = Tune((4, 4), (Section(sheet, FADING, Part(FADING, "x"), Part(FADING, bass), drums),))
    with pytest.raises(ValueError, match=complaint):
        list(tune.bars())


def test_there_is_no_fourth_voice():
    with pytest.raises(ValueError, match="1 to 3 parts, not 4"):
        Effect(*[Part(FADING, "C4")] * 4, step=1)
