"""Who gets the three voices, and whether anything is heard at all."""

from typing import NamedTuple

import pyxel

from game.gem.script import TICKS_A_SECOND
from game.gem.sound import chip
from game.gem.sound.notation import VOICES, Effect, Rank, Tune

MAX_VOLUME = 10


class _Claim(NamedTuple):
    """An effect's hold on a voice. It is timed in ticks, which pass without an audio device too."""

    effect: Effect
    since: int


class Speaker:
    """Make one after `pyxel.init`, and `update` it every tick.

    It remembers what it was last asked to play, heard or not.
    """

    def __init__(self) -> None:
        self.last_effect: Effect | None = None
        self.tune: Tune | None = None
        self._muted = False
        self._effects_on = True
        self._music_on = True
        self._loop: chip.Loop | None = None
        self._claims: dict[int, _Claim] = {}
        self._tick = 0
        chip.power_on()
        self.volume = MAX_VOLUME

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._follow_switches()

    @property
    def effects_on(self) -> bool:
        return self._effects_on

    @effects_on.setter
    def effects_on(self, on: bool) -> None:
        self._effects_on = on
        self._follow_switches()

    @property
    def music_on(self) -> bool:
        return self._music_on

    @music_on.setter
    def music_on(self, on: bool) -> None:
        self._music_on = on
        self._follow_switches()

    @property
    def volume(self) -> int:
        """From 0, which is silent, to 10, in steps of 3 dB."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        if not 0 <= volume <= MAX_VOLUME:
            raise ValueError(f"the volume goes from 0 to {MAX_VOLUME}, not {volume}")
        self._volume = volume
        chip.set_loudness(2 ** ((volume - MAX_VOLUME) / 2) if volume else 0)

    def update(self) -> None:
        self._tick += 1
        if self._loop:
            self._loop.compile_more()

    def play(self, effect: Effect) -> None:
        """On as many voices as its rank can get, which may be none."""
        self.last_effect = effect
        if self._muted or not self._effects_on:
            return
        if effect.rank is Rank.FANFARE and self._fanfare_is_playing():
            self._cut_effects()  # two at once would clash
        for voice, sound in zip(self._voices_for(effect), chip.effect_sounds(effect), strict=False):
            self._claims[voice] = _Claim(effect, self._tick)
            if self._loop:
                self._loop.interrupt(sound)
            else:
                pyxel.channels[voice].play(sound)

    def play_tune(self, tune: Tune) -> None:
        """Loop it. If it is the tune already, it plays on."""
        self.tune = tune
        self._follow_switches()

    def stop_tune(self) -> None:
        self.tune = None
        self._follow_switches()

    def _seconds_played(self, claim: _Claim) -> float:
        return (self._tick - claim.since) / TICKS_A_SECOND

    def _live_claims(self) -> dict[int, _Claim]:
        claims = self._claims.items()
        return {voice: it for voice, it in claims if self._seconds_played(it) < it.effect.seconds}

    def _fanfare_is_playing(self) -> bool:
        return any(claim.effect.rank is Rank.FANFARE for claim in self._live_claims().values())

    def _voices_for(self, effect: Effect) -> list[int]:
        """The best first: its own if it is still sounding, free ones, the humblest, the oldest."""
        claims = self._live_claims()
        voices = [chip.CHORD_VOICE] if self._loop else range(VOICES)
        own = [voice for voice in claims if claims[voice].effect is effect]
        free = [voice for voice in voices if voice not in claims]
        rivals = sorted(
            # Of one effect's voices, the main part is the last to go.
            (claim.effect.rank, claim.since, -order, voice)
            for order, (voice, claim) in enumerate(claims.items())
            if claim.effect is not effect and claim.effect.rank <= effect.rank
        )
        chosen = [*own, *free, *(voice for *_, voice in rivals)][: len(effect.parts)]
        self._claims = {voice: claim for voice, claim in claims.items() if voice not in chosen}
        return chosen

    def _follow_switches(self) -> None:
        if self._muted or not self._effects_on:
            self._cut_effects()
        heard = self.tune if self._music_on and not self._muted else None
        loop = chip.tune_loop(heard) if heard else None
        if loop is self._loop:
            return
        self._loop = loop
        if loop:
            self._claims.clear()
            loop.start()
            return
        chip.stop()
        # The effect of the very click that stopped the tune is still to be heard.
        for voice, claim in self._live_claims().items():
            main_part = chip.effect_sounds(claim.effect)[0]
            pyxel.channels[voice].play(main_part, sec=self._seconds_played(claim))

    def _cut_effects(self) -> None:
        if not self._loop:
            chip.stop()
        elif self._live_claims():
            self._loop.start(*self._loop.position())
        self._claims.clear()
