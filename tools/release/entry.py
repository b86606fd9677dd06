"""Where the frozen program starts."""

import runpy
import sys

_PACKER = ["-B", "-m", "game.export.packer"]

if __name__ == "__main__":
    # The web export starts `sys.executable` on its packer, and here that is this program.
    if sys.argv[1:] == _PACKER:
        runpy.run_module(_PACKER[-1], run_name="__main__")
    else:
        from game.cli import main

        sys.exit(main())
