"""A two-player game gone through again, to tell luck from skill.

The chance to win changes in only two ways: a throw moves it (luck), and a decision gives some of it
up (an error). So the chance at the start, all luck and all errors add up to the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic

from game.core.game import Choice, Coach, Thinking
from game.core.habits import Habit, habit_of
from game.core.language import tr
from game.core.match import Match, Step, is_throw
from game.core.move import Move, Plan
from game.core.odds import EXACT_SEATS, is_exact, percent
from game.core.rules import S
from game.core.skill import Showing, yardstick_of

COSTLIEST = 3
FIGURE_COLUMNS = 8
NEGLIGIBLE = 0.00005
"""A loss below this would be shown as 0.00 points, so it is not listed as a mistake."""


class UnreviewableError(ValueError):
    """This game has no exact chances to review it by."""


@dataclass(frozen=True)
class Mistake:
    moves: int
    """How many moves of the match came before it."""
    seat: int
    played: Choice
    best: Choice

    @property
    def cost(self) -> float:
        return (self.best.win_chance or 0) - (self.played.win_chance or 0)


@dataclass(frozen=True)
class Pattern:
    """One seat's mistakes of one kind, the costliest first. The advice is for that one."""

    habit: Habit
    mistakes: list[Mistake]

    @property
    def seat(self) -> int:
        return self.mistakes[0].seat

    @property
    def cost(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)


def why_unreviewable(match: Match[S]) -> str:
    """Nothing, if a coach can go through this game."""
    if (seats := len(match.header.seats)) != EXACT_SEATS:
        return f"a review needs two players, and this game has {seats}"
    if not is_exact(match.rules, seats):
        return "a review needs exact chances, and these house rules have not been solved"
    for step in match.steps:
        if step.move.verb not in match.rules.verbs:
            return f"a review needs every turn played out, and this game has '{step.move}'"
    return ""


def find_choice(choices: Sequence[Choice], moves: Plan) -> Choice | None:
    """The best of the ranked choices that begins with these moves, whatever their faces' order."""
    plan = tuple(Move(move.verb, tuple(sorted(move.numbers))) for move in moves)
    return next((choice for choice in choices if choice.plan[: len(plan)] == plan), None)


@dataclass
class Review(Generic[S]):
    """It is empty until `work` has run, and can be shown while it fills."""

    match: Match[S]
    coach: Coach[S]
    chances: list[float] = field(default_factory=list)
    """The first seat's, at the start and after each move."""
    luck: list[float] = field(default_factory=lambda: [0.0] * EXACT_SEATS)
    """What each seat's own throws brought it."""
    errors: list[float] = field(default_factory=lambda: [0.0] * EXACT_SEATS)
    """What each seat's decisions gave up."""
    mistakes: list[Mistake] = field(default_factory=list)
    decisions: list[int] = field(default_factory=lambda: [0] * EXACT_SEATS)
    """How often each seat had a choice that mattered."""
    habits: list[Pattern] = field(default_factory=list)
    """The costliest first."""

    def __post_init__(self) -> None:
        if reason := why_unreviewable(self.match):
            raise UnreviewableError(reason)

    @property
    def costliest(self) -> list[Mistake]:
        return sorted(self.mistakes, key=lambda mistake: -mistake.cost)[:COSTLIEST]

    def showing(self, seat: int) -> Showing:
        """Scaled to a game of the usual length, so that all house rules share one ladder."""
        if not (yardstick := yardstick_of(self.coach)):
            return Showing(self.errors[seat], self.decisions[seat])
        length = yardstick.length(self.match.opening)
        costs = (each.cost * length for each in self.mistakes if each.seat == seat)
        return Showing(sum(min(cost, yardstick.most) for cost in costs), self.decisions[seat])

    def heading(self, names: Sequence[str]) -> str:
        start, end = percent(self.chances[0]), percent(self.chances[-1])
        return tr(
            "{name}'s chance to win, from {start} to {end}", name=names[0], start=start, end=end
        )

    def ledger(self, names: Sequence[str]) -> list[str]:
        """A table in points of winning chance. Its last figure leads from the start to the end."""
        luck = [*self.luck, self.luck[0] - self.luck[1]]
        errors = [*self.errors, self.errors[0] - self.errors[1]]
        rows = [(tr("In % points"), [tr("Luck"), tr("Errors"), tr("Total")])] + [
            (label, [f"{100 * figure:+z.1f}" for figure in (gained, -lost, gained - lost)])
            for label, gained, lost in zip([*names, tr("Difference")], luck, errors, strict=True)
        ]
        width = max(len(label) for label, _ in rows)
        return [
            label.ljust(width) + "".join(cell.rjust(FIGURE_COLUMNS) for cell in cells)
            for label, cells in rows
        ]

    def work(self) -> Thinking[None]:
        self.chances.append((yield from self._chance(self.match.opening)))
        while (done := len(self.chances) - 1) < len(self.match.steps):
            yield
            step = self.match.steps[done]
            if step.before.to_move is not None:
                yield from self._weigh_decision(step.before.to_move, done)
            else:
                self.chances.append(self.chances[-1])
            last = self.match.steps[len(self.chances) - 2]
            if is_throw(self.match.rules, last):
                yield from self._weigh_throw(last)
        yield from self._find_habits()

    def _weigh_decision(self, seat: int, start: int) -> Thinking[None]:
        """Follow the moves to the end of one plan, or of a record that breaks off within it."""
        choices = yield from self.coach.rank(self.match.state_after(start))
        moves: Plan = ()
        played = best = choices[0]
        for index in range(start, len(self.match.steps)):
            step = self.match.steps[index]
            moves += (Move(step.move.verb) if is_throw(self.match.rules, step) else step.move,)
            played = find_choice(choices, moves) or played
            chance = played.win_chance or 0
            self.chances.append(1 - chance if seat else chance)
            if len(moves) == len(played.plan):
                break
        mistake = Mistake(start, seat, played, best)
        self.errors[seat] += mistake.cost
        self.decisions[seat] += Mistake(start, seat, choices[-1], best).cost >= NEGLIGIBLE
        if mistake.cost >= NEGLIGIBLE:
            self.mistakes.append(mistake)

    def _weigh_throw(self, step: Step[S]) -> Thinking[None]:
        before = self.chances[-1]
        self.chances[-1] = after = yield from self._chance(step.after)
        # A throw for the first move is the luck of whoever it puts to move.
        seat = step.after.to_move if step.before.to_move is None else step.before.to_move
        if seat is not None:
            self.luck[seat] += before - after if seat else after - before

    def _find_habits(self) -> Thinking[None]:
        found: dict[tuple[int, str], Pattern] = {}
        for mistake in sorted(self.mistakes, key=lambda mistake: -mistake.cost):
            state = self.match.state_after(mistake.moves)
            habit = habit_of(self.coach, state, mistake.played, mistake.best)
            found.setdefault((mistake.seat, habit.kind), Pattern(habit, [])).mistakes.append(
                mistake
            )
            yield
        self.habits = sorted(found.values(), key=lambda pattern: -pattern.cost)

    def _chance(self, state: S) -> Thinking[float]:
        chance = yield from self.coach.first_seat_chance(state)
        if chance is None:
            raise UnreviewableError("the coach has no exact chances for this game")
        return chance
