"""What the table and the set-up dialog say. A message fits two lines of the system font."""

from collections.abc import Sequence

from game.cartridges.chigg.rules import COINS, MOST_THROWS, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, Call, Direction, Verdict, answer_values
from game.core.header import Level
from game.core.move import Faces
from game.core.rules import spell

COLUMNS = 39

BARRED = "100 is barred: the call has two 60s and no 100."
COUNTED_FOR_YOU = "An answer is always counted in its player's favour."
ALL_SAVED = "All three dice are saved. Release one to throw."
ROLLING_OFF = "The higher die calls first."
THROWS_CHIGG = "{name} throws a chigg!"
TURNS_A_SIX = "{name} turns a six into a 1."
SAVES = "{name} saves {dice}."
TAKES_A_COIN = "{name} takes a coin: that makes {coins}, and three lose."
SUMMARY = "{result}\n{loser} has all the coins."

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
YOU, STAND_IN = "YOU", "CPU"

DIE, TAG = "Die {number}: {face}", "Die {number} counts {value}"
FACES = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
THROWS_LEFT = "{count} left"
COINS_HELD = ("no coins", "1 coin", "2 coins", "3 coins")

COULD_COUNT_LESS = "These dice can count as little as {lowest}, which is harder to get under."
WINS_ALREADY_THROW = "These dice win the round already. Throw them away?"
WINS_ALREADY_TURN = "These dice win the round already. With a six turned, they lose it."
CHIGG_ALREADY = "Nothing is better than a chigg. Throw it away?"
THROWS_ARE_LEFT = "These dice lose the round, but you can still throw.\nGive up?"
TURNING_WOULD_WIN = "These dice lose the round, but turning sixes would win it.\nGive up?"
CALL_LESS, GIVE_UP = "Less {number}", "Give up"
START, CANCEL = "Start", "Cancel"

WHO_PLAYS, LEVEL = "CHIGG: WHO PLAYS?", "Level:"
PLAYER, PLAYER_FIELD = "Player {number}", "Player {number}: "
COMPUTER, HUMAN = "Computer", "Human"
REGULARS = {Level.EASY: "Alf", Level.STEADY: "Maud", Level.MASTER: "Vicar"}

LESSONS = {
    "coins": "Throw! A lost round brings you a coin.\nCoins are bad: three lose the game.",
    "save": "Click a die to save it and throw again,\nor call Less or More on your total.",
    "call": "More: your rival must get over {number}.\nLess: your rival must get under {lowest}.",
    "early": "Calling early is strong: your rival\ngets only as many throws as you took.",
    "tags": "A 1 counts 1 or 100, and a 6 counts\n6 or 60. Its tag chooses.",
    "turn": "Two sixes in one throw!\nYou may turn one of them into a 1.",
    "answer": "{need}\nFall short, and you take a coin.",
    "save-to-answer": "{need}\nClick a die to save it, and throw.",
}
TOUCH_LESSONS = LESSONS | {
    "save": "Tap a die to save it and throw again,\nor call Less or More on your total.",
    "save-to-answer": "{need}\nTap a die to save it, and throw.",
}
FOCUS_LESSONS = LESSONS | {
    "save": "Choose a die to save it, and throw.\nOr call Less or More on your total.",
    "save-to-answer": "{need}\nChoose a die to save it, and throw.",
}

_CALLS = {
    Direction.MORE: "more than {number}",
    Direction.LESS: "less than {number}",
    Direction.CHIGG: "a chigg",
}
_GOALS = {
    Direction.MORE: "over {number}",
    Direction.LESS: "under {number}",
    Direction.CHIGG: "a quicker chigg",
}
_REASONS = {
    (Verdict.CHIGG, Direction.MORE): "a chigg beats any number",
    (Verdict.CHIGG, Direction.LESS): "a chigg beats any number",
    (Verdict.BEYOND, Direction.MORE): "{counted} is more than {number}",
    (Verdict.BEYOND, Direction.LESS): "{counted} is less than {number}",
    (Verdict.FEWER_THROWS, Direction.MORE): "{counted} too, in fewer throws",
    (Verdict.FEWER_THROWS, Direction.LESS): "{counted} too, in fewer throws",
    (Verdict.FEWER_THROWS, Direction.CHIGG): "a chigg too, in fewer throws",
    (Verdict.ONLY_EQUAL, Direction.MORE): "a tie at {counted} goes to the caller",
    (Verdict.ONLY_EQUAL, Direction.LESS): "a tie at {counted} goes to the caller",
    (Verdict.ONLY_EQUAL, Direction.CHIGG): "a tie at chigg goes to the caller",
    (Verdict.SHORT, Direction.MORE): "{counted} is not more than {number}",
    (Verdict.SHORT, Direction.LESS): "{counted} is not less than {number}",
    (Verdict.SHORT, Direction.CHIGG): "no number beats a chigg",
}
_SHORT_OF_A_BAR = "with 100 barred, {counted} is under {number}"
_NO_HUNDREDS = "Two 60s bar your 100s: a 1 counts 1."


