"""Collects garbage on the frame loop's thread alone.

Python collects on whichever thread happens to allocate, such as the one that flushes files. Pyxel
refuses to free an image there: it prints an error, and the image is lost.
"""

import gc


def collect_garbage() -> None:
    """Call it every frame. From the first call on, nothing else collects."""
    if gc.isenabled():
        gc.disable()
        gc.freeze()  # what start-up made is there to stay, and looking at it costs milliseconds
    counts, limits = gc.get_count(), gc.get_threshold()
    if counts[0] > limits[0]:
        gc.collect(max(age for age, limit in enumerate(limits) if counts[age] > limit))
