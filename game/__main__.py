"""`python -m game` is the dice-st command."""

import sys

from game.cli import main

sys.exit(main())
