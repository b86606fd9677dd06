"""What `pip install` delivers."""

import subprocess
import sys
import zipfile
from pathlib import Path

PROJECT = Path(__file__).parents[1]
PLAY = """
import game
from tools.driver import Driver
from game.shell import languages
languages.choose("de")
app = Driver.assembled()
assert app.top.bar.titles[1].label == "Datei"
for cartridge in app.machine.cartridges.values():
    app.machine.open_title(cartridge)
    app.frame()
    app.load(f"game {cartridge.name}\\ncomputer master A\\ncomputer master B")
    app.until(lambda: len(app.table.match.steps) > 3)
print(game.__file__)
"""


def test_the_wheel_holds_all_that_the_game_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (scripts,) = (tmp_path / "site").glob("*.dist-info/entry_points.txt")
    assert "dice-st = game.cli:main" in scripts.read_text()

    paths = f"import sys; sys.path[:0] = {[str(tmp_path / 'site'), str(PROJECT)]}"
    printed = subprocess.check_output([sys.executable, "-c", paths + PLAY], cwd=tmp_path, text=True)
    assert Path(printed.splitlines()[-1]).is_relative_to(tmp_path)
