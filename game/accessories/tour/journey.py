"""From the map to a room, to its table and back. On a cabinet it is a run, until the first loss."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.accessories.tour import Star, Traveller, Travellers, prizes
from game.accessories.tour.art.rooms import room
from game.accessories.tour.room import Outcome, Room
from game.accessories.tour.route import Ending, RouteMap, ask_name
from game.accessories.tour.stops import BOB, STOPS, Stop, is_helped, stop_of
from game.core import record
from game.core.game import in_strides
from game.core.language import tr
from game.core.match import Match
from game.core.move import Move
from game.core.play import Mode
from game.core.review import Review
from game.gem.scenes.alert import NOTE, Alert, confirm
from game.gem.script import TICKS_A_SECOND, Action, Script
from game.shell.machine import Machine
from game.shell.table.farewell import leaves
from game.shell.table.scene import Table
from game.store.saved_game import new_id
from game.store.shelf import ABANDONED, Shelf
from game.store.store import Store

_LAST_LOOK = 2 * TICKS_A_SECOND
_SLICES_A_FRAME = 4


class Journey:
    def __init__(self, machine: Machine, store: Store) -> None:
        self.machine = machine
        self._store = store
        self._name = store.read(Travellers).last
        self._prizes: list[prizes.Prize] = []
        """Those that have been earned, and wait to be shown on the map."""

    @property
    def traveller(self) -> Traveller:
        return self._store.read(Travellers).named(self._name)

    def change(self, how: Callable[[Traveller], Traveller]) -> None:
        name = self._name
        self._store.change(Travellers, lambda all: all.having(how(all.named(name))))

    # The way.

    def set_out(self) -> Script[None]:
        self._name = self._name or self._store.read(Travellers).last
        if self.machine.public:
            self._name = tr("Player")
            self._store.update(Travellers, by_person={})
        if self._name or (yield from self._ask_name()):
            self.show_map()

    def resume(self) -> bool:
        """Back to the game under way, as another window or a reload has left it."""
        if match := self._waiting():
            self.machine.open_table(match, TourMode(self, self.traveller.game))
        return bool(match)

    def show_map(self, passed: Stop | None = None, left: Stop | None = None) -> None:
        match = self._waiting()
        if match and match.over:  # its stars were never counted
            self.resume()
            return
        deeds = {"name": self._change_traveller, "prizes": self._choose_prizes}
        route = RouteMap(self.machine, lambda: self.traveller, self._visit, deeds)
        route.stand_at(left or (stop_of(match) if match else None), passed)
        self.machine.show(route)
        route.perform(self._hand_out_prizes)

    def conclude(self, stop: Stop, review: Review[Any], seen: str) -> None:
        """Count a finished game's stars, and go back to its room."""
        before, stars = self.traveller, stop.stars(review)
        self.change(lambda now: now.awarded(stop.key, stars).played_on(seen, ""))
        earned = range(before.total + 1, self.traveller.total + 1)
        self._prizes += [prize for prize in prizes.PRIZES if prize.stars in earned]
        self._visit(stop, Outcome(review, stars, stars - before.at(stop.key)))

    def _visit(self, stop: Stop, outcome: Outcome | None = None) -> None:
        machine, waiting = self.machine, self._waiting()
        play, leave = partial(self._play, stop), partial(self.show_map, None, stop)
        ways: dict[str, tuple[str, Action]]
        if not outcome:
            label = tr("Resume") if waiting and stop_of(waiting) is stop else tr("Play")
            ways = {"play": (label, play), "cancel": (tr("Map"), leave)}
        elif machine.public:
            onward = partial(self._go_on, stop) if Star.WIN in outcome.stars else machine.go_home
            ways = {"next": (tr("Go on") if Star.WIN in outcome.stars else tr("Quit"), onward)}
        elif {Star.WIN, Star.SKILL} & outcome.stars:
            ways = {"next": (tr("Go on"), partial(self._go_on, stop)), "play": (tr("Again"), play)}
        else:
            ways = {"play": (tr("Again"), play), "cancel": (tr("Map"), leave)}
        machine.show(Room(machine, stop, self.traveller, ways, outcome))

    def _go_on(self, stop: Stop) -> None:
        if stop is not BOB:
            self.show_map(stop)
        else:
            then = self.machine.go_home if self.machine.public else self.show_map
            self.machine.show(Ending(self.traveller, then))

    def _play(self, stop: Stop) -> Script[None]:
        machine, seen, waiting = self.machine, self.traveller.game, self._waiting()
        if waiting and (earlier := stop_of(waiting)) and not waiting.over and earlier is not stop:
            text = tr(
                "Your game with {name} is unfinished. If you begin this one, it earns no stars.",
                name=earlier.host.name,
            )
            if not (yield from confirm(machine.stage.top, text, "begin", tr("Begin"), wary=False)):
                return
            with self._store.attempt():
                Shelf(self._store, ABANDONED, waiting.rules.name).add(seen)
        elif self.resume():
            return
        paid_for = bool(self.traveller.ended)
        if paid_for or (yield from machine.admits(1)):
            match = stop.match(machine.cartridges[stop.game].game, self._name)
            match.amend(replace(match.header, date=machine.today(), id=new_id()))
            text = record.write(match)
            self.change(lambda now: now.played_on(seen, "").played_on("", text))
            machine.open_table(match, TourMode(self, text, paid_for))

    def _waiting(self) -> Match[Any] | None:
        try:
            match = record.read(self.traveller.game, self.machine.rulebooks)
        except record.RecordError:
            return None
        return match if stop_of(match) else None

    # Names and prizes.

    def _ask_name(self) -> Script[bool]:
        people = (seat for seats in self.machine.last_seats.values() for seat in seats)
        usual = self._name or next((seat.name for seat in people if not seat.level), "")
        known = [each.name for each in self._store.read(Travellers).by_person.values()]
        if name := (yield from ask_name(self.machine.stage.top, usual, known)):
            self._name = name
            self._store.update(Travellers, last=name)
        return bool(name)

    def _change_traveller(self) -> Script[None]:
        if (yield from self._ask_name()):
            self.show_map()

    def _choose_prizes(self) -> Script[None]:
        most = max(
            (each.total for each in self._store.read(Travellers).by_person.values()), default=0
        )
        return self.machine.stage.top.ask(
            prizes.Showcase(self.machine, most, room("map").palette, self._wear)
        )

    def _hand_out_prizes(self) -> Script[None]:
        waiting, self._prizes = self._prizes, []
        for prize in () if self.machine.public else waiting:
            if (yield from self.machine.stage.top.ask(prizes.Award(prize, room("map").palette))):
                self._wear(prize.kind, prize.key)

    def _wear(self, kind: str, key: str) -> None:
        self._store.change(Travellers, lambda all: replace(all, looks=all.looks | {kind: key}))
        self.machine.looks = self.machine.looks._replace(**{kind: key})


