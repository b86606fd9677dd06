"""A game gone through again, to tell luck from skill.

The chance to win changes in only two ways: a throw moves it (luck), and a decision gives some of it
up (an error). So the chance at the start, all luck and all errors add up to the result. Where the
chance is an estimate they do so only roughly, as the coach thinks again at every turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

from game.core import seating
from game.core.game import Choice, Coach, Estimator, Game, Thinking
from game.core.habits import Habit, habit_of
from game.core.language import decimal, mark, tr
from game.core.match import Match, Step, is_throw
from game.core.move import Move, Plan
from game.core.odds import EXACT_SEATS, is_exact, percent, with_share
from game.core.rules import S
from game.core.skill import Showing, yardstick_of

COSTLIEST = 3
FIGURE_COLUMNS = 8
NEGLIGIBLE = 0.00005
"""A loss below this would be shown as 0.00 points, so it is not listed as a mistake."""


@dataclass(frozen=True)
class Mistake:
    moves: int
    """How many moves of the match came before it."""
    seat: int
    played: Choice
    best: Choice

    @property
    def cost(self) -> float:
        return self.best.lead_over(self.played)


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


def has_chances(game: Game[Any], match: Match[Any]) -> bool:
    """Whether a coach can put a figure on this game's moves, be it exact or an estimate."""
    return bool(game.coach) and (game.estimates or is_exact(match.rules, len(match.header.seats)))


def why_unreviewable(game: Game[Any], match: Match[Any]) -> str:
    """Nothing, if a coach can go through this game."""
    if not has_chances(game, match):
        return f"{match.rules.name} has no coach for these rules and seats"
    for step in match.steps:
        if step.move.verb not in match.rules.verbs and step.move.verb not in seating.VERBS:
            return f"a review needs every turn played out, and this game has '{step.move}'"
    return ""


def find_choice(choices: Sequence[Choice], moves: Plan) -> Choice | None:
    """The best of the ranked choices that begins with these moves, whatever their faces' order."""
    plan = tuple(Move(move.verb, tuple(sorted(move.numbers))) for move in moves)
    return next((choice for choice in choices if choice.plan[: len(plan)] == plan), None)


