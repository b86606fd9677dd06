"""The choice of a game, and then its puzzles, each on a table that no accessory is told of.

The solver has the answers: nothing here knows a game.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from game.accessories.puzzles import Streaks
from game.core import record
from game.core.dice import Dice
from game.core.game import Choice, Coach, Game, Thinking, in_strides
from game.core.habits import habit_of
from game.core.header import Header, Level, Seat, distinct_name
from game.core.language import tr
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.core.review import find_choice, has_chances
from game.gem.geometry import Rect
from game.gem.scenes.dialog import Dialog
from game.gem.script import Script, at_once
from game.gem.widgets.button import row
from game.gem.widgets.widget import Label, Paragraph
from game.shell import sounds
from game.shell.advice import AdviceWindow
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.store.costly_errors import CostlyError, CostlyErrors
from game.store.shares import folder_id
from game.store.store import Store

SOLVED_TO_A_STAGE = 3
_PATIENCE = 15
"""After so many games without a find, the next easier stage will do."""


class Stage(NamedTuple):
    fools: Level
    """This level of the computer gets it wrong."""
    least: float
    most: float
    """How far the best move is ahead of the next, in chance to win."""


STAGES = (
    Stage(Level.EASY, 0.015, 1),
    Stage(Level.EASY, 0.005, 0.015),
    Stage(Level.STEADY, 0.005, 1),
)


@dataclass(frozen=True)
class Puzzle:
    match: Match[Any]
    """The game up to the decision."""
    choices: Sequence[Choice]
    kind: str
    """The habit that it tempts to."""

    def is_solved_by(self, choice: Choice) -> bool:
        return self.choices[0].lead_over(choice) < choice.doubt


def stage_for(streak: int) -> int:
    """An index into STAGES."""
    return min(streak // SOLVED_TO_A_STAGE, len(STAGES) - 1)


class Setter:
    """It has beginners play, and looks through their games for a position of the right stage."""

    def __init__(self, game: Game[Any], coach: Coach[Any], chance: random.Random) -> None:
        self._rules, self._computer = game.rules, game.computer()
        self._coach = coach
        self._chance = chance

    def find(self, stage: int, unlike: str = "") -> Thinking[Puzzle]:
        """It passes over the kind `unlike`, so that one lesson does not come twice."""
        for games in count():
            match, decisions = yield from self._play()
            wanted = STAGES[max(stage - games // _PATIENCE, 0)]
            for moves in self._chance.sample(decisions, len(decisions)):
                puzzle = yield from self._examine(match.prefix(moves), wanted)
                if puzzle and (puzzle.kind != unlike or games >= _PATIENCE * len(STAGES)):
                    return puzzle
        raise AssertionError("unreachable")

    def _play(self) -> Thinking[tuple[Match[Any], list[int]]]:
        """A whole game, and the number of moves before each decision in it."""
        rules, dice = self._rules, Dice(self._chance.getrandbits(64))
        match, decisions = Match(rules, Header((Seat("A"), Seat("B")))), []
        while not match.over:
            if match.state.to_move is None:
                plan = tuple(rules.legal_moves(match.state))
            else:
                decisions.append(len(match.steps))
                plan = yield from self._computer.choose(match.state, Level.EASY)
                if len(decisions) % 8 == 0:
                    yield
            for move in plan:
                match.play(dice.complete(rules, match.state, move))
        return match, decisions

    def _examine(self, match: Match[Any], stage: Stage) -> Thinking[Puzzle | None]:
        yield
        choices = yield from self._coach.rank(match.state)
        if len(choices) < 2 or not stage.least <= choices[0].lead_over(choices[1]) <= stage.most:
            return None
        tempting = find_choice(
            choices, (yield from self._computer.choose(match.state, stage.fools))
        )
        if not tempting or tempting is choices[0]:
            return None
        return Puzzle(match, choices, habit_of(self._coach, match.state, tempting, choices[0]).kind)


_SLICES_A_FRAME = 16
"""Nothing moves meanwhile, and most slices are short."""
_WIDTH, _TOP, _ROW = 272, 58, 34


def choose_game(cartridges: Sequence[Cartridge], store: Store) -> Dialog[Cartridge | None]:
    """It says how each one's puzzles have gone."""
    dialog = Dialog[Cartridge | None](_WIDTH, _TOP + len(cartridges) * _ROW + 18, None)
    text = tr("A position on the table: what is best here? Make your move, and the solver answers.")
    dialog.add(Label(0, 6, tr("PUZZLES"), _WIDTH), Paragraph(Rect(12, 22, 248, 32), text))
    for place, cartridge in enumerate(cartridges):
        streak, y = store.read(Streaks).at(cartridge.name), _TOP + place * _ROW
        lines = [
            tr("Streak {now}, longest {longest}", now=streak.now, longest=streak.longest),
            tr("Solved at {title}: {count}", title=cartridge.title, count=streak.solved),
        ]
        if errors := store.read(CostlyErrors).waiting(cartridge.name):
            lines.append(tr("Your own errors: {count}", count=len(errors)))
        button = dialog.button(cartridge.title, cartridge, not place, key=cartridge.name)
        dialog.add(button.at(14, y + 1, 64, 20), Label(88, y, "\n".join(lines)))
    cancel = dialog.button(tr("Cancel"), None, key="cancel")
    dialog.add(*row([cancel], dialog.middle, dialog.box.h - 15))
    return dialog


