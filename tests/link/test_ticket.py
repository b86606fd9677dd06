import json
import random

from game.cartridges import rulebooks
from game.core import record
from game.core.move import ROLL
from game.link.duel import Duel
from game.link.messages import Share
from game.link.session import Ticket, read_ticket, write_ticket
from tests.store.games import mutated

RULEBOOKS = rulebooks()
ALONE = "game 5000\nplayer Ann\n"
PAIR = ALONE + "player Ben\n"
ODD_VALUES = [None, True, 1, -1, 0.0, "", "zz", [], [[]], [7], ALONE, PAIR + "roll 1 2 2 3 4\n"]


def test_a_fuzzed_ticket_is_refused_or_fit_to_play_on():
    duel, chance, accepted = Duel(record.read(PAIR, RULEBOOKS), 0), random.Random(1), 0
    duel.play(ROLL)
    whole = write_ticket(Ticket("url", "token", duel))
    stored = json.loads(whole)
    texts = [json.dumps(stored | {key: value}) for key in stored for value in ODD_VALUES]
    texts += [mutated(whole.encode(), chance).decode(errors="replace") for _ in range(2_000)]
    for text in [*texts, "[" * 100_000]:
        if ticket := read_ticket(text, RULEBOOKS):
            accepted += 1
            assert len(ticket.duel.match.header.seats) == 2
            assert set(ticket.duel.rematch_seats) <= {0, 1}
            ticket.duel.hear(Share(ticket.duel.at, "ab" * 32))
    assert accepted > 20
