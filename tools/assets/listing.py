"""Writes a package's sprites.py."""

import re
from collections.abc import Mapping

from tools.assets.banks import Place
from tools.assets.picture import ArtError

_NAME = re.compile(r"(?P<stem>[A-Z][A-Z0-9_]*?)(?:_(?P<number>[0-9]+)|\.(?P<word>[a-z]+))?")

_Member = int | str | None
"""What tells a picture from the others of its stem: a number, a word, or nothing."""


def sprites_module(folder: str, places: Mapping[str, Place]) -> str:
    families: dict[str, dict[_Member, Place]] = {}
    for name, place in places.items():
        parts = _NAME.fullmatch(name)
        if not parts:
            raise ArtError(f"{folder}/{name}: a name is capitals, digits and underscores")
        family = families.setdefault(parts["stem"], {})
        member = int(parts["number"]) if parts["number"] else parts["word"]
        if member in family or any(type(other) is not type(member) for other in family):
            raise ArtError(f"{folder}/{name}: it clashes with another {parts['stem']}")
        family[member] = place
    return (
        f'"""Generated from tools/art/{folder}/ by tools/build_assets.py. Do not edit."""\n\n'
        "from game.gem.sprite import Sprite\n\n"
        + "".join(f"{stem} = {_value(families[stem])}\n" for stem in sorted(families))
    )


def _value(family: Mapping[_Member, Place]) -> str:
    if None in family:
        return _sprite(family[None])
    members = sorted(family.items())
    if isinstance(members[0][0], str):
        entries = "".join(f'    "{word}": {_sprite(place)},\n' for word, place in members)
        return f"{{\n{entries}}}"
    frames = "".join(f"    {_sprite(place)},\n" for _, place in members)
    # The formatter would put a tuple of one on a single line.
    return f"(\n{frames})" if len(family) > 1 else f"({frames.strip()})"


def _sprite(place: Place) -> str:
    *box, clear = place
    arguments = ", ".join(map(str, box))
    return f"Sprite({arguments})" if clear is None else f"Sprite({arguments}, clear={clear})"
