"""Two machines that find each other and play, over a link that is not to be trusted."""

from game.accessories.network.mode import NetworkMode
from game.accessories.network.player_list import PlayerList
from game.gem.input import Device
from tools.monkey import noise
from tools.monkey.errands import any_title, leave, open_cartridge
from tools.monkey.faults import FaultError
from tools.monkey.rig import Rig
from tools.monkey.steering import explore, press_first, take_turn, within

NETWORK_GAME = "network"
LONGEST_STANDSTILL = 4_000


def peer_of(rig: Rig) -> Rig:
    return next(other for other in rig.bench.rigs if other is not rig)


def in_duel(rig: Rig) -> bool:
    mode = rig.table.play.mode if rig.table else None
    return isinstance(mode, NetworkMode) and not mode.session.ending


def meet(rig: Rig) -> None:
    peer = peer_of(rig)
    for each in (rig, peer):
        if not isinstance(each.top, PlayerList):
            open_cartridge(each, any_title(each), NETWORK_GAME, ("new-game", "more", "start", "ok"))
            press_first(each, [NETWORK_GAME])
            press_first(each, ["duel"])
    if rig.chance.random() < 0.4:
        _type_address(rig, peer)
    if within(rig, 120, lambda: "ask" in rig.offered()):
        for asker in rig.chance.choice(([rig], [rig], [rig, peer])):
            press_first(asker, ["ask"])
        within(peer, 30, lambda: "accept" in peer.offered())
        press_first(peer, [rig.chance.choice(("accept", "accept", "decline"))])
        within(rig, 30, lambda: in_duel(rig))


def duel(rig: Rig) -> None:
    """Play on for a while. The two tables must agree, and must not wait for each other."""
    rigs = (rig, peer_of(rig))
    if not all(map(in_duel, rigs)):
        meet(rig)
    moves, moved_at = 0, rig.bench.frames_left
    for _ in range(rig.chance.choice((30, 200, 1500))):
        tables = [each.table for each in rigs if each.table and in_duel(each)]
        if len(tables) < len(rigs):
            return
        here, there = (table.match for table in tables)
        pairs = zip(here.steps, there.steps, strict=False)
        if here.header == there.header and any(ours.move != theirs.move for ours, theirs in pairs):
            raise FaultError("two machines disagree about their game")
        if len(here.steps) != moves or here.over:
            moves, moved_at = len(here.steps), rig.bench.frames_left
        elif moved_at - rig.bench.frames_left > LONGEST_STANDSTILL:
            raise FaultError("two machines wait for each other")
        for each in rigs:
            if press_first(each, ["rematch"]) and rig.chance.random() < 0.5:
                _walk_off(each, peer_of(each))
            take_turn(each)


def break_link(rig: Rig) -> None:
    """The peer's cable comes out, or its lid goes down, and the monkey fidgets meanwhile."""
    peer = peer_of(rig)
    if not (peer.network and in_duel(rig)):
        return
    if rig.chance.random() < 0.5:
        peer.network.unplug()
    else:
        peer.asleep = True
    rig.wait(rig.chance.choice((5, 60, 60, 600)))
    for _ in range(rig.chance.randrange(4)):
        explore(rig)
    peer.asleep, peer.network.plugged_in = False, True


def _walk_off(waiting: Rig, peer: Rig) -> None:
    leave(peer)
    waiting.wait(10)


def _type_address(rig: Rig, peer: Rig) -> None:
    invitation = peer.network.invitation if peer.network else None
    if press_first(rig, ["address"]) and invitation:
        rig.device = Device.KEYS
        rig.type(rig.chance.choice((invitation.address, rig.chance.choice(noise.ODD_TEXTS))))
        for label in ("ok", "ok", "cancel"):
            if not isinstance(rig.top, PlayerList):
                press_first(rig, [label])
