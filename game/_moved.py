"""Every released name that has moved, from old to new. Our own code uses only the new ones.

An import finder serves them, so no other file has to know.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

_5000, _CHIGG = "game.cartridges.five_thousand", "game.cartridges.chigg"

_MODULES = {
    # From this package to that one. `old:new` was renamed on the way.
    (_5000, f"{_5000}.rules"): "feats scoring",
    (_5000, f"{_5000}.ai"): "bob:computer chances coach odds stakes:planner turn",
    (_5000, f"{_5000}.table"): "controls decision remarks scenery:animator spread:dice table:scene",
    (_5000, f"{_5000}.art"): """backdrop colours layout lettering moments notices pencil portrait
        scorepad:scoreboard sounds sprites title title_colours""",
    (_CHIGG, f"{_CHIGG}.rules"): "calls:scoring feats",
    (_CHIGG, f"{_CHIGG}.ai"): "chances coach computer options:planner turn",
    (_CHIGG, f"{_CHIGG}.table"): """acts:animator controls hand:dice picture shake table:scene
        tableau:view""",
    (_CHIGG, f"{_CHIGG}.art"): """brass:lettering coins colours cup fanfare:moments layout
        pub:backdrop slate:scoreboard sounds sprites title title_colours title_pub""",
    ("game.gem", "game.gem.widgets"): "button field focus form icon keyboard scrolling widget",
    ("game.gem", "game.gem.scenes"): "alert dialog menu scene stage window zoom",
    ("game.host", "game.host.browser"): """browser:host browser_finger:finger browser_motion:motion
        browser_network:network browser_page:page browser_shake:shake local_storage""",
    ("game.host", "game.host.desktop"): """desktop:host desktop_network:network
        desktop_network_wire:wire files recorder sdl window""",
    ("game.shell", "game.shell"): "hints:pad_strip",
    ("game.shell", "game.shell.table"): "dealer farewell pace table:scene",
    ("game.shell", "game.accessories"): "accessory coach fame kiosk network saving",
    ("game.shell.coach", "game.accessories.coach"): """accessory entry graph hint real_dice review
        tutor""",
    ("game.shell.fame", "game.accessories.fame"): """accessory banner colours faces gallery players
        sprites top_ten""",
    ("game.shell.kiosk", "game.accessories.kiosk"): """accessory attract bombs house_rules:settings
        signs till vigil:idle_timer""",
    ("game.shell.kiosk", "game.shell.lessons"): "blackboard lesson",
    ("game.shell.network", "game.accessories.network"): """accessory dealer invitation names
        player_list requests wording:words""",
    ("game.shell.network", "game.gem.scenes"): "dialogs:prompt",
    ("game.shell.saving", "game.accessories.saving"): """alerts autosave opening:file_open
        preferences selector summary""",
}


def _in(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


def _of(kind: str, owner: str, names: str) -> dict[str, str]:
    return {f"{kind}.{name}": f"{owner}.{name}" for name in names.split()}


_NAMES = {
    # In this module, the old name is now that one, here or as `module:name`.
    "game.accessories.fame.gallery": {"Page": "Tab"},
    "game.accessories.kiosk.accessory": {"NOT_IN_PUBLIC": "_HIDDEN_ITEMS"},
    "game.accessories.kiosk.idle_timer": {"Vigil": "IdleTimer"},
    "game.accessories.kiosk.settings": {"HouseRules": "KioskSettings"},
    "game.accessories.saving.file_open": {"Opening": "FileOpen"},
    "game.accessories.coach.real_dice": _in("game.accessories.coach.words", "NO YES"),
    "game.accessories.coach.tutor": {
        **_in("game.accessories.coach.words", "HINT THINK"),
        "PLAY": "game.accessories.coach.words:PLAY_IT",
    },
    f"{_5000}.art.scoreboard": _in(f"{_5000}.words", "NOT_OPEN"),
    f"{_5000}.setup": _in(f"{_5000}.words", "BOB"),
    f"{_5000}.table.animator": {"Scenery": "Animator"},
    f"{_5000}.table.remarks": {
        **_in("game.shell.table.remarks", "REMARK_TICKS TICKS_A_LETTER"),
        "Patter": "game.shell.table.remarks:Remarks",
    },
    f"{_5000}.table.scene": {
        **_in(f"{_5000}.words", "CANCEL TAKE_ALL"),
        "BANK_ANYWAY": f"{_5000}.words:BANK",
    },
    f"{_CHIGG}.table.animator": {"Acts": "Animator"},
    f"{_CHIGG}.table.view": {"Tableau": "View"},
    "game.core.record": _in("game.core.header_reader", "HEADER_WORDS MOST_MARKS"),
    "game.gem.widgets.scrolling": {
        "Page": "TextPane",
        **_in("game.gem.widgets.scroll_bar", "ARROW_HEIGHT ARROW_OUTLINE SHORTEST_SLIDER"),
    },
    "game.gem.scenes.prompt": _in("game.gem.scenes.live", "LiveAlert OVERTAKEN T"),
    "game.host.browser.host": _in("game.host.browser.words", "FAULT"),
    "game.host.browser.motion": _in("game.host.browser.words", "HOLD_TIGHT"),
    "game.host.browser.page": {"Page": "WebPage"},
    "game.shell.about": {"HOMAGE": "game.shell.words:HOMAGE"},
    "game.shell.lessons.lesson": {"Page": "Board"},
    "game.shell.table.scene": _in("game.shell.words", "NEW_GAME QUIT REMATCH"),
}

_MEMBERS = {
    # In this module, `Class.old` is now found along that path from the object. `()` is a method.
    "game.accessories.kiosk.accessory": {"Attendant.vigil": "idle_timer"},
    f"{_5000}.table.animator": {
        "Animator.show": "step()",
        **_of("Animator", "view", "headline moment pad progress spread temporary"),
    },
    f"{_5000}.table.controls": {"BankTab.paint": "looks.draw()", "Plate.paint": "looks.draw()"},
    f"{_5000}.table.scene": {
        "FiveThousandTable.patter": "remarks",
        "FiveThousandTable.scenery": "animator",
    },
    f"{_CHIGG}.table.animator": {"Animator.toast": "celebrate()"},
    f"{_CHIGG}.table.scene": {"ChiggTable.tableau": "view"},
    "game.core.game": {"Feats.best_turn": "peak", "Feats.busts": "setbacks"},
    "game.shell.table.scene": {
        "Table.is_bad_news": "director.is_bad_news()",
        "Table.jump": "director.seek()",
        **_of("Table", "director", "awaiting caught_up dealer level match shown state thinking"),
    },
}

_KEYWORDS = {
    # In this module, these methods now know a parameter by another name: old, new.
    f"{_CHIGG}.table.controls": {
        f"Controls.{method}": ("tableau", "view")
        for method in ("arrange", "draw_moving", "draw_still")
    },
    f"{_CHIGG}.table.picture": {"TablePicture.__init__": ("tableau", "view")},
}

_VALUES: dict[str, dict[str, object]] = {
    # Constants that nothing of ours reads any more. A function makes its value from `Rect`.
    "game.accessories.coach.entry": {
        "AREA": lambda rect: rect(126, 74, 190, 114),
        "BUTTONS_Y": 101,
        "BUTTON_GAP": 11,
        "CAPTION_HEIGHT": 9,
        "HEIGHT": 114,
        "KEYPAD_Y": 65,
        "PLACES_Y": 24,
    },
    f"{_5000}.art.layout": {
        "COLUMN_WIDTH": 36,
        "COLUMNS": (147, 183, 219, 255, 291),
        "HAND_SPACING": 16,
        "HAND_X": 340,
        "ROLL_BOX": lambda rect: rect(128, 140, 118, 28),
        "UNDO_BOX": lambda rect: rect(249, 140, 62, 28),
    },
    f"{_5000}.table.animator": {"GLANCE_TICKS": 8, "LOOK_TICKS": 36},
    f"{_5000}.table.scene": {"PODIUM": 3},
    "game.host.devices": {"WINDOW_CHORDS": {0x400000E2, 0x400000E6, 13, 9}},
    "game.shell.screen": {"TITLES": ("Desk", "File", "Game", "Options")},
    "game.shell.table.scene": {"PONDERING_TICKS": 30},
}

_NEW_MODULE = {
    f"{source}.{entry.partition(':')[0]}": f"{target}.{entry.rpartition(':')[2]}"
    for (source, target), entries in _MODULES.items()
    for entry in entries.split()
}
_NOW_PACKAGES = {old for old, new in _NEW_MODULE.items() if new.startswith(f"{old}.")}


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in _NEW_MODULE and name not in _NOW_PACKAGES:
            return ModuleSpec(name, _Alias())  # type: ignore[arg-type]
        if any(name in table for table in (_NOW_PACKAGES, _NAMES, _MEMBERS, _KEYWORDS, _VALUES)):
            others = (each for each in sys.meta_path if not isinstance(each, _Finder))
            if spec := next(filter(None, (each.find_spec(name, path) for each in others)), None):
                spec.loader = _WithOldNames(spec.loader)  # type: ignore[assignment]
            return spec
        return None


class _Alias:
    """The old path gives the new module itself, so that both share its state."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_NEW_MODULE[module.__name__])


