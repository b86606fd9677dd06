"""Chigg's table: it turns clicks, keys and shakes into plans."""

from functools import cached_property

from game.cartridges.chigg import words
from game.cartridges.chigg.art.colours import PUB
from game.cartridges.chigg.rules import DICE, ROLLOFF, STAND, State, call
from game.cartridges.chigg.rules.scoring import CHIGG, Direction, judge, readings
from game.cartridges.chigg.table import animator
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.dice import Hand
from game.cartridges.chigg.table.picture import TablePicture
from game.cartridges.chigg.table.shake import MouseShake
from game.cartridges.chigg.table.view import View
from game.core.match import Step
from game.core.move import ROLL, Move, Plan
from game.gem.geometry import Rect
from game.gem.input import Device, Input
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import Script
from game.gem.text import fit
from game.shell import sounds
from game.shell.table.scene import Table

LONGEST_NAME = 12


class ChiggTable(Table[State]):
    palette = PUB
    wants_shake = True
    verdict_area = Rect(0, 112, 320, 64)
    """It leaves the slate, the coins and the last verdict in view."""

    @cached_property
    def controls(self) -> Controls:
        controls = Controls(self)
        self.add(*controls.dice, *controls.tags, *controls.buttons)
        return controls

    @property
    def tableau(self) -> View:
        return self.view

    @property
    def names(self) -> list[str]:
        return [fit(name, LONGEST_NAME) for name in self.match.header.names]

    # Showing the match.

    def settle(self) -> None:
        last = self.match.steps[self.director.shown - 1] if self.director.shown else None
        self.view = animator.still(self.state, last)
        self._picture = TablePicture(self.view, self.controls)
        self.controls.advised = self.controls.chosen = None
        self.controls.arrange(self.view)
        self.form.default = self.controls.throw
        self._shake = MouseShake()
        if self.view.ended:
            self.say(words.verdict(self.view.ended, self.names))
        elif last and last.move.verb == ROLLOFF.verb:
            self.say(words.roll_off(last.move.numbers, self.names))

    def show(self, step: Step[State]) -> Script[None]:
        self.controls.advised = None
        self.form.default = self.controls.throw
        for _ in animator.Animator(self).step(step):
            self.controls.arrange(self.view)
            yield
        self.controls.arrange(self.view)

    def celebrate(self) -> Script[None]:
        return animator.Animator(self).celebrate()

    def draw_picture(self) -> None:
        tick = 0 if self.stage.calm else self.stage.ticks
        tally = self.match.header.tally or (0, 0)
        self._picture.draw(self.names, tally, self.message, self.director.awaiting, tick)

    def summary(self) -> str:
        loser = self.names[1 - self.state.winners[0]]
        first, second = self.match.tally
        result = self.match.result()
        return words.SUMMARY.format(result=result, loser=loser, first=first, second=second)

    def mark(self, plan: Plan) -> None:
        """Set the ticks and tags as the plan has them, and point at the button to press."""
        move, hand = plan[0], self.view.hand
        if move.verb == "hold" or (move == ROLL and self.state.thrown):
            hand = hand.holding(move.numbers)
        elif move.numbers:
            hand = hand.holding(()).counting(readings(hand.faces)[move.numbers[0]])
        self.view.hand = hand
        self.form.focus = self.controls.advised = self.controls.for_move(move)

    def selection(self) -> tuple[int, ...]:
        return self.view.hand.codes if self.view.in_hand else ()

    def mirror(self, selection: tuple[int, ...]) -> None:
        if self.view.in_hand and self.director.caught_up:
            self.view.hand = self.view.hand.like(selection)

    # A person's decision.

    def automatic(self) -> Plan:
        state = self.state
        if state.to_move is None:
            return (ROLLOFF,)
        if state.call and not state.throws_left and (self._answer_wins or not state.may_flip):
            return (STAND,)
        return ()

    def prompt(self) -> None:
        state, controls = self.state, self.controls
        if ended := self.view.ended:  # the last round's verdict stays until the next throw
            verdict = words.verdict(ended, self.names)
            self.say(f"{verdict}\n{words.next_round(state, self.names[state.mover])}")
        else:
            self.say(self._what_can_be_done)
        if self._answer_wins:
            obvious = controls.stand
        elif state.dice == CHIGG and not state.call:
            obvious = controls.chigg
        elif not state.throws_left:
            obvious = controls.flip if state.call else controls.more
        else:
            obvious = controls.throw
        self.form.focus = obvious
        # Neither sign is the default: a call is made only with the focus on it.
        self.form.default = controls.throw if obvious is controls.more else obvious

    def handle(self, frame: Input) -> None:
        free_mouse = frame.device is Device.MOUSE and not (frame.held or frame.pressed)
        shaken = self._shake.feed((frame.x, frame.y) if free_mouse else None)
        if shaken or frame.shaken:
            self.activate(self.controls.throw)
        else:
            super().handle(frame)

    def throw(self) -> Script[None]:
        hand = self.view.hand
        if not self.state.throws_left:
            self.refuse(self._what_can_be_done)
        elif len(hand.saved) == DICE:
            self.refuse(words.ALL_SAVED)
        else:
            yield from self.submit(hand.throw if self.state.thrown else (ROLL,))

    def switch_tick(self, place: int) -> None:
        if not self.state.throws_left:
            self.refuse(self._what_can_be_done)
            return
        hand = self.view.hand.with_tick_switched(place)
        self._rearrange(hand, switched_on=hand.pieces[place].saved)

    def switch_tag(self, place: int) -> None:
        if against := self.state.call:
            barred = against.bars_hundreds and self.view.hand.faces[place] == 1
            self.refuse(words.BARRED if barred else words.COUNTED_FOR_YOU)
            return
        hand = self.view.hand.with_tag_switched(place)
        self._rearrange(hand, switched_on=hand.pieces[place].raised)

    def call(self, direction: Direction) -> Script[None]:
        hand = self.view.hand
        number, lowest = sum(hand.values(against=None)), sum(hand.faces)
        if direction is Direction.LESS and number > lowest:
            offers = {"lowest": lowest, "as-tagged": number}
            buttons = {key: words.CALL_LESS.format(number=each) for key, each in offers.items()}
            text = words.COULD_COUNT_LESS.format(lowest=lowest)
            alert = Alert(
                QUESTION, text, buttons | {"cancel": words.CANCEL}, area=self.verdict_area
            )
            if not (number := offers.get((yield from self.ask(alert)), 0)):
                return
        yield from self.make(call(direction, number))

    def make(self, move: Move) -> Script[None]:
        return self.submit((move,))

    def _rearrange(self, hand: Hand, switched_on: bool) -> None:
        """A refusal or a hint was about the hand as it was, so it goes."""
        self.view.hand, self.controls.advised = hand, None
        self.machine.speaker.play(sounds.SELECT if switched_on else sounds.UNSELECT)
        self.say(self._what_can_be_done)

    @property
    def _what_can_be_done(self) -> str:
        has_mouse = self.stage.input.device is Device.MOUSE
        return words.prompt(self.state, self.names[self.state.mover], has_mouse)

    @property
    def _answer_wins(self) -> bool:
        state = self.state
        if not (state.call and state.thrown):
            return False
        return judge(state.call, state.dice, state.throws).answer_wins
