"""The title's palette: oak, brass and bottle green by lamplight. Its art is drawn in these too."""

from game.gem.palette import BLACK, WHITE, palette

PALETTE = palette("777 100 200 310 421 642 750 773 765 021 132 600 000 000 000 000")
SOOT, PEAT, MAHOGANY, OAK, TAN, AMBER, STRAW, CREAM, PINE, GREEN, RED = range(1, 12)

WOOD = (BLACK, SOOT, PEAT, MAHOGANY, OAK, TAN, CREAM)
BRASS = (PEAT, OAK, TAN, AMBER, STRAW, WHITE)

# The neon stays warm: from orange through red to violet, and back.
_HUES = ("410 730 763", "400 720 753", "400 711 744", "401 713 745", "402 714 746", "303 616 747")
NEON_HUES = _HUES + _HUES[-2:0:-1]
