"""What every dice game shares: moves, rules, matches, records. No Pyxel, no I/O, no clock.

A move is the only way to change a game, and a record is a list of them. Given some game's rules:

>>> from game.cartridges import rulebooks
>>> from game.core import record
>>> from game.core.move import Move
>>> match = record.read("game 5000\\nplayer Ann\\nplayer Ben\\nroll 1 1 1 3 4", rulebooks())
>>> step = match.play(Move("keep", (1, 1, 1)))
>>> match.play(Move("bank")).after.scores
(1000, 0)
>>> record.write(match).splitlines()[-3:]
['roll 1 1 1 3 4', 'keep 1 1 1', 'bank']
"""
