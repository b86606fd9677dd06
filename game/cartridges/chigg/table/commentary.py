"""What the table says of the game. A message fits two lines of the system font."""

from collections.abc import Sequence

from game.cartridges.chigg.rules import COINS, MOST_THROWS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, Verdict, answer_values
from game.core.language import mark, tr, tr_count
from game.core.move import Faces

COLUMNS = 39

_REASONS = {
    (Verdict.CHIGG, None): mark("A chigg beats any number."),
    (Verdict.BEYOND, Direction.MORE): mark("{counted} is more than {number}."),
    (Verdict.BEYOND, Direction.LESS): mark("{counted} is less than {number}."),
    (Verdict.FEWER_THROWS, None): mark("{counted} too, in fewer throws."),
    (Verdict.FEWER_THROWS, Direction.CHIGG): mark("A chigg too, in fewer throws."),
    (Verdict.ONLY_EQUAL, None): mark("A tie at {counted} goes to the caller."),
    (Verdict.ONLY_EQUAL, Direction.CHIGG): mark("A tie at chigg goes to the caller."),
    (Verdict.SHORT, Direction.MORE): mark("{counted} is not more than {number}."),
    (Verdict.SHORT, Direction.LESS): mark("{counted} is not less than {number}."),
    (Verdict.SHORT, Direction.CHIGG): mark("No number beats a chigg."),
}
"""None stands for any other kind of call."""


def roll_off(faces: Faces, names: Sequence[str]) -> str:
    high, low = max(faces), min(faces)
    if high == low:
        return tr("Two {face}s: a tie. Once more!", face=high)
    name = names[faces.index(high)]
    return tr("{high} beats {low}: {name} calls first.", high=high, low=low, name=name)


def throwing(name: str, state: State) -> str:
    """Said while a throw is in the air, from the position after it."""
    made = state.throws
    if not state.call:
        return tr("{name}: throw {made} of {allowed}.", name=name, made=made, allowed=MOST_THROWS)
    return tr(
        "{name} needs {goal}.\nThrow {made} of {allowed}.",
        name=name,
        goal=goal(state.call),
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


def the_call(call: Call) -> str:
    return tr_count(
        "The call: {call} in {n} throw.",
        "The call: {call} in {n} throws.",
        call.throws,
        call=_spoken(call),
    )


def verdict(ended: RoundEnded, names: Sequence[str]) -> str:
    return tr("{name} wins: {reason}", name=names[1 - ended.loser], reason=_reason(ended))


def stood(ended: RoundEnded, name: str) -> str:
    """All that was missed of an answer."""
    number = sum(answer_values(ended.call, ended.answer))
    hand = tr("a chigg") if ended.answer == CHIGG else number
    if ended.verdict.answer_wins:
        return tr("{name} won the round with {hand}.", name=name, hand=hand)
    return tr("{name} lost the round with {hand}.", name=name, hand=hand)


def after_round(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    """Said to a round's loser, who calls the next."""
    why, name = verdict(ended, names), names[ended.loser]
    if len(why) > COLUMNS:
        why = _reason(ended)
    if state.coins[state.mover] == COINS - 1:
        return why + "\n" + tr("{name} is one coin from losing.", name=name)
    return why + "\n" + tr("{name} takes a coin. Three lose!", name=name)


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
        goal=goal(state.call),
    )


def goal(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return tr("a quicker chigg")
    if call.direction is Direction.LESS:
        return tr("under {number}", number=call.number)
    highest = sum(answer_values(call, (6, 6, 6) if call.bars_hundreds else (1, 1, 6)))
    return tr("a chigg") if call.number >= highest else tr("over {number}", number=call.number)


def _spoken(call: Call) -> str:
    if call.direction is Direction.CHIGG:
        return tr("a chigg")
    if call.direction is Direction.LESS:
        return tr("less than {number}", number=call.number)
    return tr("more than {number}", number=call.number)


def _reason(ended: RoundEnded) -> str:
    call, judged = ended.call, ended.verdict
    sentence = _REASONS.get((judged, call.direction)) or _REASONS[judged, None]
    if judged is Verdict.SHORT and call.bars_hundreds and 1 in ended.answer:
        sentence = mark("With 100 barred, {counted} is under {number}.")
    return tr(sentence, counted=sum(answer_values(call, ended.answer)), number=call.number)


def _answer_prompt(state: State, call: Call, name: str) -> str:
    if state.answer_wins:
        return tr("That wins. Stand to take the round.")
    if not state.throws_left:
        return tr("No throws left: turn a six, or stand.")
    if not state.throw_can_win:
        return tr("That chigg is safe. Throw for glory.")
    left, needed = state.throws_left, goal(call)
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
