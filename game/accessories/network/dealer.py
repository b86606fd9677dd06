"""A table whose other seat is across the network."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.network.dialogs import OVERTAKEN, LiveAlert
from game.accessories.network.words import about_ending
from game.core.move import Move
from game.gem.scenes.alert import NOTE, QUESTION, STOP, Alert
from game.gem.script import TICKS_A_SECOND, Script
from game.link.session import Ending, Session
from game.shell.machine import Machine
from game.shell.table.dealer import Dealer
from game.shell.table.scene import Table

HICCUP = TICKS_A_SECOND // 3
"""A break as short as this is not worth an alert."""


class NetworkDealer(Dealer):
    resumable = False
    coached = False

    def __init__(self, machine: Machine, session: Session) -> None:
        self.session = session
        self._machine = machine
        self._mirrored: tuple[int, tuple[int, ...]] = (-1, ())
        self._waited = 0
        self._thrown_before_reload = session.duel.at if session.duel.secret else None

    def tick(self) -> None:
        """Every frame, whatever lies over the table, so that the peer never waits for a menu."""
        session, table = self.session, self._machine.table
        session.tick()
        self._waited = self._waited + 1 if session.waiting else 0
        if not table or table.director.dealer is not self:
            return
        if table.director.awaiting:
            session.show(table.selection())
        if table.match is not session.duel.match:
            self._machine.open_table(session.duel.match, self)
        elif table.match.over:
            if table.director.caught_up and (news := self._news()):
                table.say(news)
        elif table.listening and table.director.caught_up and session.ending:
            table.perform(partial(self._offer_computer, table, session.ending))
        elif table.listening and self._waited > HICCUP:
            table.perform(partial(self._wait_for_peer, table))

    def decides(self, seat: int | None) -> bool:
        """A throw that was in the air at a reload is decided already: the table waits for it."""
        duel = self.session.duel
        return duel.speaks_for(seat) and duel.at != self._thrown_before_reload

    def play(self, table: Table[Any], move: Move) -> Script[None]:
        moves = len(table.match.steps)
        if not self.session.ending:
            self.session.play(move)
        while len(table.match.steps) == moves:
            yield

    def wait(self, table: Table[Any]) -> Script[None]:
        duel = self.session.duel
        at, marks = self._mirrored
        if duel.marks != (marks if at == duel.at else ()):
            self._mirrored = (duel.at, duel.marks)
            table.mirror(duel.marks)
        yield

    def rematch(self, table: Table[Any]) -> Script[object]:
        """The offer stands, also after Back. `tick` opens the new table once both have agreed."""
        session = self.session
        if not (session.ending or (yield from self._machine.admits(table.cartridge))):
            return None
        if not session.ending:
            session.offer_rematch()
            text = f"Waiting for {session.peer_name} to agree to a rematch."
            yield from table.ask(LiveAlert(NOTE, text, ["Back"], lambda: not session.ending))
        if session.ending:
            yield from table.ask(Alert(NOTE, self._news()))
        return None

    def _news(self) -> str:
        session = self.session
        if session.ending:
            return about_ending(session.ending, session.peer_name)
        asked = 1 - session.duel.seat in session.duel.rematch_seats
        return f"{session.peer_name} would like a rematch." if asked else ""

    def _wait_for_peer(self, table: Table[Any]) -> Script[None]:
        session = self.session
        text = f"Waiting for {session.peer_name}. The game goes on when the link is back."
        waiting = LiveAlert(
            NOTE, text, ["Give up"], lambda: session.waiting, lambda: session.seconds_left
        )
        if (yield from table.ask(waiting)) == OVERTAKEN:
            return
        # Asked again, because a key that was meant for the table may have hit the first alert.
        text = f"Stop waiting for {session.peer_name}? The game cannot then be resumed."
        sure = LiveAlert(
            QUESTION, text, ["Wait", "Stop"], lambda: session.waiting, cancelled="Wait"
        )
        if (yield from table.ask(sure)) == "Stop":
            session.leave()

    def _offer_computer(self, table: Table[Any], ending: Ending) -> Script[None]:
        icon = STOP if ending is Ending.CHEATED else QUESTION
        text = f"{self._news()}\nShall the computer take that seat?"
        if (yield from table.ask(Alert(icon, text, ["Computer", "Quit"], cancelled=""))) == "Quit":
            self._machine.go_home()
            return
        header, level = table.match.header, self._machine.default_level
        seats = [
            seat if index == self.session.duel.seat else replace(seat, level=level)
            for index, seat in enumerate(header.seats)
        ]
        table.director.hand_over(Dealer(), replace(header, seats=tuple(seats)))
