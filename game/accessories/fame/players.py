"""The page of one player's figures."""

from game.accessories.fame import words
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


def figures_in_words(figures: Figures, feat_names: tuple[str, str]) -> list[str]:
    met = (row for row in _against(figures) if row[1] != words.NEVER_MET)
    rows = [*_totals(figures, feat_names), *met]
    sentences = (words.FIGURE.format(name=name, value=value) for name, value in rows)
    return [" ".join(sentences), words.FACE_COUNTS.format(*figures.faces)]


def draw_figures(box: Rect, figures: Figures, feat_names: tuple[str, str]) -> None:
    rows = _totals(figures, feat_names)
    for row, (name, value) in enumerate(rows):
        SYSTEM.draw(box.x, box.y + row * LINE, name)
        SYSTEM.draw_right(box.right, box.y + row * LINE, value)
    y = box.y + len(rows) * LINE + 2
    for row, (name, value) in enumerate(_against(figures)):
        SMALL.draw(box.x, y + row * (LINE - 1), name, NAVY)
        SMALL.draw_right(box.right, y + row * (LINE - 1), value, NAVY)
    top = y + len(Level) * (LINE - 1) + 2
    draw_chart(Rect(box.x, top, box.w, box.bottom - top), figures.faces, die_size=14)


def _totals(figures: Figures, feat_names: tuple[str, str]) -> list[tuple[str, str]]:
    share = round(100 * figures.wins / max(figures.games, 1))
    names = (words.PLAYED, words.WINS.format(share=share), *feat_names)
    values = (figures.games, figures.wins, figures.best_turn, figures.busts)
    return list(zip(names, map(str, values), strict=True))


def _against(figures: Figures) -> list[tuple[str, str]]:
    rows = []
    for level in Level:
        wins, losses = figures.against.get(level, (0, 0))
        outcome = words.WON_AND_LOST if wins + losses else words.NEVER_MET
        rows.append((words.AGAINST.format(level=level), outcome.format(wins=wins, losses=losses)))
    return rows
