"""The coach of Chigg: every option with its chance, and the reason in words."""

from game.cartridges.chigg.ai import habits, outlook
from game.cartridges.chigg.ai.planner import SIGNIFICANT_DECIMALS, Aim, Option, options
from game.cartridges.chigg.rules import DICE, FLIP, STAND, State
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
            chance = outlook.movers_chance(state, min(worths[each.plan], most))
            exact = chance if state.is_original else None
            choices.append(Choice(each.plan, exact, _words(state, each), why(state, each), chance))
        return choices

    def chances(self, state: State) -> Thinking[list[float]]:
        if state.winners:
            return [float(seat in state.winners) for seat in range(len(state.coins))]
        if state.to_move is None:
            return outlook.before_roll_off(state)
        aim, worths = Aim.of(state, 0), []
        for each in (aim, aim._replace(to_come=0) if state.call else aim, Aim.of(state, 1)):
            best, *_ = yield from options(state, each)
            worths.append(best.worth)
        safe, passes, with_bonus = worths
        return outlook.in_round(state, safe, passes, with_bonus - safe)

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
