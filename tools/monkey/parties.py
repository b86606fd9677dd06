"""A party whose phones come, go and press anything, while the monkey meddles at the big screen."""

from typing import Any

from game.accessories.party.accessory import Partying
from game.link import messages as say
from game.link.channel import Channel
from tools.monkey import noise
from tools.monkey.errands import leave
from tools.monkey.rig import Rig
from tools.monkey.steering import explore

_MOST_PHONES = 12


class _Phone:
    def __init__(self, rig: Rig, lobby: str, code: str) -> None:
        assert rig.network
        name = rig.chance.choice(("Ann", "Bob", *noise.ODD_TEXTS))[:16].encode(errors="ignore")
        greeting = say.Enter(rig.chance.randbytes(32).hex(), code, name.decode())
        self.channel = Channel(rig.network, lobby, lambda: greeting)
        self.locked = False
        self._chance = rig.chance
        self._view: dict[str, Any] = {}

    def tick(self) -> None:
        if self._chance.random() < (0.005 if self.locked else 0.0005):
            self.locked = not self.locked
            self.channel.close()
        for message in () if self.locked else self.channel.tick():
            self._view |= getattr(message, "view", {})
        if self._view and self._chance.random() < 0.1:
            part = self._chance.choice(sorted(self._view.keys() - {"shake"}))
            self._press(self._view[part])

    def _press(self, part: dict[str, Any]) -> None:
        keys = [each["key"] for each in part["controls"] if each["enabled"]]
        if self._chance.random() < 0.05:
            keys = ["menu", "quit", "skip", "party-applause", "party-next"]
        elif self._chance.random() < 0.98:
            keys = [key for key in keys if key != "party-leave"]
        if keys:
            self.channel.send(say.Press(part["number"], self._chance.choice(keys)))


def hold_a_party(rig: Rig) -> None:
    chance, phones = rig.chance, list[_Phone]()
    leave(rig)
    host = next((each for each in rig.machine.accessories if isinstance(each, Partying)), None)
    if not (host and rig.at_home):
        return
    host.host_party(chance.choice(sorted(rig.machine.cartridges)))
    for _ in range(chance.choice((300, 3_000, 8_000))):
        if not host.evening or rig.switched_off:
            break
        room = host.evening.party.room
        if len(phones) < _MOST_PHONES and chance.random() < 0.05 / (1 + len(phones)) ** 2:
            phones.append(_Phone(rig, room.venue.lobby, room.key.code))
        for phone in phones:
            phone.tick()
        if chance.random() < (0.002 if rig.top is rig.table or not rig.table else 0.03):
            chance.choice((explore, explore, noise.bash))(rig)
        rig.frame()
    for phone in phones:
        phone.channel.close()
    host.close()
