"""Start a lobby on loopback, play many games through it at once, and report its delay and memory.

With --rooms it holds parties of ten instead: a press goes to the big screen, and a panel of the
real size comes back to all ten phones.

Every player is a real WebSocket client that checks every move. Memory and CPU come from Linux's
/proc. The tool takes no address: it loads only the lobby that it started.
"""

import argparse
import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, TypeVar

from websockets.asyncio.client import ClientConnection, connect

from game.cartridges import rulebooks
from game.core import record
from game.core.header import Header, Seat
from game.core.match import Match
from game.core.rules import Rules
from game.gem.account import Control, Standing
from game.link import messages as say
from game.link.address import lobby_url, party_url
from game.link.duel import Duel
from game.link.fairness import fresh_key
from game.link.messages import decode, encode
from game.link.server.limits import Limits
from game.link.server.sockets import make_room_for

ROOT = Path(__file__).resolve().parent.parent
MOST_SECONDS = 120
GRACE_SECONDS = 60
NAMES = ("Ann", "Ben")
PHONES = 10
PANEL = {
    "standings": [Standing(f"Guest {n}", "4500", seat=n)._asdict() for n in range(PHONES)],
    "controls": [Control(f"die-{n}", "die", f"Die {n}: five")._asdict() for n in range(11)],
    "news": [{"id": n, "text": "Guest 1 banks 350, and has 4500."} for n in range(8)],
}

M = TypeVar("M", bound=say.Message)


async def expect(link: ClientConnection, kind: type[M]) -> M:
    while not isinstance(message := decode(str(await link.recv())), kind):
        if isinstance(message, say.Refused):
            raise RuntimeError(f"the lobby refused a player: {message.refusal}")
    return message


