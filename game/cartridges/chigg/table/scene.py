"""Chigg's table: it turns clicks, keys and shakes into plans."""

from collections.abc import Sequence
from functools import cached_property

from game.cartridges.chigg.art.colours import PUB
from game.cartridges.chigg.regulars import occasion_of
from game.cartridges.chigg.rules import DICE, FLIP, ROLLOFF, STAND, State, call
from game.cartridges.chigg.rules.scoring import CHIGG, Direction, readings
from game.cartridges.chigg.setup import COMPUTER_NAMES
from game.cartridges.chigg.table import animator, commentary
from game.cartridges.chigg.table.controls import Controls, panel_controls
from game.cartridges.chigg.table.decision import Decision
from game.cartridges.chigg.table.dice import Hand
from game.cartridges.chigg.table.picture import TablePicture, typeset
from game.cartridges.chigg.table.shake import MouseShake
from game.core.language import tr, tr_count
from game.core.match import Step
from game.core.move import ROLL, Move, Plan
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.input import Device, Input
from game.gem.scenes.alert import QUESTION, Alert
from game.gem.script import TICKS_A_SECOND, Script
from game.gem.text import fit
from game.gem.widgets.widget import Widget
from game.shell import sounds
from game.shell.opponent import GREETING, LOSES, WINS
from game.shell.screen import MACHINE_GROUP
from game.shell.table.result import Score
from game.shell.table.scene import Table

LONGEST_NAME = 12
_READING_TICKS = 8 * TICKS_A_SECOND


