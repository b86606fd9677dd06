"""What the coach keeps of each finished game: how well people decided, and their worst errors."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from game.accessories.coach import Grades, Row
from game.core import record
from game.core.game import Thinking
from game.core.habits import habit_of
from game.core.header import Assistance, person
from game.core.match import Match
from game.core.review import Review
from game.core.skill import Showing
from game.store.costly_errors import CostlyError, CostlyErrors
from game.store.store import Store

_COSTLY, _ERRORS_A_GAME = 0.02, 3
_HELP = {Assistance.HINT, Assistance.TUTOR, Assistance.TAKE_BACK, Assistance.STAND_IN}


def was_helped(match: Match[Any]) -> bool:
    return bool(_HELP & match.header.assisted)


def enter(
    store: Store, match: Match[Any], seats: Sequence[int], reviewing: Thinking[Review[Any]]
) -> Thinking[None]:
    """Grade these seats of a finished game, which must not change meanwhile."""
    cartridge, game = match.rules.name, _checksum(match)
    if not seats or any(row.game == game for row in store.read(Grades).rows.get(cartridge, ())):
        return
    review = yield from reviewing
    errors = _costly(review, seats)
    store.change(CostlyErrors, lambda kept: kept.with_more(cartridge, errors))
    yield
    rows = []
    for seat in seats:
        given_up, decisions = Showing(0, 0) if was_helped(match) else review.showing(seat)
        rows.append(Row(game, match.header.names[seat], round(given_up, 6), decisions))
    store.change(Grades, lambda grades: grades.with_rows(cartridge, game, rows))


def withdraw(store: Store, match: Match[Any]) -> Thinking[None]:
    """That ending was taken back."""
    yield
    store.change(Grades, lambda grades: grades.with_rows(match.rules.name, _checksum(match), []))


def pupils(store: Store, cartridge: str) -> dict[str, list[Showing]]:
    """Each person's games in order, by the name as last written, the latest player first."""
    names: dict[str, str] = {}
    showings: dict[str, list[Showing]] = {}
    for row in reversed(store.read(Grades).rows.get(cartridge, ())):
        if row.decisions:
            name = names.setdefault(person(row.name), row.name)
            showings.setdefault(name, []).insert(0, Showing(row.given_up, row.decisions))
    return showings


def _costly(review: Review[Any], seats: Sequence[int]) -> list[CostlyError]:
    match, errors = review.match, []
    sure = (each for each in review.mistakes if each.cost >= max(_COSTLY, each.best.doubt))
    own = [each for each in sure if each.seat in seats]
    for mistake in sorted(own, key=lambda each: -each.cost)[:_ERRORS_A_GAME]:
        before = match.prefix(mistake.moves)
        kind = habit_of(review.coach, before.state, mistake.played, mistake.best).kind
        name = match.header.names[mistake.seat]
        errors.append(CostlyError(name, record.write(before), round(mistake.cost, 6), kind))
    return errors


def _checksum(match: Match[Any]) -> int:
    return crc32("\n".join(str(step.move) for step in match.steps).encode())
