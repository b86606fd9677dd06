"""The Tour as a desk accessory. All else of it loads when it is first wanted."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.accessories.tour import Star, Travellers
from game.accessories.tour.art import sprites
from game.core.header import Seat
from game.core.language import tr
from game.gem.widgets.icon import Icon
from game.shell.looks import Looks
from game.shell.machine import Accessory, Machine
from game.shell.opponent import Opponent
from game.store.store import Store

if TYPE_CHECKING:
    from game.accessories.tour.journey import Journey

_GAMES = {"5000", "chigg"}


class Tour(Accessory):
    def __init__(self, store: Store) -> None:
        self._store = store

    def attach(self, machine: Machine) -> None:
        if machine.cartridges.keys() >= _GAMES:
            machine.cast = self
            self._store.follow(Travellers, self._wear)

    def desktop_icons(self) -> list[Icon]:
        icon = Icon(sprites.ICON, tr("The Tour"), lambda: self._journey.set_out(), key="tour")
        icon.group = "cartridges"
        return [icon] if self.machine.cast else []

    def go_to(self, place: str, game: str | None) -> bool:
        return place == Travellers.FILE and bool(self.machine.cast) and self._journey.resume()

    def find(self, seat: Seat) -> Opponent | None:
        from game.accessories.tour.stops import VISITORS

        return next((stop.opponent for stop in VISITORS if stop.host == seat), None)

    def beaten(self) -> Sequence[Opponent]:
        travellers = self._store.read(Travellers).by_person.values()
        won = {key for one in travellers for key, stars in one.stars.items() if Star.WIN in stars}
        if self.machine.public or not won:
            return ()
        from game.accessories.tour.stops import VISITORS

        return [stop.opponent for stop in VISITORS if stop.key in won]

    @cached_property
    def _journey(self) -> "Journey":
        from game.accessories.tour.journey import Journey

        return Journey(self.machine, self._store)

    def _wear(self, travellers: Travellers) -> None:
        self.machine.looks = Looks(*(travellers.looks.get(kind, "") for kind in Looks._fields))
