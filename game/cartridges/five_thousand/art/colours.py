"""The palette of the table: felt, paper, wood and Bob."""

from game.gem.account import Trim
from game.gem.palette import palette

PALETTE = palette("777 776 665 332 223 142 031 021 210 421 642 754 761 611 467 000")

CREAM, BONE, PEWTER, GRAPHITE = 1, 2, 3, 4
FELT_LIGHT, FELT, FELT_DARK = 5, 6, 7
WALNUT, OAK, BRASS, SKIN = 8, 9, 10, 11
GOLD, RED, SKY = 12, 13, 14

TRIM = Trim(case=WALNUT, cloth=FELT, paper=CREAM, key=GRAPHITE, action=RED)