class Review(Generic[S]):
    """Of a match that `why_unreviewable` lets pass. It fills as `work` runs, and can be shown."""

    def __init__(self, match: Match[S], coach: Coach[S]) -> None:
        seats = len(match.header.seats)
        self.match, self.coach = match, coach
        undisturbed = seating.VERBS.isdisjoint(step.move.verb for step in match.steps)
        self.exact = undisturbed and is_exact(match.rules, seats)
        self.courses: list[list[float]] = [[] for _ in range(seats)]
        """Each seat's chance, at the start and after each move."""
        self.luck = [0.0] * seats
        """What each seat's own throws brought it."""
        self.fortune = [0.0] * seats
        """What everybody's throws brought each seat. On average that is nothing."""
        self.errors = [0.0] * seats
        """What each seat's decisions gave up."""
        self.decisions = [0] * seats
        """How often each seat had a choice that mattered."""
        self.mistakes: list[Mistake] = []
        self.habits: list[Pattern] = []
        """The costliest first."""

    @property
    def chances(self) -> list[float]:
        """The first seat's."""
        return self.courses[0]

    @property
    def costliest(self) -> list[Mistake]:
        return sorted(self.mistakes, key=lambda mistake: -mistake.cost)[:COSTLIEST]

    def showing(self, seat: int) -> Showing:
        if not (yardstick := yardstick_of(self.coach)):
            return Showing(self.errors[seat], self.decisions[seat])
        costs = (each.cost for each in self.mistakes if each.seat == seat)
        return Showing(yardstick.weigh(costs, self.match.opening), self.decisions[seat])

    def grade(self, seat: int) -> int | None:
        """For this game alone. None without a yardstick, or if there was nothing to decide."""
        yardstick = yardstick_of(self.coach)
        return yardstick.grade([self.showing(seat)]) if yardstick else None

    def heading(self, names: Sequence[str], seat: int = 0) -> str:
        course, decimals = self.courses[seat], int(self.exact)
        start = percent(course[0], decimals, self.exact)
        end = percent(course[-1], decimals, self.exact)
        if len(names) == 1:
            heading = mark("{name}'s chance to beat master, from {start} to {end}")
        elif self.match.finds_a_loser:
            heading = mark("{name}'s chance not to pay, from {start} to {end}")
        else:
            heading = mark("{name}'s chance to win, from {start} to {end}")
        return tr(heading, name=names[seat], start=start, end=end)

    def ledger(self, names: Sequence[str]) -> list[str]:
        """A table in points of winning chance. For two, its last figure leads to the result."""
        lines = list(zip(names, self.luck, self.errors, strict=True))
        if len(lines) == EXACT_SEATS:
            luck, errors = self.luck[0] - self.luck[1], self.errors[0] - self.errors[1]
            lines.append((tr("Difference"), luck, errors))
        rows = [(tr("In % points"), [tr("Luck"), tr("Errors"), tr("Total")])] + [
            (label, [decimal(100 * figure, 1, "+") for figure in (gained, -lost, gained - lost)])
            for label, gained, lost in lines
        ]
        width = max(len(label) for label, _ in rows)
        return [
            label.ljust(width) + "".join(cell.rjust(FIGURE_COLUMNS) for cell in cells)
            for label, cells in rows
        ]

    def work(self) -> Thinking[Self]:
        self._add((yield from self._shares(self.match.opening)))
        while (done := len(self.chances) - 1) < len(self.match.steps):
            yield
            step = self.match.steps[done]
            if (seat := step.before.to_move) is not None and step.move.verb not in seating.VERBS:
                yield from self._weigh_decision(seat, done)
            else:
                self._add([course[-1] for course in self.courses])
            yield from self._weigh_outcome(self.match.steps[len(self.chances) - 2])
        yield from self._find_habits()
        return self

    def _weigh_decision(self, seat: int, start: int) -> Thinking[None]:
        """Follow the moves to the end of one plan, or to where it was broken off."""
        choices = yield from self.coach.rank(self.match.state_after(start))
        moves: Plan = ()
        played = best = choices[0]
        for index in range(start, len(self.match.steps)):
            step = self.match.steps[index]
            if step.move.verb in seating.VERBS:
                break
            moves += (Move(step.move.verb) if is_throw(self.match.rules, step) else step.move,)
            played = find_choice(choices, moves) or played
            self._add(with_share([each[-1] for each in self.courses], seat, played.chance or 0))
            if len(moves) == len(played.plan):
                break
        mistake = Mistake(start, seat, played, best)
        self.errors[seat] += mistake.cost
        self.decisions[seat] += best.lead_over(choices[-1]) >= NEGLIGIBLE
        if mistake.cost >= NEGLIGIBLE:
            self.mistakes.append(mistake)

    def _weigh_outcome(self, step: Step[S]) -> Thinking[None]:
        """The last step of a plan. If it is a throw, what it changes is luck."""
        thrown = is_throw(self.match.rules, step)
        if self.exact and not thrown:
            return
        # A throw for the first move is the luck of whoever it puts to move.
        thrower = step.after.to_move if step.before.to_move is None else step.before.to_move
        for seat, share in enumerate((yield from self._shares(step.after))):
            gain, self.courses[seat][-1] = thrown * (share - self.courses[seat][-1]), share
            self.fortune[seat] += gain
            self.luck[seat] += gain * (seat == thrower)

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

    def _shares(self, state: S) -> Thinking[Sequence[float]]:
        if isinstance(self.coach, Estimator):
            return (yield from self.coach.chances(state))
        first = (yield from self.coach.first_seat_chance(state)) or 0
        return first, 1 - first

    def _add(self, shares: Sequence[float]) -> None:
        for course, share in zip(self.courses, shares, strict=True):
            course.append(share)
