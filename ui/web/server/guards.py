"""Who may knock, and how often."""

import hmac
import ipaddress
import socket
import time
from contextlib import suppress

from aiohttp import web


class Allowance:
    """So many a second, of which `burst` can be saved up."""

    def __init__(self, per_s: float, burst: float) -> None:
        self._per_s, self._burst = per_s, burst
        self._left, self._at_s = burst, time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        """Return whether there was that much left."""
        now_s = time.monotonic()
        self._left = min(self._left + (now_s - self._at_s) * self._per_s, self._burst)
        self._at_s = now_s
        is_enough = self._left >= amount
        self._left -= amount * is_enough
        return is_enough


def is_our_host(request: web.Request) -> bool:
    """Return whether no stranger could own the name, and so rebind it to the box."""
    with suppress(ValueError):
        name = (request.url.host or "").lower()
        own = socket.gethostname().lower()
        if name in ("localhost", own, f"{own}.local") or name.endswith(".test"):
            return True
        return bool(ipaddress.ip_address(name))
    return False


def is_from_our_page(request: web.Request) -> bool:
    return request.headers.get("Origin") == f"http://{request.host}"


def matches(given: str, secret: str) -> bool:
    return bool(secret) and hmac.compare_digest(given.encode(errors="replace"), secret.encode())
