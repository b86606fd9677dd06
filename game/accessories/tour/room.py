"""A stop's room: its host, the rule and the stars, before a game and after it."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import pyxel

from game.accessories.tour import Star, Traveller
from game.accessories.tour.art import rooms, sprites
from game.accessories.tour.stops import STOPS, Rule, Stop, is_helped
from game.core import verdict
from game.core.language import tr
from game.core.review import Review
from game.gem import paint
from game.gem.account import Account
from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.palette import BLACK, WHITE
from game.gem.scenes.scene import Scene
from game.gem.script import TICKS_A_SECOND, Action, Script, wait
from game.gem.text import CELL, SMALL, SYSTEM, draw_fitted, wrap
from game.gem.widgets.button import Border, Button, row
from game.shell.dice.model import DieColours
from game.shell.dice.resting import Die
from game.shell.machine import Machine
from game.shell.opponent import LOSES, TICKS_A_LETTER, WINS, Mood

_CARD = Rect(1, 129, 318, 70)
_DICE_Y, _SENTENCE = 151, Rect(5, 165, 150, 32)
_STARS = Rect(160, 140, 157, 14)
_BUTTONS_Y = 187
_BUBBLE, _NOTE = Rect(120, 4, 194, 0), Rect(120, 0, 194, 125)
_DIE = Die(16, DieColours((BLACK, WHITE, WHITE, WHITE), shadow=WHITE))
_STAR_TICKS, _READING_TICKS = 24, 5 * TICKS_A_SECOND


class Outcome(NamedTuple):
    review: Review[Any]
    stars: frozenset[Star]
    new: frozenset[Star]


class Room(Scene):
    button_hints = ("", "")  # their strip would cover the buttons

    def __init__(
        self,
        machine: Machine,
        stop: Stop,
        traveller: Traveller,
        ways: Mapping[str, tuple[str, Action]],
        outcome: Outcome | None = None,
    ) -> None:
        """The first of the `ways` on is the default."""
        super().__init__()
        self._machine, self._stop, self._art = machine, stop, rooms.room(stop.key)
        self.palette, self.tune, self.unbidden = self._art.palette, self._art.tune, bool(outcome)
        self.heading = tr("{number}. {place}", number=STOPS.index(stop) + 1, place=tr(stop.place))
        self._lit = set(traveller.at(stop.key) - (outcome.new if outcome else frozenset()))
        self._unlit = [star for star in Star if outcome and star in outcome.new]
        self._mood, self._line = self._speech(outcome)
        self._notes = _notes(stop, outcome) if outcome else []
        ways = dict(ways)
        self._way_out = ways.get("cancel") or (None if machine.public else ways.get("next"))
        if (
            outcome
            and machine.adviser
            and (show := machine.adviser.review_of(outcome.review.match, [0]))
        ):
            ways["review"] = tr("Review"), partial(show, self)
        buttons = [
            Button(*way, Border.EXIT if place else Border.DEFAULT, key=key)
            for place, (key, way) in enumerate(ways.items())
        ]
        self.form.widgets += row(buttons, _STARS.centre[0], _BUTTONS_Y, 7, room=_STARS.w - 4)
        self.form.default = buttons[0]

    def opened(self) -> None:
        if self._unlit:
            self.perform(self._light_stars)

    def spare_key(self, key: Key) -> None:
        if key in {Key.ESCAPE, Key.BACK} and self._way_out:
            self.perform(self._way_out[1])

    def account(self) -> Account:
        earned = self._lit | set(self._unlit)
        tasks = [
            tr("Star earned: {task}", task=task)
            if star in earned
            else tr("Star: {task}", task=task)
            for star, task in self._tasks().items()
        ]
        return (
            super()
            .account()
            ._replace(
                sentence=tr("{name}: {line}", name=self._stop.host.name, line=self._line),
                text=[*(self._notes or [tr(self._stop.rule.sentence)]), *tasks],
                face=self._art.portrait.face(self._mood).likeness(),
            )
        )

    def draw(self) -> None:
        tick, room = 0 if self.stage.calm else self.ticks_run, self._art
        room.draw(tick)
        said = len(self._line) * TICKS_A_LETTER
        room.close_up.face(self._mood, tick, self.ticks_run < said).draw(*rooms.SEAT, room.palette)
        if self.ticks_run < said + _READING_TICKS:
            _draw_bubble(self._line)
        if self._notes:
            _draw_note("\n".join(self._notes))
        self._draw_card()
        super().draw()

    def _draw_card(self) -> None:
        paint.panel(_CARD)
        pyxel.rect(*_CARD._replace(h=CELL + 1), BLACK)
        title = self._machine.cartridges[self._stop.game].title
        draw_fitted(Rect(5, _CARD.y, 262, CELL), self.heading, WHITE, align=0)
        SYSTEM.draw_right(_CARD.right - 3, _CARD.y, title, WHITE)
        _draw_rule(self._stop.rule)
        for number, (star, task) in enumerate(self._tasks().items()):
            box = _STARS.moved(0, number * _STARS.h)
            badge = sprites.LARGE_STAR if star in self._lit else sprites.LARGE_NO_STAR
            rooms.draw_badge(badge, box.x, box.y, self._art.palette)
            lines = wrap(task, (box.w - 18) // SMALL.cell)
            for place, line in enumerate(lines):
                SMALL.draw(box.x + 18, box.y + 9 - 4 * len(lines) + 7 * place, line)

    def _tasks(self) -> dict[Star, str]:
        stop = self._stop
        return {
            Star.WIN: tr("Do not pay") if stop.guests else tr("Beat {name}", name=stop.host.name),
            Star.SKILL: tr("Play well: grade {bar}", bar=stop.bar),
            Star.FEAT: tr(stop.task),
        }

    def _speech(self, outcome: Outcome | None) -> tuple[Mood, str]:
        machine, stop = self._machine, self._stop
        host = machine.opponent_in(machine.cartridges[stop.game], stop.host)
        if not (outcome and host):
            return Mood.CALM, tr(stop.welcome)
        occasion = WINS if 1 in outcome.review.match.state.winners else LOSES
        return occasion.mood, tr(machine.chatter.choice(host.lines_for(occasion)))

    def _light_stars(self) -> Script[None]:
        while self._unlit:
            yield from wait(_STAR_TICKS)
            self._lit.add(self._unlit.pop(0))
            self._machine.speaker.play(rooms.STAR_SOUND)


def _notes(stop: Stop, outcome: Outcome) -> list[str]:
    """The grade; and then the host's weakness for a winner, or else the one thing to do better."""
    review, names = outcome.review, outcome.review.match.header.names
    if (grade := stop.grade(review)) is not None:
        graded = tr("Your grade: {grade}.", grade=grade)
    elif is_helped(review.match):
        graded = tr("No grade, since the coach helped.")
    else:
        graded = tr("No grade: too little to decide.")
    weakness = verdict.worst_habit(review, [1])
    if weakness and outcome.stars >= {Star.WIN, Star.SKILL}:
        return [graded, weakness.habit.told(len(weakness.mistakes), stop.host.name)]
    return [graded, " ".join(verdict.lesson(review, names, [0]))]