class ChiggTable(Table[State]):
    palette = PUB
    wants_shake = True
    verdict_area = Rect(0, 112, 320, 64)
    """It leaves the slate, the coins and the last verdict in view."""
    entry_area = Rect(0, 131, 320, 60)
    _lesson: str | None = None
    _read_for = 0

    @property
    def _rival(self) -> int:
        """The seat whose face is shown, if the computer has it."""
        return 1 if self.match.header.seats[1].level else 0

    @cached_property
    def _taught(self) -> set[str]:
        return set()

    @cached_property
    def controls(self) -> Controls:
        controls = Controls(self)
        self.add(*controls.dice, *controls.tags, *controls.buttons)
        return controls

    @property
    def names(self) -> list[str]:
        return [fit(name, LONGEST_NAME) for name in self.match.header.names]

    @property
    def decision(self) -> Decision:
        return Decision(self.state, self.view.hand)

    # Showing the match.

    def settle(self) -> None:
        steps = self.match.steps[: self.play.shown]
        last = steps[-1] if steps else None
        self.view = animator.still(self.state, last)
        if self.state.thrown:
            self.view.hand = Hand.after(steps)
        self._picture = TablePicture(self.view, self.controls, self.palette)
        self.controls.advised = self.controls.chosen = None
        self.controls.arrange(self.view)
        self.form.default = self.controls.throw
        self._shake = MouseShake()
        self.company.hush()
        if not self.play.shown:
            self.company.remark(self._rival, GREETING)
        self._follow_company()
        if self.view.ended:
            self.say(commentary.verdict(self.view.ended, self.names))
        elif last and last.move.verb == ROLLOFF.verb:
            self.say(commentary.roll_off(last.move.numbers, self.names))

    def show(self, step: Step[State]) -> Script[None]:
        self.controls.advised = None
        self.form.default = self.controls.throw
        occasion = occasion_of(step, self._rival)
        for _ in animator.Animator(self).step(step):
            self.controls.arrange(self.view)
            if occasion and self.view.flight:  # there is time to hear it while the coin flies
                self.company.remark(self._rival, occasion)
                occasion = None
            yield
        self.controls.arrange(self.view)
        if occasion:
            self.company.remark(self._rival, occasion)

    def presented(self, step: Step[State]) -> None:
        super().presented(step)
        if step.move == STAND:  # for someone who cannot see the coin fly
            loser = animator.round_ended(step).loser
            taken = {"name": self.names[loser], "coins": step.after.coins[loser]}
            self.stage.announce(
                tr("{name} takes a coin: that makes {coins}, and three lose.", **taken)
            )

    def update(self, frame: Input) -> None:
        super().update(frame)
        self._teach_on()
        self._follow_company()

    def celebrate(self) -> Script[None]:
        yield from animator.Animator(self).celebrate()
        self.company.remark(self._rival, WINS if self._rival in self.state.winners else LOSES)

    def draw_picture(self) -> None:
        tick = 0 if self.stage.calm else self.stage.ticks
        tally = self.match.header.tally or (0, 0)
        self._picture.draw(self.names, tally, self.message, self.play.awaiting, tick)

    def summary(self) -> str:
        loser = self.names[1 - self.state.winners[0]]
        return self.match.result() + "\n" + tr("{name} has all the coins.", name=loser)

    def scores(self) -> Sequence[Score]:
        return [
            Score(tr_count("{n} coin", "{n} coins", held) if held else tr("no coins"), -held)
            for held in self.state.coins
        ]

    def ends_turn(self, step: Step[State]) -> bool:
        """The loser of a round calls the next, so a seat can have two turns in a row."""
        return step.move == STAND or super().ends_turn(step)

    def recap(self, steps: Sequence[Step[State]]) -> str:
        last = steps[-1]
        if last.move == STAND:
            return commentary.stood(animator.round_ended(last), self.names[last.before.mover])
        made = last.after.call
        return commentary.called(self.names[last.before.mover], made) if made else self.message

    def account(self) -> Account:
        account, made = super().account(), self.view.position.call
        own = panel_controls(self.view, self.controls, self.form.default)
        awaiting = self.play.awaiting
        return account._replace(
            text=[*([commentary.the_call(made)] if made else ()), *account.text],
            controls=[
                *(each._replace(enabled=each.enabled and awaiting) for each in own),
                *(each for each in account.controls if each.group == MACHINE_GROUP),
            ],
        )

    def stamp(self) -> object:
        return super().stamp(), self.view.at_rest

    def mark(self, plan: Plan) -> None:
        """Set the ticks and tags as the plan has them, and point at the button to press."""
        move, hand = plan[0], self.view.hand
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
            self.view.hand = self.view.hand.placed_as(selection).like(selection)
            self.controls.arrange(self.view)

    def _follow_company(self) -> None:
        view, stage = self.view, self.stage
        view.face = self.company.face(self._rival, 0 if stage.calm else stage.ticks)
        view.remark = self.company.line
        view.marks = self._mark(0), self._mark(1)
        two_lines = len(typeset(self.message)[1]) > 1  # they take the place of a stick's strip
        self.button_hints = ("", "") if two_lines else Table.button_hints

    def _mark(self, seat: int) -> str:
        player, decides = self.match.header.seats[seat], self.play.mode.decides
        if player.level:
            opponent = self.company.in_seat(seat)
            own_names = {*COMPUTER_NAMES, opponent.name.casefold() if opponent else ""}
            return "" if player.name.casefold() in own_names else tr("CPU")
        return tr("YOU") if decides(seat) and not decides(1 - seat) else ""

    # A person's decision.

    def automatic(self) -> Plan:
        state = self.state
        if state.to_move is None:
            return (ROLLOFF,)
        if state.call and not state.throws_left and (state.answer_wins or not state.may_flip):
            return (STAND,)
        return (ROLL,) if self.play.level and not state.thrown else ()

    def prompt(self) -> None:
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

    def call(self, direction: Direction) -> Script[None]:
        number, lowest = self.decision.number, self.decision.lowest
        if direction is Direction.LESS and number > lowest:
            offers = {"lowest": lowest, "as-tagged": number}
            buttons = {key: tr("Less {number}", number=each) for key, each in offers.items()}
            text = tr(
                "These dice can count as little as {lowest}, which is harder to get under.",
                lowest=lowest,
            )
            alert = Alert(
                QUESTION, text, buttons | {"cancel": tr("Cancel")}, area=self.verdict_area
            )
            if not (number := offers.get((yield from self.ask(alert)), 0)):
                return
        yield from self.make(call(direction, number))

    def make(self, move: Move) -> Script[None]:
        doubts = {
            STAND: (self.decision.why_not_stand, tr("Give up")),
            FLIP: (self.decision.why_not_turn, tr("Turn a six")),
        }
        doubt, label = doubts.get(move, (str, ""))
        if (yield from self._means_it(doubt(), label)):
            yield from self.submit((move,))

    def _means_it(self, doubt: str, label: str) -> Script[bool]:
        """Cancel is the default, so that hurried presses lose nothing."""
        if not doubt:
            return True
        buttons = {"yes": label, "cancel": tr("Cancel")}
        alert = Alert(QUESTION, doubt, buttons, "cancel", area=self.verdict_area)
        return (yield from self.ask(alert)) == "yes"

    def _rearrange(self, hand: Hand, switched_on: bool) -> None:
        """A refusal or a hint was about the hand as it was, so it goes."""
        self.view.hand, self.controls.advised = hand, None
        self.controls.arrange(self.view)
        self.machine.speaker.play(sounds.SELECT if switched_on else sounds.UNSELECT)
        self.say(self._guidance())

    def _obvious_control(self) -> Widget:
        state, controls, decision = self.state, self.controls, self.decision
        if state.answer_wins:
            return controls.stand
        if state.call and any(decision.wins_after_turning):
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
        """In a first game, each lesson takes the place of the plain prompt once."""
        if not (key := self._next_lesson):
            return self._what_can_be_done
        self._taught.add(key)
        self._lesson, self._read_for = self.decision.lesson(key, self.stage.input.device), 0
        return self._lesson

    @property
    def _next_lesson(self) -> str:
        lessons = self.decision.lessons() if self.teaches else ()
        return next((each for each in lessons if each not in self._taught), "")

    def _teach_on(self) -> None:
        """Someone who has had time to read a lesson, and still hesitates, gets the next."""
        if self.message == self._lesson and self.play.awaiting and self.listening:
            self._read_for += 1
            if self._read_for == _READING_TICKS and self._next_lesson:
                self.say(self._guidance())

    @property
    def _what_can_be_done(self) -> str:
        has_mouse = self.stage.input.device is Device.MOUSE
        return commentary.prompt(self.state, self.names[self.state.mover], has_mouse)
