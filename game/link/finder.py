"""Finding an opponent: one list from every known lobby, and one request at a time."""

import secrets
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.header import Header, Seat, distinct_name
from game.core.match import Match
from game.core.record import Rulebooks
from game.core.rules import Rules, VariantError, variant_lines, with_variant
from game.link import messages as say
from game.link.channel import SECOND, Channel
from game.link.duel import Duel
from game.link.fairness import fresh_key
from game.link.messages import SEATS, Message, Outcome, Player, Refusal
from game.link.network import Network
from game.link.session import Session, Ticket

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
    games: int = 0


@dataclass
class Request:
    visit: Visit
    player: Player
    """The other party, with the game that is asked for."""
    mine: bool
    accepted: bool = False
    age: int = 0
    rules: Rules[Any] | None = None
    """House rules. None for the game's own."""

    @property
    def seconds_left(self) -> int:
        return (REQUEST_TIME - self.age) // SECOND


class Notice(NamedTuple):
    """How a request ended, when this player did not end it."""

    name: str
    outcome: Outcome
    mine: bool


class Finder:
    def __init__(
        self,
        network: Network,
        rulebooks: Rulebooks,
        name: str,
        game: str,
        rules: Rules[Any] | None = None,
    ) -> None:
        """`rules` are the ones to ask for. An older program or lobby gets the game's own."""
        self.rules = rules if rules and variant_lines(rules) else None
        self.me = Player(secrets.token_hex(_ID_BYTES), name, game)
        self.visits: dict[str, Visit] = {}
        self.typed_url = ""
        self.request: Request | None = None
        self.notice: Notice | None = None
        self.session: Session | None = None
        """The result. Once it is set, the finder has closed."""
        self.lost_house_rules = False
        self._network = network
        self._rulebooks = {key: rules for key, rules in rulebooks.items() if SEATS in rules.seats}
        network.appear(game)

    @property
    def players(self) -> list[Player]:
        others = {player.id: player for visit in self.visits.values() for player in visit.players}
        others.pop(self.me.id, None)
        return sorted(others.values(), key=lambda player: (player.name.casefold(), player.id))

    @property
    def games(self) -> int:
        """How many are in progress in these lobbies."""
        return sum(visit.games for visit in self.visits.values() if visit.channel.up)

    @property
    def failing(self) -> Channel | None:
        """A lobby that cannot be used. Once one was typed in, no other matters."""
        failed = {
            url: visit.channel
            for url, visit in self.visits.items()
            if visit.channel.failed and visit.channel.refusal is not Refusal.DUPLICATE
        }
        return failed.get(self.typed_url or next(iter(failed), ""))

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
            self.request = Request(listing[0], player._replace(game=game), True, rules=self.rules)
            listing[0].channel.send(say.Ask(player.id, game, _spelled(self.rules)))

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
        channel = Channel(self._network, url, lambda: say.Hello(token, *self.me, extended=True))
        return Visit(channel, token)

    def _forget(self, url: str) -> None:
        if visit := self.visits.pop(url, None):
            visit.channel.leave()

    def _hear(self, visit: Visit, message: Message) -> None:
        request = self.request if self.request and self.request.visit is visit else None
        match message:
            case say.Players():
                visit.players, visit.games = message.players, message.games
            case say.Asked():
                self._consider(visit, message)
            case say.Cancel() | say.Decline() if request and request.player.id == message.player:
                if request.mine == isinstance(message, say.Decline):
                    self._fail(message.outcome)
            case say.Welcome() if request:
                # Back after a break, and not seated: the lobby has forgotten the request.
                self._fail(Outcome.GONE)
            case say.Seated() if request and self._is_agreed(request, message):
                self._sit_down(request, message)
            case say.Seated():
                self._forget(visit.channel.url)
                if request:
                    self._fail(Outcome.GONE)

    def _consider(self, visit: Visit, asked: say.Asked) -> None:
        own, asker = self.request, Player(asked.player, asked.name, asked.game)
        try:
            usual = self._rulebooks[asked.game]
            rules = with_variant(usual, asked.rules.splitlines()) if asked.rules else None
        except (KeyError, VariantError):
            visit.channel.send(say.Decline(asker.id, Outcome.UNKNOWN_GAME))
            return
        if not own:
            self.request = Request(visit, asker, mine=False, rules=rules)
        elif not own.mine or own.player.id != asker.id:
            visit.channel.send(say.Decline(asker.id, Outcome.BUSY))
        elif self.me.id < asker.id:
            # Two requests crossed, perhaps in two lobbies. The lower id gives way.
            self.dismiss()
            self.request = Request(visit, asker, mine=False, rules=rules)
            if (asker.game, rules) == (own.player.game, own.rules):
                self.accept()

    def _fail(self, outcome: Outcome) -> None:
        if request := self.request:
            self.notice = Notice(request.player.name, outcome, request.mine)
            self.dismiss(outcome)

    def _is_agreed(self, request: Request, seated: say.Seated) -> bool:
        """The lobby may be the opponent's own, so it has no say in the game, seat or name."""
        if seated.rules != _spelled(request.rules) and (seated.rules or not request.mine):
            return False
        terms = (request.player.game, 0 if request.mine else 1, self.me.name)
        offered = (seated.game, seated.seat, seated.names[seated.seat])
        return (request.mine or request.accepted) and offered == terms

    def _sit_down(self, request: Request, seated: say.Seated) -> None:
        visit, (first, second) = request.visit, seated.names
        rules = request.rules if seated.rules and request.rules else self._rulebooks[seated.game]
        match = Match(rules, Header((Seat(first), Seat(distinct_name(second, [first])))))
        ticket = Ticket(visit.channel.url, visit.token, Duel(match, seated.seat), seated.peer)
        del self.visits[ticket.url]
        self.lost_house_rules = bool(request.rules and not seated.rules)
        self.session = Session(self._network, ticket, visit.channel)
        self.close()


def _spelled(rules: Rules[Any] | None) -> str:
    return "\n".join(variant_lines(rules)) if rules else ""
