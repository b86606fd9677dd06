"""What every test shares: a silent SDL, seeded Hypothesis, and one headless Pyxel a process."""

import os

from hypothesis import settings

os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
