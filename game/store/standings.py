"""The hall of fame's figures: how one finished game adds to them, and how they are stored."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from operator import add as plus
from typing import Annotated, Any, TypeVar

from game.core.game import Feats, Game
from game.core.header import Assistance, Level, Seat, person, same_person
from game.core.language import tr
from game.core.loader import Check, Count, LoadError, dump, load, sized
from game.core.match import Match, is_throw
from game.core.move import FACES, RESIGN, SKIP, Faces
from game.core.rules import CUSTOM, Rules, scorepad, variant_lines, variant_name
from game.store.documents import Fields

PLACES = 10
FULL_TABLE = "table"
"""The hall of the games that find one loser among three or more."""
BY_HAND = "real-dice"
"""The name of the table of those who play with real dice, under whichever rules."""
NO_FEATS = Feats(score=0, peak=0, setbacks=0)

_AS_OF_OLD = {"seen": None, "sorted_out": False}
_Combine = Callable[[int, int], int]
_Name = Annotated[str, Check("a name", Seat)]
_Entry = TypeVar("_Entry", "Place", "Best")


@dataclass(frozen=True)
class Place:
    """One person's result in one game."""

    name: str
    score: int
    won: bool
    throws: Count
    record: str

    @property
    def merit(self) -> tuple[int, bool, int]:
        return self.score, self.won, -self.throws


@dataclass(frozen=True)
class Best:
    """A line of the top ten: a win in so few turns, or else so many wins in a row."""

    name: str
    turns: Count
    run: Count
    throws: Count
    date: str
    record: str

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.run, -self.turns, -self.throws


@dataclass
class Figures:
    """One player's totals."""

    games: Count = 0
    wins: Count = 0
    best_turn: Count = 0
    busts: Count = 0
    faces: Annotated[list[Count], sized(6, 6)] = field(default_factory=lambda: [0] * len(FACES))
    against: dict[Level, tuple[Count, Count]] = field(default_factory=dict)
    """Games won and lost with a computer of each level at the table."""


