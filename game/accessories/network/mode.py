"""A table whose other seat is across the network, and the copy that is saved as it goes."""

from functools import partial
from typing import Any

from game.core import record, seating
from game.core.language import mark, tr
from game.core.match import Match, is_throw
from game.core.move import Move
from game.core.play import Mode
from game.gem.scenes.alert import NOTE, OVERTAKEN, QUESTION, STOP, Alert, LiveAlert
from game.gem.script import TICKS_A_SECOND, Script
from game.link.messages import Why
from game.link.network import Network
from game.link.session import Ending, Session
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.store.shelf import ABANDONED, Shelf
from game.store.store import Store

HICCUP = TICKS_A_SECOND // 3
"""A break as short as this is not worth an alert."""
_REMATCH_TIME = 60 * TICKS_A_SECOND
_ENDINGS = {
    Ending.PEER_LEFT: mark("{name} has left."),
    Ending.TIMED_OUT: mark("The link to {name} is lost for good."),
    Ending.CHEATED: mark("{name} broke a promise about the dice, so that throw is void."),
    Ending.REPLACED: mark("The game with {name} has moved to another window."),
    Ending.WALKED_AWAY: mark("You stopped waiting for {name}."),
    Ending.PEER_GAVE_UP: mark("{name} has given up."),
    Ending.PEER_STOPPED_WAITING: mark("{name} stopped waiting for you."),
    Ending.LOBBY_STOPPED: mark("The lobby has stopped, and with it the link to {name}."),
    Ending.IDLE: mark("The lobby ended the game with {name} after an hour without a move."),
}


