"""What the commands `advise` and `review` share."""

from typing import Any

from game.cartridges import games
from game.commands.common import CommandError
from game.core.game import Choice, Coach
from game.core.match import Match

JSON_DECIMALS = 6


def coach_of(match: Match[Any]) -> Coach[Any]:
    if not (coach := games()[match.rules.name].coach):
        raise CommandError(f"{match.rules.name} has no coach")
    return coach()


def choice_as_json(choice: Choice) -> dict[str, object]:
    chance = None if choice.win_chance is None else rounded(choice.win_chance)
    return {"move": list(map(str, choice.plan)), "win_chance": chance}


def rounded(chance: float) -> float:
    return round(chance, JSON_DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
