"""What the browser tests need beyond Python. Without it they skip, but fail in CI."""

import os
from pathlib import Path

import pytest

NODE = Path(__file__).with_name("node")


def npm_package(name):
    if not (folder := NODE / "node_modules" / name).is_dir():
        lack = pytest.fail if os.environ.get("CI") else pytest.skip
        lack(f"{name} is not installed: run `npm install` in {NODE}")
    return folder
