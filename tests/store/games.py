"""Seeded games for the tests of stored files."""

import random

from game.cartridges import chigg, five_thousand
from game.core import record
from game.core.dice import Dice
from game.core.header import Header, Seat
from game.core.match import Match
from game.store.saved_game import SavedGame

FIVE, CHIGG = five_thousand.GAME, chigg.GAME
RULEBOOKS = {game.rules.name: game.rules for game in (FIVE, CHIGG)}
ANN_AND_ZOE = Header((Seat("Ann"), Seat("Zoë")))


def new_match(game=FIVE, header=ANN_AND_ZOE):
    return Match(game.rules, header)


def play_on(match, moves=None, seed=1):
    """Make that many random legal moves, or all until the game is over."""
    chooser, dice, rules = random.Random(seed), Dice(seed), match.rules
    end = None if moves is None else len(match.steps) + moves
    while not match.over and len(match.steps) != end:
        move = chooser.choice(rules.legal_moves(match.state))
        match.play(dice.complete(rules, match.state, move))
    return match


def played(game=FIVE, moves=None, seed=1, header=ANN_AND_ZOE):
    return play_on(new_match(game, header), moves, seed)


def data_of(match):
    return record.write(match).encode()


def moves_of(match):
    return [step.move for step in match.steps]


def mutated(data, chooser):
    """The data with a few bytes changed, dropped, doubled or added."""
    data = bytearray(data)
    for _ in range(chooser.randint(1, 3)):
        at, length = chooser.randrange(len(data) + 1), chooser.choice([0, 1, 1, 4, 40])
        data[at : at + length] = chooser.choice(
            [b"", b"\0" * length, data[at : at + length] * 2, chooser.randbytes(2), b"9", b"\n"]
        )
    return bytes(data)


class FollowedGame(SavedGame):
    """Autosave calls `save` after every change. Here the match itself does."""

    def follow(self, match):
        self.save(match)
        match.watchers.append(lambda changed: changed is self._current and self.save(changed))