def throws(count: int) -> str:
    return "1 throw" if count == 1 else f"{count} throws"


def signed(call: Call) -> str:
    """A call as it stands on the call bar."""
    return {
        Direction.MORE: f"{call.number} >",
        Direction.LESS: f"< {call.number}",
        Direction.CHIGG: "CHIGG",
    }[call.direction]


def spoken(call: Call) -> str:
    return _CALLS[call.direction].format(number=call.number)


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
    doing = f"{name} needs {_goal(state.call)}."
    return f"{doing}\nThrow {state.throws} of {state.call.throws}."


def thrown(name: str, faces: Faces, figure: str) -> str:
    """For someone who cannot see the dice."""
    return f"{name} has {spell(faces)}: {figure}."


def called(name: str, call: Call) -> str:
    return f"{name} calls {spoken(call)} in {throws(call.throws)}."


def the_call(call: Call) -> str:
    return f"The call: {spoken(call)} in {throws(call.throws)}."


def verdict(ended: RoundEnded, names: Sequence[str]) -> str:
    return f"{names[1 - ended.loser]} wins: {_reason(ended)}."


def stood(ended: RoundEnded, name: str) -> str:
    """All that was missed of an answer."""
    counted = "a chigg" if ended.answer == CHIGG else sum(answer_values(ended.call, ended.answer))
    if ended.verdict.answer_wins:
        return f"{name} won the round with {counted}."
    return f"{name} lost the round with {counted}."


def next_round(state: State, name: str) -> str:
    """Said to a round's loser, under the verdict."""
    if state.coins[state.mover] == COINS - 1:
        return f"{name} is one coin from losing."
    return f"{name} takes a coin. Three lose!"


def after_round(ended: RoundEnded, state: State, names: Sequence[str]) -> str:
    why = verdict(ended, names)
    if len(why) > COLUMNS:
        why = f"{_reason(ended).capitalize()}."
    return f"{why}\n{next_round(state, names[ended.loser])}"


def prompt(state: State, name: str, has_mouse: bool) -> str:
    """What the mover can do now."""
    if state.call:
        return _answer_prompt(state, state.call, name)
    if not state.thrown:
        return f"{name}: throw, or shake the mouse." if has_mouse else f"{name}: throw the dice."
    if state.dice == CHIGG:
        return "Three 1s! Call your chigg."
    if not state.throws_left:
        return "No throws left: call Less or More."
    return "Call Less or More, or throw again.\nYou can save dice first."


def need(state: State) -> str:
    """What an answer has to reach."""
    return f"You need {_goal(state.call)} in {throws(state.throws_left)}." if state.call else ""


def _reason(ended: RoundEnded) -> str:
    call = ended.call
    barred = ended.verdict is Verdict.SHORT and call.bars_hundreds and 1 in ended.answer
    template = _SHORT_OF_A_BAR if barred else _REASONS[ended.verdict, call.direction]
    return template.format(counted=sum(answer_values(call, ended.answer)), number=call.number)


def _answer_prompt(state: State, call: Call, name: str) -> str:
    if state.answer_wins:
        return "That wins. Stand to take the round."
    if not state.throws_left:
        return "No throws left: turn a six, or stand."
    if not state.throw_can_win:
        return "That chigg is safe. Throw for glory."
    left = throws(state.throws_left)
    if state.thrown:
        goal = f"You need {_goal(call)}: {left} left."
    else:
        goal = f"{name} needs {_goal(call)} in {left}."
    return f"{goal}\n{_NO_HUNDREDS}" if call.bars_hundreds and len(goal) <= COLUMNS else goal


def _goal(call: Call) -> str:
    highest = sum(answer_values(call, (6, 6, 6) if call.bars_hundreds else (1, 1, 6)))
    if call.direction is Direction.MORE and call.number >= highest:
        return _CALLS[Direction.CHIGG]
    return _GOALS[call.direction].format(number=call.number)
