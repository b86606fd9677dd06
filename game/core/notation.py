"""One move as one line of text, read as people type it."""

from typing import Any

from game.core.header import printable
from game.core.move import FACES, Move, UnreadableError
from game.core.rules import Operands, Rules

LONGEST_NUMBER = 9
LARGEST_NUMBER = 10**LONGEST_NUMBER - 1
LONGEST_QUOTE = 24


def words_of(line: str) -> list[str]:
    """A line's words in lower case, without its comment."""
    return line.partition("#")[0].replace(",", " ").lower().split()


def quote(text: str) -> str:
    """A piece of someone's input, safe and short enough for a message."""
    ellipsis = "..." if len(text) > LONGEST_QUOTE else ""
    return f"'{printable(text[:LONGEST_QUOTE])}{ellipsis}'"


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise UnreadableError(f"{quote(word)} is not a whole number")
    if len(word) > LONGEST_NUMBER:
        raise UnreadableError(f"{quote(word)} is too large")
    return int(word)


def read_move(rules: Rules[Any], line: str) -> Move:
    """Read a move without judging it. Raises UnreadableError."""
    words = words_of(line)
    # A verb may be two words, as in `call more`.
    length = 2 if " ".join(words[:2]) in rules.verbs else 1
    verb = " ".join(words[:length])
    if verb not in rules.verbs:
        known = ", ".join(rules.verbs)
        raise UnreadableError(f"{quote(' '.join(words))} is no move in {rules.name} ({known})")
    numbers = tuple(map(read_number, words[length:]))
    _check_operands(verb, numbers, rules.verbs[verb])
    return Move(verb, numbers)


def _check_operands(verb: str, numbers: tuple[int, ...], operands: Operands) -> None:
    if operands.are_faces and operands.most:
        for number in numbers:
            if number not in FACES:
                raise UnreadableError(f"a die shows 1 to 6, not {number}")
    if not operands.fewest <= len(numbers) <= operands.most:
        raise UnreadableError(f"'{verb}' takes {_expected(operands)}, not {len(numbers)}")


def _expected(operands: Operands) -> str:
    noun = "face" if operands.are_faces and operands.most else "number"
    if operands.fewest != operands.most:
        return f"{operands.fewest} to {operands.most} {noun}s"
    return f"1 {noun}" if operands.most == 1 else f"{operands.most or 'no'} {noun}s"