@dataclass
class Standings:
    """Two of them are equal if their figures are, whatever the order of their games."""

    games: Count = 0
    unranked: Count = 0
    """Games with a handicap or with assistance. They add to nothing else."""
    top: list[Place] = field(default_factory=list)
    """The highest scores or, in a game without any, the wins with the fewest throws."""
    players: dict[Seat, Figures] = field(default_factory=dict)
    """Under the spelling of each name that came first."""
    best: list[Best] = field(default_factory=list, compare=False)
    runs: dict[str, Count] = field(default_factory=dict, compare=False)
    """How many games each person has won since they last lost."""

    @property
    def faces(self) -> list[int]:
        """How often anyone rolled each face."""
        counts = [figures.faces for figures in self.players.values()] or [Figures().faces]
        return [sum(column) for column in zip(*counts, strict=True)]

    @property
    def fewest_losses(self) -> list[tuple[str, int, int]]:
        """Ten people with their games and losses, by the share lost and then the most games."""
        people = [
            (s.name, f.games, f.games - f.wins) for s, f in self.players.items() if not s.level
        ]
        return sorted(people, key=lambda each: (each[2] / max(each[1], 1), -each[1]))[:PLACES]

    def copy(self) -> "Standings":
        """Its lists and each player's figures are only ever replaced, so they can be shared."""
        return replace(self, players=dict(self.players), runs=dict(self.runs))

    def add(self, game: Game[Any], match: Match[Any], record: str) -> None:
        if not match.ranks:
            self.unranked += 1
            return
        self.games += 1
        seats, winners = match.header.seats, match.state.winners
        feats = game.feats(match) if game.feats else [NO_FEATS] * len(seats)
        throws: list[list[Faces]] = [[] for _ in seats]
        for index, faces in _throws(match):
            throws[index].append(faces)
        for own in _seats_by_player(seats):
            index = max(own, key=lambda each: (each in winners, feats[each].score))
            seat, won, score = seats[index], index in winners, feats[index].score
            levels = {other.level for at, other in enumerate(seats) if at not in own}
            figures = Figures(
                games=1,
                wins=int(won),
                best_turn=max(feats[each].peak for each in own),
                busts=sum(feats[each].setbacks for each in own),
                faces=[sum(t.count(face) for each in own for t in throws[each]) for face in FACES],
                against={level: (int(won), int(not won)) for level in Level if level in levels},
            )
            self.enter(seat, figures)
            if seat.level or hall_for(match.rules, len(seats)) == FULL_TABLE:
                continue
            played_out = match.steps[-1].move.verb != RESIGN
            if played_out and (won or score > 0):
                place = Place(seat.name, score, won, len(throws[index]), record)
                self.top = _ten([*self.top, place])
            best = Best(seat.name, 0, 0, 0, str(match.header.date or ""), record)
            if game.ends_turn:
                turns = _turns(game, match, index) if won and played_out else 0
                self._place([replace(best, turns=turns, throws=len(throws[index]))] * (turns > 0))
            elif len(own) < len(seats):
                self._go_on_with_run(best, won)

    def enter(self, seat: Seat, figures: Figures, combine: _Combine = plus) -> None:
        """Put these figures to those that the player has, under whichever spelling."""
        seat = self._known_as(seat)
        self.players[seat] = _combined(self.players.get(seat, Figures()), figures, combine)

    def merge(self, other: "Standings", same_games: bool) -> None:
        """Add another hall's figures. If the two share games, the higher of each stays."""
        combine: _Combine = max if same_games else plus
        self.games = combine(self.games, other.games)
        self.unranked = combine(self.unranked, other.unranked)
        for seat, figures in other.players.items():
            self.enter(seat, figures, combine)
        self.top = _ten([*self.top, *_missing(other.top, self.top)])
        self._place(_missing(other.best, self.best))
        self.runs = other.runs | self.runs

    def take_away(self, part: "Standings") -> None:
        """Some of its games leave the totals. The lists and the best turns stay."""
        self.games = _less(self.games, part.games)
        self.unranked = _less(self.unranked, part.unranked)
        for seat, figures in part.players.items():
            if self._known_as(seat) in self.players:
                self.enter(seat, figures, _less)

    def relink(self, link: Callable[[str], str]) -> None:
        """A record has another name in each data folder."""
        self.top = [replace(each, record=link(each.record)) for each in self.top]
        self.best = [replace(each, record=link(each.record)) for each in self.best]

    def forget(self, name: str) -> None:
        """Take a person out of every list. Their games still count for the others."""
        gone = person(name)
        self.top = [place for place in self.top if person(place.name) != gone]
        self.best = [best for best in self.best if person(best.name) != gone]
        self.players = {s: f for s, f in self.players.items() if s.level or person(s.name) != gone}
        self.runs.pop(gone, None)

    def _known_as(self, seat: Seat) -> Seat:
        if seat in self.players:
            return seat
        alike = (each for each in self.players if each.level == seat.level)
        return next((each for each in alike if same_person(each.name, seat.name)), seat)

    def _go_on_with_run(self, best: Best, won: bool) -> None:
        run = self.runs.pop(person(best.name), 0) + 1
        if won:
            self.runs[person(best.name)] = run
            self._place([replace(best, run=run)])

    def _place(self, entries: list[Best]) -> None:
        """Of a person's runs, only the longest has a place."""
        ranked = sorted([*self.best, *entries], key=lambda best: best.merit, reverse=True)
        names = [person(best.name) for best in ranked]
        self.best = [b for at, b in enumerate(ranked) if b.turns or names.index(names[at]) == at]
        del self.best[PLACES:]


