"""Wiring the phones to the box."""

import socket
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from device.errors import InputError

if TYPE_CHECKING:
    from device.core import Core
    from ui.web.hub import Hub

USUAL_LISTEN = "0.0.0.0:8642"


def hub_when_needed(core: "Core") -> Callable[[], "Hub"]:
    """Return a way to get the hub, which loads only then, since most evenings need none."""

    @cache
    def hub() -> "Hub":
        from ui.web.hub import Hub

        return Hub(core)

    return hub


def split_listen(text: str) -> tuple[str, int]:
    """Return the host and the port. Raises InputError."""
    host, _, port = text.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65536):
        raise InputError(f"--listen takes HOST:PORT, such as {USUAL_LISTEN}, not {text!r}")
    return host, int(port)


def tried_out(listen: str) -> str:
    """Return it once it is known to be free, with any port 0 made a real one. Raises InputError."""
    host, port = split_listen(listen)
    try:
        with socket.create_server((host, port)) as trial:
            return f"{host}:{trial.getsockname()[1]}"
    except (OSError, TypeError, UnicodeError) as error:
        raise InputError(
            f"cannot listen on {listen}: {getattr(error, 'strerror', error)}"
        ) from error
