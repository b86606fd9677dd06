"""The twelve stops, and what stars earn. `python -m tools.ladder` measures strengths and bars."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from game.accessories.tour import Star, feats, remarks
from game.accessories.tour.art.rooms import room
from game.core.game import Game
from game.core.habits import Leaning
from game.core.header import Assistance, Header, Level, Seat, distinct_name
from game.core.language import mark
from game.core.match import Match
from game.core.move import Faces
from game.core.review import Review
from game.core.rules import with_variant
from game.shell.opponent import Opponent

_HELP = {Assistance.HINT, Assistance.TUTOR}
_FEWEST_DECISIONS = 4
"""Fewer could all be right by chance."""


class Rule(NamedTuple):
    """What a stop teaches, as one picture: dice that count, dice that do not, and a figure."""

    kept: Faces
    others: Faces
    figure: str
    sentence: str


@dataclass(frozen=True, eq=False)
class Stop:
    host: Seat
    """The level is the one that the host plays like, and plays at in the other game."""
    place: str
    welcome: str
    game: str
    rules: tuple[str, ...]
    """As a record's lines."""
    rule: Rule
    bar: int
    """The grade that earns the second star."""
    feat: feats.Feat
    task: str
    epilogue: str
    leanings: tuple[Leaning, ...] = ()
    remarks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    guests: tuple["Stop", ...] = ()

    @property
    def key(self) -> str:
        return self.host.name.lower()

    @cached_property
    def opponent(self) -> Opponent:
        assert self.host.level
        portrait, leanings = room(self.key).portrait, {self.game: self.leanings}
        return Opponent(self.host.name, self.host.level, portrait, self.remarks, leanings)

    def match(self, game: Game[Any], name: str) -> Match[Any]:
        opponents = [stop.host for stop in (self, *self.guests)]
        player = Seat(distinct_name(name, [seat.name for seat in opponents]))
        header = Header((player, *opponents), assisted=frozenset({Assistance.TOUR}))
        return Match(with_variant(game.rules, self.rules), header)

    def grade(self, review: Review[Any]) -> int | None:
        """None for a game that says nothing of the player's own skill."""
        tells = review.decisions[0] >= _FEWEST_DECISIONS and not is_helped(review.match)
        return review.grade(0) if tells else None

    def stars(self, review: Review[Any]) -> frozenset[Star]:
        earned = {
            Star.WIN: 0 in review.match.state.winners,
            Star.SKILL: (self.grade(review) or 0) >= self.bar,
            Star.FEAT: self.feat(review.match),
        }
        return frozenset(star for star in Star if earned[star])


def is_helped(match: Match[Any]) -> bool:
    return not _HELP.isdisjoint(match.header.assisted)


def _leaning(strength: float, *kinds: str) -> tuple[Leaning, ...]:
    return tuple(Leaning(kind, strength) for kind in kinds)


_TIMID = ("banks-too-soon", "banks-far-behind", "banks-near-the-end", "banks-fresh-dice")

