"""A small YM2149, the ST's sound chip: three voices of square waves and noise.

Music is text (`notation`) for `instruments`. A `Tune` or an `Effect` (`score`) turns its text into
notes, `chip` turns notes into Pyxel's sounds, and the `Speaker` decides who gets which voice.
"""

from game.gem.sound.notation import Part
from game.gem.sound.score import Effect, Rank, Section, Tune
from game.gem.sound.speaker import Speaker

__all__ = ["Effect", "Part", "Rank", "Section", "Speaker", "Tune"]
