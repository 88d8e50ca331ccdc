"""Work that is begun ahead of need, so that no press waits for it."""

import sys
from collections.abc import Callable
from typing import TypeVar

# The loop lets go of the interpreter at every blit, and by default waits 5 ms to get it back.
SWITCH_INTERVAL_S = 0.0001

Result = TypeVar("Result")


def in_background(work: Callable[[], Result]) -> Callable[[], Result]:
    """Begin `work` on a thread. Return a way to get its result, which waits if it must."""
    from concurrent.futures import ThreadPoolExecutor  # late, since the first picture needs none

    sys.setswitchinterval(SWITCH_INTERVAL_S)
    pool = ThreadPoolExecutor(1, "background")
    future = pool.submit(work)
    pool.shutdown(wait=False)
    return future.result
