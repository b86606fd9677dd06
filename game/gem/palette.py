"""Sixteen colours out of the ST's 512."""

Palette = tuple[int, ...]

LEVELS = (0x00, 0x24, 0x49, 0x6D, 0x92, 0xB6, 0xDB, 0xFF)

# GEM draws in these two over any scene, so every palette keeps them.
WHITE = 0
BLACK = 15


def st_colour(digits: str) -> int:
    """A colour as the ST wrote it, one digit from 0 to 7 each for red, green and blue."""
    red, green, blue = (LEVELS[int(digit)] for digit in digits)
    return red << 16 | green << 8 | blue


def palette(colours: str) -> Palette:
    """Sixteen ST colours, from white to black, such as "777 700 ... 000"."""
    codes = colours.split()
    if len(codes) != 16 or codes[WHITE] != "777" or codes[BLACK] != "000":
        raise ValueError(f"a palette is 16 colours from 777 to 000, not {colours!r}")
    return tuple(map(st_colour, codes))


DESKTOP = palette("777 700 070 770 007 707 077 555 333 733 373 773 337 737 377 000")
GREEN = 2
