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

Roll nothing that scores, and you bust: the dice pass on, and you get nothing for the turn.

OPENING
Your first bank opens your score. It has to be worth 500.

THE END
Banking 5000 makes this round the last. Whoever leads after it is the winner.

OUR RULINGS
The game of 1988 left these open.

To open, collect 500 or more within a single turn. From then on no bank is too small.

Scored with every die? Then you can pick up all five and go on, with your points still at stake.

You cannot build a triple or the straight over several rolls. Dice beyond a triple count only if \
they are 1s or 5s. There is no straight from 2 to 6.

You need not take all that scores. Undo returns the dice that you have just chosen, but a roll \
stands.

Play stops after the last seat, so nobody gets an extra turn. What is not banked by then is \
worth nothing, and a tie at the top has several winners.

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
