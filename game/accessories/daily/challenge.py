"""The day's game from start to end: its window, its mode, and which try counts."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from game.accessories.daily import Diary, dice
from game.accessories.daily.window import DailyWindow, day_in_words
from game.core import record
from game.core.header import Level, Seat
from game.core.language import short_date, tr, tr_count
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.gem.scenes.alert import NOTE, QUESTION, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import Script
from game.shell.cartridge import Cartridge
from game.shell.machine import Machine
from game.shell.table.farewell import leaves
from game.shell.table.scene import Table
from game.shell.viewer import Viewer
from game.store.saved_game import new_id
from game.store.store import Store


class Challenge:
    def __init__(self, machine: Machine, cartridge: Cartridge, store: Store) -> None:
        self._machine = machine
        self._cartridge = cartridge
        self._game = cartridge.game
        self._store = store
        store.follow(Diary, self._diary_changed)

    def mode_for(self, match: Match[Any]) -> "DailyMode | None":
        """Only the try that the diary keeps counts. Any other on a day's dice is practice."""
        if not (day := dice.day_of(self._game, match)):
            return None
        kept = self._unfinished()
        counts = bool(kept and (kept.header, kept.steps) == (match.header, match.steps))
        return DailyMode(self, day, counts)

    def resume(self) -> bool:
        if match := self._unfinished():
            self._machine.open_table(match)
        return bool(match)

    def show(self, caller: Scene, ended: "DailyMode | None" = None, turns: int = 0) -> Script[bool]:
        """The window, perhaps after a game of so many turns. True if a game has begun from it."""
        while True:
            yield from self._let_master_play(caller)
            wish = yield from caller.ask(self._window(ended, turns))
            if wish != "refresh":
                return wish == "play" and (yield from self._play(caller))

    def note(self, match: Match[Any], day: date) -> None:
        """The try that counts has changed."""
        if match.over:
            turns = dice.turns_played(self._game, match)
            self._store.change(Diary, lambda diary: diary.finished(day, turns))
        else:
            text = record.write(match)
            self._store.change(Diary, lambda diary: diary.played_on(text))

    def catch_up(self, table: Table[Any], mode: "DailyMode") -> bool:
        """Take in what another window has made of this try. True if it had done anything."""
        diary, ours = self._store.read(Diary), record.write(table.match)
        if mode.day not in diary.days and diary.played_on(ours).attempt == ours:
            return False
        if (theirs := self._unfinished()) and theirs.header.date == mode.day:
            table.match.replay(theirs.header, [step.move for step in theirs.steps])
            text = record.write(theirs)  # as we write it, should an editor have been at it
            self._store.change(Diary, lambda now: now.begun(mode.day, text, diary.attempt))
        else:
            mode.counts, table.play.bookmark = False, ""
            text = tr("This try has ended in another window. From here on it is practice.")
            table.perform(partial(table.ask, Alert(NOTE, text)))
        table.play.seek()
        return True

    @property
    def _today(self) -> date:
        return self._machine.today() or date.today()

    def _diary_changed(self, diary: Diary) -> None:
        table = self._machine.table
        mode = table and table.listening and table.play.awaiting and table.play.mode
        if table and isinstance(mode, DailyMode) and mode.counts:
            self.catch_up(table, mode)

    def _unfinished(self) -> Match[Any] | None:
        diary = self._store.read(Diary)
        try:
            match = record.read(diary.attempt, {self._cartridge.name: self._game.rules})
        except record.RecordError:
            return None
        return match if diary.open_day and dice.day_of(self._game, match) else None

    def _window(self, ended: "DailyMode | None", turns: int) -> DailyWindow:
        today, diary, kept = self._today, self._store.read(Diary), self._unfinished()
        day = ended.day if ended else today
        extras = {"watch": partial(self._watch, day), "share": partial(self._share, day)}
        todays_try = kept if kept and kept.header.date == today else None
        window = DailyWindow(
            self._cartridge.title,
            diary,
            day,
            today,
            extras if day in diary.days else {},
            is_stale=lambda: (today, diary) != (self._today, self._store.read(Diary)),
            turn=dice.turns_played(self._game, todays_try) + 1 if todays_try else 0,
            practice=turns if ended and not ended.counts else 0,
        )
        window.unbidden = bool(ended)
        return window

    def _play(self, caller: Scene) -> Script[bool]:
        seen, match = self._store.read(Diary).attempt, self._unfinished()
        if match and (day := match.header.date) and day != self._today:
            text = tr(
                "Your try of {day} is unfinished. It still counts if you finish it first.",
                day=day_in_words(day),
            )
            buttons = {"finish": tr("Finish it"), "drop": tr("Drop it"), "cancel": tr("Cancel")}
            answer = yield from caller.ask(Alert(QUESTION, text, buttons))
            if answer not in {"finish", "drop"}:
                return False
            match = match if answer == "finish" else None
        if not (yield from self._machine.may_leave()):
            return False
        match = match or self._begin(in_place_of=seen)
        kept = self._unfinished()  # another window may have played while a question was open
        self._machine.open_table(kept if kept and kept.header.date == match.header.date else match)
        return True

    def _begin(self, in_place_of: str) -> Match[Any]:
        today, seats = self._today, self._machine.last_seats.get(self._cartridge.name, ())
        seat = next((each for each in seats if not each.level), Seat(tr("Player")))
        match = dice.new_match(self._game, today, seat)
        match.amend(replace(match.header, id=new_id()))
        text = record.write(match)
        self._store.change(Diary, lambda diary: diary.begun(today, text, in_place_of))
        return match

    def _masters_game(self, caller: Scene, day: date) -> Script[Match[Any]]:
        name = self._cartridge.program.regulars[Level.MASTER].name
        return caller.stage.with_bee(dice.masters_game(self._game, day, name))

    def _let_master_play(self, caller: Scene) -> Script[None]:
        for day, result in self._store.read(Diary).days.items():
            if not result.masters:
                turns = dice.turns_played(self._game, (yield from self._masters_game(caller, day)))
                self._store.change(Diary, partial(Diary.with_masters, day=day, turns=turns))

    def _watch(self, day: date, caller: Scene) -> Script[None]:
        match = yield from self._masters_game(caller, day)
        yield from Viewer(self._machine, match).watch(caller)

    def _share(self, day: date, caller: Scene) -> Script[None]:
        diary = self._store.read(Diary)
        if not (result := diary.days.get(day)):
            return
        line = tr_count(
            "dice-st {day}: {title} in {n} turn, master {masters}. Streak {streak}.",
            "dice-st {day}: {title} in {n} turns, master {masters}. Streak {streak}.",
            result.turns,
            day=short_date(day.isoformat()),
            title=self._cartridge.title,
            masters=result.masters,
            streak=diary.streak(day),
        )
        yield from self._machine.outside.share(caller, line)


class DailyMode(Mode[Table[Any]]):
    resumable = False
    """The diary keeps the try, so that it displaces no saved game."""
    coached = False

    def __init__(self, challenge: Challenge, day: date, counts: bool) -> None:
        self._challenge = challenge
        self.day = day
        self.counts = counts

    @property
    def filed(self) -> bool:
        return self.counts

    def opened(self, table: Table[Any]) -> None:
        table.play.bookmark = Diary.FILE if self.counts else ""

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        if self.counts and self._challenge.catch_up(table, self):
            return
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
        if self.counts:
            return tr("DAILY: TURN {turn}", turn=turn)
        return tr("AGAIN: TURN {turn}", turn=turn)

    def farewell(self, table: Table[Any]) -> Script[bool]:
        if self.counts:
            text = tr("Leave the table? Your try is kept: it waits under Today's dice.")
        else:
            text = tr("Leave the table? This is practice, so it is not kept.")
        return leaves(table, text)
