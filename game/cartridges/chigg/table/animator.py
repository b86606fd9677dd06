"""Each kind of step, acted out on the view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.cartridges.chigg.art import layout, moments, props, sounds
from game.cartridges.chigg.art.layout import Place
from game.cartridges.chigg.rules import FLIP, ROLLOFF, STAND, RoundEnded, State, round_ended
from game.cartridges.chigg.rules.scoring import CHIGG, Call
from game.cartridges.chigg.table import commentary
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.view import Cast, Hand, View, figure, names_in
from game.core.header import Header
from game.core.language import tr
from game.core.match import Step
from game.core.move import ROLL, Faces
from game.core.rules import spell
from game.gem.script import Script
from game.gem.sound import Effect
from game.shell import sounds as common_sounds
from game.shell.dice.model import X, about, showing
from game.shell.dice.motion import SLIDE_TICKS, Pose, Style, tosses, tossing
from game.shell.table.scene import Table

GLANCE, LOOK, READ = 24, 50, 80
"""Pauses, in ticks."""
_BEAT = 12
_CAST_TICKS, _REST, _SEAT_TO_SEAT = 20, 10, 6
_SWEEP = 16
_TOSS_TO_TOSS = 64
_BOUNCE = 0.5
_STYLES = (Style(0.9, 0.2, 1.0), Style(0.7, -0.2, 0.94), Style(0.6, 0.15, 0.88))
"""The farthest die flies longest, so that they cross in a bunch. Dice this large and white would
flicker against the wood if they came one by one, or tumbled and bounced more."""
FLIP_TICKS = 24
FLIP_HEIGHT = 0.9


def still(state: State, steps: Sequence[Step[State]], header: Header) -> View:
    """The table as it lies once these steps have been acted out."""
    view = View(state, over=bool(state.winners) and state.is_original)
    last = steps[-1] if steps else None
    if last and last.move.verb == ROLLOFF.verb:
        if state.is_original:
            view.poses = _lying(last.move.numbers, layout.ROLL_OFF)
        else:
            view.roll_off = last.move.numbers
    elif last and (ended := round_ended(last.events)):
        view.ended = ended
        view.hand = Hand.of(last.before).holding(()) if state.is_original else Hand()
    elif not plays_on_mat(state, header):
        view.hand = Hand.after(steps) if state.thrown else Hand.of(state)
    return view


def plays_on_mat(state: State, header: Header) -> bool:
    """At a full table the computers play where they sit, so that their throws can overlap."""
    seat = state.to_move
    return seat is not None and not state.is_original and bool(header.seats[seat].level)


def _lying(faces: Faces, places: tuple[Place, ...]) -> list[Pose]:
    return [Pose(*place, face) for face, place in zip(faces, places, strict=False)]


class Animator:
    def __init__(self, table: Table[State], view: View, controls: Controls) -> None:
        self._table, self._view, self._controls = table, view, controls
        self._pace, self._header = table.pace, table.match.header
        self._names = names_in(self._header)

    def step(self, step: Step[State]) -> Script[None]:
        if step.move.verb == ROLLOFF.verb:
            return self._roll_off(step)
        on_mat = plays_on_mat(step.before, self._header)
        if on_mat or (step.before.dice and not self._view.hand.pieces):  # a seat may change hands
            self._view.hand = Hand() if on_mat else Hand.of(step.before)
        if step.move == STAND:
            return self._stand(step)
        if step.after.call and not step.before.call:
            return self._call(step, step.after.call)
        if on_mat:
            return self._play_on_mat(step)
        if step.move.verb == ROLL.verb:
            return self._roll(step)
        if step.move == FLIP:
            return self._flip(step)
        return self._hold(step)

    def celebrate(self) -> Script[None]:
        bad_news = self._table.play.is_bad_news(self._view.position.winners)
        self._sound(common_sounds.LOSE if bad_news else common_sounds.WIN)
        for progress in self._fanfare():
            self._view.toast = progress
            yield
        self._view.toast, self._view.over = None, self._view.position.is_original

    def _roll_off(self, step: Step[State]) -> Script[None]:
        faces = step.move.numbers
        self._table.say(tr("The highest die calls first."))
        if step.before.is_original:
            yield from self._throw(faces, layout.ROLL_OFF)
        else:
            for seat in step.before.still_in:
                self._cast(seat, faces[seat : seat + 1], thrown=1)
            self._view.roll_off = faces
            yield from self._until_landed()
        self._view.position = step.after
        self._table.say(commentary.roll_off(step, self._names))
        yield from self._pace.pause(LOOK)

    def _play_on_mat(self, step: Step[State]) -> Script[None]:
        """An answer is queued on its mat, and the next begins while those dice still roll."""
        view, before, after = self._view, step.before, step.after
        if not after.thrown:  # a hold leaves the dice lying
            return
        if not after.call:
            yield from self._until_landed()
            view.ended, view.roll_off = None, ()
            self._table.message = commentary.throwing(self._mover(step), after)
        turns = step.move == FLIP
        if before.throws:  # a look at the dice as they lay
            rest = self._table.machine.options.speed.scale(_REST)
            self._queue(after.mover, rest, view.position.dice, 0, sounds.FLIP if turns else None)
        elif view.casts:
            yield from self._pace.pause(_SEAT_TO_SEAT)
        if not turns:
            self._cast(after.mover, after.dice, len(after.thrown))
        view.position = after
        self._tell_dice(step, after.dice, figure(Hand.of(after).values(after.call)))
        yield  # every move is saved, and one throw is enough for a frame

    def _cast(self, seat: int, dice: Faces, thrown: int) -> None:
        sound = sounds.CHIGG if dice == CHIGG else common_sounds.LANDING
        self._queue(seat, self._pace.length(_CAST_TICKS), dice, thrown, sound)

    def _queue(self, seat: int, ticks: int, dice: Faces, thrown: int, sound: Effect | None) -> None:
        queue = self._view.casts.setdefault(seat, [])
        begins = queue[-1].ends if queue else self._table.machine.stage.ticks
        queue.append(Cast(dice, thrown, begins + ticks, sound))
        self._view.land(self._table.stage.ticks, self._sound)

    def _until_landed(self) -> Script[None]:
        while self._view.casts and not self._pace.hurried:
            yield
        self._view.casts.clear()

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
        view.ended, view.roll_off = None, ()
        name = self._mover(step)
        self._table.message = commentary.throwing(name, step.after)  # the dice are the news
        yield from self._throw(faces, tuple(layout.DICE[place] for place in places))
        view.hand, view.poses, view.away = view.hand.after_throw(faces), (), ()
        view.position = step.after
        if step.after.dice != CHIGG:
            self._tell_dice(step, view.hand.faces, view.figure)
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
        self._tell_dice(step, view.hand.faces, view.figure)
        if self._table.play.level:
            yield from self._pace.pause(_BEAT)

    def _call(self, step: Step[State], call: Call) -> Script[None]:
        view = self._view
        yield from self._until_landed()
        view.hand = view.hand.holding(()).counting(call.values)
        self._sound(sounds.CALL)
        self._table.say(commentary.called(self._mover(step), call))
        if not view.in_hand:  # the dice lie on the caller's mat already
            view.position = step.after
            yield from self._pace.pause(GLANCE)
            return
        self._controls.chosen = self._controls.for_move(step.move)
        yield from self._pace.pause(LOOK if self._table.play.level else _BEAT)
        self._controls.chosen = None
        yield from self._pass_the_cup(step)

    def _pass_the_cup(self, step: Step[State]) -> Script[None]:
        view = self._view
        self._pick_up([*range(len(view.hand.pieces))])
        view.position = step.after
        yield from self._sweep()
        view.hand, view.away, view.cup = Hand(), (), None
        self._sound(sounds.CUP_DOWN)

    def _stand(self, step: Step[State]) -> Script[None]:
        view, on_mat = self._view, plays_on_mat(step.before, self._header)
        if not (on_mat and step.before.to_come and plays_on_mat(step.after, self._header)):
            yield from self._until_landed()  # between two computers, the dice may roll on
        if not (on_mat or step.before.throws_left):  # it may come by itself, as the dice settle
            yield from self._pace.pause(GLANCE)
        if ended := round_ended(step.events):
            yield from self._end_round(step, ended)
        elif on_mat:
            view.position = step.after
            self._table.machine.stage.announce(commentary.stood(step, self._names))
        else:
            self._table.say(commentary.stood(step, self._names))
            yield from self._pass_the_cup(step)

    def _end_round(self, step: Step[State], ended: RoundEnded) -> Script[None]:
        view, play = self._view, self._table.play
        view.hand, view.ended = view.hand.holding(()), ended
        self._table.say(commentary.verdict(ended, step.after, self._names))
        spared = tuple(seat for seat in range(len(step.after.coins)) if seat != ended.worst.seat)
        self._sound(sounds.ROUND_LOST if play.is_bad_news(spared) else sounds.ROUND_WON)
        yield from self._pace.pause(_BEAT)
        flight = props.Flight.of(ended, step.before, step.after)
        for progress in self._pace.animation(props.FLIGHT_TICKS):
            view.flight = flight, progress
            yield
        self._sound(common_sounds.COIN)
        view.flight, view.position = None, step.after
        if step.after.winners or self._header.seats[ended.worst.seat].level:
            yield from self._pace.pause(READ if step.after.is_original else LOOK)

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
        for progress in tossing(self._table.pace.animation, self._table.machine.speaker):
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
        return self._names[step.before.mover]

    def _tell_dice(self, step: Step[State], dice: Faces, counted: str) -> None:
        """For someone who cannot see them."""
        name = self._mover(step)
        told = tr("{name} has {dice}: {figure}.", name=name, dice=spell(dice), figure=counted)
        self._table.machine.stage.announce(told)

    def _sound(self, effect: Effect) -> None:
        self._table.machine.speaker.play(effect)
