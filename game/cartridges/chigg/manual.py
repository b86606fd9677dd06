"""How to play: in pictures, and the rules in full."""

from game.core.language import mark, tr
from game.gem.input import Device
from game.shell.lessons.lesson import Board, Example, Lesson

_RULES = mark("""
THE GAME
Two players, three dice, three coins. You do not want the coins: each lost round brings you one, \
and the third ends the game.

To see who calls first, throw a die each until one is higher.

THE CALL
Throw, and throw again if you wish. Between throws, save the dice you like.

 A 1 counts 1 or 100.
 A 6 counts 6 or 60.

Each die is your choice. Throw two sixes, and you may turn one over to make it a 1.

Then call your number:

 12 >   more: 13 and up win
 < 12   less: 11 and down win

THE ANSWER
Now your rival throws. Passing your number takes the round. So does equalling it, with fewer \
throws than you needed.

A call of 60 and 60 with no 100 in it bars 100s from the answer as well.

CHIGG
No number stands up to a chigg: 1 1 1.
""")
_BY_MOUSE = mark("""
AT THE TABLE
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
_BY_TOUCH = mark("""
AT THE TABLE
Tap Throw, or give your phone a good shake. Tap a die to save it, and the other half of its tag \
to change what it counts. Call with Less or More. An answer ends with Stand.
""")
_RULINGS = mark("""
OUR RULINGS
The original leaves these open.

The caller has up to three throws. Call after one, and your rival gets only one. Call after two, \
and it is two.

You can change your mind about a saved die, but you cannot save all three.

Turning takes a pair of sixes that have just fallen. From 6 6 6 you get as far as 1 1 6.

100s are barred only when the call is "more". A chigg gets through all the same.

The answer's 1s and 6s go high against "more", and low against "less".

With 1 1 1 you have to call chigg. To beat that, your rival needs a quicker one.

With no coin left in the pot, the winner hands one over.

Lose a round, and the next call is yours.
""")


def manual(device: Device = Device.MOUSE) -> str:
    return "".join(map(tr, (_RULES, _BY_TOUCH if device is Device.TOUCH else _BY_MOUSE, _RULINGS)))


def lesson() -> Lesson:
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
    )
