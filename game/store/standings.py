"""The hall of fame's figures, and how one finished game adds to them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from game.core.game import Feats, Game
from game.core.header import Level, Seat
from game.core.match import Match, is_throw
from game.core.move import FACES, Faces

PLACES = 10
NO_FEATS = Feats(score=0, peak=0, setbacks=0)


@dataclass(frozen=True)
class Place:
    """One person's result in one game."""

    name: str
    score: int
    won: bool
    throws: int
    record: str

    @property
    def merit(self) -> tuple[int, bool, int]:
        return self.score, self.won, -self.throws


@dataclass
class Figures:
    """One player's totals."""

    games: int = 0
    wins: int = 0
    best_turn: int = 0
    busts: int = 0
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    against: dict[Level, tuple[int, int]] = field(default_factory=dict)
    """Games won and lost with a computer of each level at the table."""


@dataclass
class Standings:
    games: int = 0
    unranked: int = 0
    """Games with a handicap or with assistance. They add to nothing else."""
    top: list[Place] = field(default_factory=list)
    players: dict[Seat, Figures] = field(default_factory=dict)

    @property
    def faces(self) -> list[int]:
        """How often anyone rolled each face."""
        counts = [figures.faces for figures in self.players.values()] or [Figures().faces]
        return [sum(column) for column in zip(*counts, strict=True)]

    def add(self, game: Game[Any], match: Match[Any], record: str) -> None:
        header = match.header
        if not match.ranks:
            self.unranked += 1
            return
        self.games += 1
        feats = game.feats(match) if game.feats else [NO_FEATS] * len(header.seats)
        throws: list[list[Faces]] = [[] for _ in header.seats]
        for index, faces in _throws(match):
            throws[index].append(faces)
        for index, seat in enumerate(header.seats):
            won = index in match.state.winners
            levels = {
                other.level for at, other in enumerate(header.seats) if other.level and at != index
            }
            figures = self.players.setdefault(seat, Figures())
            _add_game(figures, feats[index], won, levels, throws[index])
            if not seat.level and (won or feats[index].score > 0):
                self.top.append(
                    Place(seat.name, feats[index].score, won, len(throws[index]), record)
                )
        # The sort is stable, so whoever reached a result first keeps the higher place.
        self.top = sorted(self.top, key=lambda place: place.merit, reverse=True)[:PLACES]


def _add_game(
    figures: Figures, feats: Feats, won: bool, levels: set[Level], throws: list[Faces]
) -> None:
    figures.games += 1
    figures.wins += won
    figures.best_turn = max(figures.best_turn, feats.peak)
    figures.busts += feats.setbacks
    for faces in throws:
        for face in faces:
            figures.faces[face - 1] += 1
    for level in sorted(levels):
        wins, losses = figures.against.get(level, (0, 0))
        figures.against[level] = (wins + won, losses + (not won))


def _throws(match: Match[Any]) -> Iterator[tuple[int, Faces]]:
    """Each throw, with its seat. One that is nobody's, like a roll-off, is a die from each seat."""
    for step in match.steps:
        if not is_throw(match.rules, step):
            continue
        if step.before.to_move is not None:
            yield step.before.to_move, step.move.numbers
        else:
            for index, face in enumerate(step.move.numbers):
                yield index % len(match.header.seats), (face,)
