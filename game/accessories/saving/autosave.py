"""Saves whatever is played, offers it again, and tells of what went wrong with stored files."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.saving import LastResults
from game.core import record
from game.core.language import tr, tr_count
from game.core.match import Match
from game.core.play import Phase
from game.gem.input import Input
from game.gem.scenes.alert import COLUMNS, NOTE, QUESTION, STOP, Alert
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Script
from game.shell import summary
from game.shell.cartridge import Cartridge
from game.shell.machine import Accessory
from game.shell.table.scene import Table
from game.shell.title import TitleScreen
from game.store.saved_game import SavedGame, is_filed, new_id, reopen
from game.store.shelf import FINISHED, Shelf
from game.store.store import KeptAside, Notice, SavedElsewhere, Store, Unsaved

_RETRY_TICKS = TICKS_A_SECOND
_BETWEEN_MOVES = {Phase.DECIDING, Phase.SHOWING, Phase.THINKING}
"""Such a table looks for another tab's moves only when touched, and before a move of its own.

One that waits for a person would otherwise join in at the computer's turns.
"""


class Autosave(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[Cartridge, tuple[SavedGame, Scene]] = {}
        """Each saved game that this copy has a claim on, and the scene that needs it."""
        self._unfiled: list[Match[Any]] = []
        """Finished games that have no saved game, since their mode keeps its own."""
        self._preparing: Iterator[None] = iter(())

    def unsaved(self) -> list[str]:
        """The records that the storage has refused so far."""
        waiting = (match for saved, _ in self._open.values() for match in saved.waiting)
        return list(map(record.write, (*waiting, *self._unfiled)))

    def go_to(self, place: str, game: str | None) -> bool:
        """Back to that game, wherever another copy of the program has put it."""
        if match := reopen(self._store, self.machine.rulebooks, place):
            self.machine.open_table(match)
        return bool(match)

    def table_opened(self, table: Table[Any]) -> None:
        match = table.match
        table.play.open_later_copy = self._catch_up_with_other_tab
        self._preparing = Shelf(self._store, FINISHED, match.rules.name).prepare()
        if not (match.steps or match.header.date):
            # Both ends of a network game keep one record, and so do two runs with one seed.
            ours_alone = all(map(table.play.mode.decides, range(len(match.header.seats))))
            id = new_id() if ours_alone and not self.machine.seeded else ""
            match.amend(replace(match.header, date=self.machine.today(), id=id))
        self.game_changed(table)

    def game_changed(self, table: Table[Any]) -> None:
        if table.play.mode.resumable:
            saved = self._saved_game(table.cartridge, table)
            saved.save(table.match)
            self._note_bookmark()
            self._note_result(table.cartridge, saved.bookmark if table.match.over else None)

    def game_ended(self, table: Table[Any]) -> None:
        if table.play.mode.filed and not table.play.mode.resumable:
            self._unfiled.append(table.match)
            self._retry()

    def table_closed(self, table: Table[Any]) -> None:
        self._note_result(table.cartridge, None)

    def tick(self, frame: Input) -> Input:
        stage = self.machine.stage
        next(self._preparing, None)
        if stage.ticks % _RETRY_TICKS == 0:
            self._retry()
        # Not in `table_closed`: a rematch takes over the file of the table that it replaces.
        for cartridge, (saved, scene) in tuple(self._open.items()):
            if scene not in stage.scenes and not saved.waiting:
                saved.close()
                del self._open[cartridge]
        if (self._may_be_moved_by(frame) and self._catch_up_with_other_tab()) or self._tell():
            return frame.idle()  # this input was meant for what is now gone or covered
        return frame

    def may_leave(self) -> Script[bool]:
        scene, answer = self.machine.stage.top, "retry"
        while answer == "retry" and not self._retry() and not self.machine.public:
            text = tr(
                "Your progress is not saved: {cause}. It is lost if dice-st ends before that is"
                " mended.",
                cause=self._store.refusal,
            )
            buttons = {"retry": tr("Try again"), "leave": tr("Go anyway"), "stay": tr("Stay")}
            answer = yield from scene.ask(Alert(STOP, text, buttons))
        return answer != "stay"

    def title_opened(self, title: TitleScreen) -> None:
        if self.machine.public:  # nobody is offered another's game
            return
        title.start = partial(self._start, title)
        saved = self._saved_game(title.cartridge, title)
        if match := saved.find():
            title.offer(tr("Resume"), match.rules, match.header, partial(self._start, title, match))
        if not saved.waiting:
            saved.close()  # a title that is left open keeps it from no other window

    def _start(self, title: TitleScreen, wanted: Match[Any] | None = None) -> Script[None]:
        """Ask about the waiting game, unless it is the one that was `wanted`."""
        cartridge, answer = title.cartridge, "new-game"
        match = self._saved_game(cartridge, title).find() or self._last_result(cartridge)
        while self._store.notices:  # now, since the question depends on them
            yield from title.ask(_NoticeAlert(self._store.notices.popleft()))
        if match and wanted and match.continues(wanted):
            answer = "resume"
        elif match:
            buttons = {"resume": tr("Resume"), "new-game": tr("New game"), "cancel": tr("Cancel")}
            answer = yield from title.ask(Alert(QUESTION, _offer(match, cartridge.title), buttons))
        if match and answer == "resume":
            self.machine.open_table(match)
        elif answer == "new-game":
            yield from title.set_up()
        else:
            self.machine.go_home()

    def abandon(self) -> None:
        """Shelve the game on the table, so that it is not offered to whoever comes next."""
        if saved := self._on_the_table:
            saved.abandon()

    @property
    def _on_the_table(self) -> SavedGame | None:
        table = self.machine.table
        return next((saved for saved, scene in self._open.values() if scene is table), None)

    def _saved_game(self, cartridge: Cartridge, scene: Scene) -> SavedGame:
        held = self._open.get(cartridge)
        saved = held[0] if held else SavedGame(self._store, cartridge.game.rules)
        self._open[cartridge] = (saved, scene)
        return saved

    def _may_be_moved_by(self, frame: Input) -> bool:
        table, touched = self.machine.table, frame.moved or frame.struck or frame.shaken
        return bool(
            table and not table.busy and (touched or table.play.phase not in _BETWEEN_MOVES)
        )

    def _catch_up_with_other_tab(self) -> bool:
        """Before anybody can move here, go to where the game has been played on elsewhere."""
        if not ((saved := self._on_the_table) and saved.was_overtaken() and saved.bookmark):
            return False
        if match := reopen(self._store, self.machine.rulebooks, saved.bookmark):
            saved.close()
            self.machine.open_table(match)
        return bool(match)

    def _tell(self) -> bool:
        """Show the next notice. A cabinet's are for its operator, and go to the log."""
        notices, stage = self._store.notices, self.machine.stage
        if not notices or self.machine.public or isinstance(stage.top, _NoticeAlert):
            return False
        stage.push(_NoticeAlert(notices.popleft(), unbidden=True))
        return True

    def _note_bookmark(self) -> None:
        if (table := self.machine.table) and (saved := self._on_the_table):
            table.play.bookmark = "" if saved.waiting else saved.bookmark or ""

    def _note_result(self, cartridge: Cartridge, bookmark: str | None) -> None:
        game, mark = cartridge.name, bookmark or ""
        noted = self._store.read(LastResults).bookmarks.get(game, "")
        if mark != noted and not self.machine.public:
            self._store.change(LastResults, lambda old: LastResults(old.bookmarks | {game: mark}))

    def _last_result(self, cartridge: Cartridge) -> Match[Any] | None:
        bookmark = self._store.read(LastResults).bookmarks.get(cartridge.name, "")
        match = reopen(self._store, {cartridge.name: cartridge.game.rules}, bookmark)
        return match if match and match.over else None

    def _retry(self) -> bool:
        """Store whatever the storage has refused so far. True if nothing is left."""
        for saved, _ in self._open.values():
            saved.catch_up()
        self._note_bookmark()
        for match in tuple(self._unfiled):
            with self._store.attempt():
                if not is_filed(self._store, match):
                    Shelf(self._store, FINISHED, match.rules.name).add(record.write(match))
                self._unfiled.remove(match)
        self._store.catch_up()
        games_wait = self._unfiled or any(saved.waiting for saved, _ in self._open.values())
        return not (games_wait or (self._store.refusal and self._store.is_behind()))


