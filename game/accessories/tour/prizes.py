"""What stars earn: dice, cloths and desktop patterns."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.language import mark, tr, tr_count
from game.gem.geometry import Rect
from game.gem.palette import Palette
from game.gem.scenes.dialog import Dialog
from game.gem.widgets.button import Toggle, row
from game.gem.widgets.widget import Label, Paragraph, Picture
from game.shell.looks import CHOICES, Looks
from game.shell.machine import Machine

_KINDS = {"dice": mark("Dice"), "cloth": mark("Cloth"), "pattern": mark("Desktop")}
_NEWS = {
    "dice": mark("{stars} stars! They earn you new dice: {prize}."),
    "cloth": mark("{stars} stars! They earn you a new cloth: {prize}."),
    "pattern": mark("{stars} stars! They earn you a new desktop: {prize}."),
}


class Prize(NamedTuple):
    stars: int
    kind: str
    key: str

    @property
    def name(self) -> str:
        return tr(CHOICES[self.kind][self.key])


PRIZES = (
    Prize(3, "cloth", "blue"),
    Prize(6, "pattern", "bricks"),
    Prize(9, "dice", "ruby"),
    Prize(13, "cloth", "claret"),
    Prize(17, "pattern", "waves"),
    Prize(21, "dice", "jet"),
    Prize(25, "cloth", "violet"),
    Prize(30, "pattern", "dice"),
    Prize(36, "dice", "gold"),
)


class Award(Dialog[bool]):
    """Its answer is whether to use the prize."""

    unbidden = True

    def __init__(self, prize: Prize, palette: Palette) -> None:
        super().__init__(248, 76, False)
        looks = Looks(**{prize.kind: prize.key})
        news = tr(_NEWS[prize.kind], stars=prize.stars, prize=prize.name)
        self.add(
            Picture(Rect(8, 8, 72, 44), lambda box: looks.draw_sample(box, palette)),
            Paragraph(Rect(88, 10, 152, 42), news, leading=2),
            *self.exits(partial(self.close, True), 61, use=tr("Use it"), cancel=tr("Later")),
        )


class Showcase(Dialog[None]):
    """A prize that is not yet earned shows what it takes."""

    def __init__(
        self, machine: Machine, stars: int, palette: Palette, wear: Callable[[str, str], None]
    ) -> None:
        super().__init__(304, 158, None)
        self._machine, self._wear = machine, wear
        sample = Picture(Rect(96, 18, 112, 52), lambda box: machine.looks.draw_sample(box, palette))
        self.add(Label(0, 5, tr("PRIZES"), 304), sample)
        for place, (kind, question) in enumerate(_KINDS.items()):
            y = 78 + place * 20
            self.add(
                Label(4, y + 3, tr(question)), self._toggle(kind, "", tr("Plain")).at(66, y, 56, 14)
            )
            for column, prize in enumerate((each for each in PRIZES if each.kind == kind), start=1):
                x = 66 + column * 59
                if stars >= prize.stars:
                    self.add(self._toggle(kind, prize.key, prize.name).at(x, y, 56, 14))
                else:
                    price = tr_count("{n} star", "{n} stars", prize.stars)
                    self.add(Paragraph(Rect(x, y, 56, 14), price, align=0.5))
        self.add(*row([self.button(tr("OK"), None, True, key="ok").at(0, 0, 56)], self.middle, 143))

    def _toggle(self, kind: str, key: str, label: str) -> Toggle:
        def is_on() -> bool:
            return bool(getattr(self._machine.looks, kind) == key)

        return Toggle(label, is_on, partial(self._wear, kind, key), key=f"{kind}-{key or 'plain'}")
