"""`sketchbox serve-job`: one piece of long work. The box talks to it on stdin and stdout."""

import os
import signal
import sys
import threading
import time
from argparse import Namespace
from functools import partial

import msgspec

from device.errors import InputError
from device.upkeep.tasks import Outcome, Progress, Task
from ui.cli.jobs.worker import Worker
from ui.cli.options import configuration, data_folder

PROGRESS_EVERY_S = 0.2


def run(options: Namespace) -> None:
    if sys.stdin.isatty():
        raise InputError("only the box runs this")
    if hasattr(os, "nice"):
        os.nice(10)  # the game comes first
    try:
        task = msgspec.json.decode(sys.stdin.buffer.readline(), type=Task)
    except (ValueError, msgspec.DecodeError) as error:
        raise InputError("that is no task") from error
    told_at_s, is_stopped = 0.0, threading.Event()

    def progress(done: int, total: int) -> None:
        nonlocal told_at_s
        if is_stopped.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > told_at_s + PROGRESS_EVERY_S:
            told_at_s = time.monotonic()
            _say(Progress(done, total))

    def await_the_end_of_input() -> None:
        os.read(line, 1)
        is_stopped.set()

    # On Windows, no child could start while a thread waits on the real stdin.
    line = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    signal.signal(signal.SIGTERM, lambda *_: is_stopped.set())
    threading.Thread(target=await_the_end_of_input, daemon=True).start()
    worker = Worker(data_folder(options), options.folder, partial(configuration, options), progress)
    _say(worker.carry_out(task))


def _say(message: Progress | Outcome) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
    sys.stdout.flush()
