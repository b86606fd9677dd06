"""The two sounds of the ST's own system."""

from game.gem.sound import Effect, Part, Rank
from game.gem.sound.instruments import Instrument

_RAMP = Instrument("FEDCBA9876543210")


def _ping(pitch: str, seconds: float, rank: Rank) -> Effect:
    """One fall of the chip's envelope, through all its volumes."""
    frames = len(_RAMP.volumes)
    return Effect(Part(_RAMP, pitch), step=frames, rank=rank, frame_seconds=seconds / frames)


KEY_CLICK = _ping("2119Hz", 0.049, Rank.CLICK)
BELL = _ping("2404Hz", 0.524, Rank.ACTION)
