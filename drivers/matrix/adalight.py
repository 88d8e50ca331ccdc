"""A matrix behind a USB microcontroller that speaks Adalight."""

import termios
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from drivers.matrix.wiring import Wiring
from drivers.values import DARK, Cause, Fault, Frame, Part
from drivers.worker import PartError, Worker, fault_from

REBOOT_S = 2.0  # opening the port resets many Arduinos
KEEP_ALIVE_S = 0.8  # controllers blank, or start their own effect, when frames stop
FRAME_GAP_S = 1 / 30  # some discard what arrives while they update the LEDs
FRAME_BITS = 198 * 10  # on the wire, with start and stop bits
WRITE_TIMEOUT_S = 0.5
UNPLUG_S = 0.3  # for the kernel to remove the port

_PORT_ERRORS = (OSError, termios.error)  # pyserial lets both through


def encode(channels: bytes) -> bytes:
    high, low = divmod(len(channels) // 3 - 1, 256)
    return b"Ada" + bytes((high, low, high ^ low ^ 0x55)) + channels


def only_usb_port() -> str:
    ports = sorted(port.device for port in list_ports.comports() if port.vid is not None)
    if len(ports) != 1:
        raise PartError(Fault(Cause.AMBIGUOUS if ports else Cause.MISSING, ", ".join(ports)))
    return ports[0]


class AdalightMatrix(Worker):
    def __init__(self, find_port: Callable[[], str], baud: int, wiring: Wiring) -> None:
        super().__init__(Part.MATRIX)
        self._find_port = find_port
        self._baud = baud
        self._wiring = wiring
        self._frame = DARK
        self._changed = threading.Event()

    def show(self, frame: Frame) -> None:
        self._frame = frame
        self._changed.set()

    def _wake(self) -> None:
        self._changed.set()

    def _serve(self) -> None:
        path = self._find_port()
        try:
            with serial.Serial(
                path, self._baud, write_timeout=WRITE_TIMEOUT_S, exclusive=True
            ) as port:
                try:
                    self._stream(port)
                except _PORT_ERRORS:
                    with suppress(*_PORT_ERRORS):
                        port.reset_output_buffer()  # or closing a stalled port waits 30 s
                    raise
        except _PORT_ERRORS as error:
            # An unplug first shows as some I/O error; looking again names it properly.
            self._closing.wait(UNPLUG_S)
            present = Path(self._find_port()).exists()
            fault = fault_from(error, path) if present else Fault(Cause.MISSING, path)
            raise PartError(fault) from error

    def _stream(self, port: serial.Serial) -> None:
        self._closing.wait(REBOOT_S)
        # The controller may still be waiting for the rest of a frame that was cut short.
        port.write(bytes(3 * len(DARK)))
        self._changed.clear()
        while not self._closing.is_set():
            self._send(port, self._frame)
            self._report(None)
            time.sleep(max(FRAME_GAP_S, 1.5 * FRAME_BITS / self._baud))
            self._changed.wait(KEEP_ALIVE_S)
            self._changed.clear()
        self._send(port, DARK)

    def _send(self, port: serial.Serial, frame: Frame) -> None:
        port.reset_input_buffer()  # sketches keep sending greetings
        port.write(encode(self._wiring.channels(frame)))
