"""A party whose phones come, go and press anything, while the monkey meddles at the big screen."""

from collections.abc import Sequence
from typing import Any

from game.accessories.party.accessory import Partying
from game.accessories.party.steward import PATIENCE
from game.link import messages as say
from game.link.channel import Channel
from tools.monkey import noise
from tools.monkey.errands import leave
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig
from tools.monkey.steering import explore

_MOST_PHONES = 12
_LONGEST_WAIT = 3 * PATIENCE


class _Phone:
    def __init__(self, rig: Rig, lobby: str, code: str) -> None:
        assert rig.network
        name = rig.chance.choice(("Ann", "Bob", *noise.ODD_TEXTS))[:16].encode(errors="ignore")
        greeting = say.Enter(rig.chance.randbytes(32).hex(), code, name.decode())
        self.channel = Channel(rig.network, lobby, lambda: greeting)
        self.locked = False
        self._chance = rig.chance
        self._view: dict[str, Any] = {}

    def fidget(self) -> None:
        if self._chance.random() < (0.005 if self.locked else 0.0005):
            self.locked = not self.locked
            self.channel.close()
        if not self.locked:
            self._look()
        if self._view and self._chance.random() < 0.1:
            part = self._chance.choice(sorted(self._view.keys() - {"shake"}))
            self._press(self._view[part])

    def press_on(self) -> None:
        """Only what is on offer, and slowly enough not to be taken for drumming."""
        self._look()
        if self._chance.random() < 0.03:
            parts = [self._view[name] for name in ("you", "panel") if name in self._view]
            offers = [(p["number"], c["key"]) for p in parts for c in p["controls"] if c["enabled"]]
            if offers:
                self.channel.send(say.Press(*self._chance.choice(offers)))

    def _look(self) -> None:
        for message in self.channel.tick():
            self._view |= getattr(message, "view", {})

    def _press(self, part: dict[str, Any]) -> None:
        keys = [each["key"] for each in part["controls"] if each["enabled"]]
        if self._chance.random() < 0.05:
            keys = ["menu", "quit", "skip", "party-applause", "party-next"]
        elif self._chance.random() < 0.002:
            keys = ["party-leave"]
        if keys:
            self.channel.send(say.Press(part["number"], self._chance.choice(keys)))


def hold_a_party(rig: Rig, lengths: Sequence[int] = (300, 1_000, 3_000, 8_000)) -> None:
    chance, phones = rig.chance, list[_Phone]()
    leave(rig)
    host = next((each for each in rig.machine.accessories if isinstance(each, Partying)), None)
    if not (host and rig.at_home):
        return
    host.go_to("party", chance.choice(sorted(rig.machine.cartridges)))
    for _ in range(chance.choice(lengths)):
        if not host.party or rig.switched_off:
            break
        room = host.party.room
        if len(phones) < _MOST_PHONES and chance.random() < 0.05 / (1 + len(phones)) ** 2:
            phones.append(_Phone(rig, room.venue.lobby, room.code))
        for phone in phones:
            phone.fidget()
        if chance.random() < (0.002 if rig.top is rig.table or not rig.table else 0.03):
            chance.choice((explore, explore, noise.bash))(rig)
        rig.frame()
    for phone in phones:
        phone.channel.close()
    if phones:
        _require_a_way_on(rig, host, chance.choice(phones))
    host.close()


def _require_a_way_on(rig: Rig, host: Partying, phone: _Phone) -> None:
    """Everybody else falls asleep, at the big screen too. One phone must get a move made."""
    if not host.party or rig.switched_off:
        return
    party = host.party

    def progress() -> object:
        return party.games, party.table and len(party.table.match.steps)

    before = progress()
    for _ in range(_LONGEST_WAIT):
        phone.press_on()
        rig.frame()
        if progress() != before or not host.party or phone.channel.refusal:  # so it was told
            rig.bench.counts["phones that found a way on"] += 1
            return
    if party.table or party.has_enough:  # otherwise it waits for players, and says so
        raise FaultError("a phone has no way on")
