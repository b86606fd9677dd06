"""Plays a person's seat by pressing the table's own controls, as `steady` would decide."""

from game.cartridges.chigg.rules.scoring import readings
from game.cartridges.chigg.table.scene import ChiggTable
from game.cartridges.five_thousand.rules import INHERIT
from game.cartridges.five_thousand.table.scene import FiveThousandTable
from game.core.game import think
from game.core.header import Level
from game.core.move import Plan
from game.gem.scenes.alert import Alert
from game.gem.script import TICKS_A_SECOND
from tools.driver import Driver

PONDERING = 2 * TICKS_A_SECOND
"""About as long as a person looks at the dice."""


def decide(app: Driver, pondering: int = PONDERING) -> None:
    """Make one decision at the table that is waiting for it."""
    table = app.top
    assert isinstance(table, FiveThousandTable | ChiggTable)
    plan = think(table.cartridge.game.computer().choose(table.state, Level.STEADY))
    app.wait(pondering)
    if isinstance(table, FiveThousandTable):
        _play_five_thousand(app, table, plan)
    else:
        _play_chigg(app, table, plan)


def play_out(app: Driver) -> None:
    """Play on until the winner is named."""
    app.until_ready()
    while app.top is app.table:
        decide(app)
        app.until_ready()


def _play_five_thousand(app: Driver, table: FiveThousandTable, plan: Plan) -> None:
    *keeps, last = plan[:1] if INHERIT in plan else plan
    for keep in keeps:
        if keep.numbers == table.decision.all_that_score and not app.device.points:
            app.use("all")
        for slot in table.spread.changes(keep.numbers):
            app.use(f"die-{table.spread.slots.index(slot) + 1}")
    app.use(table.controls.for_move(last))
    if isinstance(app.top, Alert):
        app.use(last.verb)


def _play_chigg(app: Driver, table: ChiggTable, plan: Plan) -> None:
    move, hand = plan[0], table.view.hand
    wanted = hand
    if move.verb in {"hold", "roll"} and table.state.thrown:
        wanted = hand.holding(move.numbers)
    elif move.numbers:
        wanted = hand.counting(readings(hand.faces)[move.numbers[0]])
    for place, (piece, goal) in enumerate(zip(hand.pieces, wanted.pieces, strict=True)):
        if piece != goal:
            app.use(
                (table.controls.tags if piece.saved == goal.saved else table.controls.dice)[place]
            )
    app.use(table.controls.for_move(move))
