"""One move as one line of text, read as people type it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from game.core.header import printable
from game.core.language import tr, tr_count
from game.core.move import FACES, RESIGN, Move, UnreadableError
from game.core.rules import Operands, Rules, scorepad

LONGEST_NUMBER = 9
LARGEST_NUMBER = 10**LONGEST_NUMBER - 1
LONGEST_QUOTE = 24

_SEPARATOR = re.compile(r"[,;:=()\[\]]|(?<=\d)[-/](?=\d)|[.!]\s*$")
_FACES_RUN_TOGETHER = re.compile("[1-6]{2,6}")
_RESIGNING = {RESIGN: Operands(1, 1, are_faces=False)}
_shared_move = lru_cache(maxsize=1024)(Move)
"""A long record says the same things again and again."""


def words_of(line: str) -> list[str]:
    """A line's words in lower case, without its comment and its punctuation."""
    return _SEPARATOR.sub(" ", line.partition("#")[0]).lower().split()


def verbs_of(rules: Rules[Any]) -> Mapping[str, Operands]:
    """All that a record may have: the players' own, those of the table, and resigning."""
    return {**rules.verbs, **scorepad(rules).table_verbs, **_RESIGNING}


def quote(text: str) -> str:
    """A piece of someone's input, safe and short enough for a message."""
    ellipsis = "..." if len(text) > LONGEST_QUOTE else ""
    return f"'{printable(text[:LONGEST_QUOTE])}{ellipsis}'"


def span(fewest: int, most: int) -> str:
    return str(most) if fewest == most else tr("{fewest} to {most}", fewest=fewest, most=most)


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise UnreadableError(tr("{text} is not a whole number", text=quote(word)))
    if len(word) > LONGEST_NUMBER:
        raise UnreadableError(tr("{text} is too large", text=quote(word)))
    return int(word)


def read_move(rules: Rules[Any], line: str, verbs: Mapping[str, Operands] | None = None) -> Move:
    """Read a player's move, or one of these verbs, without judging it. Raises UnreadableError."""
    words, verbs = words_of(line), verbs or rules.verbs
    # A verb may be two words, as in `call more`.
    length = 2 if " ".join(words[:2]) in verbs else 1
    verb, operands = " ".join(words[:length]), words[length:]
    if verb not in verbs:
        known = ", ".join(rules.verbs)
        raise UnreadableError(
            tr(
                "{text} is no move in {game} ({known})",
                text=quote(" ".join(words)),
                game=rules.name,
                known=known,
            )
        )
    if verbs[verb].are_faces and verbs[verb].most:
        operands = [face for word in operands for face in _faces_in(word)]
    numbers = tuple(map(read_number, operands))
    _check_operands(verb, numbers, verbs[verb])
    return _shared_move(verb, numbers)


def _faces_in(word: str) -> list[str]:
    return list(word) if _FACES_RUN_TOGETHER.fullmatch(word) else [word]


def _check_operands(verb: str, numbers: tuple[int, ...], operands: Operands) -> None:
    if operands.are_faces and operands.most:
        for number in numbers:
            if number not in FACES:
                raise UnreadableError(tr("a die shows 1 to 6, not {number}", number=number))
    if not operands.fewest <= len(numbers) <= operands.most:
        raise UnreadableError(
            tr(
                "'{key}' takes {wanted}, not {given}",
                key=verb,
                wanted=_expected(operands),
                given=len(numbers),
            )
        )


def _expected(operands: Operands) -> str:
    most, count = operands.most, span(operands.fewest, operands.most)
    if not most:
        return tr("no numbers")
    if operands.are_faces:
        return tr_count("{count} face", "{count} faces", most, count=count)
    return tr_count("{count} number", "{count} numbers", most, count=count)
