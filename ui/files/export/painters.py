"""Turns many drawings into files, on all the cores if that is worth starting processes for."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process

import msgspec

from device.drawing.strokes import Stroke
from ui.files.export.drawing import as_files

MOST_PROCESSES, DRAWINGS_FOR_A_PROCESS = 4, 50

Titled = tuple[Sequence[Stroke], str]
Paint = Callable[[list[Titled]], Iterator[tuple[str, bytes]]]
"""Gives the SVG and the PNG of each, in order. It may begin before they are asked for."""


@contextmanager
def painters(drawings: int) -> Iterator[Paint]:
    count = min(os.cpu_count() or 1, MOST_PROCESSES, drawings // DRAWINGS_FOR_A_PROCESS)
    if count < 2:
        yield lambda titled: (as_files(*each) for each in titled)
        return
    # Spawned, since a fork would share the open store.
    pool = ProcessPoolExecutor(count, get_context("spawn"), _follow_parent)
    try:
        yield lambda titled: pool.map(_paint, map(msgspec.json.encode, titled), chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to it, and end with it even if it is killed."""

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()


def _paint(encoded: bytes) -> tuple[str, bytes]:
    """JSON is far quicker than pickle over a drawing's points."""
    return as_files(*msgspec.json.decode(encoded, type=Titled))
