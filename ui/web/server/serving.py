"""Runs the web server for as long as the line to the box is open."""

import asyncio
import os
import threading
from collections import Counter
from contextlib import suppress
from typing import IO

from aiohttp import web

from drivers.systemd import Systemd
from ui.web.server.addresses import reachable_host
from ui.web.server.relay import Relay
from ui.web.server.routes import make_app

BEAT_S = 2
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 400, 120  # a browser opens up to seven
IDLE_S = 5


async def serve(host: str, port: int, from_box: IO[bytes], to_box: IO[bytes]) -> None:
    """Serve until `from_box` ends. Raises OSError if it cannot listen."""
    loop, relay, ended = asyncio.get_running_loop(), Relay(to_box), asyncio.Event()
    runner = web.AppRunner(
        make_app(relay), access_log=None, keepalive_timeout=IDLE_S
    )  # a log would hold the secret
    await runner.setup()

    def accept() -> asyncio.Protocol:
        assert runner.server
        is_full = len(runner.server.connections) >= MOST_CONNECTIONS
        handler = _Refuser() if is_full else runner.server()
        loop.call_later(0.01, _limit_addresses, runner.server)
        return handler

    def listen_to_box() -> None:
        with suppress(OSError):
            for line in from_box:
                loop.call_soon_threadsafe(relay.hear_box, line)
        loop.call_soon_threadsafe(ended.set)

    server, system = await loop.create_server(accept, host, port), Systemd(os.environ)
    threading.Thread(target=listen_to_box, daemon=True).start()
    while not ended.is_set():
        relay.host = reachable_host(host, server.sockets[0].getsockname()[1])
        relay.beat()
        system.heartbeat()
        with suppress(TimeoutError):
            await asyncio.wait_for(ended.wait(), BEAT_S)
    server.close()
    relay.cut_all()


class _Refuser(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _limit_addresses(server: web.Server) -> None:
    """Drop the newest of an address that has too many, so that it cannot shut others out."""
    counts: Counter[str] = Counter()
    for transport in filter(None, (each.transport for each in server.connections)):
        address = (transport.get_extra_info("peername") or ("",))[0]
        counts[address] += 1
        if counts[address] > MOST_FROM_ONE_ADDRESS:
            transport.abort()
