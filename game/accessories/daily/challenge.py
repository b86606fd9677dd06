"""The day's game from start to end: its window, its mode, and which try counts."""

from datetime import date
from functools import partial
from typing import Any

from game.accessories.daily import dice, words
from game.accessories.daily.calendar import day_in_words
from game.accessories.daily.diary import Diary, Result, streak
from game.accessories.daily.window import DailyWindow
from game.core.header import Level, Seat
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.table.scene import Table
from game.shell.viewer import Viewer
from game.store.store import Store


class Challenge:
    def __init__(self, machine: Machine, cartridge: Cartridge, store: Store) -> None:
        self._machine = machine
        self._cartridge = cartridge
        self._game = cartridge.game
        self.diary = Diary(store, {cartridge.name: cartridge.game.rules})

    def mode_for(self, match: Match[Any]) -> "DailyMode | None":
        """Only the try that the diary keeps counts. Any other on a day's dice is practice."""
        if not (day := dice.day_of(self._game, match)):
            return None
        kept = self.diary.unfinished()
        counts = bool(kept and (kept.header, kept.steps) == (match.header, match.steps))
        return DailyMode(self, day, counts)

    def resume(self) -> bool:
        if match := self._unfinished():
            self._machine.open_table(match)
        return bool(match)

    def show(self, caller: Scene, ended: "DailyMode | None" = None, turns: int = 0) -> Script[bool]:
        """The window, perhaps after a game of so many turns. True if a game has begun from it."""
        day = ended.day if ended else self._today
        yield from self._let_master_play(caller)
        results, kept = self.diary.results(), self._unfinished()
        turn = dice.turns_played(self._game, kept) + 1 if kept and kept.header.date == day else 0
        extras = {"watch": partial(self._watch, day), "share": partial(self._share, day)}
        window = DailyWindow(
            self._cartridge.title,
            results,
            day,
            max(day, self._today),
            {**extras} if day in results else {},
            turn,
            practice=turns if ended and not ended.counts else 0,
        )
        window.unbidden = bool(ended)
        yield from caller.ask(window)
        return window.wants_game and (yield from self._play(caller))

    def note(self, match: Match[Any], day: date) -> None:
        """The try that counts has changed. One that another window finished first stands."""
        if day not in self.diary.results():
            if match.over:
                self.diary.enter(day, Result(dice.turns_played(self._game, match)))
            self.diary.keep(match)

    @property
    def _today(self) -> date:
        return self._machine.today() or date.today()

    def _unfinished(self) -> Match[Any] | None:
        match = self.diary.unfinished()
        return match if match and dice.day_of(self._game, match) else None

    def _play(self, caller: Scene) -> Script[bool]:
        today, match = self._today, self._unfinished()
        if match and (day := match.header.date) and day != today:
            text = words.OLD_TRY.format(day=day_in_words(day))
            answer = yield from caller.ask(Alert(QUESTION, text, words.OLD_TRY_BUTTONS))
            if answer == "cancel":
                return False
            match = match if answer == "finish" else None
        if not (yield from self._machine.may_leave()):
            return False
        if not match:
            seats = self._machine.last_seats.get(self._cartridge.name, ())
            seat = next((each for each in seats if not each.level), Seat(words.PLAYER))
            self.note(match := dice.new_match(self._game, today, seat), today)
        self._machine.open_table(match)
        return True

    def _masters_game(self, caller: Scene, day: date) -> Script[Match[Any]]:
        caller.stage.bee = True
        name = self._cartridge.program.opponent(Level.MASTER)
        match = yield from dice.masters_game(self._game, day, name)
        caller.stage.bee = False
        return match

    def _let_master_play(self, caller: Scene) -> Script[None]:
        for day, result in self.diary.results().items():
            if not result.masters:
                turns = dice.turns_played(self._game, (yield from self._masters_game(caller, day)))
                self.diary.enter(day, result._replace(masters=turns))

    def _watch(self, day: date, caller: Scene) -> Script[None]:
        match = yield from self._masters_game(caller, day)
        yield from Viewer(self._machine, match).watch(caller)

    def _share(self, day: date, caller: Scene) -> Script[None]:
        results = self.diary.results()
        if not (result := results.get(day)):
            return
        figures = {"day": day.isoformat(), "streak": streak(results, day), **result._asdict()}
        line = words.SHARED.format(title=self._cartridge.title, **figures)
        copied = self._machine.copy_text(line)
        text = (words.COPIED if copied else words.COPY_IT).format(line=line)
        yield from caller.ask(Alert(NOTE, text))


class DailyMode(Mode[Table[Any]]):
    resumable = False
    """The diary keeps the try, so that it displaces no saved game."""
    coached = False

    def __init__(self, challenge: Challenge, day: date, counts: bool) -> None:
        self._challenge = challenge
        self.day = day
        self.counts = counts

    def opened(self, table: Table[Any]) -> None:
        table.play.bookmark = "daily.json" if self.counts else ""

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        table.match.play(dice.complete(table.cartridge.game, table.match, move))
        if self.counts:
            self._challenge.note(table.match, self.day)
        yield from ()

    def finish(self, table: Table[Any]) -> Script[None]:
        turns = dice.turns_played(table.cartridge.game, table.match)
        begun = yield from self._challenge.show(table, self, turns)
        if not begun and (yield from table.machine.may_leave()):
            table.machine.go_home()

    def badge(self, table: Table[Any]) -> str:
        shown = table.match.prefix(table.play.shown)
        turn = dice.turns_played(table.cartridge.game, shown) + (not shown.over)
        return (words.TRY_BADGE if self.counts else words.PRACTICE_BADGE).format(turn=turn)

    def farewell(self, table: Table[Any]) -> Script[bool]:
        text = words.LEAVE_TRY if self.counts else words.LEAVE_PRACTICE
        return (yield from table.ask(Alert(QUESTION, text, words.LEAVE_BUTTONS))) == "leave"
