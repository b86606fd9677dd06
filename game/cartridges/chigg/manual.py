"""How to play: first in pictures, then the fine print and the controls."""

from game.core.language import mark, tr
from game.gem.input import Device
from game.shell.lessons.lesson import Board, Example, Lesson

_BY_MOUSE = mark("""\
Click the three dice in the corner to throw, or give the mouse a good shake. Click a die to save \
it, and its tag to change what it counts. Call with < or >. An answer ends with Stand.

T or Return   throw
1 2 3         save a die
Q W E         switch its tag
F             turn a six
< >           call less, more
S             stand, or call chigg
Arrows, Tab   move the focus
Space         use it
""")
_BY_TOUCH = mark("""\
Tap Throw, or give your phone a good shake. Tap a die to save it, and the other half of its tag \
to change what it counts. Call with Less or More. An answer ends with Stand.
""")
_FINE_PRINT = mark("""\
To see who calls first, throw a die each until one is higher. Each 1 counts 1 or 100, and each 6 \
counts 6 or 60, as the caller likes.

The original leaves the rest open, and these are our rulings.

The caller has up to three throws. Call after one, and your rival gets only one. Call after two, \
and it is two.

You can change your mind about a saved die, but you cannot save all three.

Turning takes a pair of sixes that have just fallen. From 6 6 6 you get as far as 1 1 6.

100s are barred only when the call is "more". A chigg gets through all the same.

The answer's 1s and 6s go high against "more", and low against "less".

With 1 1 1 you have to call chigg. To beat that, your rival needs a quicker one.

With no coin left in the pot, the winner hands one over.

Lose a round, and the next call is yours.

A full table has more coins. Once the pot is empty, the best hand gives one to the worst, and \
whoever has none is out, and safe. The last one left pays; with six or seven seats, the last two. \
Of two equal hands, the later is worse.
""")


def lesson(device: Device) -> Lesson:
    return (
        Board(
            tr("The call"),
            tr(
                "Throw up to three times, saving the dice you like. Then call your number: more, "
                "or less."
            ),
            (
                Example((1, 6, 4), (), tr("More than 164\n1 may be 100, 6 may be 60")),
                Example((1, 2, 2), (), tr("Less than 5\nHere the 1 is just 1")),
                Example((1, 1, 1), (), tr("Chigg!\nIt beats every number")),
            ),
        ),
        Board(
            tr("The answer"),
            tr(
                "Beat the call in as many throws. The loser takes a coin, and all three coins "
                "lose the game."
            ),
            (
                Example((6, 5, 4), (), tr("More than 69\nThe call")),
                Example((6, 3, 2), (), tr("65 falls short\nThe answer takes a coin")),
                Example((1, 3, 2), (), tr("105 beats it\nThe caller takes a coin")),
            ),
        ),
        Board(
            tr("Sixes and ties"),
            tr(
                "Of two sixes, one may be turned into a 1. A call with two 60s and no 100 bars "
                "100s from the answer."
            ),
            (
                Example((6, 1, 4), (), tr("6 6 4 was thrown\nOne six is turned over")),
                Example((6, 1, 5), (), tr("66 against 60 + 60 + 3\nIts 1 cannot be 100")),
                Example((4, 4, 4), (), tr("12 ties a call of 12\nIt wins in fewer throws")),
            ),
        ),
        Board(
            tr("A full table"),
            tr("With three to seven, all answer. The worst hand takes a coin, and calls next."),
            (
                Example((6, 5, 4), (), tr("More than 69\nThe call")),
                Example((6, 3, 2), (), tr("65 is the worst so far\nThe next must beat 65")),
                Example((6, 4, 3), (), tr("67 is safe\nThe 65 takes the coin")),
            ),
        ),
        Board(tr("The fine print"), tr(_FINE_PRINT)),
        Board(tr("At the table"), tr(_BY_TOUCH if device is Device.TOUCH else _BY_MOUSE)),
    )
