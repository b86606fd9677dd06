"""What the coach keeps of each finished game: how well people decided, and their worst errors."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from game.core import record
from game.core.game import Coach, Thinking
from game.core.habits import habit_of
from game.core.header import Assistance, person
from game.core.match import Match
from game.core.review import Review
from game.core.skill import Showing
from game.store.costly_errors import CostlyError, CostlyErrors
from game.store.document import Document
from game.store.store import Store

_MOST_ROWS = 600
_COSTLY, _ERRORS_A_GAME = 0.02, 3
_HELP = {Assistance.HINT, Assistance.TUTOR, Assistance.TAKE_BACK, Assistance.STAND_IN}


class _Row(NamedTuple):
    game: int
    """A checksum of the game, so that it counts once."""
    name: str
    given_up: float
    decisions: int
    """None of a helped game's count."""


class Gradebook:
    """One cartridge's share of skill.json. Games are gone through a slice a frame, in `advance`."""

    def __init__(self, store: Store, game: str, coach: Coach[Any]) -> None:
        self._document = Document(store, "skill")
        self._errors = CostlyErrors(store, game)
        self._game = game
        self._coach = coach
        self._work: deque[Thinking[None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._work)

    def advance(self) -> None:
        if self._work and not list(islice(self._work[0], 1)):
            self._work.popleft()

    def enter(self, match: Match[Any], seats: Iterable[int]) -> None:
        """A finished game that does not change any more, and the seats to grade."""
        self._work.append(self._enter(match, sorted(seats)))

    def withdraw(self, match: Match[Any]) -> None:
        """That ending was taken back."""
        self._work.append(self._withdraw(match))

    def pupils(self) -> dict[str, list[Showing]]:
        """Each person's games in order, by the name as last written, the latest player first."""
        names: dict[str, str] = {}
        showings: dict[str, list[Showing]] = {}
        for row in reversed(self._read()):
            if row.decisions:
                name = names.setdefault(person(row.name), row.name)
                showings.setdefault(name, []).insert(0, Showing(row.given_up, row.decisions))
        return showings

    def _enter(self, match: Match[Any], seats: list[int]) -> Thinking[None]:
        game, names = _checksum(match), match.header.names
        if not seats or any(row.game == game for row in self._read()):
            return
        review = Review(match, self._coach)
        yield from review.work()
        self._errors.add(self._costly(review, seats))
        yield
        helped = _HELP & match.header.assisted
        rows = [row for row in self._read() if row.game != game]  # another copy may have been first
        for seat in seats:
            given_up, decisions = Showing(0, 0) if helped else review.showing(seat)
            rows.append(_Row(game, names[seat], round(given_up, 6), decisions))
        self._write(rows)

    def _withdraw(self, match: Match[Any]) -> Thinking[None]:
        yield
        game = _checksum(match)
        self._write([row for row in self._read() if row.game != game])

    def _costly(self, review: Review[Any], seats: list[int]) -> list[CostlyError]:
        match, errors = review.match, []
        own = [each for each in review.mistakes if each.seat in seats and each.cost >= _COSTLY]
        for mistake in sorted(own, key=lambda each: -each.cost)[:_ERRORS_A_GAME]:
            before = match.prefix(mistake.moves)
            kind = habit_of(self._coach, before.state, mistake.played, mistake.best).kind
            name = match.header.names[mistake.seat]
            errors.append(CostlyError(name, record.write(before), round(mistake.cost, 6), kind))
        return errors

    def _read(self) -> list[_Row]:
        self._document.reload()
        return [_Row(*row) for row in self._document.get(self._game, list[Any]()) if _is_row(row)]

    def _write(self, rows: list[_Row]) -> None:
        self._document.update(**{self._game: rows[-_MOST_ROWS:]})


def _is_row(row: object) -> bool:
    match row:
        case [int(), str(), int() | float() as given_up, int(decisions)]:
            return 0 <= given_up <= decisions < 10**9
    return False


def _checksum(match: Match[Any]) -> int:
    return crc32("\n".join(str(step.move) for step in match.steps).encode())
