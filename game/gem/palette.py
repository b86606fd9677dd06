"""Sixteen colours out of the ST's 512."""

from functools import cache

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


@cache
def nearest_colours(drawn_in: Palette, shown_in: Palette) -> tuple[int, ...]:
    """For each colour, the place of the one most like it."""

    def distance(one: int, other: int) -> int:
        red, green, blue = (a - b for a, b in zip(one.to_bytes(3), other.to_bytes(3), strict=True))
        return 3 * red**2 + 4 * green**2 + 2 * blue**2  # the eye minds green most

    places = range(len(shown_in))
    return tuple(min(places, key=lambda at: distance(own, shown_in[at])) for own in drawn_in)


DESKTOP = palette("777 700 070 770 007 707 077 555 333 733 373 773 337 737 377 000")
GREEN, BLUE = 2, 4
