import pytest
import pyxel

from game.gem.sound import Effect, Part, Rank, Section, Tune, chip
from game.gem.sound.effects import BELL, KEY_CLICK
from game.gem.sound.instruments import Instrument

NOTE = Part(Instrument("F"), "C4")
FANFARE = Effect(NOTE, NOTE, NOTE, step=50, rank=Rank.FANFARE)
OTHER_FANFARE = Effect(NOTE, NOTE, step=50, rank=Rank.FANFARE)
DUET = Effect(NOTE, NOTE, step=50)
MUSIC = "music"


class Channel:
    """In place of Pyxel's, so that nothing depends on an audio device's clock."""

    def __init__(self):
        self.stop()

    def play(self, sound, *, sec=0, loop=False, resume=False):
        self.sound, self.sec, self.resume = MUSIC if loop else sound, sec, resume

    def stop(self):
        self.play(None)

    def play_pos(self):
        return 1, 0.25


@pytest.fixture
def channels(speaker, monkeypatch):
    channels = [Channel() for _ in range(4)]
    monkeypatch.setattr(pyxel, "channels", channels)
    monkeypatch.delattr(pyxel, "playm")  # it can deadlock
    yield channels
    assert channels[3].sound is None


@pytest.fixture
def heard(channels):
    return lambda: [channel.sound for channel in channels[:3]]


@pytest.fixture
def tune():
    return Tune((50,), (Section("C | C5\n" * 8, NOTE.instrument, NOTE, NOTE),))


def parts(effect):
    return chip.effect_sounds(effect)


def wait(speaker, ticks):
    for _ in range(ticks):
        speaker.update()


def test_effects_sound_together_on_free_voices(speaker, heard):
    speaker.play(DUET)
    speaker.play(KEY_CLICK)
    assert heard() == [*parts(DUET), *parts(KEY_CLICK)]


def test_an_effect_played_again_restarts_on_its_own_voice(speaker, heard):
    for _ in range(3):
        speaker.play(BELL)
    assert heard() == [*parts(BELL), None, None]


def test_a_key_click_does_not_cut_off_a_fanfare_and_is_heard_once_that_ends(speaker, heard):
    speaker.play(FANFARE)
    wait(speaker, 59)
    speaker.play(KEY_CLICK)
    assert heard() == parts(FANFARE)
    wait(speaker, 1)
    speaker.play(KEY_CLICK)
    assert heard()[:1] == parts(KEY_CLICK)


def test_the_humblest_effect_gives_way_first_and_a_main_part_last(speaker, heard):
    speaker.play(DUET)
    speaker.play(KEY_CLICK)
    speaker.play(OTHER_FANFARE)
    assert heard() == [parts(DUET)[0], *parts(OTHER_FANFARE)[::-1]]


def test_short_of_voices_an_effect_plays_its_main_part(speaker, heard):
    speaker.play(OTHER_FANFARE)
    speaker.play(DUET)
    assert heard() == [*parts(OTHER_FANFARE), parts(DUET)[0]]


def test_a_fanfare_ends_the_one_before_it_rather_than_clash_with_it(speaker, heard):
    speaker.play(FANFARE)
    speaker.play(OTHER_FANFARE)
    assert heard() == [*parts(OTHER_FANFARE), None]


def test_over_a_tune_an_effect_borrows_the_chords_voice(speaker, heard, channels, tune):
    speaker.play_tune(tune)
    speaker.play(DUET)
    speaker.play(KEY_CLICK)
    assert heard() == [MUSIC, parts(DUET)[0], MUSIC]
    assert channels[1].resume
    assert channels[0].sec == channels[2].sec == 0.25, "the tune goes on from where it was"


def test_the_effect_that_comes_with_the_end_of_a_tune_plays_out(speaker, heard, channels, tune):
    speaker.play_tune(tune)
    speaker.play(BELL)
    wait(speaker, 6)
    speaker.stop_tune()
    assert heard() == [None, *parts(BELL), None]
    assert (channels[1].sec, channels[1].resume) == (0.1, False)
    assert speaker.tune is None


def test_voices_start_again_if_the_audio_thread_ran_between_them(speaker, channels, tune):
    answers = [(1, 0.273), (1, 0.25)]
    channels[0].play_pos = lambda: answers.pop(0)
    speaker.play_tune(tune)
    assert not answers


def test_asking_for_the_same_tune_does_not_restart_it(speaker, channels, tune):
    speaker.play_tune(tune)
    channels[0].sec = 5
    speaker.play_tune(tune)
    speaker.music_on = True
    assert channels[0].sec == 5


@pytest.mark.parametrize(("switch", "off"), [("muted", True), ("music_on", False)])
def test_music_stops_and_comes_back_with_its_switches(speaker, heard, tune, switch, off):
    speaker.play_tune(tune)
    setattr(speaker, switch, off)
    assert (heard(), speaker.tune) == ([None] * 3, tune)
    setattr(speaker, switch, not off)
    assert heard() == [MUSIC] * 3


@pytest.mark.parametrize(("switch", "off"), [("muted", True), ("effects_on", False)])
def test_effects_stop_with_their_switches_and_are_still_remembered(speaker, heard, switch, off):
    speaker.play(FANFARE)
    setattr(speaker, switch, off)
    speaker.play(BELL)
    assert (heard(), speaker.last_effect) == ([None] * 3, BELL)


def test_each_switch_leaves_the_other_kind_of_sound_alone(speaker, heard, tune):
    speaker.play(FANFARE)
    speaker.music_on = False
    speaker.stop_tune()
    assert heard() == parts(FANFARE)
    speaker.music_on = True
    speaker.play_tune(tune)
    speaker.play(BELL)
    speaker.effects_on = False
    assert heard() == [MUSIC] * 3


@pytest.mark.parametrize("volume", [-1, 11])
def test_a_volume_off_the_scale_is_refused(speaker, volume):
    with pytest.raises(ValueError, match=f"from 0 to 10, not {volume}"):
        speaker.volume = volume
    assert speaker.volume == 10


def test_a_tune_compiles_only_when_heard_and_then_a_little_each_tick(speaker, tune, monkeypatch):
    compiled, compile_notes = [], chip._mml
    monkeypatch.setattr(chip, "_mml", lambda notes: compiled.append(notes) or compile_notes(notes))
    speaker.muted = True
    speaker.play_tune(tune)
    wait(speaker, 5)
    assert not compiled
    speaker.muted = False
    assert len(compiled) == 1 + 3, "a bar of silence, and the first bar's voices"
    wait(speaker, 4)
    assert len(compiled) == 1 + 5
    wait(speaker, 100)
    assert len(compiled) == 1 + 8 * 3
