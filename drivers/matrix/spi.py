"""Matrices on the SPI bus: a chain of WS2812s, and the one-colour MAX7219."""

import fcntl
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from drivers.matrix.driver import Link, Wait
from drivers.values import MATRIX_SIDE
from drivers.worker import PartError, fault_from

DEFAULT_DEVICE = "/dev/spidev0.0"
SPI_IOC_WR_MODE, SPI_IOC_WR_MAX_SPEED_HZ = 0x40016B01, 0x40046B04

WS2812_HERTZ = 6_400_000  # so that one byte on the bus is one bit for the LEDs
# Newer LEDs latch after 280 µs low, and a stray high before the data turns the first one green.
_WS2812_PAUSE = bytes(250)
_WS2812_LEVELS = [
    bytes(0xF8 if level & 0x80 >> bit else 0xC0 for bit in range(8)) for level in range(256)
]

MAX7219_HERTZ = 1_000_000
_SCAN_LIMIT, _DECODE_MODE, _DISPLAY_TEST, _INTENSITY, _POWER = 0x0B, 0x09, 0x0F, 0x0A, 0x0C


def encode_ws2812(channels: bytes) -> list[bytes]:
    ordered = bytearray(channels)
    ordered[0::3], ordered[1::3] = channels[1::3], channels[0::3]  # green comes first
    return [b"".join((_WS2812_PAUSE, *map(_WS2812_LEVELS.__getitem__, ordered), _WS2812_PAUSE))]


def encode_max7219(channels: bytes) -> list[bytes]:
    """Return one write for each register.

    Nothing can be read back, so each frame repeats the set-up.
    """
    lit = [any(channels[led : led + 3]) for led in range(0, len(channels), 3)]
    rows = (lit[start : start + MATRIX_SIDE] for start in range(0, len(lit), MATRIX_SIDE))
    lines = (sum(0x80 >> column for column, is_lit in enumerate(row) if is_lit) for row in rows)
    set_up = {_SCAN_LIMIT: 7, _DECODE_MODE: 0, _DISPLAY_TEST: 0, _INTENSITY: max(channels) // 16}
    return [bytes(pair) for pair in (*set_up.items(), *enumerate(lines, 1), (_POWER, 1))]


@contextmanager
def open_spi(
    path: str, hertz: int, encode: Callable[[bytes], Iterable[bytes]], wait: Wait
) -> Iterator[Link]:
    try:
        with Path(path).open("r+b", buffering=0) as bus:
            fcntl.ioctl(bus, SPI_IOC_WR_MODE, struct.pack("B", 0))
            fcntl.ioctl(bus, SPI_IOC_WR_MAX_SPEED_HZ, struct.pack("I", hertz))

            def send(channels: bytes) -> None:
                for message in encode(channels):
                    bus.write(message)

            yield Link(send)
    except OSError as error:
        raise PartError(fault_from(error, path)) from error
