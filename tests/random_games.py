"""Seeded games of random legal moves, for any rules."""

import random

from game.cartridges.five_thousand.rules.house import ORIGINAL, SETTINGS
from game.core.dice import Dice
from game.core.header import Header, Seat
from game.core.match import Match

MOST_MOVES = 20_000


def random_house(seed, most_target=3000):
    """House rules of 5000. Half of the settings that can be 0 are, as in real families' rules."""
    chance, house = random.Random(seed), ORIGINAL
    for key, every in SETTINGS.items():
        values = [value for value in every if key != "target" or value <= most_target]
        if house.offers(key):
            is_off = values[0] == 0 and chance.random() < 0.5
            house = house.changed({key: 0 if is_off else chance.choice(values)})
    return house


def random_match(rules, seed, seats=2):
    chance, dice = random.Random(seed), Dice(seed)
    match = Match(rules, Header(tuple(Seat(f"Seat {seat}") for seat in range(seats))))
    while not match.over:
        assert len(match.steps) < MOST_MOVES, "the game does not end"
        moves = rules.legal_moves(match.state)
        move = moves[0] if len(moves) > 2 and chance.random() < 0.3 else chance.choice(moves)
        match.play(dice.complete(rules, match.state, move))
    return match
