"""Runs each job as a process, so that neither its work nor a stick that hangs holds up the box."""

import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress

from drivers.ports import Emit
from drivers.values import FromJob


class ProcessRunner:
    """A job reads its task as one line, and stops when its input ends, as it does with the box."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._stops: dict[int, threading.Event] = {}

    def start(self, emit: Emit) -> None:
        self._emit = emit

    def close(self) -> None:
        for number in list(self._stops):
            self.cancel(number)

    def begin(self, number: int, task: bytes) -> None:
        self._stops[number] = threading.Event()
        threading.Thread(target=self._run, args=(number, task), name="job", daemon=True).start()

    def cancel(self, number: int) -> None:
        if stop := self._stops.get(number):
            stop.set()

    def _run(self, number: int, task: bytes) -> None:
        pipe = subprocess.PIPE
        with suppress(OSError), subprocess.Popen(self._command, stdin=pipe, stdout=pipe) as job:
            assert job.stdout
            threading.Thread(
                target=_feed, args=(job, task, self._stops[number]), daemon=True
            ).start()
            for line in job.stdout:
                self._emit(FromJob(number, line))
        self._stops.pop(number).set()
        self._emit(FromJob(number, b""))


def _feed(job: subprocess.Popen[bytes], task: bytes, stop: threading.Event) -> None:
    assert job.stdin
    with suppress(OSError, ValueError), job.stdin:
        job.stdin.write(task + b"\n")
        job.stdin.flush()
        stop.wait()
