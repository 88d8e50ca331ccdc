"""What comes before the main loop. It needs no pygame, so the LEDs are lit while that loads."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from queue import SimpleQueue

from device.errors import InputError
from device.lights.scene import RESTING
from drivers.job_runner import ProcessRunner
from drivers.ports import Hardware, Inbox


def make_folder(data: Path) -> None:
    try:
        data.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if data.is_file() else error.strerror
        raise InputError(f"cannot keep data in {data}: {cause}") from error


def job_runner(data: Path, *options: str) -> ProcessRunner:
    return ProcessRunner([sys.executable, "-m", "ui", "serve-job", "--data", str(data), *options])


@contextmanager
def started(hardware: Hardware) -> Iterator[Inbox]:
    inbox: Inbox = SimpleQueue()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: inbox.put(None))
    with ExitStack() as running:
        for driver in hardware.drivers:
            running.enter_context(closing(driver)).start(inbox.put)
        hardware.matrix.show(RESTING.frame)
        yield inbox
