"""The hall of fame's own palette."""

from game.gem.palette import WHITE, palette
from game.shell.dice.model import DieColours

PALETTE = palette("777 774 760 640 420 666 555 333 531 001 113 225 447 667 600 000")
GLEAM, GOLD, DARK_GOLD, BROWN, PALE, SILVER, GREY, BRONZE = range(1, 9)
NIGHT, NAVY, BLUE, SKY, STRIPE, RED = range(9, 15)
DIE = DieColours((GREY, SILVER, WHITE, WHITE), shadow=SILVER)
