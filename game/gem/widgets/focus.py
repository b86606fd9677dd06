"""Where the focus goes for each key."""

from collections.abc import Sequence

from game.gem.geometry import Rect
from game.gem.input import Key
from game.gem.widgets.widget import Widget

DIRECTIONS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}
STEPS = {Key.NEXT: 1, Key.PREVIOUS: -1}
SIDEWAYS_COST = 3


def neighbour(widgets: Sequence[Widget], current: Widget, key: Key) -> Widget:
    """The next widget in order for Tab, and the nearest one that way for an arrow."""
    if key in STEPS:
        return widgets[(widgets.index(current) + STEPS[key]) % len(widgets)]
    others = [widget for widget in widgets if widget is not current]
    return min(others, key=lambda other: _cost(current.box, other.box, key), default=current)


def _cost(source: Rect, target: Rect, key: Key) -> tuple[int, int, int]:
    across, down = DIRECTIONS[key]
    (source_x, source_y), (target_x, target_y) = source.centre, target.centre
    ahead = across * (target_x - source_x) + down * (target_y - source_y)
    apart_x = max(target.x - source.right + 1, source.x - target.right + 1, 0)
    apart_y = max(target.y - source.bottom + 1, source.y - target.bottom + 1, 0)
    gap, aside = (apart_x, apart_y) if across else (apart_y, apart_x)
    off_centre = abs(target_y - source_y) if across else abs(target_x - source_x)
    # Left and right keep to the row, and wrap round it, before they try another.
    in_row = bool(across) and not aside
    if ahead > 0 and (gap or not aside):
        rank = 0 if in_row or down else 2
        return rank, gap + aside * (SIDEWAYS_COST if across else 0), aside + off_centre
    return 1 if in_row else 3, ahead, aside + off_centre
