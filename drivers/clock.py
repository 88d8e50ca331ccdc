"""The one time base. A Pi has no battery clock, so its wall time can jump at any moment."""

import time


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
