"""Go through a game record: a verdict, habits, luck and the costliest moves."""

import argparse
import json
from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import Any

from game import CommandError
from game.cartridges import games
from game.commands.advise import choice_as_json, coach_of, rounded
from game.commands.records import add_record_arguments, read_record
from game.core.game import think
from game.core.header import printable
from game.core.odds import percent
from game.core.review import Review, why_unreviewable
from game.core.verdict import FLAWLESS, pupils, verdict

GRAPH_COLUMNS = 70
GRAPH_STEPS = 10
_TEXT_COLUMNS = 76


add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> int:
    match = read_record(arguments.file)
    coach = coach_of(match)
    if reason := why_unreviewable(games()[match.rules.name], match):
        raise CommandError(f"{arguments.file}: {reason}")
    review = Review(match, coach)
    think(review.work())
    print(json.dumps(findings(review)) if arguments.json else "\n".join(describe(review)))
    return 0


def findings(review: Review[Any]) -> dict[str, object]:
    names = review.match.header.names
    return {
        "game": review.match.rules.name,
        "players": names,
        "over": review.match.over,
        "verdict": verdict(review, names),
        "habits": [
            {
                "seat": pattern.seat,
                "kind": pattern.habit.kind,
                "times": len(pattern.mistakes),
                "cost": rounded(pattern.cost),
                "text": pattern.habit.told(len(pattern.mistakes), names[pattern.seat]),
                "advice": pattern.habit.advice,
                "after_moves": [mistake.moves for mistake in pattern.mistakes],
            }
            for pattern in review.habits
        ],
        "grades": _grades(review),
        "chances": list(map(rounded, review.chances)),
        "courses": [list(map(rounded, course)) for course in review.courses],
        "exact": review.exact,
        "luck": list(map(rounded, review.luck)),
        "errors": list(map(rounded, review.errors)),
        "costliest": [
            {
                "after_moves": mistake.moves,
                "seat": mistake.seat,
                "cost": rounded(mistake.cost),
                "played": choice_as_json(mistake.played),
                "best": choice_as_json(mistake.best),
            }
            for mistake in review.costliest
        ],
    }


def describe(review: Review[Any]) -> Iterator[str]:
    match = review.match
    names = list(map(printable, match.header.names))
    yield match.result() if match.over else "The game is not over."
    yield fill(verdict(review, names), _TEXT_COLUMNS)
    for name, grade in zip(names, _grades(review), strict=True):
        if grade is not None:
            yield f"{name}'s skill in this game: {grade} of 100."
    seat = pupils(review)[0]
    yield f"\n{review.heading(names, seat)}:"
    yield from _graph(review.courses[seat])
    yield ""
    yield from review.ledger(names)
    yield "\nThe costliest moves:" if review.mistakes else f"\n{FLAWLESS}"
    for mistake in review.costliest:
        who, cost = names[mistake.seat], mistake.cost * 100
        figure = f"{cost:.2f}" if review.exact else f"about {cost:.1f}"
        yield f"\nMove {mistake.moves + 1} cost {who} {figure} points."
        for line in match.rules.describe(match.state_after(mistake.moves), names):
            yield f"  {line}"
        for label, choice in (("Played:", mistake.played), ("Best:", mistake.best)):
            chance = percent(choice.chance or 0, 1 + choice.exact, choice.exact)
            yield f"  {label:<8}{choice.words} ({chance})"


def _grades(review: Review[Any]) -> list[int | None]:
    return [review.grade(seat) for seat in range(len(review.errors))]


def _graph(chances: Sequence[float]) -> Iterator[str]:
    columns, last = min(GRAPH_COLUMNS, len(chances)), len(chances) - 1
    moments = [column * last // max(columns - 1, 1) for column in range(columns)]
    heights = [round(chances[moment] * GRAPH_STEPS) for moment in moments]
    for height in range(GRAPH_STEPS, -1, -1):
        labelled = height % (GRAPH_STEPS // 2) == 0
        label, blank = (f"{height / GRAPH_STEPS:.0%}", ".") if labelled else ("", " ")
        row = "".join("*" if each == height else blank for each in heights)
        yield f"{label:>4} |{row}".rstrip()
