"""The table's controls for a panel. All are always there, so that none changes its place."""

from collections.abc import Iterator

from game.cartridges.chigg import words
from game.cartridges.chigg.table.controls import Controls
from game.cartridges.chigg.table.view import View
from game.gem.account import Control
from game.gem.widgets.widget import Widget


def panel_controls(view: View, controls: Controls, default: Widget | None) -> Iterator[Control]:
    state, pieces = view.position, view.hand.pieces
    values = view.hand.values(state.call) if view.in_hand else ()
    lying = {place: piece for place, piece in enumerate(pieces) if place not in view.away}
    for place, die in enumerate(controls.dice):
        control = Control(die.key, "die", die.label, False, False, group="dice")
        if piece := lying.get(place):
            label = words.DIE.format(number=place + 1, face=words.FACES[piece.face])
            usable = die.visible and bool(state.throws_left)
            control = control._replace(label=label, enabled=usable, on=piece.saved, face=piece.face)
        yield control
    for place, tag in enumerate(controls.tags):
        control = Control(tag.key, "tag", tag.label, False, group="tags")
        if tag.visible:
            label = words.TAG.format(number=place + 1, value=values[place])
            control = control._replace(
                label=label, enabled=not state.call, value=str(values[place])
            )
        yield control
    figure = view.figure if view.in_hand else ""
    left = words.THROWS_LEFT.format(count=state.throws_left)
    for button, group, value in (
        (controls.less, "calls", figure),
        (controls.more, "calls", figure),
        (controls.chigg, "calls", ""),
        (controls.stand, "calls", figure),
        (controls.flip, "throws", ""),
        (controls.throw, "throws", left),
    ):
        usable = bool(state.throws_left) if button is controls.throw else button.visible
        control = Control(button.key, "button", button.label, usable, group=group)
        yield control._replace(value=value * usable, default=usable and button is default)
