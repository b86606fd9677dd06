"""What a scene may ask of the machine, which is built on the scenes and so cannot be named here."""

import random
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from game.core.dice import Dice
from game.core.header import Level, Seat
from game.core.match import Match
from game.core.move import Plan
from game.core.rule_sets import RuleSet
from game.core.rules import Rules
from game.gem.scenes.scene import Scene, Stage
from game.gem.script import Script
from game.gem.sound import Speaker
from game.shell.cartridge import Cartridge
from game.shell.looks import Looks
from game.shell.opponent import Opponent
from game.shell.options import Options
from game.shell.outside import Outside

if TYPE_CHECKING:
    from game.core.review import Review

_Hooks = TypeVar("_Hooks", covariant=True)


class Adviser(Protocol):
    """The coach, as the rest of the machine knows him."""

    def approve(self, plan: Plan) -> Script[bool]:
        """A person has decided on a legal plan. False gives the decision back to them."""

    def review_of(
        self, match: Match[Any], pupils: Sequence[int] = ()
    ) -> Callable[[Scene], Script[None]] | None:
        """What shows a review of this match over a scene, if there is one."""

    def reviewed(self, match: Match[Any]) -> Script["Review[Any]"]:
        """A finished game is gone through once, for its grade and for whoever else asks."""


class Cast(Protocol):
    """Opponents that belong to no cartridge."""

    def find(self, seat: Seat) -> Opponent | None: ...
    def beaten(self) -> Sequence[Opponent]: ...


class Services(Protocol[_Hooks]):
    """Each kind of scene says which hooks of the accessories it calls."""

    stage: Stage
    speaker: Speaker
    dice: Dice
    chatter: random.Random
    options: Options
    looks: Looks
    default_level: Level
    last_seats: dict[str, tuple[Seat, ...]]
    chosen_rules: dict[str, Rules[Any]]
    own_rules: dict[str, list[RuleSet]]
    today: Callable[[], date | None]
    power_off: Callable[[], None] | None
    public: bool
    outside: Outside
    adviser: Adviser | None

    @property
    def cartridges(self) -> Mapping[str, Cartridge]: ...
    @property
    def accessories(self) -> Sequence[_Hooks]: ...

    def set_options(self, options: Options) -> None: ...
    def name_of(self, rules: Rules[Any]) -> str: ...
    def keep_rules(self, new: RuleSet) -> None: ...
    def may_leave(self) -> Script[bool]: ...
    def opponent_in(self, cartridge: Cartridge, seat: Seat) -> Opponent | None: ...
    def visitors(self) -> Sequence[Opponent]: ...
    def go_home(self) -> None: ...
    def open_title(self, cartridge: Cartridge) -> None: ...
    def open_setup(self, cartridge: Cartridge) -> None: ...
    def begin(self, match: Match[Any]) -> Script[bool]: ...
