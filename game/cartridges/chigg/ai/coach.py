"""The coach of Chigg: every option with its chance, and the reason in words.

A seat's chance not to lose the game is exact for the original, and else an estimate, which takes
all later rounds to be fair. Then a seat ends with all the coins as often as its share of them says,
so what matters in this round is how many it can expect to hold afterwards.
"""

from collections.abc import Sequence

from game.cartridges.chigg.ai import habits
from game.cartridges.chigg.ai.chances import shipped
from game.cartridges.chigg.ai.planner import SIGNIFICANT_DECIMALS, Aim, Option, options
from game.cartridges.chigg.rules import DICE, FLIP, STAND, State
from game.cartridges.chigg.rules.scoring import in_order
from game.core.game import Choice, Thinking
from game.core.language import mark, tr, tr_count
from game.core.move import ROLL
from game.core.odds import percent
from game.core.rules import spell

_SHOWN_DECIMALS = 5
"""Few enough to drop the bonus that breaks ties."""
_PLANS = {
    "stand": (mark("Stand"), mark("Turn a 6, stand"), mark("Turn two 6s, stand")),
    "call chigg": (mark("Call chigg"),),
    "call more": (
        mark("Call more {numbers}"),
        mark("Turn a 6, call more {numbers}"),
        mark("Turn two 6s, call more {numbers}"),
    ),
    "call less": (
        mark("Call less {numbers}"),
        mark("Turn a 6, call less {numbers}"),
        mark("Turn two 6s, call less {numbers}"),
    ),
    "hold": (
        mark("Save {numbers}, throw"),
        mark("Turn a 6, save {numbers}, throw"),
        mark("Turn two 6s, save {numbers}, throw"),
    ),
    "hold one": (
        mark("Save a {numbers}, throw"),
        mark("Turn a 6, save a {numbers}, throw"),
        mark("Turn two 6s, save a {numbers}, throw"),
    ),
    "roll": (
        mark("Throw 3 dice"),
        mark("Turn a 6, throw 3 dice"),
        mark("Turn two 6s, throw 3 dice"),
    ),
}
"""Each kind of plan in words, with no six turned first, with one, and with two."""


class ChiggCoach:
    habit = staticmethod(habits.habit)
    yardstick = habits.YARDSTICK

    def rank(self, state: State) -> Thinking[list[Choice]]:
        ranked = yield from options(state, Aim.of(state))
        # A gamble on the best hand can be sound, though `master` takes none. It is no error then.
        worths = {each.plan: each.worth for each in (yield from options(state, Aim.of(state, 1)))}
        most = worths[ranked[0].plan]
        ranked.sort(key=lambda each: -round(min(worths[each.plan], most), SIGNIFICANT_DECIMALS))
        why = _reason if len(state.still_in) == 2 else _reason_at_table
        choices = []
        for each in ranked:
            chance = _movers_chance(state, min(worths[each.plan], most))
            exact = chance if state.is_original else None
            choices.append(Choice(each.plan, exact, _words(state, each), why(state, each), chance))
        return choices

    def chances(self, state: State) -> Thinking[list[float]]:
        if state.winners:
            return [float(seat in state.winners) for seat in range(len(state.coins))]
        if state.to_move is None:
            return _before_roll_off(state)
        aim, worths = Aim.of(state, 0), []
        for each in (aim, aim._replace(to_come=0) if state.call else aim, Aim.of(state, 1)):
            best, *_ = yield from options(state, each)
            worths.append(best.worth)
        safe, passes, with_bonus = worths
        return _in_round(state, safe, passes, with_bonus - safe)

    def first_seat_chance(self, state: State) -> Thinking[float | None]:
        return (yield from self.chances(state))[0] if state.is_original else None


def _words(state: State, option: Option) -> str:
    turned = option.plan.count(FLIP)
    move = option.plan[turned]
    if state.saved and not state.thrown:
        return tr_count("Throw {n} die", "Throw {n} dice", DICE - len(state.saved))
    # A lone face gets an article, or "save 5" would read as a count.
    kind = "hold one" if move.verb == "hold" and len(move.numbers) == 1 else move.verb
    return tr(_PLANS[kind][turned], numbers=spell(move.numbers))


def _reason(state: State, option: Option) -> str:
    last, chance = option.plan[-1], percent(option.worth, decimals=0)
    if last == STAND and option.worth:
        return tr("These dice win the round.")
    if last == STAND:
        return tr("These dice lose the round.")
    if last != ROLL:
        return tr_count(
            "The answer gets {n} throw, and this call wins the round {chance} of the time.",
            "The answer gets {n} throws, and this call wins the round {chance} of the time.",
            state.throws,
            chance=chance,
        )
    if state.call:
        return tr("That beats the call, with the throws left, {chance} of the time.", chance=chance)
    return tr(
        "That wins the round {chance} of the time, though the answer gets each throw too.",
        chance=chance,
    )


def _reason_at_table(state: State, option: Option) -> str:
    safe = min(round(option.worth, _SHOWN_DECIMALS), 1)
    last, chance = option.plan[-1], percent(safe, decimals=0)
    if last == ROLL and safe == 1 and state.best_hand_counts:
        return tr("That risks nothing, and the best hand gives a coin away.")
    if last == ROLL:
        return tr("That avoids the worst hand {chance} of the time.", chance=chance)
    if safe == 1:
        return tr("These dice are safe.")
    if not state.to_come:
        return tr("These dice lose the round.")
    return tr_count(
        "With {n} still to throw, a worse hand comes {chance} of the time.",
        "With {n} still to throw, a worse hand comes {chance} of the time.",
        state.to_come,
        chance=chance,
    )


def _movers_chance(state: State, worth: float) -> float:
    """`worth` is the chance to be safe, and with it that of the best hand if that counts."""
    mover = state.mover
    if state.is_original:
        own, other = state.coins[mover], state.coins[1 - mover]
        return worth * (1 - _after_losing(other, own)) + (1 - worth) * _after_losing(own, other)
    gain = 1 - worth * (1 if state.pot or state.best_hand_counts else 2)
    rest = (bool(state.pot) - gain) / (len(state.still_in) - 1)
    gains = {seat: gain if seat == mover else rest for seat in state.still_in}
    return _chances(state, gains)[mover]


def _before_roll_off(state: State) -> list[float]:
    if not state.is_original:
        return _chances(state, {})
    first, second = state.coins
    chance = (
        shipped().before_calling(first, second) + 1 - shipped().before_calling(second, first)
    ) / 2
    return [chance, 1 - chance]


def _in_round(state: State, safe: float, passes: float, best: float) -> list[float]:
    """Given the mover's chances: to be safe, to pass the worst hand so far, and to end best."""
    mover, chances = state.mover, shipped()
    if state.is_original:
        chance = _movers_chance(state, safe)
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
