"""What the table says."""

from collections.abc import Sequence

from game.cartridges.chigg.rules import COINS, MOST_THROWS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import (
    CHIGG,
    Call,
    Direction,
    Verdict,
    answer_values,
    judge,
)
from game.core.move import Faces

BARRED = "100 is barred: the call has two 60s and no 100."
COUNTED_FOR_YOU = "An answer is always counted in its player's favour."
ALL_SAVED = "All three dice are saved. Release one to throw."
ROLLING_OFF = "The higher die calls first."

CONTROLS = {
    "die": "Die {number}",
    "tag": "Tag {number}",
    "less": "Less",
    "more": "More",
    "chigg": "Chigg",
    "stand": "Stand",
    "flip": "Turn a six",
    "throw": "Throw",
}
CHIGG_PLATE, WINS = "CHIGG!", "WINS!"
THROWS_MADE, GAMES_WON = "THROW {made}/{allowed}", "WON {games}"
THROWS_CHIGG = "{name} throws a chigg!"
TURNS_A_SIX = "{name} turns a six into a 1."
SUMMARY = "{result}\n{loser} has all the coins.\n\nGames won: {first} to {second}"
COULD_COUNT_LESS = "These dice can count as little as {lowest}, which is harder to get under."
CALL_LESS = "Less {number}"
START, CANCEL = "Start", "Cancel"

WHO_PLAYS, LEVEL = "CHIGG: WHO PLAYS?", "Level:"
PLAYER, PLAYER_FIELD = "Player {number}", "Player {number}: "
COMPUTER, HUMAN = "Computer", "Human"


def throws(count: int) -> str:
    return "1 throw" if count == 1 else f"{count} throws"


def signed(call: Call) -> str:
    """A call as it stands on the call bar."""
    return {
        Direction.MORE: f"{call.number} >",
        Direction.LESS: f"< {call.number}",
        Direction.CHIGG: "CHIGG",
    }[call.direction]


def number(values: tuple[int, ...], faces: Faces) -> str:
    return "CHIGG" if faces == CHIGG else str(sum(values))


def roll_off(faces: Faces, names: Sequence[str]) -> str:
    if faces[0] == faces[1]:
        return f"Two {faces[0]}s: a tie. Once more!"
    return f"{max(faces)} beats {min(faces)}: {names[faces.index(max(faces))]} calls first."


def throwing(name: str, state: State) -> str:
    """Said while a throw is in the air, from the position after it."""
    if not state.call:
        return f"{name}: throw {state.throws} of {MOST_THROWS}."
    doing = f"{name} answers {state.call}."
    return f"{doing}\n{BARRED}" if state.call.bars_hundreds else doing


def called(name: str, call: Call) -> str:
    what = "a chigg" if call.direction is Direction.CHIGG else str(call)
    return f"{name} calls {what} in {throws(call.throws)}."


def verdict(ended: RoundEnded, names: Sequence[str]) -> str:
    return f"{names[1 - ended.loser]} wins: {_reason(ended)}."


def next_round(state: State, name: str) -> str:
    """Said to a round's loser, under the verdict."""
    return f"{name} has {state.coins[state.mover]} of {COINS} coins, and throws next."


def _reason(ended: RoundEnded) -> str:
    call, counted = ended.call, sum(answer_values(ended.call, ended.answer))
    is_chigg = call.direction is Direction.CHIGG
    if ended.verdict is Verdict.CHIGG:
        return "a chigg beats any number"
    if ended.verdict is Verdict.BEYOND:
        return f"{counted} is {call.direction} than {call.number}"
    if ended.verdict is Verdict.FEWER_THROWS:
        return f"{'a chigg' if is_chigg else counted} too, in fewer throws"
    if ended.verdict is Verdict.ONLY_EQUAL:
        return f"a tie at {'chigg' if is_chigg else counted} goes to the caller"
    if is_chigg:
        return "no number beats a chigg"
    if call.bars_hundreds and 1 in ended.answer:
        return f"with 100 barred, {counted} is under {call.number}"
    return f"{counted} is not {call.direction} than {call.number}"


def prompt(state: State, name: str, has_mouse: bool) -> str:
    """What the mover can do now."""
    if state.call:
        return _answer_prompt(state, state.call, name)
    if not state.thrown:
        how = "throw, or shake the mouse" if has_mouse else "throw the dice"
        return f"{name}: {how}."
    if state.dice == CHIGG:
        return "Three 1s! Call your chigg."
    if not state.throws_left:
        return "No throws left: call < or >."
    return "Call < or >, or save dice and throw."


def _answer_prompt(state: State, call: Call, name: str) -> str:
    if state.thrown and judge(call, state.dice, state.throws).answer_wins:
        return "That wins. Stand to take the round."
    if not state.throws_left:
        return "No throws left: turn a six, or stand."
    if call.direction is Direction.CHIGG and call.throws == state.throws + 1:
        return "That chigg is safe. Throw for glory."
    goal = "a quicker chigg" if call.direction is Direction.CHIGG else _beyond(call)
    if state.thrown:
        need = f"You need {goal}: {throws(state.throws_left)} left."
    else:
        need = f"{name} needs {goal} in {throws(state.throws_left)}."
    return f"{need}\n{BARRED}" if call.bars_hundreds else need


def _highest_answer(call: Call) -> int:
    return sum(answer_values(call, (6, 6, 6) if call.bars_hundreds else (1, 1, 6)))


def _beyond(call: Call) -> str:
    if call.direction is Direction.MORE and call.number >= _highest_answer(call):
        return "a chigg"
    return f"{'over' if call.direction is Direction.MORE else 'under'} {call.number}"
