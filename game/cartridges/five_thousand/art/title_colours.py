"""The title's palette: a violet dusk, chrome and gold. Its art is drawn in these too."""

from game.gem.palette import BLACK, WHITE, palette

PALETTE = palette("777 102 304 614 124 246 457 667 310 620 750 773 000 000 000 000")
NIGHT, VIOLET, ROSE, NAVY, BLUE, SKY, ICE, BROWN, COPPER, GOLD, LEMON = range(1, 12)

CHROME = (NIGHT, NAVY, BLUE, SKY, ICE, WHITE)
GILT = (BLACK, BROWN, COPPER, GOLD, LEMON, WHITE)

# From red to green and back by way of blue, because yellow bars would swallow the gold.
_HUES = (
    *("200 501 734", "201 503 735", "202 505 737", "102 406 647", "103 316 547"),
    *("003 126 457", "013 036 367", "022 045 377", "021 053 375", "020 051 474"),
)
BAR_HUES = _HUES + _HUES[-2:0:-1]
