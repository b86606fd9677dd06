"""The rules as the Game menu shows them."""

MANUAL = """
Roll five dice, set aside those that score, and bank before you bust. Reach 5000 to win.

POINTS
  Each 1 ...................  100
  Each 5 ...................   50
  Three 1s ................. 1000
  Three 2s .................  200
  Three 3s .................  300
  Three 4s .................  400
  Three 5s .................  500
  Three 6s .................  600
  1 2 3 4 5 ................ 1500
  A lone 2, 3, 4 or 6 ......    0

A TURN
Your first five dice are rolled for you. Click at least one to set it aside. Each die that you \
set aside must score.

Then click Roll to throw the rest, or click the scorepad to bank. Banking writes down the Points \
in roll and the Temporary points, which are those of the turn's earlier rolls.

A roll in which nothing scores is a bust. The turn ends, and all its points are lost.

OPENING
You cannot bank until you are open, and opening takes 500 points.

THE END
Once somebody has 5000 and all have had their turn, the highest score wins.

OUR RULINGS
The game of 1988 left these open.

The 500 must come in one turn, and exactly 500 will do. After that you may bank any amount.

With all five dice set aside you may bank, or roll all five again and keep your points.

Triples and the straight must fall in one roll. A fourth or fifth of a kind scores only as a \
single 1 or 5. There is no straight from 2 to 6.

You may leave scoring dice behind. Undo puts back the dice chosen from this roll, but never \
takes back a roll.

The last round ends with the last seat, so all have equal turns. Only banked points count, and \
equal top scores share the win.

KEYS
  1 to 5     The die in that place
  A          All dice that score
  R, Return  Roll
  B          Bank
  U          Undo
  Arrows     Move the mark
  Space      Use what is marked
  F10        Menus
  Esc        Leave the table

A click on Points in roll also sets aside all that score. Any click or key hurries the dice, and \
Bob.
"""
