"""Writes a package's sprites.py."""

import re
from collections.abc import Mapping

from tools.assets.banks import Place
from tools.assets.picture import ArtError

_NAME = re.compile(r"(?P<stem>[A-Z][A-Z0-9_]*?)(?:_(?P<number>[0-9]+))?")
_UNNUMBERED = -1


def sprites_module(folder: str, places: Mapping[str, Place]) -> str:
    families: dict[str, dict[int, Place]] = {}
    for name, place in places.items():
        parts = _NAME.fullmatch(name)
        if not parts:
            raise ArtError(f"{folder}/{name}: a name is capitals, digits and underscores")
        family = families.setdefault(parts["stem"], {})
        number = int(parts["number"] or _UNNUMBERED)
        if number in family or (family and _UNNUMBERED in {number, *family}):
            raise ArtError(f"{folder}/{name}: it clashes with another {parts['stem']}")
        family[number] = place
    return (
        f'"""Generated from tools/art/{folder}/ by tools/build_assets.py. Do not edit."""\n\n'
        "from game.gem.sprite import Sprite\n\n"
        + "".join(f"{stem} = {_value(families[stem])}\n" for stem in sorted(families))
    )


def _value(family: Mapping[int, Place]) -> str:
    if _UNNUMBERED in family:
        return _sprite(family[_UNNUMBERED])
    frames = "".join(f"    {_sprite(family[number])},\n" for number in sorted(family))
    # The formatter would put a tuple of one on a single line.
    return f"(\n{frames})" if len(family) > 1 else f"({frames.strip()})"


def _sprite(place: Place) -> str:
    *box, clear = place
    arguments = ", ".join(map(str, box))
    return f"Sprite({arguments})" if clear is None else f"Sprite({arguments}, clear={clear})"