def _offer(match: Match[Any], title: str) -> str:
    players = summary.players(match, COLUMNS)
    if match.over:
        ended = tr("A game of {title} has ended:", title=title)
        return "\n".join([ended, "", players, tr("Resume shows the result.")])
    waiting = tr_count(
        "A game of {title} is waiting, after {n} move:",
        "A game of {title} is waiting, after {n} moves:",
        len(match.steps),
        title=title,
    )
    kept = tr("If you begin another, it is kept in File > Open.")
    return "\n".join([waiting, players, kept])


class _NoticeAlert(Alert):
    def __init__(self, notice: Notice, unbidden: bool = False) -> None:
        match notice:
            case Unsaved(cause):
                lines = [tr("Cannot save: {cause}.", cause=cause), tr("Play goes on, unsaved.")]
            case KeptAside(name, reason, kept_as):
                moved = tr("Kept as {name}", name=kept_as)
                fate = tr("It is left as it is.") if kept_as == name else moved
                lines = [tr("Cannot read {name}: {cause}.", name=name, cause=reason), fate]
            case SavedElsewhere(name):
                taken = tr("Another copy of dice-st has a game in the usual file.")
                lines = [taken, tr("This one is saved as {name}", name=name)]
        icon = NOTE if isinstance(notice, SavedElsewhere) else STOP
        super().__init__(icon, "\n".join(lines), unbidden=unbidden)
