"""Each kind of step, acted out on the view."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol

from game.cartridges.chigg.art import layout, moments, props, sounds
from game.cartridges.chigg.art.layout import Place
from game.cartridges.chigg.rules import FLIP, ROLLOFF, STAND, RoundEnded, State
from game.cartridges.chigg.rules.scoring import CHIGG, Call
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.dice import Hand
from game.cartridges.chigg.table.view import View
from game.core.language import tr
from game.core.match import Step
from game.core.move import ROLL, Faces
from game.core.play import Play
from game.core.rules import spell
from game.gem.script import Script
from game.gem.sound import Effect
from game.shell import sounds as common_sounds
from game.shell.dice.model import X, about, showing
from game.shell.dice.motion import SLIDE_TICKS, Pose, Style, tosses, tossing
from game.shell.services import Services
from game.shell.table.pace import Pace

GLANCE, LOOK, READ = 24, 50, 80
"""Pauses, in ticks."""
_BEAT = 12
_SWEEP = 16
_TOSS_TO_TOSS = 64
_BOUNCE = 0.5
_STYLES = (Style(0.9, 0.2, 1.0), Style(0.7, -0.2, 0.94), Style(0.6, 0.15, 0.88))
"""The farthest die flies longest, so that they cross in a bunch. Dice this large and white would
flicker against the wood if they came one by one, or tumbled and bounced more."""
FLIP_TICKS = 24
FLIP_HEIGHT = 0.9


def still(state: State, last: Step[State] | None) -> View:
    """The table as it lies once the last step has been acted out."""
    if last and last.move.verb == ROLLOFF.verb:
        return View(state, poses=_lying(last.move.numbers, layout.ROLL_OFF))
    if last and last.move == STAND:
        return View(state, Hand.of(last.before).holding(()), round_ended(last))
    return View(state, Hand.of(state))


def round_ended(step: Step[State]) -> RoundEnded:
    return next(event for event in step.events if isinstance(event, RoundEnded))


def _lying(faces: Faces, places: tuple[Place, ...]) -> list[Pose]:
    return [Pose(*place, face) for face, place in zip(faces, places, strict=False)]


class _Table(Protocol):
    """What is acted on."""

    view: View
    pace: Pace
    message: str

    @property
    def controls(self) -> Controls: ...
    @property
    def play(self) -> Play[State, Any]: ...
    @property
    def machine(self) -> Services[object]: ...
    @property
    def names(self) -> list[str]: ...
    def say(self, message: str) -> None: ...


class Animator:
    def __init__(self, table: _Table) -> None:
        self._table = table
        self._view = table.view
        self._pace = table.pace

    def step(self, step: Step[State]) -> Script[None]:
        if step.move.verb == ROLLOFF.verb:
            return self._roll_off(step)
        if step.move.verb == ROLL.verb:
            return self._roll(step)
        if step.move == FLIP:
            return self._flip(step)
        if step.move == STAND:
            return self._stand(step)
        if step.after.call and not step.before.call:
            return self._call(step, step.after.call)
        return self._hold(step)

    def celebrate(self) -> Script[None]:
        bad_news = self._table.play.is_bad_news(self._view.position.winners)
        self._sound(common_sounds.LOSE if bad_news else common_sounds.WIN)
        for progress in self._fanfare():
            self._view.toast = progress
            yield
        self._view.toast = None

    def _roll_off(self, step: Step[State]) -> Script[None]:
        faces = step.move.numbers
        self._table.say(tr("The higher die calls first."))
        yield from self._throw(faces, layout.ROLL_OFF)
        self._view.position = step.after
        self._table.say(commentary.roll_off(faces, self._table.names))
        yield from self._pace.pause(LOOK)

    def _hold(self, step: Step[State]) -> Script[None]:
        view = self._view
        held = view.hand.holding(step.after.saved)
        if held != view.hand:
            view.hand = held
            self._sound(common_sounds.SELECT)
            yield from self._pace.pause(GLANCE)
        view.position = step.after
        saves = tr("{name} saves {dice}.", name=self._mover(step), dice=spell(step.after.saved))
        self._table.machine.stage.announce(saves)

    def _roll(self, step: Step[State]) -> Script[None]:
        view, faces = self._view, step.move.numbers
        view.hand = view.hand.holding(step.after.saved)
        places = view.hand.loose_places
        self._pick_up(places)
        view.ended = None
        name = self._mover(step)
        self._table.message = commentary.throwing(name, step.after)  # the dice are the news
        yield from self._throw(faces, tuple(layout.DICE[place] for place in places))
        view.hand, view.poses, view.away = view.hand.after_throw(faces), (), ()
        view.position = step.after
        if step.after.dice != CHIGG:
            self._tell_dice(step)
        else:
            self._sound(sounds.CHIGG)
            self._table.say(tr("{name} throws a chigg!", name=name))
            view.hand = view.hand.holding(())
            for progress in self._fanfare():
                view.chigg = progress
                yield
            view.chigg = None

    def _flip(self, step: Step[State]) -> Script[None]:
        view = self._view
        place = view.hand.six_to_turn
        self._sound(sounds.FLIP)
        self._table.say(tr("{name} turns a six into a 1.", name=self._mover(step)))
        view.away = (place,)
        for progress in self._pace.animation(FLIP_TICKS):
            # The 1 lies opposite the 6, so half a turn does it.
            rotation = showing(1).then(about(X, (1 - progress) / 2))
            height = FLIP_HEIGHT * 4 * progress * (1 - progress)
            view.poses = [Pose(*layout.DICE[place], 1, height, rotation)]
            yield
        view.hand, view.poses, view.away = view.hand.after_flip(), (), ()
        view.position = step.after
        self._tell_dice(step)
        if self._table.play.level:
            yield from self._pace.pause(_BEAT)

    def _call(self, step: Step[State], call: Call) -> Script[None]:
        view = self._view
        view.hand = view.hand.holding(()).counting(call.values)
        self._sound(sounds.CALL)
        self._table.say(commentary.called(self._mover(step), call))
        self._table.controls.chosen = self._table.controls.for_move(step.move)
        yield from self._pace.pause(LOOK if self._table.play.level else _BEAT)
        self._table.controls.chosen = None
        self._pick_up([*range(len(view.hand.pieces))])
        view.position = step.after
        yield from self._sweep()
        view.hand, view.away, view.cup = Hand(), (), None
        self._sound(sounds.CUP_DOWN)

    def _stand(self, step: Step[State]) -> Script[None]:
        view, ended = self._view, round_ended(step)
        if not step.before.throws_left:  # it may come by itself, as the dice settle
            yield from self._pace.pause(GLANCE)
        view.hand, view.ended = view.hand.holding(()), ended
        self._table.say(commentary.verdict(ended, self._table.names))
        bad_news = self._table.play.is_bad_news((1 - ended.loser,))
        self._sound(sounds.ROUND_LOST if bad_news else sounds.ROUND_WON)
        yield from self._pace.pause(_BEAT)
        flight = props.Flight.between(step.before.coins, step.after.coins)
        for progress in self._pace.animation(props.FLIGHT_TICKS):
            view.flight = flight, progress
            yield
        self._sound(common_sounds.COIN)
        view.flight, view.position = None, step.after
        if step.after.winners or self._table.play.match.header.seats[ended.loser].level:
            yield from self._pace.pause(READ)

    def _pick_up(self, places: list[int]) -> None:
        """Set the hand's dice in these places loose, ready to be swept up."""
        lying = _lying(self._view.hand.faces, layout.DICE)
        taken = [pose for place, pose in enumerate(lying) if place in places]
        self._view.poses, self._view.away = [*self._view.poses, *taken], places

    def _sweep(self) -> Script[None]:
        """Loose dice fade on their way to the cup: crossing the dark wood, they would flicker."""
        view, lying = self._view, self._view.poses
        view.cup = props.Cup()
        for progress in self._pace.animation(SLIDE_TICKS if lying else 0):
            view.fading, pushed = progress, round(_SWEEP * progress**2)
            view.poses = [pose._replace(x=pose.x + pushed) for pose in lying]
            yield
        view.poses, view.fading = (), 0

    def _throw(self, faces: Faces, places: tuple[Place, ...]) -> Script[None]:
        view = self._view
        yield from self._sweep()
        self._sound(common_sounds.RATTLE)
        for progress in self._pace.animation(props.RATTLE_TICKS):
            if progress < 1:
                view.cup = props.rattling(progress)
                yield
        yield from self._space_tosses()
        looks = self._table.machine.chatter.getrandbits(32)
        wild = tosses(faces, [layout.CUP_MOUTH] * len(faces), places, looks)
        flights = [replace(each, style=style) for each, style in zip(wild, _STYLES, strict=False)]
        for progress in tossing(self._table):
            view.cup = props.pouring(progress)
            poses = (flight.at(progress) for flight in flights)
            view.poses = [pose._replace(height=pose.height * _BOUNCE) for pose in poses]
            yield
        view.cup = None

    def _space_tosses(self) -> Script[None]:
        """Two tosses within a second would flicker, so at Fast the cup may have to wait."""
        stage, view = self._table.machine.stage, self._view
        while not (stage.calm or self._pace.hurried) and stage.ticks < view.next_toss:
            yield
        view.next_toss = stage.ticks + _TOSS_TO_TOSS

    def _fanfare(self) -> Iterator[float]:
        """With reduced motion, a fanfare is one still picture for the same time."""
        if self._table.machine.stage.calm:
            return (moments.STILL for _ in self._pace.pause(moments.TICKS))
        self._pace.hurried = False
        return self._pace.animation(moments.TICKS)

    def _mover(self, step: Step[State]) -> str:
        return self._table.names[step.before.mover]

    def _tell_dice(self, step: Step[State]) -> None:
        """For someone who cannot see them."""
        name, dice, figure = self._mover(step), spell(self._view.hand.faces), self._view.figure
        told = tr("{name} has {dice}: {figure}.", name=name, dice=dice, figure=figure)
        self._table.machine.stage.announce(told)

    def _sound(self, effect: Effect) -> None:
        self._table.machine.speaker.play(effect)