class Quiz:
    def __init__(self, machine: Machine, cartridge: Cartridge, store: Store) -> None:
        assert cartridge.game.coach
        self._machine = machine
        self._cartridge = cartridge
        self._coach = cartridge.game.coach()
        chance = random.Random(machine.chatter.getrandbits(64))
        self._setter = Setter(cartridge.game, self._coach, chance)
        self._store = store
        self._missed: list[CostlyError] = []
        """Own errors that were not solved this time either, the latest last."""
        self._own: CostlyError | None = None
        """The one on the table."""
        self._kind = ""

    def set_next(self) -> Script[None]:
        """The player's own errors take turns with new positions."""
        machine = self._machine
        stage = stage_for(self._store.read(Streaks).at(self._cartridge.name).now)
        machine.stage.bee = True
        puzzle = yield from in_strides(self._next(stage), lambda: _SLICES_A_FRAME)
        self._kind = puzzle.kind
        match = self._seated(puzzle.match)
        badge = tr("YOUR GAME") if self._own else tr("STAGE {stage}", stage=stage + 1)
        table = machine.make_table(match, Examiner(self, puzzle, badge))
        machine.show(table)
        # Both tables keep this line above their own until a move is made.
        table.missed = (
            tr("Your own game: what was best?") if self._own else tr("What is best here?")
        )
        machine.stage.announce(table.missed)

    def judge(self, table: Table[Any], puzzle: Puzzle, played: Choice) -> Script[None]:
        best, solved = puzzle.choices[0], puzzle.is_solved_by(played)
        name, here = self._cartridge.name, folder_id(self._store)
        streak = self._store.change(Streaks, lambda each: each.after(name, solved, here)).at(name)
        if self._own and solved:
            self._strike_off(self._own)
        elif self._own:
            self._missed.append(self._own)
        self._machine.speaker.play(sounds.COIN if solved else sounds.REFUSE)
        table.match.rewind(len(puzzle.match.steps))
        table.play.seek()
        table.mark(best.plan)
        yours = played._replace(words=tr("Yours: {move}", move=played.words))
        others = puzzle.choices[1:2] if played is best else [yours]
        if solved:
            title, why = tr("Right! Streak: {streak}", streak=streak.now), best.reason
        else:
            title = tr("Not the best: it will come back") if self._own else tr("Not the best")
            why = habit_of(self._coach, puzzle.match.state, played, best).advice
        window = AdviceWindow(title, best, why, others, {"next": tr("Next"), "quit": tr("Quit")})
        window.unbidden = True
        table.stage.announce(" ".join([title, *window.account().text]))
        if (yield from table.ask(window)) == "next":
            yield from self.set_next()
        else:
            self._machine.go_home()

    def _next(self, stage: int) -> Thinking[Puzzle]:
        had_own, self._own = self._own, None
        lately = {error: order for order, error in enumerate(self._missed)}
        waiting = self._store.read(CostlyErrors).waiting(self._cartridge.name)
        waiting.sort(key=lambda error: lately.get(error, -1))
        for error in () if had_own else waiting:
            match = self._read(error)
            if match and len(choices := (yield from self._coach.rank(match.state))) > 1:
                self._own = error
                return Puzzle(match, choices, error.kind)
            self._strike_off(error)  # it can never be set
        return (yield from self._setter.find(stage, unlike=self._kind))

    def _strike_off(self, error: CostlyError) -> None:
        self._store.change(CostlyErrors, lambda errors: errors.without(error))

    def _read(self, error: CostlyError) -> Match[Any] | None:
        try:
            match = record.read(error.record, {self._cartridge.name: self._cartridge.game.rules})
        except record.RecordError:
            return None
        has_answer = has_chances(self._cartridge.game, match)
        return match if has_answer and match.state.to_move is not None else None

    def _seated(self, position: Match[Any]) -> Match[Any]:
        """A copy with a person to move. A new position gets the usual player, and a regular."""
        match, mover = position.prefix(len(position.steps)), position.state.to_move
        seats = list(match.header.seats)
        if not self._own:
            rival = Seat(self._cartridge.program.opponent(Level.MASTER), Level.MASTER)
            last = self._machine.last_seats.get(self._cartridge.name, ())
            name = next((seat.name for seat in last if not seat.level), tr("Player"))
            seats = [rival, rival]
            seats[mover] = Seat(distinct_name(name, [rival.name]))
        seats[mover] = replace(seats[mover], level=None)
        match.header = Header(tuple(seats), match.header.handicap)
        return match


class Examiner(Mode[Table[Any]]):
    """It lets a decision be made up to its last move, and then has it judged. Nothing is thrown."""

    resumable = False
    coached = False

    def __init__(self, quiz: Quiz, puzzle: Puzzle, badge: str) -> None:
        self._badge = badge
        self._quiz = quiz
        self.puzzle = puzzle
        self._judged = False

    def badge(self, table: Table[Any]) -> str:
        return self._badge

    def farewell(self, table: Table[Any]) -> Script[bool]:
        """Leaving a puzzle loses nothing."""
        return at_once(True)

    def decides(self, seat: int | None) -> bool:
        return seat == self.puzzle.match.state.to_move and not self._judged

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        choices, earlier = self.puzzle.choices, table.match.steps[len(self.puzzle.match.steps) :]
        moves = (*(step.move for step in earlier), move)
        played = find_choice(choices, moves) or choices[-1]
        if len(moves) < len(played.plan):
            table.match.play(move)
        else:
            self._judged = True
            table.perform(lambda: self._quiz.judge(table, self.puzzle, played))
        yield from ()
