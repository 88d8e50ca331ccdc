"""The Sense HAT's matrix, which the kernel offers as a small framebuffer."""

import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from drivers.matrix.driver import Link, Wait
from drivers.values import Cause, Fault
from drivers.worker import PartError, fault_from

NAME = "RPi-Sense FB"
FAINTEST = 48  # the kernel's gamma turns anything less off
# Our levels are linear in light. This undoes that gamma, over the range that lights.
_LIFTED = [0, *(int(FAINTEST + (255 - FAINTEST) * (n / 255) ** 0.6) for n in range(1, 256))]


def find_sense_hat(root: Path = Path("/")) -> Path | None:
    names = sorted(root.glob("sys/class/graphics/fb*/name"))
    found = (name.parent.name for name in names if name.read_text().strip() == NAME)
    return next((root / "dev" / number for number in found), None)


def encode(channels: bytes) -> bytes:
    """Return the frame as RGB565, row by row."""
    lifted = [_LIFTED[level] for level in channels]
    colours = zip(lifted[0::3], lifted[1::3], lifted[2::3], strict=True)
    pixels = [red >> 3 << 11 | green >> 2 << 5 | blue >> 3 for red, green, blue in colours]
    return struct.pack(f"<{len(pixels)}H", *pixels)


@contextmanager
def open_sense_hat(root: Path, wait: Wait) -> Iterator[Link]:
    if not (path := find_sense_hat(root)):
        raise PartError(Fault(Cause.MISSING, "Sense HAT"))
    try:
        with path.open("r+b", buffering=0) as screen:

            def send(channels: bytes) -> None:
                os.pwrite(screen.fileno(), encode(channels), 0)

            yield Link(send)
    except OSError as error:
        raise PartError(fault_from(error, str(path))) from error