def _draw_rule(rule: Rule) -> None:
    x = _SENTENCE.x + _DIE.size // 2
    for place, face in enumerate(rule.kept + rule.others):
        _DIE.draw(x, _DICE_Y, face)
        if place >= len(rule.kept):
            paint.grey_out(_DIE.box(x, _DICE_Y))
        x += _DIE.size + 2
    SYSTEM.draw(x - _DIE.size // 2 + 4, _DICE_Y - 4, rule.figure)
    _draw_lines(_SENTENCE, tr(rule.sentence))


def _height(text: str, width: int) -> int:
    return len(wrap(text, (width - CELL) // SMALL.cell)) * CELL + 5


def _draw_text(box: Rect, text: str) -> None:
    paint.panel(box)
    _draw_lines(box.grown(-4), text)


def _draw_lines(box: Rect, text: str) -> None:
    for place, line in enumerate(wrap(text, box.w // SMALL.cell)):
        SMALL.draw(box.x, box.y + place * CELL, line)


def _draw_bubble(line: str) -> None:
    box = _BUBBLE._replace(w=min(_BUBBLE.w, SMALL.width(line) + CELL), h=_height(line, _BUBBLE.w))
    _draw_text(box, line)
    for colour, inset in ((BLACK, 0), (WHITE, 1)):
        top, tip = box.bottom - inset, (box.x - 8 + 3 * inset, box.bottom + 10 - 3 * inset)
        pyxel.tri(box.x + 3 + inset, top, box.x + 14 - 2 * inset, top, *tip, colour)


def _draw_note(text: str) -> None:
    height = _height(text, _NOTE.w)
    _draw_text(_NOTE._replace(y=_NOTE.bottom - height, h=height), text)
