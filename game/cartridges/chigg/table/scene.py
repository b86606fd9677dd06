"""Chigg's table: it turns clicks, keys and shakes into plans."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from game.cartridges.chigg.art.colours import BOTTLE, LIME, PUB, TRIM
from game.cartridges.chigg.regulars import occasions
from game.cartridges.chigg.rules import DICE, FLIP, ROLLOFF, STAND, State, call, round_ended
from game.cartridges.chigg.rules.scoring import CHIGG, Direction, readings
from game.cartridges.chigg.table import animator, commentary
from game.cartridges.chigg.table.controls import Controls, panel_controls
from game.cartridges.chigg.table.decision import Decision
from game.cartridges.chigg.table.picture import TablePicture, typeset
from game.cartridges.chigg.table.shake import MouseShake
from game.cartridges.chigg.table.view import Hand, level_of, names_in, rival
from game.core.game import Thinking
from game.core.language import tr
from game.core.match import Step
from game.core.move import RESIGN, ROLL, Move, Plan
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.input import Device, Input
from game.gem.scenes.alert import QUESTION, Alert, confirm
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.text import fit_apart
from game.gem.widgets.widget import Widget
from game.shell import sounds
from game.shell.opponent import GREETING, LOSES, WINS, Occasion
from game.shell.screen import MACHINE_GROUP
from game.shell.table.result import Score
from game.shell.table.scene import Table

_BELOW_LAST_DICE, _BELOW_MATS = Rect(0, 108, 320, 92), Rect(0, 97, 320, 103)
_QUESTION_AREA = Rect(0, 131, 320, 64)
_PAYERS_NAME = 24
_READING_TICKS = 8 * TICKS_A_SECOND


class ChiggTable(Table[State]):
    palette, trim = PUB, TRIM
    wants_shake = True
    entry_area = Rect(0, 131, 320, 60)
    _tip: str | None = None
    _read_for = 0

    def opened(self) -> None:
        self.palette = self.machine.looks.laid(PUB, (LIME, BOTTLE))
        super().opened()

    @cached_property
    def controls(self) -> Controls:
        controls = Controls(self)
        self.add(*controls.dice, *controls.tags, *controls.buttons)
        return controls

    @property
    def names(self) -> list[str]:
        return names_in(self.match.header)

    @property
    def decision(self) -> Decision:
        return Decision(self.state, self.view.hand)

    @property
    def _animator(self) -> animator.Animator:
        return animator.Animator(self, self.view, self.controls)

    # Showing the match.

    def settle(self) -> None:
        state, steps = self.state, self.match.steps[: self.play.shown]
        self.view = animator.still(state, steps, self.match.header)
        self.verdict_area = _BELOW_LAST_DICE if state.is_original else _BELOW_MATS
        self.picture = TablePicture(self, self.view, self.controls)
        self.controls.advised = self.controls.chosen = None
        self.controls.arrange(self.view)
        self.form.default = self.controls.throw
        self._shake = MouseShake()
        self.company.hush()
        self._unsaid: Mapping[int, Occasion] = {}
        if not self.play.shown:
            self._remark(dict.fromkeys(state.still_in, GREETING))
        if self.view.ended:
            self.say(commentary.verdict(self.view.ended, state, self.names))
        elif steps and steps[-1].move.verb == ROLLOFF.verb:
            self.say(commentary.roll_off(steps[-1], self.names))

    def show(self, step: Step[State]) -> Script[None]:
        self.controls.advised = None
        self.form.default = self.controls.throw
        unsaid = occasions(step)
        for _ in self._animator.step(step):
            self.controls.arrange(self.view)
            if unsaid and self.view.flight:  # there is time to hear it while the coin flies
                self._remark(unsaid)
                unsaid = {}
            yield
        self.controls.arrange(self.view)
        self._unsaid = unsaid or self._unsaid
        self._remark_once_landed()

    def present(self, step: Step[State]) -> Script[None]:
        yield from super().present(step)
        if self.pace.skipping and not self.ends_turn(step) and step.move == STAND:
            yield  # a skip may pass over many hands, and one is enough for a frame

    def presented(self, step: Step[State]) -> None:
        super().presented(step)
        if (ended := round_ended(step.events)) and not self.pace.skipping:
            self.stage.announce(commentary.coin_taken(ended, step.after, self.names))

    def ponder(self, thinking: Thinking[Plan]) -> Script[Plan]:
        """At a full table nobody makes a show of thinking."""
        return super().ponder(thinking) if self.state.is_original else self.pace.hasten(thinking)

    def update(self, frame: Input) -> None:
        if self.view.casts:
            self.view.land(self.stage.ticks, self.machine.speaker.play)
        self._remark_once_landed()
        super().update(frame)
        self._teach_on()
        # A second line takes the place of the strip, with a stick's hints and a cabinet's signs.
        self.button_hints = ("", "") if typeset(self._caption)[1][1:] else Table.button_hints

    def celebrate(self) -> Script[None]:
        yield from self._animator.celebrate()
        winners, seats = self.state.winners, range(len(self.state.coins))
        losers = {seat: LOSES for seat in seats if seat not in winners}
        self._remark(losers | dict.fromkeys(winners, WINS))

    def draw_picture(self) -> None:
        self.picture.draw(self._caption)

    def summary(self) -> str:
        state, names = self.state, self.names
        if not state.is_original and len(state.winners) == len(names) - 1:  # a line to itself
            names = fit_apart(self.match.header.names, _PAYERS_NAME)
        return commentary.result(state, names, self.match.steps[-1].move.verb == RESIGN)

    def scores(self) -> Sequence[Score]:
        state = self.state
        return [
            Score(
                commentary.standing(state, seat),
                int(seat in state.winners) if state.winners else -held,
            )
            for seat, held in enumerate(state.coins)
        ]

    def ends_turn(self, step: Step[State]) -> bool:
        """A round's loser calls the next. At a full table the computers' hands make one turn."""
        if animator.plays_on_mat(step.after, self.match.header):
            return False
        return step.move == STAND or super().ends_turn(step)

    def recap(self, steps: Sequence[Step[State]]) -> str:
        last, made = steps[-1], self.state.call
        rounds = [(ended, step.after) for step in steps if (ended := round_ended(step.events))]
        if rounds and not self.state.is_original:
            return commentary.outcome(*rounds[-1], self.names)
        if rounds:
            return commentary.stood(last, self.names)
        if made:
            return commentary.called(self.names[self.state.hands[0].seat], made)
        return self.message

    def account(self) -> Account:
        account, awaiting = super().account(), self.play.awaiting
        own = panel_controls(self.view, self.controls, self.form.default)
        told = commentary.round_so_far(self.view.position, self.names)
        seat = rival(self.match.header)
        if self.state.is_original and (level := level_of(self.match.header, seat)):
            told.append(tr("{name} plays at level {level}.", name=self.names[seat], level=level))
        return account._replace(
            sentence=" ".join(self._caption.split()),
            text=[*told, *account.text],
            controls=[
                *(each._replace(enabled=each.enabled and awaiting) for each in own),
                *(each for each in account.controls if each.group == MACHINE_GROUP),
            ],
        )

    def stamp(self) -> object:
        return super().stamp(), self.view.at_rest

    def mark(self, plan: Plan) -> None:
        """Set the ticks and tags as the plan has them, and point at the button to press."""
        move = plan[0]
        hand = self.view.hand if self.view.hand.pieces else Hand.of(self.state)  # off its mat
        if move.verb == "hold" or (move == ROLL and self.state.thrown):
            hand = hand.holding(move.numbers)
        elif move.numbers:
            hand = hand.holding(()).counting(readings(hand.faces)[move.numbers[0]])
        self.view.hand = hand
        self.controls.arrange(self.view)
        self.form.focus = self.controls.advised = self.controls.for_move(move)

    def selection(self) -> tuple[int, ...]:
        return self.view.hand.codes if self.view.in_hand else ()

    def mirror(self, selection: tuple[int, ...]) -> None:
        if self.view.in_hand and self.play.caught_up:
            self.view.hand = self.view.hand.like(selection)
            self.controls.arrange(self.view)

    @property
    def _caption(self) -> str:
        """The message. People who are all out are told how to spare themselves the rest."""
        play, state = self.play, self.state
        if not play.level or state.pot or play.by_hand:
            return self.message
        only_computers = all(self.match.header.seats[seat].level for seat in state.still_in)
        if not (only_computers and play.people_here):
            return self.message
        return self.message.partition("\n")[0] + "\n" + tr("One press skips to the end.")

    def _remark(self, wanted: Mapping[int, Occasion]) -> None:
        """One voice at a time: a computer's, for the first occasion that concerns one."""
        seats = [seat for seat in wanted if self.company.in_seat(seat)]
        if self.state.is_original:  # only one face is shown
            seats = [seat for seat in seats if seat == rival(self.match.header)]
        if alike := [seat for seat in seats if wanted[seat] == wanted[seats[0]]]:
            seat = self.machine.chatter.choice(alike) if len(alike) > 1 else alike[0]
            self.company.remark(seat, wanted[seat])

    def _remark_once_landed(self) -> None:
        """Any sooner, it would give away dice that are still rolling."""
        if self._unsaid and not self.view.casts:
            self._remark(self._unsaid)
            self._unsaid = {}

    # A person's decision.

    def automatic(self) -> Plan:
        state = self.state
        if state.to_move is None:
            return (ROLLOFF,)
        settled = not state.may_flip or (state.is_safe and not state.best_hand_counts)
        if state.call and not state.throws_left and settled:
            return (STAND,)
        return (ROLL,) if self.play.level and not state.thrown else ()

    def prompt(self) -> None:
        if self.state.dice and not self.view.hand.pieces:  # the seat was the computer's until now
            self.settle()
        if ended := self.view.ended:  # the last round's verdict stays until the next throw
            self.message = commentary.after_round(ended, self.state, self.names)
            self.stage.announce(self._what_can_be_done)
        elif self.missed:
            to_do = self._what_can_be_done.partition("\n")[0]
            self.message = f"{self.missed}\n{to_do}"
            self.stage.announce(to_do)
        else:
            self.say(self._guidance())
        self.form.focus = obvious = self._obvious_control()
        # Neither sign is the default: a call is made only with the focus on it.
        signs = (self.controls.less, self.controls.more)
        self.form.default = self.controls.throw if obvious in signs else obvious
        self._lead_the_stick()

    def activate(self, widget: Widget) -> None:
        frame = self.stage.input
        if not (frame.released and self.controls.is_lit_tag(widget, frame.x)):
            super().activate(widget)

    def handle(self, frame: Input) -> None:
        free_mouse = frame.device is Device.MOUSE and not (frame.held or frame.pressed)
        shaken = self._shake.feed((frame.x, frame.y) if free_mouse else None)
        if shaken or frame.shaken:
            self.activate(self.controls.throw)
        elif frame.control and self.play.awaiting and self.controls.is_put_away(frame.control):
            self.refuse(self.decision.why_barred(frame.control))  # a panel still has the button
        else:
            super().handle(frame)

    def throw(self) -> Script[None]:
        hand = self.view.hand
        if not self.state.throws_left:
            self.refuse(self._what_can_be_done)
        elif len(hand.saved) == DICE:
            self.refuse(tr("All three dice are saved. Release one to throw."))
        elif (yield from self._means_it(self.decision.why_not_throw(), tr("Throw"))):
            yield from self.submit(hand.throw if self.state.thrown else (ROLL,))

    def switch_tick(self, place: int) -> None:
        if not self.state.throws_left:
            self.refuse(self._what_can_be_done)
            return
        hand = self.view.hand.with_tick_switched(place)
        self._rearrange(hand, switched_on=hand.pieces[place].saved)
        if hand.pieces[place].saved:
            self._lead_the_stick(after=place)

    def switch_tag(self, place: int) -> None:
        if against := self.state.call:
            if against.bars_hundreds and self.view.hand.faces[place] == 1:
                self.refuse(tr("100 is barred: the call has two 60s and no 100."))
            else:
                self.refuse(tr("An answer is always counted in its player's favour."))
            return
        hand = self.view.hand.with_tag_switched(place)
        self._rearrange(hand, switched_on=hand.pieces[place].raised)
        self.stage.announce(tr("That makes {number}.", number=self.decision.number))

    def call(self, direction: Direction) -> Script[None]:
        number, lowest = self.decision.number, self.decision.lowest
        if direction is Direction.LESS and number > lowest:
            offers = {"lowest": lowest, "as-tagged": number}
            buttons = {key: tr("Less {number}", number=each) for key, each in offers.items()}
            text = tr(
                "These dice can count as little as {lowest}, which is harder to get under.",
                lowest=lowest,
            )
            alert = Alert(QUESTION, text, buttons | {"cancel": tr("Cancel")}, area=_QUESTION_AREA)
            if not (number := offers.get((yield from self.ask(alert)), 0)):
                return
        yield from self.make(call(direction, number))

    def make(self, move: Move) -> Script[None]:
        doubt, label = "", ""
        if move == STAND:
            doubt = self.decision.why_not_stand()
            label = tr("Stand") if self.state.to_come else tr("Give up")
        elif move == FLIP:
            doubt, label = self.decision.why_not_turn(), tr("Turn a six")
        if (yield from self._means_it(doubt, label)):
            yield from self.submit((move,))

    def _means_it(self, doubt: str, label: str) -> Script[bool]:
        return not doubt or (yield from confirm(self, doubt, "yes", label, area=_QUESTION_AREA))

    def _rearrange(self, hand: Hand, switched_on: bool) -> None:
        """A refusal or a hint was about the hand as it was, so it goes."""
        self.view.hand, self.controls.advised = hand, None
        self.controls.arrange(self.view)
        self.machine.speaker.play(sounds.SELECT if switched_on else sounds.UNSELECT)
        self.say(self._guidance())

    def _obvious_control(self) -> Widget:
        state, controls, decision = self.state, self.controls, self.decision
        if state.is_safe:
            return controls.stand
        if state.call and any(decision.safe_after_turning):
            return controls.flip
        if state.dice == CHIGG and not state.call:
            return controls.chigg
        if state.throws_left:
            return controls.throw
        return controls.stand if state.call else controls.sign(decision.likely_call)

    def _lead_the_stick(self, after: int = -1) -> None:
        """A stick has no shortcuts, so its focus goes on to what is most likely wanted next."""
        decision, controls = self.decision, self.controls
        if self.stage.input.device is not Device.STICK or not self.view.in_hand:
            return
        self.form.focus = self._obvious_control()
        if self.form.focus is not controls.throw:
            return
        if after < 0 and not self.state.call and decision.likely_call:
            self.form.focus = controls.sign(decision.likely_call)
        elif places := [place for place in decision.likely_saves if place > after]:
            self.form.focus = controls.dice[places[0]]

    def _guidance(self) -> str:
        """Each tip takes the place of the plain prompt once, in whichever game it comes up."""
        for key, tip in self._tips().items():
            self.machine.set_options(self.machine.options.with_tip_given(self.cartridge.name, key))
            self._tip, self._read_for = tip, 0
            return tip
        return self._what_can_be_done

    def _tips(self) -> dict[str, str]:
        tips = self.decision.tips(self.stage.input.device) if self.teaches else {}
        teaches, game = self.machine.options.teaches, self.cartridge.name
        return {key: tip for key, tip in tips.items() if teaches(game, key)}

    def _teach_on(self) -> None:
        """Someone who has had time to read a tip, and still hesitates, gets the next.

        The last before a first throw gives way to the plain prompt, which says how to throw.
        """
        if self.message == self._tip and self.play.awaiting and self.listening:
            self._read_for += 1
            if self._read_for == _READING_TICKS and (self._tips() or not self.state.dice):
                self.say(self._guidance())

    @property
    def _what_can_be_done(self) -> str:
        has_mouse = self.stage.input.device is Device.MOUSE
        return commentary.prompt(self.state, self.names[self.state.mover], has_mouse)
