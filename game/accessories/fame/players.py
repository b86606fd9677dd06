"""The page of one player's figures."""

from game.accessories.fame.colours import NAVY
from game.accessories.fame.faces import draw_chart
from game.core.header import Level, Seat
from game.gem.geometry import Rect
from game.gem.text import SMALL, SYSTEM, fit
from game.store.standings import Figures, Standings

LINE = 9


def ranking(standings: Standings) -> list[Seat]:
    """People before computers, and the most wins first."""

    def order(seat: Seat) -> tuple[bool, int, int]:
        figures = standings.players[seat]
        return seat.level is not None, -figures.wins, figures.games

    return sorted(standings.players, key=order)


def label(seat: Seat, columns: int) -> str:
    level = f" {seat.level}" if seat.level else ""
    return fit(seat.name, columns - len(level)) + level


def draw_figures(box: Rect, figures: Figures, feat_names: tuple[str, str]) -> None:
    share = round(100 * figures.wins / max(figures.games, 1))
    rows: list[tuple[str, object]] = [
        ("Games", figures.games),
        (f"Wins ({share}%)", figures.wins),
        *zip(feat_names, (figures.best_turn, figures.busts), strict=True),
    ]
    for row, (name, value) in enumerate(rows):
        SYSTEM.draw(box.x, box.y + row * LINE, name)
        SYSTEM.draw_right(box.right, box.y + row * LINE, str(value))
    y = box.y + len(rows) * LINE + 2
    for row, level in enumerate(Level):
        wins, losses = figures.against.get(level, (0, 0))
        record = f"{wins} won, {losses} lost" if wins + losses else "-"
        SMALL.draw(box.x, y + row * (LINE - 1), f"v {level}", NAVY)
        SMALL.draw_right(box.right, y + row * (LINE - 1), record, NAVY)
    top = y + len(Level) * (LINE - 1) + 2
    draw_chart(Rect(box.x, top, box.w, box.bottom - top), figures.faces, die_size=14)
