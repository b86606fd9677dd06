"""The pub's palette: lamplight on oak, brass and leather."""

from game.gem.account import Trim
from game.gem.palette import palette

PUB = palette("777 776 554 334 112 761 640 531 420 310 100 611 401 272 031 000")

CREAM, PEWTER, STEEL, SLATE = 1, 2, 3, 4
GOLD, AMBER, HONEY, OAK, WALNUT, SOOT = 5, 6, 7, 8, 9, 10
RED, OXBLOOD, LIME, BOTTLE = 11, 12, 13, 14

TRIM = Trim(case=SOOT, cloth=OAK, paper=SLATE, key=GOLD, action=RED)