class Table:
    """Both players of one game."""

    def __init__(self, rules: Rules[Any], seed: int) -> None:
        self.delays: list[float] = []
        self.links: list[ClientConnection] = []
        self._rules = rules
        self._chance = random.Random(seed)
        header = Header(tuple(map(Seat, NAMES)))
        self._duels = [Duel(Match(rules, header), seat) for seat in range(len(NAMES))]

    async def sit_down(self, url: str) -> None:
        ids = [self._chance.randbytes(8).hex() for _ in NAMES]
        for player, name in zip(ids, NAMES, strict=True):
            self.links.append(link := await connect(url, proxy=None, ping_interval=None))
            await link.send(encode(say.Hello(fresh_key(), player, name, self._rules.name)))
            await expect(link, say.Welcome)
        await self.links[0].send(encode(say.Ask(ids[1], self._rules.name)))
        await expect(self.links[1], say.Asked)
        await self.links[1].send(encode(say.Accept(ids[0])))
        for link in self.links:
            await expect(link, say.Seated)

    async def play(self, seconds: float, pause: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(self._chance.uniform(0, 2 * pause))
            for duel in self._duels:
                await self._converse(duel.seat, duel.offer_rematch())
            mover = next(duel for duel in self._duels if duel.my_turn)
            move = self._chance.choice(self._rules.legal_moves(mover.match.state))
            await self._converse(mover.seat, mover.play(move))

    @property
    def agrees(self) -> bool:
        return len({record.write(duel.match) for duel in self._duels}) == 1

    async def _converse(self, seat: int, messages: list[say.Relayed]) -> None:
        for message in messages:
            sent = time.perf_counter()
            await self.links[seat].send(encode(message))
            heard = await expect(self.links[1 - seat], say.Relayed)
            self.delays.append(time.perf_counter() - sent)
            await self._converse(1 - seat, self._duels[1 - seat].hear(heard))


class Party:
    """A big screen and its phones."""

    def __init__(self, number: int) -> None:
        self.delays: list[float] = []
        self.links: list[ClientConnection] = []
        self.agrees = True
        self._code = "".join(chr(ord("A") + int(digit)) for digit in f"{number:04}")
        self._chance = random.Random(number)
        self._players: list[str] = []
        self._home = {"X-Forwarded-For": f"127.1.{number // 256}.{number % 256}"}
        """As if through a proxy, since one address may open only ten rooms a minute."""

    async def sit_down(self, url: str) -> None:
        host = await self._dial(url, say.Host(fresh_key(), self._code, party_url(url)))
        for number in range(PHONES):
            await self._dial(url, say.Enter(fresh_key(), self._code, f"Guest {number}"))
            self._players.append((await expect(host, say.Arrived)).player)

    async def play(self, seconds: float, pause: float) -> None:
        (host, *phones), end = self.links, time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(self._chance.uniform(0, 2 * pause))
            seat, sent = self._chance.randrange(PHONES), time.perf_counter()
            await phones[seat].send(encode(say.Press(len(self.delays), "roll")))
            pressed = await expect(host, say.Pressed)
            view = {"panel": PANEL, "number": pressed.number}
            await host.send(encode(say.Tell(tuple(self._players), view)))
            seen = [(await expect(phone, say.View)).view for phone in phones]
            self.agrees &= pressed.player == self._players[seat] and seen == [view] * PHONES
            self.delays.append(time.perf_counter() - sent)

    async def _dial(self, url: str, greeting: say.Message) -> ClientConnection:
        link = await connect(url, additional_headers=self._home, proxy=None, ping_interval=None)
        self.links.append(link)
        await link.send(encode(greeting))
        await expect(link, say.Welcome)
        return link


def megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(
    url: str, pid: int, games: int, seconds: float, pause: float, rooms: int = 0
) -> bool:
    rules = list(rulebooks().values())
    tables: list[Table | Party] = [*map(Party, range(rooms))] or [
        Table(rules[number % len(rules)], number) for number in range(games)
    ]
    empty = megabytes(pid)
    for table in tables:
        await table.sit_down(url)
    cpu, began = cpu_seconds(pid), time.monotonic()
    await asyncio.gather(*(table.play(seconds, pause) for table in tables))
    cpu, took, full = cpu_seconds(pid) - cpu, time.monotonic() - began, megabytes(pid)
    await asyncio.gather(*(link.close() for table in tables for link in table.links))

    delays = [1000 * delay for table in tables for delay in table.delays]
    agreeing = sum(table.agrees for table in tables)
    if rooms:
        print(f"{rooms} rooms of {PHONES} at once, {agreeing} with every panel on every phone")
        print(f"{len(delays)} presses answered, {len(delays) / took:.0f} a second")
    else:
        print(f"{games} games at once, {agreeing} with equal records")
        print(f"{len(delays)} messages relayed, {len(delays) / took:.0f} a second")
    if len(delays) > 1:
        ranks = statistics.quantiles(delays, n=100, method="inclusive")
        print(f"relay delay: median {ranks[49]:.2f} ms, 99th percentile {ranks[98]:.2f} ms")
    print(f"lobby memory: {empty:.0f} MB empty, {full:.0f} MB loaded")
    print(f"lobby CPU: {cpu / took:.0%} of one core")
    return agreeing == len(tables)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rooms", type=int, default=0, help="parties, in place of the games")
    parser.add_argument("--seconds", type=float, default=30, help="how long they play")
    parser.add_argument("--pause", type=float, default=1, help="mean seconds between two moves")
    options = parser.parse_args()
    most_games = min(Limits().tables, make_room_for(2 * Limits().tables) // 2)
    if not (0 < options.games <= most_games and 0 < options.seconds <= MOST_SECONDS):
        parser.error(f"it plays 1 to {most_games} games, for up to {MOST_SECONDS} seconds")
    if not 0 <= options.rooms <= (most_rooms := 2 * most_games // (PHONES + 1)):
        parser.error(f"it holds up to {most_rooms} rooms")
    if not 0.05 <= options.pause <= 10:
        parser.error("--pause is 0.05 to 10 seconds")
    command = [sys.executable, "-m", "game", "serve", "--port", "0", "--proxy", "127.0.0.1"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as lobby:
        try:
            assert lobby.stdout
            if not (found := re.search(r"http://\S+", lobby.stdout.readline())):
                parser.exit(1, "the lobby did not start\n")
            work = measure(lobby_url(found[0]), lobby.pid, **vars(options))
            return 0 if asyncio.run(asyncio.wait_for(work, options.seconds + GRACE_SECONDS)) else 1
        finally:
            lobby.terminate()


if __name__ == "__main__":
    sys.exit(main())
