"""Take the project's pictures from the real game.

    python -m tools.pictures

It renews the reference pictures in tests/pictures, and the README's GIF and screenshots in
docs/pictures. Look at what changed before committing it.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from game.gem.geometry import SCREEN, Rect
from game.gem.script import TICKS_A_SECOND
from tools.circuit import SEED, circuit, no_network
from tools.driver import Driver, picture
from tools.hands import decide

PROJECT = Path(__file__).resolve().parent.parent
REFERENCES = PROJECT / "tests" / "pictures"
ILLUSTRATIONS = PROJECT / "docs" / "pictures"
CONTACT_SHEET = (("5000-table", "chigg-table"), ("review", "desktop"))
SCALE, GAP = 2, 8
FILM_SEED = 4233  # it brings a straight, a bust and a chigg
TICKS_A_PICTURE = 3  # a GIF counts in hundredths of a second
GLIDE_TICKS = 12


def sights() -> Iterator[tuple[str, Image.Image]]:
    app = Driver.assembled(seed=SEED, connect=no_network)
    app.draw_every = TICKS_A_SECOND
    for name in circuit(app):
        app.machine.draw()
        yield name, picture()


class Camera(Driver):
    """Moves the pointer as a hand does, and films."""

    film: list[Image.Image]

    def frame(self, **happenings: Any) -> None:
        super().frame(**happenings)
        if self.machine.stage.ticks % TICKS_A_PICTURE == 0:
            self.film.append(picture(SCALE))

    def click(self, place: Rect | tuple[int, int]) -> None:
        (x, y), (to_x, to_y) = (self.x, self.y), place.centre if isinstance(place, Rect) else place
        for tick in range(1, GLIDE_TICKS + 1):
            way = 1 - (1 - tick / GLIDE_TICKS) ** 2
            self.point(round(x + (to_x - x) * way), round(y + (to_y - y) * way))
        self.frame(pressed=True, held=True)
        for _ in range(TICKS_A_PICTURE):
            self.frame(held=True)
        self.frame(released=True)


def film() -> list[Image.Image]:
    app = Camera.assembled(seed=FILM_SEED)
    app.film = []
    for cartridge, seats, decisions in (
        ("5000", "player Ann\ncomputer steady Bob\nstart 2350 2600", 3),
        ("chigg", "player Ann\ncomputer steady Computer\nrolloff 5 2", 3),
    ):
        app.machine.go_home()
        app.use(cartridge)
        app.until_ready()
        app.point(*app.widget("start").box.moved(50, 0).centre)
        app.wait(2 * TICKS_A_SECOND)
        app.load(f"game {cartridge}\n{seats}")
        for _ in range(decisions):
            app.until_ready()
            decide(app, pondering=TICKS_A_SECOND // 2)
        app.until_ready()
        app.wait(TICKS_A_SECOND // 2)
    return app.film


def contact_sheet(pictures: dict[str, Image.Image], layout: Sequence[Sequence[str]]) -> Image.Image:
    width, height = SCREEN.w * SCALE, SCREEN.h * SCALE
    rows, columns = len(layout), len(layout[0])
    sheet = Image.new("RGB", (columns * (width + GAP) - GAP, rows * (height + GAP) - GAP))
    for row, names in enumerate(layout):
        for column, name in enumerate(names):
            enlarged = pictures[name].resize((width, height), Image.Resampling.NEAREST)
            sheet.paste(enlarged, (column * (width + GAP), row * (height + GAP)))
    return sheet


def main() -> None:
    pictures = dict(sights())
    for folder in (REFERENCES, ILLUSTRATIONS):
        folder.mkdir(exist_ok=True)
    for stale in REFERENCES.glob("*.png"):
        stale.unlink()
    for name, image in pictures.items():
        image.save(REFERENCES / f"{name}.png", optimize=True)
    contact_sheet(pictures, CONTACT_SHEET).save(ILLUSTRATIONS / "screens.png", optimize=True)
    contact_sheet(pictures, (("tour-map", "tour-room"),)).save(
        ILLUSTRATIONS / "tour.png", optimize=True
    )
    first, *others = film()
    duration = 1000 * TICKS_A_PICTURE // TICKS_A_SECOND
    first.save(
        ILLUSTRATIONS / "dice-st.gif",
        save_all=True,
        append_images=others,
        duration=duration,
        loop=0,
    )


if __name__ == "__main__":
    main()
