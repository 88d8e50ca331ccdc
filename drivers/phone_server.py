"""The line to the phones' web server. The server ends when the line does, and starts with it."""

import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from queue import SimpleQueue
from typing import IO

from drivers.values import FromPhones, Part
from drivers.worker import Worker

SOCKET = "/run/sketchbox-phones.sock"
FIRST_WORD_S, SILENCE_S = 60, 10  # it speaks every two seconds; after this long it has hung
LONGEST_LINE = 1 << 23  # a word list, in base 64

Line = tuple[IO[bytes], IO[bytes]]
"""From the server, and to it."""


@contextmanager
def through_systemd(path: str = SOCKET) -> Iterator[Line]:
    """Connect to the socket unit, which starts a confined server for this connection."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(path)
        try:
            yield connection.makefile("rb"), connection.makefile("wb")
        finally:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def as_subprocess(command: Sequence[str]) -> Iterator[Line]:
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout
    assert process.stdin
    try:
        yield process.stdout, process.stdin
    finally:
        process.kill()
        process.wait()


class PhoneServerLine(Worker):
    def __init__(self, open_line: Callable[[], AbstractContextManager[Line]]) -> None:
        super().__init__(Part.PHONES)
        self._open_line = open_line
        self._is_on = False
        self._woken = threading.Event()
        self._outbox: SimpleQueue[bytes] | None = None
        self._hung_at_s = 0.0

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on
        self._wake()

    def send(self, line: bytes) -> None:
        if outbox := self._outbox:
            outbox.put(line + b"\n")

    def _wake(self) -> None:
        self._woken.set()

    def _serve(self) -> None:
        if not self._is_on:
            self._report(None)
            self._woken.wait()
            self._woken.clear()
            return
        with self._open_line() as (source, sink):
            self._outbox = outbox = SimpleQueue[bytes]()
            self._hung_at_s = time.monotonic() + FIRST_WORD_S
            reader = threading.Thread(target=self._read, args=(source,), daemon=True)
            reader.start()
            threading.Thread(target=_write, args=(outbox, sink), daemon=True).start()
            try:
                self._watch(reader)
            finally:
                self._outbox = None
                outbox.put(b"")

    def _watch(self, reader: threading.Thread) -> None:
        while self._is_on and not self._closing.is_set():
            if not reader.is_alive():
                raise ConnectionError("the web server has ended")
            if time.monotonic() > self._hung_at_s:
                raise TimeoutError("the web server has hung")
            self._woken.wait(0.5)
            self._woken.clear()

    def _read(self, source: IO[bytes]) -> None:
        with suppress(OSError), source:
            while (line := source.readline(LONGEST_LINE)).endswith(b"\n"):
                self._hung_at_s = time.monotonic() + SILENCE_S
                self._report(None)
                self._emit(FromPhones(line))
        self._emit(FromPhones(b""))


def _write(outbox: SimpleQueue[bytes], sink: IO[bytes]) -> None:
    with suppress(OSError), sink:
        while line := outbox.get():
            sink.write(line)
            sink.flush()