DOT = Stop(
    Seat("Dot", Level.EASY),
    mark("The launderette"),
    mark("Off to play Bob? Nobody beats Bob, dear. Sit down, you can start with me."),
    "5000",
    ("rules quick",),
    Rule((5,), (2, 3, 4, 6), "50", mark("No 500 to get started: any points count. First to 2000.")),
    bar=60,
    feat=feats.banks(600),
    task=mark("Bank 600 in one turn"),
    epilogue=mark("Dot has taken up motor racing."),
    leanings=_leaning(0.45, *_TIMID),
    remarks=remarks.DOT,
)
TURBO = Stop(
    Seat("Turbo", Level.EASY),
    mark("The arcade"),
    mark("Bob? He's the boss of the LAST level. You won't get past this one."),
    "5000",
    ("rules quick", "rule hot-dice must"),
    Rule((1, 1, 1, 5, 5), (), "1100", mark("When all five have scored, you must roll again.")),
    bar=64,
    feat=feats.rolls_fresh_dice,
    task=mark("Score with all five dice"),
    epilogue=mark("Turbo has found the brakes."),
    leanings=_leaning(0.27, "rolls-too-long"),
    remarks=remarks.TURBO,
)
SANDY = Stop(
    Seat("Sandy", Level.EASY),
    mark("The aerobics studio"),
    mark("New game, new muscles! Three dice, three throws, and I use every one."),
    "chigg",
    (),
    Rule((1, 6, 4), (), "164", mark("Call early: your rival gets only as many throws as you.")),
    bar=66,
    feat=feats.holds_an_early_call,
    task=mark("Win a round on one throw"),
    epilogue=mark("Sandy is having a day off."),
    leanings=_leaning(0.6, "throws-past-a-call"),
    remarks=remarks.SANDY,
)
NORMAN = Stop(
    Seat("Norman", Level.EASY),
    mark("The video shop"),
    mark("Bob has had a tape out since March. Beat me, and I'll give you his address."),
    "5000",
    ("rules quick", "rule target 4000", "rule more-alike double"),
    Rule(
        (4, 4, 4, 4), (6,), "800", mark("Each die beyond three alike doubles them. First to 4000.")
    ),
    bar=68,
    feat=feats.leaves_a_five,
    task=mark("Leave a 5, roll, and bank"),
    epilogue=mark("Norman threw something away."),
    leanings=_leaning(0.9, "keeps-too-many"),
    remarks=remarks.NORMAN,
)
GLORIA = Stop(
    Seat("Gloria", Level.STEADY),
    mark("The salon"),
    mark("I do Bob's moustache, you know. Six dice here, pet. More body."),
    "5000",
    ("rules quick", "rule dice 6", "rule target 6000", "rule three-pairs 750"),
    Rule((2, 2, 3, 3, 6, 6), (), "750", mark("Six dice, and three pairs score. First to 6000.")),
    bar=70,
    feat=feats.banks(2000),
    task=mark("Bank 2000 in one turn"),
    epilogue=mark("Gloria keeps them all now."),
    leanings=_leaning(0.35, "keeps-too-little"),
    remarks=remarks.GLORIA,
)
RUSTY = Stop(
    Seat("Rusty", Level.EASY),
    mark("The transport cafe"),
    mark("Need a lift to the city? Win it. And don't dawdle: I never do."),
    "chigg",
    (),
    Rule(
        (1, 2, 2),
        (),
        "5",
        mark("Small dice are strong too: call Less, and hope nobody goes lower."),
    ),
    bar=72,
    feat=feats.wins_a_round_with("call less"),
    task=mark("Win a round by calling Less"),
    epilogue=mark("Rusty drives in the slow lane."),
    leanings=_leaning(0.75, "calls-weak-dice"),
    remarks=remarks.RUSTY,
)
PIERS = Stop(
    Seat("Piers", Level.STEADY),
    mark("The fortieth floor"),
    mark("Work is for amateurs. I wait until you've made the points, and take over."),
    "5000",
    ("rules quick", "rule target 3000", "rule piggyback yes"),
    Rule((3, 3, 3), (2, 6), "300", mark("Inherit a banked turn: its points, and the dice left.")),
    bar=74,
    feat=feats.banks_an_inheritance,
    task=mark("Inherit a turn, and bank it"),
    epilogue=mark("Piers folds sheets for Dot."),
    leanings=_leaning(0.12, "inherits-a-risk"),
    remarks=remarks.PIERS,
)
RAVEN = Stop(
    Seat("Raven", Level.STEADY),
    mark("Radio Midnight"),
    mark("You're listening to the small hours. Here, even failure has a price."),
    "5000",
    ("rules quick", "rule target 3000", "rule penalty 500"),
    Rule((), (2, 3, 4, 6, 6), "-500", mark("Three busts running cost 500. First to 3000.")),
    bar=76,
    feat=feats.never_busts_twice,
    task=mark("Never bust twice running"),
    epilogue=mark("Raven was seen in yellow."),
    leanings=_leaning(0.06, *_TIMID),
    remarks=remarks.RAVEN,
)
INGRID = Stop(
    Seat("Ingrid", Level.STEADY),
    mark("The night ferry"),
    mark("Welcome aboard. Some friends of yours have followed you. The loser swabs the deck."),
    "chigg",
    ("rule coins 4",),
    Rule((3, 4, 5), (), "12", mark("At a full table only the worst hand takes a coin.")),
    bar=78,
    feat=feats.takes_no_coin,
    task=mark("Never take a coin"),
    epilogue=mark("Ingrid found out who was steering."),
    leanings=_leaning(0.22, "saves-too-many"),
    remarks=remarks.INGRID,
    guests=(SANDY, RUSTY),
)
VRENI = Stop(
    Seat("Vreni", Level.MASTER),
    mark("The mountain hut"),
    mark("They play this in pubs now, I hear. Up here we play it properly."),
    "chigg",
    (),
    Rule((6, 6), (4,), "164", mark("Of two sixes just thrown, one may be turned into a 1.")),
    bar=80,
    feat=feats.wins_a_round_with("flip"),
    task=mark("Turn a six, and win the round"),
    epilogue=mark("Vreni says: So."),
    leanings=_leaning(0.15, "calls-wrong-way"),
    remarks=remarks.VRENI,
)
GALINA = Stop(
    Seat("Galina", Level.MASTER),
    mark("The space station"),
    mark("From here I can see Bob's house. But first, docking: one point too far is a crash."),
    "5000",
    ("rules quick", "rule overshoot bust"),
    Rule((5,), (1, 3, 4), "2000", mark("Hit 2000 exactly. Dice that would pass it do not score.")),
    bar=82,
    feat=feats.wins_from(300),
    task=mark("Win from 300 or more away"),
    epilogue=mark("Galina has landed, exactly."),
    leanings=_leaning(0.06, *_TIMID),
    remarks=remarks.GALINA,
)
BOB = Stop(
    Seat("Bob", Level.MASTER),
    mark("Bob's study"),
    mark("Ah. I've been following your progress. No house rules here, and no weak spot."),
    "5000",
    (),
    Rule((1, 2, 3, 4, 5), (), "1500", mark("The rules of 1988: open with 500, and reach 5000.")),
    bar=85,
    feat=feats.wins_by(1000),
    task=mark("Win by 1000 points"),
    epilogue=mark("Bob wants a rematch."),
)

STOPS = (DOT, TURBO, SANDY, NORMAN, GLORIA, RUSTY, PIERS, RAVEN, INGRID, VRENI, GALINA, BOB)
VISITORS = STOPS[:-1]
"""Their hosts can play in any game. Bob is a regular of 5000 already."""


def stop_of(match: Match[Any]) -> Stop | None:
    """The host sits next to the player."""
    return next((stop for stop in STOPS if stop.host in match.header.seats[1:2]), None)
