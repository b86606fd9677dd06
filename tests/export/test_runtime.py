"""Copying a web runtime, tried on a stand-in with the real one's layout."""

import pytest

from game.export import ExportError
from game.export.runtime import LOADER, read_runtime

FILES = {
    "wasm/pyxel.js": """
        const PYODIDE_URL = "https://cdn.example/pyodide/v0.2.3/full/pyodide.js";
        const PYXEL_WHEEL_PATH = "pyxel-9.9-wasm32.whl";
        const PYXEL_LOGO_PATH = "../docs/images/logo.png";
        const PYXEL_WATCH_INFO_FILE = ".pyxel_watch_info";
        link.href = _scriptDir() + "pyxel.css";
    """,
    "wasm/pyxel-9.9-wasm32.whl": "wheel",
    "wasm/pyxel.css": "style",
    "wasm/examples/index.html": "not needed",
    "docs/images/logo.png": "logo",
    "pyodide/pyodide.js": 'version = "0.2.3"',
    "pyodide/pyodide.asm.js": "",
    "pyodide/pyodide.asm.wasm": "",
    "pyodide/pyodide-lock.json": "",
    "pyodide/python_stdlib.zip": "",
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_the_copy_holds_what_the_loader_names_and_points_at_no_other_host(folder):
    files = read_runtime(folder)
    assert len(files) == len(FILES) - 1
    assert files["pyxel-runtime/docs/images/logo.png"] == b"logo"
    assert "pyxel-runtime/pyodide/v0.2.3/pyodide.js" in files
    assert b'PYODIDE_URL = "pyxel-runtime/pyodide/v0.2.3/pyodide.js"' in files[LOADER]
    assert b"https:" not in files[LOADER]


def test_the_layout_of_later_versions_is_taken_too(folder):
    (folder / "wasm/pyxel.js").write_text("""
        const PYODIDE_URL = "https://cdn.example/pyodide/v314.0.4/full/pyodide.js";
        const PYXEL_LOGO_PATH = "images/logo.png";
        link.href = `${_scriptDir}pyxel.css`;
        icon.href = `${_scriptDir}images/icon.ico`;
    """)
    (folder / "docs/images").rename(folder / "wasm/images")
    (folder / "wasm/images/icon.ico").touch()
    (folder / "pyodide/pyodide.js").write_text('version = "314.0.4"')
    (folder / "pyodide/pyodide.asm.js").rename(folder / "pyodide/pyodide.asm.mjs")
    names = {name.removeprefix("pyxel-runtime/") for name in read_runtime(folder)}
    assert names >= {"wasm/pyxel.css", "wasm/images/logo.png", "wasm/images/icon.ico"}
    assert "pyodide/v314.0.4/pyodide.asm.mjs" in names


@pytest.mark.parametrize("name", [name for name in FILES if "examples" not in name])
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(ExportError, match=f"has no {name}$"):
        read_runtime(folder)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("pyodide/pyodide.js", "needs Pyodide 0.2.3"), ("wasm/pyxel.js", "where Pyodide is")],
)
def test_a_file_of_the_wrong_kind_is_refused(folder, name, cause):
    (folder / name).write_text('version = "4.5.6"')
    with pytest.raises(ExportError, match=cause):
        read_runtime(folder)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ExportError, match="nowhere does not exist"):
        read_runtime(tmp_path / "nowhere")