class NetworkMode(Mode[Table[Any]]):
    resumable = False
    coached = False

    def __init__(self, machine: Machine, session: Session, network: Network, store: Store) -> None:
        self.session = session
        self._machine = machine
        self._network = network
        self._store = store
        self._left = False
        self._mirrored: tuple[int, tuple[int, ...]] = (-1, ())
        self._waited = 0
        self._told = ""
        self._thrown_before_reload = session.duel.at if session.duel.secret else None
        session.withdraw_rematch()  # after a reload, nobody is waiting for one

    @property
    def unopposed(self) -> bool:
        """A first throw needs no one, so it is no decision."""
        duel, match = self.session.duel, self.session.duel.match
        theirs = [step for step in match.steps if step.before.to_move == 1 - duel.seat]
        hangs = self.session.ending or self.session.waiting or not duel.my_turn
        return bool(hangs) and not match.over and all(is_throw(match.rules, s) for s in theirs)

    @property
    def done(self) -> bool:
        return self._left and not self.session.parting

    def tick(self) -> None:
        """Every frame, whatever lies over the table, so that the peer never waits for a menu."""
        session, table = self.session, self._machine.table
        session.tick()
        self._waited = self._waited + 1 if session.waiting else 0
        if not table or table.play.mode is not self:
            return
        if table.play.awaiting:
            session.show(table.selection())
        if table.match is not session.duel.match:
            self._machine.open_table(session.duel.match, self)
        elif table.match.over:
            if table.play.caught_up and ((news := self._news()) or table.message == self._told):
                table.say(news)
                self._told = news
        elif table.listening:
            self._interrupt(table)

    def decides(self, seat: int | None) -> bool:
        """A throw that was in the air at a reload is decided already: the table waits for it."""
        duel = self.session.duel
        return duel.speaks_for(seat) and duel.at != self._thrown_before_reload

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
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

    def changed(self, table: Table[Any]) -> None:
        if table.match.over:
            self._leave_to_saving()
        elif not self._machine.public:  # no seat outlives a public machine
            self._save_copy()

    def closed(self, table: Table[Any]) -> None:
        if table.play.mode is not self:
            self._leave_to_saving()
        if table.match is self.session.duel.match:  # or this is a rematch
            self.session.leave()
            self._network.forget_ticket()
            self._left = True

    def farewell(self, table: Table[Any]) -> Script[bool] | None:
        return None if self.session.ending else self._give_up(table)

    def _give_up(self, table: Table[Any]) -> Script[bool]:
        """Ask whether the player means to, since they are about to leave."""
        session = self.session
        text = tr(
            "Leaving gives the game up. It counts as a loss, and {name} wins.",
            name=session.peer_name,
        )
        buttons = {"stay": tr("Play on"), "give-up": tr("Give up")}
        if (yield from table.ask(Alert(QUESTION, text, buttons))) != "give-up":
            return False
        if not (session.ending or table.match.over):  # either may have come about meanwhile
            session.leave(Why.GAVE_UP)
            seating.give_up(table.match, session.duel.seat)
        return True

    def rematch(self, table: Table[Any]) -> Script[Match[Any] | None]:
        """`tick` opens the new table once both have agreed."""
        session = self.session
        if not (session.ending or (yield from self._machine.admits(1))):
            return None
        deadline, answer = table.stage.ticks + _REMATCH_TIME, OVERTAKEN
        while answer == OVERTAKEN and not session.ending and table.stage.ticks < deadline:
            answer = yield from table.ask(self._rematch_alert(deadline))
        session.withdraw_rematch()
        if answer == OVERTAKEN:
            lapsed = tr("{name} did not answer.", name=session.peer_name)
            yield from table.ask(Alert(NOTE, self._news() or lapsed, unbidden=True))
        return None

    def _rematch_alert(self, deadline: int) -> LiveAlert:
        session, stage, away = self.session, self._machine.stage, self.session.waiting

        def offer_stands() -> bool:
            session.offer_rematch()  # every tick, as an earlier one may be on its way out
            return not session.ending and session.waiting == away and stage.ticks < deadline

        def seconds_left() -> int:
            return (deadline - stage.ticks) // TICKS_A_SECOND

        text = (
            tr(
                "{name} is out of reach. The offer of a rematch waits a little.",
                name=session.peer_name,
            )
            if away
            else tr("Waiting for {name} to agree to a rematch.", name=session.peer_name)
        )
        return LiveAlert(NOTE, text, {"back": tr("Back")}, offer_stands, seconds_left)

    def _news(self) -> str:
        session = self.session
        if session.ending:
            return tr(_ENDINGS[session.ending], name=session.peer_name)
        asked = 1 - session.duel.seat in session.duel.rematch_seats
        return tr("{name} would like a rematch.", name=session.peer_name) if asked else ""

    def _interrupt(self, table: Table[Any]) -> None:
        session = self.session
        if session.ending:
            if table.play.caught_up:
                table.perform(partial(self._settle, table, session.ending))
        elif session.overdue:
            table.perform(partial(self._offer_to_replace, table))
        elif self._waited > HICCUP:
            table.perform(partial(self._wait_for_peer, table))

    def _wait_for_peer(self, table: Table[Any]) -> Script[None]:
        session, cut_off, name = self.session, self.session.cut_off, self.session.peer_name

        def holds() -> bool:
            return session.waiting and session.cut_off == cut_off and not session.overdue

        if cut_off:
            news = tr("This machine cannot reach the lobby.")
        else:
            news = tr("Waiting for {name}.", name=name)
        text = news + " " + tr("The game goes on when the link is back.")
        buttons = {"stop": tr("Give up")}
        waiting = LiveAlert(NOTE, text, buttons, holds, lambda: session.seconds_left)
        if (yield from table.ask(waiting)) == OVERTAKEN:
            return
        text = tr("Stop waiting for {name}? The game cannot then go on with them.", name=name)
        buttons = {"wait": tr("Wait"), "stop": tr("Stop")}
        sure = LiveAlert(QUESTION, text, buttons, lambda: session.waiting, unbidden=False)
        if (yield from table.ask(sure)) == "stop":
            session.leave(Why.IMPATIENT)

    def _offer_to_replace(self, table: Table[Any]) -> Script[None]:
        session = self.session
        if session.cut_off:
            news = mark("This machine has not reached the lobby for two minutes.")
        elif session.waiting:
            news = mark("{name} has been out of reach for two minutes, and may yet come back.")
        else:
            news = mark("{name} has not moved for two minutes.")
        text = tr(news, name=session.peer_name) + "\n" + tr("Shall the computer take that seat?")
        buttons = {"wait": tr("Wait"), "computer": tr("Computer")}
        alert = LiveAlert(QUESTION, text, buttons, lambda: session.overdue)
        answer = yield from table.ask(alert)
        if answer == "wait":
            session.wait_on()
        elif answer == "computer":
            session.leave(Why.IMPATIENT)
            self._hand_over(table)

    def _settle(self, table: Table[Any], ending: Ending) -> Script[None]:
        """The link has ended before the game."""
        session = self.session
        if ending is Ending.REPLACED:
            yield from table.ask(Alert(NOTE, self._news(), unbidden=True))
            self._machine.go_home()
            return
        session.note(session.ticket.copy)  # so that a reload comes back to this question
        if ending is Ending.PEER_GAVE_UP:
            question = tr("Take the win, or play on against the computer?")
            buttons = {"win": tr("Win"), "computer": tr("Computer")}
        else:
            question = tr("Shall the computer take that seat?")
            buttons = {"computer": tr("Computer"), "quit": tr("Quit")}
        text = f"{self._news()}\n{question}"
        alert = Alert(STOP if ending is Ending.CHEATED else QUESTION, text, buttons, unbidden=True)
        answer = yield from table.ask(alert)
        if answer == "computer":
            self._hand_over(table)
        elif answer == "win":
            seating.give_up(table.match, 1 - session.duel.seat)
            table.play.seek()  # it may have been waiting for a decision
        elif answer == "quit":
            self._machine.go_home()

    def _hand_over(self, table: Table[Any]) -> None:
        table.play.hand_over(Mode(), self._against_computer().header)

    # The copy.

    def _against_computer(self) -> Match[Any]:
        duel = self.session.duel
        match = duel.match.prefix(len(duel.match.steps))
        seating.hand_over(match, 1 - duel.seat, self._machine.default_level)
        return match

    @property
    def _shelf(self) -> Shelf:
        """One where the copy displaces no other game."""
        return Shelf(self._store, ABANDONED, self.session.duel.match.rules.name)

    @property
    def _copy(self) -> str:
        """A damaged ticket could name any file."""
        name = self.session.ticket.copy
        return name if name.startswith(f"{ABANDONED}/") and self._shelf.number_of(name) else ""

    def _save_copy(self) -> None:
        text = record.write(self._against_computer())
        with self._store.attempt():
            if self._copy:
                self._store.storage.write(self._copy, text)
            else:
                self.session.note(self._shelf.add(text))

    def _leave_to_saving(self) -> None:
        if name := self._copy:
            self.session.ticket = self.session.ticket._replace(copy="")
            with self._store.attempt():
                self._store.storage.delete(name)
        if self.session.ending:
            self._network.forget_ticket()
