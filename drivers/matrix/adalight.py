"""A matrix behind a USB microcontroller that speaks Adalight."""

import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from drivers.matrix.driver import Link, Wait
from drivers.values import DARK, Cause, Fault
from drivers.worker import PartError, fault_from

REBOOT_S = 2.0  # opening the port resets many Arduinos
FRAME_BITS = 198 * 10  # on the wire, with start and stop bits
WRITE_TIMEOUT_S = 0.5
UNPLUG_S = 0.3  # for the kernel to remove the port

# If WLED loses its place in a frame, it takes a level from 0xB0 to 0xB7 for a new baud rate.
_NO_COMMANDS = bytes.maketrans(bytes(range(0xB0, 0xB8)), b"\xaf" * 8)
_PORT_ERRORS = (OSError, termios.error)  # pyserial lets both through


def encode(channels: bytes) -> bytes:
    high, low = divmod(len(channels) // 3 - 1, 256)
    return b"Ada" + bytes((high, low, high ^ low ^ 0x55)) + channels.translate(_NO_COMMANDS)


def only_usb_port() -> str:
    ports = sorted(port.device for port in list_ports.comports() if port.vid is not None)
    if len(ports) != 1:
        raise PartError(Fault(Cause.AMBIGUOUS if ports else Cause.MISSING, ", ".join(ports)))
    return ports[0]


@contextmanager
def open_adalight(find_port: Callable[[], str], baud: int, wait: Wait) -> Iterator[Link]:
    path = find_port()
    try:
        with serial.Serial(path, baud, write_timeout=WRITE_TIMEOUT_S, exclusive=True) as port:

            def send(channels: bytes) -> None:
                port.reset_input_buffer()  # sketches keep sending greetings
                port.write(encode(channels))

            try:
                wait(REBOOT_S)
                # The controller may still be waiting for the rest of a frame that was cut short.
                port.write(bytes(3 * len(DARK)))
                yield Link(send, FRAME_BITS / baud)
            except _PORT_ERRORS:
                with suppress(*_PORT_ERRORS):
                    port.reset_output_buffer()  # or closing a stalled port waits 30 s
                raise
    except _PORT_ERRORS as error:
        # An unplug first shows as some I/O error; looking again names it properly.
        wait(UNPLUG_S)
        present = Path(find_port()).exists()
        fault = fault_from(error, path) if present else Fault(Cause.MISSING, path)
        raise PartError(fault) from error
