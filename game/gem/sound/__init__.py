"""A small YM2149, the ST's sound chip: three voices of square waves and noise.

A `Tune` or an `Effect` is text for `instruments`. `notation` turns that into notes,
`chip` turns notes into Pyxel's sounds, and the `Speaker` decides who gets which voice.
"""

from game.gem.sound.notation import Effect, Part, Rank, Section, Tune
from game.gem.sound.speaker import Speaker

__all__ = ["Effect", "Part", "Rank", "Section", "Speaker", "Tune"]
