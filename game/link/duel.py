"""One side's copy of a game for two, kept equal to the other's by messages alone."""

from dataclasses import dataclass, field
from typing import Any

from game.core.language import tr
from game.core.match import Match
from game.core.move import IllegalMoveError, Move, UnreadableError
from game.core.notation import read_move
from game.core.rules import Throw, requested_throw, require, throw_made_by
from game.link.fairness import commitment_to, faces_from, fresh_key
from game.link.messages import Commit, Play, Relayed, Rematch, Reveal, Share, Show

# Once a game is over there is nothing to mark, so these pass every lobby and harm no older peer.
_WITHDRAW, _WITHDRAWN = (1,), (2,)


class BrokenPromiseError(Exception):
    """The other side revealed a secret that is not the one it committed to."""


@dataclass
class Duel:
    match: Match[Any]
    seat: int
    at: int = 0
    """Moves and rematches so far."""
    secret: str = ""
    """Set while this side's throw waits for a share."""
    commitment: str = ""
    """Set, with `share`, while the other side's throw waits for its secret."""
    share: str = ""
    rematch_seats: list[int] = field(default_factory=list)
    unconfirmed: list[Relayed] = field(default_factory=list)
    """What the other side may not have heard, to be said again after a break."""
    marks: tuple[int, ...] = ()
    """What the mover has marked since the last move."""

    @property
    def throwing(self) -> bool:
        return bool(self.secret or self.commitment)

    @property
    def my_turn(self) -> bool:
        return not self.match.over and self.speaks_for(self.match.state.to_move)

    def speaks_for(self, seat: int | None) -> bool:
        """Seat 0 asks for the throws that are nobody's, so only one side ever has the word."""
        return (seat or 0) == self.seat

    def play(self, move: Move) -> list[Relayed]:
        """Make this side's move, or ask for a throw. Raises IllegalMoveError."""
        require(self.my_turn, tr("it is not your turn"))
        require(not self.throwing, tr("the dice are in the air"))
        if self._throw_for(move):
            self.secret = fresh_key()
            return self._say(Commit(self.at, str(move), commitment_to(self.secret)))
        message = Play(self.at, str(move))
        self._decide(move)
        return self._say(message)

    def show(self, marks: tuple[int, ...]) -> list[Relayed]:
        if not self.my_turn or marks == self.marks:
            return []
        self.marks = marks
        return [Show(self.at, marks)]

    def offer_rematch(self) -> list[Relayed]:
        if not self.match.over or self.seat in self.rematch_seats:
            return []
        said = self._say(Rematch(self.at))
        self._want_rematch(self.seat)
        return said

    def withdraw_rematch(self) -> list[Relayed]:
        """The offer stands until the other side lets it go, since it may have been taken up."""
        if self.seat not in self.rematch_seats or self._withdrawing:
            return []
        self.unconfirmed = [each for each in self.unconfirmed if each != Rematch(self.at)]
        return self._say(Show(self.at, _WITHDRAW))

    def repeat(self) -> list[Relayed]:
        """All that the other side needs to catch up."""
        return [*self.unconfirmed, *([Show(self.at, self.marks)] if self.my_turn else [])]

    def hear(self, message: Relayed) -> list[Relayed]:
        """Take a message and return the answer. An illegal, untimely or old one changes nothing."""
        if message.at != self.at:
            return []
        try:
            return (self._hear_afterwards if self.match.over else self._hear_now)(message)
        except (IllegalMoveError, UnreadableError):
            return []

    @property
    def _withdrawing(self) -> bool:
        return Show(self.at, _WITHDRAW) in self.unconfirmed

    def _hear_now(self, message: Relayed) -> list[Relayed]:
        their_word = not (self.my_turn or self.throwing)
        match message:
            case Play(line=line) if their_word:
                self._decide(read_move(self.match.rules, line))
                self.unconfirmed.clear()
            case Commit(line=line) if their_word:
                require(self._throw_for(read_move(self.match.rules, line)), "that is no throw")
                self.commitment, self.share = message.commitment, fresh_key()
                return self._answer(Share(self.at, self.share))
            case Share(share=share) if self.secret:
                reveal = Reveal(self.at, self.secret)
                self._land(self.secret, share)
                return self._answer(reveal)
            case Reveal(secret=secret) if self.commitment:
                if commitment_to(secret) != self.commitment:
                    raise BrokenPromiseError
                self._land(secret, self.share)
                self.unconfirmed.clear()
            case Show(marks=marks) if their_word:
                self.marks = marks
        return []

    def _hear_afterwards(self, message: Relayed) -> list[Relayed]:
        if isinstance(message, Rematch):
            # Too late to withdraw: the offer is made again, in case they have let it go.
            renewed = self._say(Rematch(self.at)) if self._withdrawing else []
            self._want_rematch(1 - self.seat)
            return renewed
        if message == Show(self.at, _WITHDRAW):
            self.rematch_seats = [seat for seat in self.rematch_seats if seat == self.seat]
            return [Show(self.at, _WITHDRAWN)]
        if message == Show(self.at, _WITHDRAWN) and self._withdrawing:
            self.unconfirmed.remove(Show(self.at, _WITHDRAW))
            self.rematch_seats = []
        return []

    def _say(self, message: Relayed) -> list[Relayed]:
        self.unconfirmed.append(message)
        return [message]

    def _answer(self, message: Relayed) -> list[Relayed]:
        # The other side could not have got this far without all that was said before.
        self.unconfirmed.clear()
        return self._say(message)

    def _throw_for(self, move: Move) -> Throw | None:
        return requested_throw(self.match.rules, self.match.state, move)

    def _decide(self, move: Move) -> None:
        throw = throw_made_by(self.match.rules, self.match.state, move)
        require(not throw, "nobody chooses the faces of a throw")
        self.match.play(move)
        self._advance()

    def _land(self, secret: str, share: str) -> None:
        throw = self.match.rules.next_throw(self.match.state)
        assert throw, "no move is made between a commitment and its reveal"
        self.match.play(Move(throw.verb, faces_from(secret, share, throw.dice)))
        self._advance()

    def _want_rematch(self, seat: int) -> None:
        self.rematch_seats = sorted({*self.rematch_seats, seat})
        if len(self.rematch_seats) == len(self.match.header.seats):
            self.match = self.match.rematch()
            self._advance()

    def _advance(self) -> None:
        self.at += 1
        self.secret = self.commitment = self.share = ""
        self.rematch_seats = []
        self.marks = ()