class _WithOldNames:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module.__name__)
        for old, path in _MEMBERS.get(module.__name__, {}).items():
            kind, member = old.split(".")
            _forward(getattr(module, kind), member, path)
        for method, (old, new) in _KEYWORDS.get(module.__name__, {}).items():
            kind, member = method.split(".")
            setattr(
                getattr(module, kind), member, _taking_keyword(attrgetter(method)(module), old, new)
            )


def _old_name(module: str, name: str) -> Any:
    renamed = _NAMES.get(module, {})
    if name in renamed:
        elsewhere, _, new = renamed[name].rpartition(":")
        return attrgetter(new)(import_module(elsewhere or module))
    if name in _VALUES.get(module, ()):
        value = _VALUES[module][name]
        return value(import_module("game.gem.geometry").Rect) if callable(value) else value
    holder = _NEW_MODULE.get(module, module)
    if name == "__all__":  # for `import *`
        public = [each for each in vars(import_module(holder)) if not each.startswith("_")]
        return [*public, *_NAMES.get(holder, ()), *_VALUES.get(holder, ())]
    # A name in lower case may be a module of the package, which is yet to be imported.
    if holder != module and not name.startswith("_") and not _has_module(module, name):
        return getattr(import_module(holder), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _has_module(package: str, name: str) -> bool:
    from importlib.util import find_spec

    return name.islower() and find_spec(f"{package}.{name}") is not None


def _forward(kind: Any, old: str, path: str) -> None:
    owner, _, new = path.rpartition(".")
    find = attrgetter(path.removesuffix("()"))

    def call(self: object, *arguments: Any, **keywords: Any) -> Any:
        return find(self)(*arguments, **keywords)

    def assign(self: object, value: object) -> None:
        setattr(attrgetter(owner)(self) if owner else self, new, value)

    setattr(kind, old, call if path.endswith("()") else property(find, assign))
    if new in getattr(kind, "__dataclass_fields__", ()) and not owner:
        kind.__init__ = _taking_keyword(kind.__init__, old, new)


def _taking_keyword(method: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    def call(self: object, *arguments: Any, **keywords: Any) -> Any:
        if old in keywords:
            keywords[new] = keywords.pop(old)
        return method(self, *arguments, **keywords)

    return call


def _install() -> None:
    sys.meta_path.insert(0, _Finder())
