"""Decides for the person at a table. This file also runs inside a page."""

from game.core.game import think
from game.core.header import Level
from game.shell.machine import Accessory


class StandIn(Accessory):
    """Plays as the steady computer would, and skips every animation."""

    def __init__(self, machine):
        self.machine = machine
        machine.accessories.append(self)

    def tick(self, frame):
        if table := self.machine.table:
            table.pace.hurried = True
            if table.play.awaiting and table.listening:
                table.perform(lambda: table.submit(self.plan(table)))
        return frame

    @staticmethod
    def plan(table):
        if table.state.to_move is None:
            return tuple(table.match.rules.legal_moves(table.state))
        return think(table.cartridge.game.computer().choose(table.state, Level.STEADY))
