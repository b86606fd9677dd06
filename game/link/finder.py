"""Finding an opponent: one list from every known lobby, and one request at a time."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from game.core.header import Header, Seat
from game.core.match import Match
from game.core.record import Rulebooks
from game.link import messages as say
from game.link.channel import SECOND, Channel
from game.link.codec import SEATS
from game.link.duel import Duel
from game.link.fairness import fresh_key
from game.link.messages import Message, Outcome, Player, Refusal
from game.link.network import Network
from game.link.session import Session
from game.link.ticket import Ticket

REQUEST_TIME = 30 * SECOND
MOST_LOBBIES = 32
_ID_BYTES = 8


@dataclass
class Visit:
    """This player's presence in one lobby."""

    channel: Channel
    token: str
    """Different for each lobby, so that no lobby can take this player's seat in another."""
    players: tuple[Player, ...] = ()


@dataclass
class Request:
    visit: Visit
    player: Player
    """The other party, with the game that is asked for."""
    mine: bool
    accepted: bool = False
    age: int = 0

    @property
    def seconds_left(self) -> int:
        return (REQUEST_TIME - self.age) // SECOND


class Notice(NamedTuple):
    """How a request ended, when this player did not end it."""

    name: str
    outcome: Outcome
    mine: bool


class Finder:
    def __init__(self, network: Network, rulebooks: Rulebooks, name: str, game: str) -> None:
        self.me = Player(secrets.token_hex(_ID_BYTES), name, game)
        self.visits: dict[str, Visit] = {}
        self.typed_url = ""
        self.request: Request | None = None
        self.notice: Notice | None = None
        self.session: Session | None = None
        """The result. Once it is set, the finder has closed."""
        self._network = network
        self._rulebooks = {key: rules for key, rules in rulebooks.items() if SEATS in rules.seats}
        network.appear(game)

    @property
    def players(self) -> list[Player]:
        others = {player.id: player for visit in self.visits.values() for player in visit.players}
        others.pop(self.me.id, None)
        return sorted(others.values(), key=lambda player: (player.name.casefold(), player.id))

    @property
    def failing(self) -> Channel | None:
        """A lobby that cannot be used; the one that was typed in, before any other."""
        failed = {
            url: visit.channel
            for url, visit in self.visits.items()
            if visit.channel.failed and visit.channel.refusal is not Refusal.DUPLICATE
        }
        return failed.get(self.typed_url) or next(iter(failed.values()), None)

    def join(self, url: str) -> None:
        """Also look in this lobby, in place of the one that was joined before."""
        if self.typed_url not in self._network.lobbies():
            self._forget(self.typed_url)
        self.typed_url = url

    def rename(self, name: str) -> None:
        self.me = self.me._replace(name=name)
        for visit in self.visits.values():
            visit.channel.send(say.Rename(name))

    def ask(self, player: Player) -> None:
        """Ask for this side's game, or for the other's if none was chosen here."""
        if self.request:
            return
        game = self.me.game or player.game or next(iter(self._rulebooks))
        listing = [v for v in self.visits.values() if any(p.id == player.id for p in v.players)]
        if not listing:
            self.notice = Notice(player.name, Outcome.GONE, mine=True)
        elif game not in self._rulebooks:
            self.notice = Notice(player.name, Outcome.UNKNOWN_GAME, mine=True)
        else:
            self.request = Request(listing[0], player._replace(game=game), mine=True)
            listing[0].channel.send(say.Ask(player.id, game))

    def accept(self) -> None:
        if (request := self.request) and not request.mine and not request.accepted:
            request.accepted, request.age = True, 0
            request.visit.channel.send(say.Accept(request.player.id))

    def dismiss(self, outcome: Outcome | None = None) -> None:
        """Cancel this side's request, or decline the other's."""
        if request := self.request:
            self.request = None
            request.visit.channel.send(
                say.Cancel(request.player.id, outcome or Outcome.CANCELLED)
                if request.mine
                else say.Decline(request.player.id, outcome or Outcome.DECLINED)
            )

    def close(self) -> None:
        self.request = None
        for url in list(self.visits):
            self._forget(url)
        self._network.disappear()

    def tick(self) -> None:
        if self.session:
            return
        self._follow_lobbies()
        for visit in list(self.visits.values()):
            for message in visit.channel.tick():
                self._hear(visit, message)
                if self.session:
                    return
            if not visit.channel.up:
                visit.players = ()
        if request := self.request:
            request.age += 1
            if request.age >= REQUEST_TIME:
                self._fail(Outcome.TIMED_OUT if request.visit.channel.up else Outcome.GONE)

    def _follow_lobbies(self) -> None:
        known = [url for url in (self.typed_url, *self._network.lobbies()) if url]
        for url, visit in list(self.visits.items()):
            in_use = visit.channel.up or (self.request and self.request.visit is visit)
            if url not in known and not in_use:
                self._forget(url)
        for url in known[:MOST_LOBBIES]:
            if url not in self.visits:
                self.visits[url] = self._visit(url)

    def _visit(self, url: str) -> Visit:
        token = fresh_key()
        return Visit(Channel(self._network, url, lambda: say.Hello(token, *self.me)), token)

    def _forget(self, url: str) -> None:
        if visit := self.visits.pop(url, None):
            visit.channel.leave()

    def _hear(self, visit: Visit, message: Message) -> None:
        request = self.request if self.request and self.request.visit is visit else None
        match message:
            case say.Players(players=players):
                visit.players = players
            case say.Asked():
                self._consider(visit, Player(message.player, message.name, message.game))
            case say.Cancel() | say.Decline() if request and request.player.id == message.player:
                if request.mine == isinstance(message, say.Decline):
                    self._fail(message.outcome)
            case say.Welcome() if request:
                # Back after a break, and not seated: the lobby has forgotten the request.
                self._fail(Outcome.GONE)
            case say.Seated() if request and self._is_agreed(request, message):
                self._sit_down(visit, message)
            case say.Seated():
                self._forget(visit.channel.url)
                if request:
                    self._fail(Outcome.GONE)

    def _consider(self, visit: Visit, asker: Player) -> None:
        own = self.request
        if asker.game not in self._rulebooks:
            visit.channel.send(say.Decline(asker.id, Outcome.UNKNOWN_GAME))
        elif not own:
            self.request = Request(visit, asker, mine=False)
        elif not own.mine or own.player.id != asker.id:
            visit.channel.send(say.Decline(asker.id, Outcome.BUSY))
        elif self.me.id < asker.id:
            # Two requests crossed, perhaps in two lobbies. The lower id gives way.
            self.dismiss()
            self.request = Request(visit, asker, mine=False)
            if asker.game == own.player.game:
                self.accept()

    def _fail(self, outcome: Outcome) -> None:
        if request := self.request:
            self.notice = Notice(request.player.name, outcome, request.mine)
            self.dismiss(outcome)

    def _is_agreed(self, request: Request, seated: say.Seated) -> bool:
        """The lobby may be the opponent's own, so it has no say in the game, seat or name."""
        terms = (request.player.game, 0 if request.mine else 1, self.me.name)
        offered = (seated.game, seated.seat, seated.names[seated.seat])
        return (request.mine or request.accepted) and offered == terms

    def _sit_down(self, visit: Visit, seated: say.Seated) -> None:
        match = Match(self._rulebooks[seated.game], Header(tuple(map(Seat, seated.names))))
        ticket = Ticket(visit.channel.url, visit.token, Duel(match, seated.seat))
        del self.visits[ticket.url]
        self.session = Session(self._network, ticket, visit.channel)
        self.close()
