"""Input with no aim at all, whatever is on the screen."""

from game.gem.geometry import SCREEN
from game.gem.input import Device, Key
from tools.monkey.rig import Rig

KEYS = tuple(Key)
STICK = (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.FIRE, Key.BACK)
PAD = (*STICK, Key.ERASE, Key.RETURN, Key.MENU, Key.COIN)
SHORTCUTS = "1234567890abcefhqrstuw<> "
ODD_TEXTS = (
    *(
        "Zoë",
        "e\u0308",
        "\u0308",
        "Иван",
        "骰子",
        "🎲",
        "ß",
        "İ",
        "\u202eab",
        "\xa0",
        "\u2028",
        "\0",
    ),
    *(" ", "\t", "\n", "#", ",", "%s{0}", "<b>&", "../x", "W" * 200, "roll 6", "Computer", "Bob"),
    *("[::", "a:99999", "12345", "rrrr", "bbb", "tttsss", "hh"),
)


def anywhere(rig: Rig) -> tuple[int, int]:
    """Mostly on a widget or close by, even a hidden one, since most of a screen does nothing."""
    chance, widgets = rig.chance, rig.top.form.widgets
    near = widgets and chance.random() < 0.7
    box = chance.choice(widgets).box.grown(3) if near else SCREEN.grown(8)
    x, y = chance.randint(box.x, box.right), chance.randint(box.y, box.bottom)
    return max(0, min(x, SCREEN.w - 1)), max(0, min(y, SCREEN.h - 1))


def click(rig: Rig) -> None:
    place = anywhere(rig)
    for _ in range(rig.chance.choice((1, 1, 2, 5))):
        rig.click(place)


def tap(rig: Rig) -> None:
    rig.x, rig.y = anywhere(rig)
    rig.frame(moved=True, pressed=True, released=True)


def drag(rig: Rig) -> None:
    """The keys do not rest while the button is down."""
    rig.x, rig.y = anywhere(rig)
    rig.frame(moved=True, pressed=True, held=True)
    for _ in range(rig.chance.randrange(6)):
        rig.x, rig.y = anywhere(rig)
        rig.frame(moved=True, held=True, keys=_keys(rig, rig.chance.choice((0, 0, 0, 1))))
    rig.frame(released=True)


def hover(rig: Rig) -> None:
    rig.point(*anywhere(rig))


def wheel(rig: Rig) -> None:
    rig.frame(wheel=rig.chance.choice((-40, -3, -1, 1, 3, 40)))


def right_click(rig: Rig) -> None:
    rig.frame(right_click=True)


def shake(rig: Rig) -> None:
    if rig.device is Device.TOUCH:
        rig.frame(shaken=True)
        return
    for stroke in range(8):
        rig.point(SCREEN.centre[0] + stroke % 2 * 40, rig.y)


def strike(rig: Rig) -> None:
    keys = _keys(rig, 1)
    for _ in range(rig.chance.choice((1, 1, 1, 2, 12))):
        rig.frame(keys=keys)


def chord(rig: Rig) -> None:
    rig.frame(keys=_keys(rig, rig.chance.randint(2, 6)))


def type_text(rig: Rig) -> None:
    rig.frame(text=_text(rig), keys=(Key.OTHER,))


def everything_at_once(rig: Rig) -> None:
    """What a slow frame collects."""
    rig.x, rig.y = anywhere(rig)
    flags = ("moved", "pressed", "released", "held", "right_click", "shaken")
    happenings = {flag: rig.chance.random() < 0.6 for flag in flags}
    keys = _keys(rig, rig.chance.randrange(5))
    rig.frame(**happenings, keys=keys, text=_text(rig), wheel=rig.chance.randint(-1, 1))
    rig.frame(released=happenings["held"])


GESTURES = {
    Device.MOUSE: (click, click, tap, drag, hover, wheel, right_click, shake, everything_at_once),
    Device.TOUCH: (click, tap, tap, drag, shake, everything_at_once),
    Device.KEYS: (strike, strike, chord, type_text, type_text, everything_at_once),
    Device.STICK: (strike, strike, strike, chord),
}


def bash(rig: Rig) -> None:
    for _ in range(rig.chance.choice((1, 3, 20))):
        rig.chance.choice(GESTURES[rig.device])(rig)
        rig.wait(rig.chance.choice((0, 0, 0, 1, 8)))


def _keys(rig: Rig, count: int) -> tuple[Key, ...]:
    return tuple(rig.chance.choices(PAD if rig.device is Device.STICK else KEYS, k=count))


def _text(rig: Rig) -> str:
    return rig.chance.choice(rig.chance.choice((SHORTCUTS, ODD_TEXTS)))
