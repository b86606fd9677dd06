"""Each seat's chance not to lose the game: exact for the original, and else an estimate.

The estimate takes all later rounds to be fair. Then a seat ends with all the coins as often as its
share of them says, so what matters in this round is how many it can expect to hold afterwards.
"""

from collections.abc import Sequence

from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.rules import State
from game.cartridges.chigg.rules.scoring import in_order


def movers_chance(state: State, worth: float) -> float:
    """`worth` is the chance to be safe, and with it that of the best hand if that counts."""
    mover = state.mover
    if state.is_original:
        own, other = state.coins[mover], state.coins[1 - mover]
        return worth * (1 - _after_losing(other, own)) + (1 - worth) * _after_losing(own, other)
    gain = 1 - worth * (1 if state.pot or state.best_hand_counts else 2)
    rest = (bool(state.pot) - gain) / (len(state.still_in) - 1)
    gains = {seat: gain if seat == mover else rest for seat in state.still_in}
    return _chances(state, gains)[mover]


def before_roll_off(state: State) -> list[float]:
    if not state.is_original:
        return _chances(state, {})
    first, second = state.coins
    chance = (
        shipped().before_calling(first, second) + 1 - shipped().before_calling(second, first)
    ) / 2
    return [chance, 1 - chance]


def in_round(state: State, safe: float, passes: float, best: float) -> list[float]:
    """Given the mover's chances: to be safe, to pass the worst hand so far, and to end best."""
    mover, chances = state.mover, shipped()
    if state.is_original:
        chance = movers_chance(state, safe)
        return [1 - chance, chance] if mover else [chance, 1 - chance]
    takes, gives = {mover: 1 - safe}, {mover: best if state.best_hand_counts else safe}
    if state.call:
        order, ranks, later = in_order(state.call, state.hands), state.ranks, state.to_come
        takes[order[-1].seat] = min(
            safe, passes * chances.stays_worst(state.call, min(ranks), later)
        )
        left = 1 - gives[mover]
        gives[order[0].seat] = left * chances.stays_best(state.call, max(ranks), later)
    waiting = set(state.still_in) - {mover, *(hand.seat for hand in state.hands)}
    for shares in (takes, gives):
        shares |= dict.fromkeys(waiting, (1 - sum(shares.values())) / max(len(waiting), 1))
    gains = {n: takes.get(n, 0) - (0 if state.pot else gives.get(n, 0)) for n in state.still_in}
    return _chances(state, gains)


def _after_losing(own: int, other: int) -> float:
    after = State((own, other)).after_round(best=1, worst=0)
    return 0.0 if after.winners else shipped().before_calling(*after.coins)


def _chances(state: State, gains: dict[int, float]) -> list[float]:
    coins = [held + gains.get(seat, 0) for seat, held in enumerate(state.coins)]
    from_pot = max(state.all_coins - sum(coins), 0) / len(coins)
    shares = [max(held + from_pot, 0) / state.all_coins for held in coins]
    return [max(1 - _pays(shares, seat, state.payers), 0) for seat in range(len(shares))]


def _pays(shares: Sequence[float], seat: int, payers: int) -> float:
    """A second payer is drawn from the rest by their shares, as the first is from all."""
    own, others = shares[seat], [*shares[:seat], *shares[seat + 1 :]]
    if payers == 1:
        return own
    return own + sum(first * own / (1 - first) for first in others if first < 1)