@dataclass
class Index:
    """A cartridge's file in fame/: its halls, and which records they include."""

    standings: Standings = field(default_factory=Standings)
    """Under the game's usual rules."""
    counted: list[str] = field(default_factory=list)
    """The records that are in the figures, or that were there when the hall was cleared."""
    skipped: list[str] = field(default_factory=list)
    """Files that are no finished game of this cartridge. The cap never deletes them."""
    variants: dict[str, Standings] = field(default_factory=dict)
    """Under each other set of rules. An old file has one, CUSTOM, for all that are no preset."""
    seen: list[str] | None = field(default_factory=list)
    """The fingerprint of every game in the figures. None in a file of release 1.0."""
    expected: list[str] = field(default_factory=list)
    """Those whose records a restore has yet to file."""
    by_hand: dict[str, dict[_Name, bool]] = field(default_factory=dict)
    """Each game with real dice by its fingerprint: who played, and whether they won."""
    sorted_out: bool = True
    """False while there may be games from before `by_hand`, and halls for each set of rules."""

    @classmethod
    def of(cls, fields: Fields) -> "Index":
        """Raises LoadError."""
        try:
            variants = load(dict[str, Fields], fields.get("variants", {}))
            index = load(cls, _AS_OF_OLD | fields | {"standings": {}, "variants": {}})
            index.standings = _read_hall(fields)
            index.variants = {name: _read_hall(each) for name, each in variants.items() if name}
        except LoadError:
            raise LoadError(tr("its figures are damaged")) from None
        return index

    def fields(self) -> Fields:
        variants = {name: _hall_fields(each) for name, each in self.variants.items()}
        rest = {name: each for name, each in vars(self).items() if name != "standings"}
        return _hall_fields(self.standings) | rest | {"variants": variants}

    @property
    def halls(self) -> dict[str, Standings]:
        """By the names that `hall_for` gives."""
        return {"": self.standings, **self.variants}

    def hall(self, variant: str) -> Standings:
        return self.variants.setdefault(variant, Standings()) if variant else self.standings

    def note_if_by_hand(self, match: Match[Any], mark: str) -> None:
        if Assistance.REAL_DICE in match.header.assisted:
            names = enumerate(match.header.names)
            self.by_hand[mark] = {name: seat in match.state.winners for seat, name in names}

    def family(self) -> Standings:
        """The games and wins of all who have played with real dice."""
        family = Standings(games=len(self.by_hand))
        for outcome in self.by_hand.values():
            for name, won in outcome.items():
                family.enter(Seat(name), Figures(games=1, wins=int(won)))
        return family


def hall_for(rules: Rules[Any], seats: int) -> str:
    """Rules that are no preset go by their lines in a record, so a new name keeps its hall."""
    if scorepad(rules).finds_a_loser and seats > 2:
        return FULL_TABLE
    return "\n".join(variant_lines(rules)) if variant_name(rules) == CUSTOM else variant_name(rules)


def hall_of(match: Match[Any]) -> str:
    return hall_for(match.rules, len(match.header.seats))


def _hall_fields(hall: Standings) -> Fields:
    """A seat cannot be a key in JSON, so the players are a list."""
    players = [dump(seat) | dump(figures) for seat, figures in hall.players.items()]
    return {**dump(replace(hall, players={})), "players": players}


def _read_hall(fields: Fields) -> Standings:
    hall = load(Standings, fields | {"players": {}})
    del hall.top[PLACES:], hall.best[PLACES:]
    for player in load(list[Fields], fields.get("players")):
        seat, figures = load(Seat, player), load(Figures, player)
        if "best" in fields:
            hall.players[seat] = figures
        else:  # release 1.0 kept Ida and ida apart
            hall.enter(seat, figures)
    return hall


def _ten(places: list[Place]) -> list[Place]:
    # The sort is stable, so whoever reached a result first keeps the higher place.
    return sorted(places, key=lambda place: place.merit, reverse=True)[:PLACES]


def _missing(theirs: list[_Entry], ours: list[_Entry]) -> list[_Entry]:
    """One game has different numbers in two data folders."""
    known = {replace(entry, record="") for entry in ours}
    return [entry for entry in theirs if replace(entry, record="") not in known]


def _seats_by_player(seats: Iterable[Seat]) -> Iterable[list[int]]:
    """An old record may give one name to two seats."""
    players: dict[tuple[str, Level | None], list[int]] = {}
    for index, seat in enumerate(seats):
        players.setdefault((person(seat.name), seat.level), []).append(index)
    return players.values()


def _combined(one: Figures, other: Figures, combine: _Combine) -> Figures:
    against = dict(one.against)
    for level, (wins, losses) in other.against.items():
        won, lost = against.get(level, (0, 0))
        against[level] = (combine(won, wins), combine(lost, losses))
    return Figures(
        combine(one.games, other.games),
        combine(one.wins, other.wins),
        max(one.best_turn, other.best_turn),
        combine(one.busts, other.busts),
        list(map(combine, one.faces, other.faces)),
        against,
    )


def _less(whole: int, part: int) -> int:
    return max(whole - part, 0)


def _turns(game: Game[Any], match: Match[Any], seat: int) -> int:
    own = (step for step in match.steps if step.before.to_move == seat)
    return sum(
        step.move.verb == SKIP or bool(game.ends_turn and game.ends_turn(step)) for step in own
    )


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
