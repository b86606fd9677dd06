"""The chance to win under any rules and at any table, where nobody has solved the game.

The game is taken as a race in which each plays alone. For every standing, the forecast knows the
chance to be still short of the target after 1, 2, 3 and more turns. Whoever is there first wins,
unless a rival who may answer does better. The last round is worked out from the turn itself.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import prod
from operator import mul

from game.cartridges.five_thousand.ai.average import (
    Gifts,
    average_turn,
    bust_values,
    for_points,
    gifts_of,
    short_turn,
)
from game.cartridges.five_thousand.ai.chances import (
    MOST_PENALTIES,
    Rival,
    Standing,
    final_share,
    standings,
)
from game.cartridges.five_thousand.ai.odds import odds
from game.cartridges.five_thousand.ai.turn import Ends, Stakes, Turn, solve_turn
from game.cartridges.five_thousand.rules import Offer
from game.cartridges.five_thousand.rules.house import STEP, HouseRules
from game.core.game import Thinking, remembered

_KNOWN_NEED = 4000
"""The chance to make more than this in one turn is taken to go on falling as it did before."""
_LAST_WORD = {"round": 0.7, "last-turn": 0.45, "first": 0.0}
"""How often an answer that reaches the target also passes the mark. These are fitted."""
_NEAR = 1200
"""Within so many points of a target that must be hit exactly, it matters where a bank lands."""
_MOST_TURNS, _UNLIKELY = 120, 0.002
"""The race is followed for so many turns, or until it is this unlikely to last."""
_TINY = 1e-14
_STANDINGS_PER_SLICE = 250

Curve = Sequence[float]
"""A chance for each number of turns from now, from 0 up."""


class Forecast:
    def __init__(self, chase: Turn, gifts: Gifts | None, average: float) -> None:
        """`chase` is played for `_KNOWN_NEED`. Only the points wanting matter, so it serves all."""
        self.house = house = chase.stakes.house
        self._chase, self._gifts, self._average = chase, gifts, average
        self._short: dict[Standing, Curve] = {}
        """The chance to be still short of the target. `follow` fills it."""
        self._last_word = 0.5 if house.overshoot == "bust" else _LAST_WORD[house.ending]
        self._reach = lru_cache(4096)(self._chance_to_reach)
        self._arrives = lru_cache(512)(self._arrives_by_turn)
        self._beaten = lru_cache(512)(self._beaten_by_turn)

    def chance(self, own: Standing, rivals: tuple[Rival, ...], left: Offer | None = None) -> float:
        heir = rivals[0].standing
        if left and not (heir.is_open and left.points < self.house.room(heir.score)):
            left = None
        if max(own.score, *(rival.standing.score for rival in rivals)) >= self.house.target:
            return prod(
                self._holds(own, each, None if n else left) for n, each in enumerate(rivals)
            )
        return self._against_an_heir(own, rivals, left) if left else self._race(own, rivals)

    def alone(self, own: Standing) -> float:
        return sum(self._curve(own)) if own.score < self.house.target else 0

    def follow(self, turns: dict[Standing, Ends]) -> Thinking[None]:
        """For each deadline, one takes the better of a usual turn and going for the target."""
        house = self.house
        places = {standing: place for place, standing in enumerate(turns)}
        lowest = min(turns).score
        scores = range(lowest, house.target, STEP)
        banked = [places.get(Standing(score, True), 0) for score in scores]
        courses = []
        for standing, (bust, banks) in turns.items():
            busted, need = standing.after(0, house), house.target - standing.score
            least = min(house.least_bank(standing.is_open), house.room(standing.score))
            misses = 1 - self._reach(int(max(need, least)), house.dice)
            start = (standing.score - lowest) // STEP + 1
            fallen = places[busted._replace(score=max(busted.score, lowest))]
            courses.append((fallen, bust, banks, slice(start, start + len(banks)), misses))
            if len(courses) % (_STANDINGS_PER_SLICE // 5) == 0:
                yield
        columns, done = [[1.0] * len(turns)], 0
        while len(columns) <= _MOST_TURNS and columns[-1][places[Standing(0, False)]] > _UNLIKELY:
            short, column = columns[-1], []
            ahead = [short[place] for place in banked]
            for fallen, bust, banks, span, misses in courses:
                usual = bust * short[fallen] + sum(map(mul, banks, ahead[span]))
                column.append(min(usual, misses * short[fallen]))
                if (done := done + 1) % _STANDINGS_PER_SLICE == 0:
                    yield
            columns.append(column)
        self._short = dict(zip(turns, zip(*columns, strict=True), strict=True))

    def _chance_to_reach(self, need: int, dice: int) -> float:
        """Of adding so many, beginning with a roll, and of being free to bank."""
        if need <= _KNOWN_NEED:
            return self._chase.rolling(_KNOWN_NEED - max(need, 0), dice)
        far, half = self._reach(_KNOWN_NEED, dice), self._reach(_KNOWN_NEED // 2, dice)
        fall: float = (far / half) ** (2 * need / _KNOWN_NEED - 2)
        return far * fall

    def _holds(self, own: Standing, rival: Rival, left: Offer | None) -> float:
        """In the last round: the share that this rival leaves of the win."""
        other, house = rival.standing, self.house
        if not rival.answers or own.score < house.target:
            return final_share(own.score, other.score) if own.score >= house.target else 0
        lead = own.score - other.score
        starts = [(0, house.dice, house.least_bank(other.is_open))] + ([(*left, 0)] if left else [])
        caught = 0.0
        for in_hand, dice, least in starts:
            if house.overshoot == "bust":
                caught = max(caught, self._reach(lead - in_hand, dice) / 2)
            else:
                ties, beats = (max(need, least) - in_hand for need in (lead, lead + STEP))
                caught = max(caught, (self._reach(ties, dice) + self._reach(beats, dice)) / 2)
        return 1 - caught

    def _race(self, own: Standing, rivals: tuple[Rival, ...]) -> float:
        arrives, beaten = self._arrives(own), self._beaten(rivals)
        unfinished = self._curve(own)[-1] * beaten[-1]
        return min(1.0, _dot(arrives, beaten) / max(1 - unfinished, _TINY))

    def _against_an_heir(self, own: Standing, rivals: tuple[Rival, ...], left: Offer) -> float:
        """The heir declines, or rolls for the points that the offer is worth, or to finish."""
        assert self._gifts
        (heir, answers, _), house = rivals[0], self.house

        def after(standing: Standing) -> float:
            return self._race(own, (Rival(standing, answers, waits=True), *rivals[1:]))

        fails, scores = after(heir.after(0, house)), 1 - odds(left.dice, house).bust
        steps, part = divmod(max(0, self._gifts.worth(left) + self._average) / scores / STEP, 1)
        less, more = (
            after(Standing(min(heir.score + n * STEP, house.target - STEP), True))
            for n in (int(steps), int(steps) + 1)
        )
        plays_on = fails + scores * (less + part * (more - less) - fails)
        finishes = self._reach(house.target - heir.score - left.points, left.dice)
        my_answer = 0.0
        if self._is_answered(rivals[0]):
            mark = Standing(max(house.target, heir.score + left.points + STEP), True)
            again = Offer(mark.score - heir.score, max(1, left.dice - 1))
            may_inherit = own.is_open and again.points < house.room(own.score)
            my_answer = 1 - self._holds(mark, Rival(own, True), again if may_inherit else None)
        return min(self._race(own, rivals), plays_on, fails + finishes * (my_answer - fails))

    def _curve(self, standing: Standing) -> Curve:
        lowest = -MOST_PENALTIES * self.house.penalty
        return self._short[standing._replace(score=lowest) if standing.score < lowest else standing]

    def _arrives_by_turn(self, own: Standing) -> Curve:
        return [0, *(before - after for before, after in pairwise(self._curve(own)))]

    def _beaten_by_turn(self, rivals: tuple[Rival, ...]) -> Curve:
        """The chance to beat them all, by the turn in which one arrives."""
        if len(rivals) > 1:
            return list(map(mul, self._beaten(rivals[:1]), self._beaten(rivals[1:])))
        [rival] = rivals
        curve = self._curve(rival.standing)
        short = [1] * (1 + rival.waits) + [*curve, curve[-1]]
        mine, his = self._last_word * self._is_answered(rival), self._last_word * rival.answers
        return [
            now + mine * (before - now) - his * (now - after)
            for before, now, after, _ in zip(short, short[1:], short[2:], curve, strict=False)
        ]

    def _is_answered(self, rival: Rival) -> bool:
        """Whether the player still plays when this rival reaches the target."""
        ending = self.house.ending
        return ending == "last-turn" or (ending == "round" and not rival.answers)


@remembered(most=8)
def forecast(house: HouseRules) -> Thinking[Forecast]:
    room = house.room(house.target - _KNOWN_NEED)
    stakes = Stakes(0, lambda *_: 1, _KNOWN_NEED, 1, house, 1, room, horizon=_KNOWN_NEED)
    chase, gifts = (yield from solve_turn(stakes)), (yield from gifts_of(house))
    race = Forecast(chase, gifts, (yield from average_turn(house)))
    yield from race.follow((yield from _usual_turns(house)))
    return race


def _usual_turns(house: HouseRules) -> Thinking[dict[Standing, Ends]]:
    """How a turn from each standing ends for somebody in no hurry."""
    busts, landings = (yield from bust_values(house)), (yield from _landings(house))
    by_terms: dict[tuple[int, float], Ends] = {}
    turns = {}
    for standing in standings(house):
        terms = house.least_bank(standing.is_open), busts[standing.busts]
        if terms not in by_terms:
            by_terms[terms] = yield from (yield from short_turn(for_points(house, *terms))).ends()
        need, ends = house.target - standing.score, by_terms[terms]
        if house.overshoot == "bust":
            fit, too_much = ends.banks[: need // STEP], ends.banks[need // STEP :]
            ends = Ends(ends.bust + sum(too_much), fit)
        turns[standing] = landings.get(need, ends) if standing.is_open else ends
    return turns


def _landings(house: HouseRules) -> Thinking[dict[int, Ends]]:
    """Near a target that must be hit exactly: the turns that are quickest, by the points needed."""
    found, turns_left = {}, {0: 0.0}
    for need in range(STEP, _NEAR + STEP, STEP) if house.overshoot == "bust" else ():
        least, guess = min(need, house.least_bank(True)), turns_left[need - STEP] + 1
        after = [turns_left[left] for left in range(need - STEP, -STEP, -STEP)]

        def bank(gain: int, _: int, after: list[float] = after) -> float:
            return -after[gain // STEP - 1]

        for _ in range(2):  # a bust costs what this turn is worth, which the first round finds
            turn = yield from solve_turn(Stakes(-guess, bank, least, 0, house, 0, need, need))
            ends = found[need] = yield from turn.ends()
            guess = turns_left[need] = (1 + _dot(ends.banks, after)) / (1 - ends.bust)
    return found


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total
