"""The scroller's letters."""

from game.gem.palette import BLACK
from game.shell.titlefx import ALPHABET, BANDS
from tools.assets.lettering import big_letter
from tools.assets.picture import Picture, Pixel
from tools.assets.relief import outlined


def sprites() -> dict[str, Picture]:
    return {f"LETTER_{number}": _in_bands(big_letter(char)) for number, char in enumerate(ALPHABET)}


def _in_bands(letter: Picture) -> Picture:
    def colour_at(x: int, y: int) -> Pixel:
        return None if letter.at(x, y) is None else BANDS[min((y - 1) // 2, len(BANDS) - 1)]

    return outlined(Picture.painted(letter.w, letter.h, colour_at), BLACK)
