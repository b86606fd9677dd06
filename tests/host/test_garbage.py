import gc
import threading

import pyxel

from game.host.garbage import collect_garbage


def test_an_image_in_a_cycle_is_freed_by_the_frame_loop_and_by_no_other_thread(screen):
    freed_on, kept = [], []

    class Table:
        def __del__(self):
            freed_on.append(threading.current_thread())

    try:
        collect_garbage()
        table = Table()
        table.image, table.itself = pyxel.Image(8, 8), table
        del table
        busy = threading.Thread(target=lambda: kept.extend([] for _ in range(10_000)))
        busy.start()
        busy.join()
        collect_garbage()
    finally:
        gc.unfreeze()
        gc.enable()
    assert freed_on == [threading.current_thread()]
