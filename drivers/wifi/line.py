"""The box's line to the Wi-Fi helper, which systemd starts for it and which ends with the line."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import msgspec

from drivers.phone_server import Line, through_systemd
from drivers.ports import Emit
from drivers.values import WifiAnswer, WifiProblem, WifiRequest, WifiTask

SOCKET = "/run/sketchbox-wifi.sock"
_TO_HELPER = partial(through_systemd, SOCKET)


class WifiLine:
    """The line is open only during a request, and for as long as there is a hotspot."""

    def __init__(self, open_line: Callable[[], AbstractContextManager[Line]] = _TO_HELPER) -> None:
        self._open_line = open_line
        self._requests: SimpleQueue[WifiRequest | None] = SimpleQueue()

    @property
    def is_fitted(self) -> bool:
        return Path(SOCKET).exists() and any(Path("/sys/class/net").glob("*/phy80211"))

    def start(self, emit: Emit) -> None:
        threading.Thread(target=self._run, args=(emit,), name="wifi", daemon=True).start()

    def close(self) -> None:
        self._requests.put(None)

    def request(self, request: WifiRequest) -> None:
        self._requests.put(request)

    def _run(self, emit: Emit) -> None:
        line, has_hotspot = None, False
        with ExitStack() as opened:
            while request := self._requests.get():
                try:
                    source, sink = line = line or opened.enter_context(self._open_line())
                    sink.write(msgspec.json.encode(request) + b"\n")
                    sink.flush()
                    answer = msgspec.json.decode(source.readline(), type=WifiAnswer)
                except (OSError, ValueError, msgspec.DecodeError):
                    answer, has_hotspot = WifiAnswer(request.task, WifiProblem.FAILED), False
                if request.task in (WifiTask.HOTSPOT, WifiTask.END_HOTSPOT, WifiTask.JOIN):
                    has_hotspot = request.task is WifiTask.HOTSPOT and not answer.problem
                if not has_hotspot:
                    line = None
                    opened.close()
                emit(answer)
