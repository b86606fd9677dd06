"""What the table says of the game. A message fits two lines of the system font."""

from collections.abc import Sequence

from game.cartridges.chigg.rules import MOST_THROWS, RoundEnded, State, round_ended
from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    Call,
    Direction,
    Shown,
    answer_values,
    in_order,
)
from game.core.language import listed, mark, tr, tr_count
from game.core.match import Step

COLUMNS = 39


def roll_off(step: Step[State], names: Sequence[str]) -> str:
    high, second, *_ = sorted((step.move.numbers[n] for n in step.after.still_in), reverse=True)
    if step.after.to_move is None:
        return tr("A tie at {face}. Once more!", face=high)
    name = names[step.after.to_move]
    return tr("{high} beats {low}: {name} calls first.", high=high, low=second, name=name)


def throwing(name: str, state: State) -> str:
    """Said while a throw is in the air, from the position after it."""
    made = state.throws
    if not state.call:
        return tr("{name}: throw {made} of {allowed}.", name=name, made=made, allowed=MOST_THROWS)
    return tr(
        "{name} needs {goal}.\nThrow {made} of {allowed}.",
        name=name,
        goal=goal(state),
        made=made,
        allowed=state.call.throws,
    )


def called(name: str, call: Call) -> str:
    return tr_count(
        "{name} calls {call} in {n} throw.",
        "{name} calls {call} in {n} throws.",
        call.throws,
        name=name,
        call=_spoken(call),
    )


def round_so_far(state: State, names: Sequence[str]) -> list[str]:
    """For a panel, which shows neither the slate nor the mats."""
    said = [_the_call(state.call)] if state.call else []
    if state.worst and not state.is_original:
        name, hand = names[state.worst.seat], counted(state.worst)
        said.append(tr("{name} is worst so far: {hand}.", name=name, hand=hand))
    if not (state.is_original or state.winners):
        said.append(tr_count("The pot has {n} coin.", "The pot has {n} coins.", state.pot))
    return said


def standing(state: State, seat: int) -> str:
    held = state.coins[seat]
    if not (state.is_original or seat in state.still_in):
        return tr("safe")
    coins = tr_count("{n} coin", "{n} coins", held) if held else tr("no coins")
    for hand in () if state.is_original or state.winners else state.hands:
        if hand.seat == seat:
            return f"{coins} ({counted(hand)})"  # any longer, and a phone has no room for the name
    return coins


