"""The wall behind the hall of fame, with its name in gold."""

from functools import cache

import pyxel

from game.accessories.fame import sprites
from game.accessories.fame.colours import BLUE, BROWN, DARK_GOLD, GLEAM, GOLD, NAVY, NIGHT
from game.gem.geometry import SCREEN
from game.gem.palette import BLACK, WHITE
from game.shell.titlefx.alphabet import ALPHABET, BANDS
from game.shell.titlefx.shading import gradient, swapped
from game.shell.titlefx.sprites import LETTER

WORDS = "HALL OF FAME"
INKS = (WHITE, GLEAM, GLEAM, GOLD, GOLD, DARK_GOLD, BROWN)
SPACE, TOP, CUP_GAP = 10, 4, 14


@cache
def wall() -> pyxel.Image:
    image = pyxel.Image(SCREEN.w, SCREEN.h)
    gradient(image, SCREEN, (NIGHT, NAVY, BLUE, NAVY, BLACK))
    letters = [None if char == " " else LETTER[ALPHABET.index(char)] for char in WORDS]
    x = (SCREEN.w - sum(letter.w if letter else SPACE for letter in letters)) // 2
    for cup_x in (x - CUP_GAP - sprites.CUP.w, SCREEN.w - x + CUP_GAP):
        sprites.CUP.draw(cup_x, TOP - 1, image)
    with swapped(zip(BANDS, INKS, strict=True), image):
        for letter in letters:
            if letter:
                letter.draw(x, TOP, image)
            x += letter.w if letter else SPACE
    return image
