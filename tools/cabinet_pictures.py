"""Take the pictures of the PortMaster port from the real game.

python -m tools.cabinet_pictures
"""

from pathlib import Path

from PIL import Image

from game.gem.input import Device
from tools.driver import Driver, picture

_PROJECT = Path(__file__).resolve().parent.parent
_HANDHELD = (640, 480)
_GAME = "game 5000\nplayer Ann\ncomputer steady Bob\nstart 2350 2600\nroll 1 3 5 3 3\n"


def _shot(app: Driver, scale: int = 2) -> Image.Image:
    app.machine.draw()
    return picture(scale).convert("RGB")


def _port_pictures() -> None:
    app, folder = Driver.assembled(device=Device.STICK), _PROJECT / "game/export/port"
    app.load(_GAME)
    app.until_ready()
    app.use("Die 1")
    app.wait(300)
    screenshot, cover = Image.new("RGB", _HANDHELD), Image.new("RGB", _HANDHELD)
    screenshot.paste(_shot(app), (0, 40))
    app.device = Device.TOUCH
    for row, cartridge in enumerate(app.machine.cartridges.values()):
        app.machine.open_title(cartridge)
        app.wait(200)
        cover.paste(_shot(app, 1), (0, 40 + 200 * row))
        app.load(
            _GAME if row == 0 else "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2\nroll 1 4 6"
        )
        app.wait(300)
        cover.paste(_shot(app, 1), (320, 40 + 200 * row))
    for name, image in {"screenshot": screenshot, "cover": cover}.items():
        image.quantize(256).save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    _port_pictures()