def coin_taken(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    """For someone who cannot see the coin fly."""
    name, coins = names[ended.worst.seat], state.coins[ended.worst.seat]
    if state.is_original:
        return tr(
            "{name} takes a coin: that makes {coins}, and three lose.", name=name, coins=coins
        )
    return outcome(ended, state, names)


def _the_call(call: Call) -> str:
    return tr_count(
        "The call: {call} in {n} throw.",
        "The call: {call} in {n} throws.",
        call.throws,
        call=_spoken(call),
    )


def stood(step: Step[State], names: Sequence[str]) -> str:
    """What an answer came to."""
    ended, state = round_ended(step.events), step.before
    hand = (ended or step.after).hands[-1]
    if state.is_original and state.is_safe:
        sentence = mark("{name} won the round with {hand}.")
    elif ended and not state.is_safe:
        sentence = mark("{name} lost the round with {hand}.")
    elif state.is_safe:
        sentence = mark("{name} is safe with {hand}.")
    else:
        sentence = mark("{name} is worst so far: {hand}.")
    return tr(sentence, name=names[hand.seat], hand=counted(hand))


def verdict(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    """Between two it names the winner, and at a full table the loser."""
    if state.is_original:
        return tr("{name} wins: {reason}", name=names[ended.best.seat], reason=_reason(ended))
    *_, spared, worst = in_order(ended.call, ended.hands)
    if counted(spared) != counted(worst):
        sentence = mark("Worst hand: {name}, with {hand}.")
    elif spared.throws < worst.throws:
        sentence = mark("Worst: {name}, the slower {hand}.")
    else:
        sentence = mark("Worst: {name}, the later {hand}.")
    tied_chiggs = spared.values == worst.values == CHIGG
    return tr(sentence, name=names[worst.seat], hand=tr("chigg") if tied_chiggs else counted(worst))


def after_round(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    """The verdict, and what has come of it."""
    why = verdict(ended, state, names)
    if state.is_original and len(why) > COLUMNS:
        why = _reason(ended)
    return why + "\n" + outcome(ended, state, names)


def outcome(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    name = names[ended.worst.seat]
    if state.is_original and state.coins[ended.worst.seat] == state.all_coins - 1:
        return tr("{name} is one coin from losing.", name=name)
    if state.is_original:
        return tr("{name} takes a coin. Three lose!", name=name)
    out = [names[hand.seat] for hand in ended.hands if hand.seat not in state.still_in]
    if out:
        return tr_count(
            "{name} is out, and safe.",
            "The pot is empty: {n} are out, and safe.",
            len(out),
            name=out[0],
        )
    if ended.from_pot:
        return tr("{name} takes a coin from the pot.", name=name)
    return tr("{giver} gives {name} a coin.", giver=names[ended.best.seat], name=name)


def result(state: State, names: Sequence[str], gave_up: bool) -> str:
    losers = [name for seat, name in enumerate(names) if seat not in state.winners]
    if len(names) > 2 and gave_up:
        return tr("{name} gave up, and pays.", name=losers[0])
    if len(names) > 2:
        return tr_count("{names} pays.", "{names} pay.", len(losers), names=listed(losers))
    sentence = mark("{winner} wins.\n{loser} has all the coins.")
    if gave_up:
        sentence = mark("{winner} wins.\n{loser} gave up.")
    return tr(sentence, winner=names[state.winners[0]], loser=losers[0])


def counted(hand: Shown) -> str:
    return tr("a chigg") if hand.values == CHIGG else str(hand.number)


def prompt(state: State, name: str, has_mouse: bool) -> str:
    """What the mover can do now."""
    if state.call:
        return _answer_prompt(state, state.call, name)
    if not state.thrown and has_mouse:
        return tr("{name}: throw, or shake the mouse.", name=name)
    if not state.thrown:
        return tr("{name}: throw the dice.", name=name)
    if state.dice == CHIGG:
        return tr("Three 1s! Call your chigg.")
    if not state.throws_left:
        return tr("No throws left: call Less or More.")
    return tr("Call Less or More, or throw again.\nYou can save dice first.")


def need(state: State) -> str:
    """What an answer has to reach."""
    if not state.call:
        return ""
    return tr_count(
        "You need {goal} in {n} throw.",
        "You need {goal} in {n} throws.",
        state.throws_left,
        goal=goal(state),
    )


def goal(state: State) -> str:
    """What makes an answer safe."""
    call, worst = state.call, state.worst
    if not (call and worst):
        return ""
    if worst.values == CHIGG:
        return tr("a quicker chigg")
    if call.direction is Direction.LESS:
        return tr("under {number}", number=worst.number)
    highest = sum(answer_values(call, (6, 6, 6) if call.bars_hundreds else (1, 1, 6)))
    return tr("a chigg") if worst.number >= highest else tr("over {number}", number=worst.number)


def _spoken(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return tr("a chigg")
    if call.direction is Direction.LESS:
        return tr("less than {number}", number=call.number)
    return tr("more than {number}", number=call.number)


def _reason(ended: RoundEnded) -> str:
    """Why one of two hands has won."""
    call, (made, answer) = ended.call, ended.hands
    wins, facts = ended.best == answer, {"counted": answer.number, "number": made.number}
    if made.values == answer.values == CHIGG:
        return (
            tr("A chigg too, in fewer throws.")
            if wins
            else tr("A tie at chigg goes to the caller.")
        )
    if CHIGG in {made.values, answer.values}:
        return tr("A chigg beats any number.") if wins else tr("No number beats a chigg.")
    if made.number == answer.number:
        lost, won = (
            mark("A tie at {counted} goes to the caller."),
            mark("{counted} too, in fewer throws."),
        )
    elif call.direction is Direction.LESS:
        lost, won = (
            mark("{counted} is not less than {number}."),
            mark("{counted} is less than {number}."),
        )
    else:
        lost, won = (
            mark("{counted} is not more than {number}."),
            mark("{counted} is more than {number}."),
        )
        if call.bars_hundreds and 1 in answer.dice:
            lost = mark("With 100 barred, {counted} is under {number}.")
    return tr(won if wins else lost, **facts)


def _answer_prompt(state: State, call: Call, name: str) -> str:
    if state.is_safe and len(state.still_in) == 2:
        return tr("That wins. Stand to take the round.")
    if state.is_safe and state.best_hand_counts:
        return tr("That is safe. Stand, or try for the\nbest hand, which gives a coin away.")
    if state.is_safe:
        return tr("That is safe. Stand.")
    if not state.throws_left:
        return tr("No throws left: turn a six, or stand.")
    if not state.throw_can_save:
        return tr("No throw can beat that chigg now.")
    left, needed = state.throws_left, goal(state)
    if state.thrown:
        said = tr_count(
            "You need {goal}: {n} throw left.",
            "You need {goal}: {n} throws left.",
            left,
            goal=needed,
        )
    else:
        said = tr_count(
            "{name} needs {goal} in {n} throw.",
            "{name} needs {goal} in {n} throws.",
            left,
            name=name,
            goal=needed,
        )
    if call.bars_hundreds and len(said) <= COLUMNS:
        return said + "\n" + tr("Two 60s bar your 100s: a 1 counts 1.")
    return said
