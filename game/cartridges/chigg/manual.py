"""The rules on screen."""

MANUAL = """
THE GAME
Two players, three dice, three coins. Whoever loses a round takes a coin, and whoever has all \
three loses the game.

Each throws one die, and the higher calls first. A tie is thrown again.

THE CALL
Throw up to three times. Between throws, save the dice you like.

 A 1 counts 1 or 100.
 A 6 counts 6 or 60.

You choose, die by die. Of two sixes thrown, you may turn one into a 1.

Then call your number:

 12 >   more: beat 12 upwards
 < 12   less: beat 12 downwards

THE ANSWER
The other player wins with a number beyond the call, or with the same number in fewer throws.

If the call counts two sixes as 60s and has no 100 itself, the answer may not count a 1 as 100.

CHIGG
Three 1s are a chigg, which beats every number.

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

OUR RULINGS
The original leaves these open.

The answer has at most as many throws as the caller used, so an early call is harder to beat.

A saved die can be released. Every throw has at least one die.

A six can be turned while two sixes of the latest throw remain. So 6 6 6 can become 1 1 6, but \
never a chigg.

The bar on 100 holds only against "more", and never stops a chigg.

The answer is counted in its player's favour.

Three 1s are always called as a chigg, which loses only to a chigg in fewer throws.

Once the pot is empty, the loser takes a coin from the winner.

The loser of a round calls the next.
"""
