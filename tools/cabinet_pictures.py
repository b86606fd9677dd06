"""Take the pictures of the PortMaster port and of docs/cabinet.md from the real game.

python -m tools.cabinet_pictures
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.gem.input import Device, Key
from game.host.kiosk.assembly import assemble_kiosk
from game.host.kiosk.config import parse
from game.host.kiosk.works import ConfigFile, Works
from game.store.memory import MemoryStorage
from tools.driver import Driver, open_headless, picture
from tools.hands import play_out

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
    app.use("die-1")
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


def _cabinet_picture() -> None:
    open_headless()
    config = parse('credits = "coin"')
    with TemporaryDirectory() as folder:
        works = Works(ConfigFile(None, Path(folder), None))
    attendant = assemble_kiosk(MemoryStorage(), config, seed=1, works=works)
    app = Driver(attendant.machine, Device.STICK)
    app.machine.seeded = False
    attendant.open_up()
    app.wait(200)
    shots = [_shot(app)]
    app.press(Key.COIN)
    shots.append(_shot(app))
    app.use("fewer", "start")
    play_out(app)
    app.use(*"kim")
    shots.append(_shot(app))
    app.machine.go_home()
    works.service_asked = True
    app.press(Key.COIN)
    shots.append(_shot(app))
    width, height = shots[0].size
    sheet = Image.new("RGB", (2 * width, 2 * height))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place % 2 * width, place // 2 * height))
    sheet.quantize(256).save(_PROJECT / "docs/pictures/cabinet.png", optimize=True)


if __name__ == "__main__":
    _cabinet_picture()
    _port_pictures()