class TourMode(Mode[Table[Any]]):
    resumable = False
    """The traveller keeps the game, so that it displaces no saved one."""

    def __init__(self, journey: Journey, seen: str, paid_for: bool = False) -> None:
        self._journey = journey
        self._seen = seen
        """The record as this window last read or wrote it."""
        self.paid_for = paid_for

    def opened(self, table: Table[Any]) -> None:
        table.play.bookmark = Travellers.FILE
        setting = room(self._stop(table).key)
        table.furnish(setting.table_palette, setting.scenery)

    def deal(self, table: Table[Any], move: Move) -> Script[None]:
        """A window that another has overtaken catches up, and makes no move of its own."""
        if self._journey.traveller.game == self._seen:
            yield from super().deal(table, move)
        elif not self._journey.resume():
            yield from table.ask(Alert(NOTE, tr("This game has ended in another window.")))
            self._journey.show_map()
        if table not in table.stage.scenes:
            yield  # its last tick ends here

    def changed(self, table: Table[Any]) -> None:
        seen, self._seen = self._seen, record.write(table.match)
        self._journey.change(partial(Traveller.played_on, seen=seen, game=self._seen))

    def badge(self, table: Table[Any]) -> str:
        return tr("TOUR {number}/{all}", number=STOPS.index(self._stop(table)) + 1, all=len(STOPS))

    def price_of_help(self, table: Table[Any]) -> str:
        warning = tr("With the coach's help, this game cannot earn the second star.")
        return "" if is_helped(table.match) else warning

    def farewell(self, table: Table[Any]) -> Script[bool] | None:
        text = tr("Leave the table? Your game is kept: it waits in the Tour.")
        return None if table.machine.public else leaves(table, text)

    def finish(self, table: Table[Any]) -> Script[None]:
        make_coach = table.cartridge.game.coach
        assert make_coach
        match, adviser, began = table.match, table.machine.adviser, table.stage.ticks
        work = adviser.reviewed(match) if adviser else Review(match, make_coach()).work()
        review = yield from in_strides(work, lambda: _SLICES_A_FRAME)
        yield from table.pace.pause(_LAST_LOOK - (table.stage.ticks - began))
        self._journey.conclude(self._stop(table), review, self._seen)

    @staticmethod
    def _stop(table: Table[Any]) -> Stop:
        return stop_of(table.match) or BOB
