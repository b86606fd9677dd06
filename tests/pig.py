"""Pig, a whole third cartridge. It proves that the shell needs to know nothing of a game.

Roll one die as often as you dare, and bank the sum. A 1 loses the turn. The first to 30 wins.
"""

from dataclasses import dataclass, replace

import pyxel

from game.core.game import Game
from game.core.header import Seat
from game.core.move import ROLL, Move
from game.core.rules import Operands, Throw, require, require_dice
from game.gem import paint, sprites
from game.gem.geometry import WORK_AREA, Rect
from game.gem.palette import DESKTOP, GREEN, WHITE
from game.gem.scenes.dialog import Dialog
from game.gem.script import at_once
from game.gem.text import SYSTEM
from game.gem.widgets.button import Border, Button, row
from game.shell.cartridge import Cartridge, Program
from game.shell.table.result import Score
from game.shell.table.scene import Table

GOAL = 30
BANK = Move("bank")


@dataclass(frozen=True)
class State:
    scores: tuple
    to_move: int | None = 0
    turn: int = 0
    winners: tuple = ()


class Pig:
    name = "pig"
    seats = range(2, 3)
    verbs = {"roll": Operands(0, 1), "bank": Operands()}  # noqa: RUF012

    def start(self, seats, handicap=None):
        return State(handicap or (0,) * seats)

    def apply(self, state, move):
        require(not state.winners, "the game is over")
        seat = state.to_move
        if move != BANK:
            require_dice(move.numbers, 1)
            if move.numbers == (1,):
                return State(state.scores, 1 - seat), ()
            return replace(state, turn=state.turn + move.numbers[0]), ()
        require(state.turn, "roll first")
        scores = tuple(old + state.turn * (each == seat) for each, old in enumerate(state.scores))
        won = scores[seat] >= GOAL
        return State(scores, None, winners=(seat,)) if won else State(scores, 1 - seat), ()

    def legal_moves(self, state):
        return [] if state.winners else [ROLL, BANK] if state.turn else [ROLL]

    def next_throw(self, state):
        return None if state.winners else Throw("roll", 1)

    def standing(self, state):
        return {"scores": list(state.scores)}

    def describe(self, state, names):
        return [f"{name} {score}" for name, score in zip(names, state.scores, strict=True)]


class Porker:
    def choose(self, state, level):
        return at_once((BANK,) if state.turn >= 10 else (ROLL,))


class PigTable(Table):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        roll = Button("Roll", lambda: self.submit((ROLL,)), Border.DEFAULT, "r", key="roll")
        bank = Button("Bank", lambda: self.submit((BANK,)), key="bank")
        roll.once = bank.final = True
        self.add(*row([roll, bank], 160, 150))
        self.form.default = roll

    def settle(self):
        self.face = 0

    def show(self, step):
        for progress in self.pace.animation(20):
            self.face = round(sum(step.move.numbers) * progress)
            yield

    def scores(self):
        return [Score(str(score), score) for score in self.state.scores]

    def recap(self, steps):
        return ", ".join(str(step.move) for step in steps)

    def draw_picture(self):
        pyxel.rect(*WORK_AREA, GREEN)
        paint.panel(Rect(40, 40, 240, 80))
        lines = self.match.rules.describe(self.state, self.match.header.names)
        for place, line in enumerate([*lines, f"Die {self.face}", self.message]):
            SYSTEM.draw(48, 48 + 16 * place, line)


class PigTitle:
    plaque = Rect(120, 140, 80, 24)

    def palette(self, tick, calm):
        return DESKTOP

    def draw(self, tick, calm, pressed):
        pyxel.cls(WHITE)
        SYSTEM.draw_centred(*self.plaque.centre, "PIG")


def set_up(setup):
    dialog = Dialog(240, 70, False)
    level = setup.level_choice()
    dialog.add(*row(level.buttons, dialog.middle, 10, gap=8), *setup.extra_buttons(120, 30))
    dialog.add(*row([dialog.button("Start", True, default=True, key="start")], dialog.middle, 52))
    return (Seat("Ann"), Seat("Porker", level.value)) if (yield from setup.ask(dialog)) else None


PIG = Cartridge(
    Game(Pig(), Porker),
    title="Pig",
    credit="a folk game",
    icon=sprites.FLOPPY,
    load=lambda: Program(lambda _: PigTitle(), None, set_up, PigTable, "Roll, or bank.\n\n" * 20),
)
