"""Carries messages between the browsers and the box. Live ink goes straight to those who watch."""

import asyncio
import itertools
from contextlib import suppress
from typing import IO

import msgspec
from aiohttp import WSMsgType, web

from device.phones.live_ink import LiveInk
from ui.web import messages
from ui.web.server.guards import Allowance
from ui.web.server.rendering import page_message

MOST_VISITORS = 48
LONGEST_MESSAGE = 256 * 1024
MOST_WAITING = 2000  # messages for one browser, which is then taken to be dead
SILENCE_S = 10  # a browser speaks every two seconds
INK_WAITS_S = 0.008  # half a frame of the box
_PONG = '{"type":"pong"}'
_FROM_BROWSER = msgspec.json.Decoder(messages.FromBrowser)
_FROM_BOX = msgspec.json.Decoder(messages.FromBox)


class Connection:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.watches: list[str] = []
        self.shares = ""
        self._request = request
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._ink, self._others = Allowance(300, 600), Allowance(30, 300)
        self._bytes = Allowance(LONGEST_MESSAGE / 2, 4 * LONGEST_MESSAGE)

    def send(self, text: str) -> None:
        self._outbox.put_nowait(text)
        if self._outbox.qsize() > MOST_WAITING:
            self.cut()

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._outbox.get())

    async def receive(self) -> messages.FromBrowser | None:
        """Return the next message, or None if it has gone, is silent, or breaks a limit."""
        with suppress(TimeoutError, ValueError, msgspec.DecodeError, RecursionError):
            received = await self.socket.receive(SILENCE_S)
            if received.type is WSMsgType.TEXT and self._bytes.spend(len(received.data)):
                message: messages.FromBrowser = _FROM_BROWSER.decode(received.data)
                allowance = self._ink if isinstance(message, LiveInk) else self._others
                return message if allowance.spend() else None
        return None


class Relay:
    def __init__(self, to_box: IO[bytes]) -> None:
        self.host = ""
        self.keys = messages.Keys("", "", "")  # which let nobody in
        self._to_box, self._for_box = to_box, b""
        self._numbers = itertools.count(1)
        self._connections: dict[int, Connection] = {}

    def tell_box(self, message: messages.ToBox, *, can_wait: bool = False) -> None:
        """Send it, in order. One that `can_wait` lets the other browsers be served first."""
        self._for_box += msgspec.json.encode(message) + b"\n"
        if can_wait:
            asyncio.get_running_loop().call_later(INK_WAITS_S, self._flush)
        else:
            self._flush()

    def beat(self) -> None:
        self.tell_box(messages.Listening(self.host, bool(self.keys.secret)))

    def hear_box(self, line: bytes) -> None:
        match message := _FROM_BOX.decode(line):
            case messages.Keys():
                self.keys = message
                self.cut_all()
                self.beat()
            case LiveInk():
                self._pass_on(message, line.decode(), None)
            case messages.Show(number, page, watches, shares) if each := self._connections.get(
                number
            ):
                each.watches, each.shares = watches, shares
                each.send(page_message(page))
            case messages.Tell(number, raw) if each := self._connections.get(number):
                each.send(bytes(raw).decode())

    def cut_all(self) -> None:
        for connection in self._connections.values():
            connection.cut()

    async def attend(self, request: web.Request, *, is_screen: bool) -> web.WebSocketResponse:
        """Serve one browser's socket until it ends."""
        if len(self._connections) >= MOST_VISITORS:
            raise web.HTTPServiceUnavailable(text="too many phones")
        # Compression breaks some versions of Safari.
        socket = web.WebSocketResponse(compress=False, max_msg_size=LONGEST_MESSAGE, timeout=1)
        number, connection = next(self._numbers), Connection(request, socket)
        self._connections[number] = connection
        delivery = asyncio.create_task(connection.deliver())
        try:
            await socket.prepare(request)
            if isinstance(hello := await connection.receive(), messages.Hello):
                self.tell_box(messages.Opened(number, is_screen, hello))
                await self._listen(number, connection, is_screen=is_screen)
        finally:
            delivery.cancel()
            del self._connections[number]
            self.tell_box(messages.Closed(number))
        return socket

    def _flush(self) -> None:
        lines, self._for_box = self._for_box, b""
        with suppress(OSError):  # the end of its line ends this process
            self._to_box.write(lines)
            self._to_box.flush()

    async def _listen(self, number: int, connection: Connection, *, is_screen: bool) -> None:
        while (message := await connection.receive()) and not isinstance(message, messages.Hello):
            if isinstance(message, messages.Ping):
                connection.send(_PONG)
            elif isinstance(message, LiveInk):
                if connection.shares and message.drawing == connection.shares:
                    self._pass_on(message, msgspec.json.encode(message).decode(), connection)
                    self.tell_box(messages.Said(number, message), can_wait=True)
            elif not is_screen:
                self.tell_box(messages.Said(number, message))

    def _pass_on(self, ink: LiveInk, text: str, source: Connection | None) -> None:
        for each in self._connections.values():
            if each is not source and ink.drawing in each.watches:
                each.send(text)
