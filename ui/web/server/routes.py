"""The server's addresses. Without a secret there is only the form for a big screen's code."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from device.textfile import MEGABYTE
from device.words.areas import LANGUAGES
from device.words.listing import LIMIT_MB
from ui.text.translation import _, in_language
from ui.web.messages import Sent
from ui.web.server import guards
from ui.web.server.guards import Allowance
from ui.web.server.relay import Relay
from ui.web.server.rendering import TEMPLATES

TYPES = {".js": "text/javascript", ".css": "text/css"}
STATIC = {
    path.name: path for path in Path(__file__).with_name("static").iterdir() if path.suffix in TYPES
}
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host}; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
CODES_AT_ONCE, CODES_A_MINUTE = 10, 6  # wrong or right, from everyone together
LISTS_AT_ONCE, LISTS_A_MINUTE, LIST_PATIENCE_S = 5, 12, 60

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def make_app(relay: Relay) -> web.Application:
    doors = Doors(relay)
    app = web.Application(middlewares=[_guard], client_max_size=1024)
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/", doors.ask_code)
    app.router.add_post("/", doors.try_code)
    app.router.add_get("/{door:j|tv}/{secret}", doors.shell)
    app.router.add_get("/{door:j|tv}/{secret}/socket", doors.socket)
    app.router.add_post("/{door:j}/{secret}/list", doors.take_list)
    app.router.add_get("/static/{name}", _static)
    return app


class Doors:
    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._codes = Allowance(CODES_A_MINUTE / 60, CODES_AT_ONCE)
        self._lists = Allowance(LISTS_A_MINUTE / 60, LISTS_AT_ONCE)

    async def ask_code(self, request: web.Request) -> web.Response:
        return web.Response(text=_door(request, ""), content_type="text/html")

    async def try_code(self, request: web.Request) -> web.Response:
        if not guards.is_from_our_page(request):
            raise web.HTTPForbidden
        code = "".join(str((await request.post()).get("code", "")).split())
        if not self._codes.spend():
            html = _door(request, _("Too many tries. Wait a minute."))
            raise web.HTTPTooManyRequests(text=html, content_type="text/html")
        if guards.matches(code, self._relay.keys.code):
            raise web.HTTPSeeOther(f"/tv/{self._relay.keys.screen_secret}")
        html = _door(request, _("That is not the code."))
        raise web.HTTPForbidden(text=html, content_type="text/html")

    async def shell(self, request: web.Request) -> web.Response:
        html = TEMPLATES.get_template("shell.html").render(is_screen=self._admit(request))
        return web.Response(text=html, content_type="text/html")

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        if not guards.is_from_our_page(request):
            raise web.HTTPForbidden
        return await self._relay.attend(request, is_screen=self._admit(request))

    async def take_list(self, request: web.Request) -> web.Response:
        """Pass a word list to the box, which knows whether its token is a guest's."""
        if not guards.is_from_our_page(request):
            raise web.HTTPForbidden
        self._admit(request)
        if (size := request.content_length) is None or size > LIMIT_MB * MEGABYTE:
            raise web.HTTPRequestEntityTooLarge(LIMIT_MB * MEGABYTE, size or 0)
        if not self._lists.spend():
            raise web.HTTPTooManyRequests
        try:
            content = await asyncio.wait_for(request.content.readexactly(size), LIST_PATIENCE_S)
        except (TimeoutError, asyncio.IncompleteReadError, ConnectionError) as error:
            raise web.HTTPRequestTimeout from error
        token, name = (
            request.query.get(key, "").encode(errors="replace").decode()[-99:]
            for key in ("token", "name")
        )
        self._relay.tell_box(Sent(token, name, content))
        return web.Response()

    def _admit(self, request: web.Request) -> bool:
        """Return whether it is a big screen. Raises unless it has the secret of its door."""
        is_screen, keys = request.match_info["door"] == "tv", self._relay.keys
        secret = keys.screen_secret if is_screen else keys.secret
        if not guards.matches(request.match_info["secret"], secret):
            html = _door(request, _("That code has run out. Scan the one on the box."))
            raise web.HTTPNotFound(text=html, content_type="text/html")
        return is_screen


async def _static(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) == "theme.css":
        return web.Response(text=TEMPLATES.get_template(name).render(), content_type="text/css")
    if not (path := STATIC.get(name)):
        raise web.HTTPNotFound
    return web.Response(text=path.read_text("utf-8"), content_type=TYPES[path.suffix])


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not guards.is_our_host(request):
        raise web.HTTPMisdirectedRequest
    with in_language(_language(request)):
        return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.host if guards.is_our_host(request) else "invalid"
    response.headers.update({**HEADERS, "Content-Security-Policy": POLICY.format(host=host)})


def _language(request: web.Request) -> str:
    spoken = request.headers.get("Accept-Language", "")[:2].lower()
    return spoken if spoken in LANGUAGES else "en"


def _door(request: web.Request, complaint: str) -> str:
    return TEMPLATES.get_template("door.html").render(
        language=_language(request),
        complaint=complaint,
        label=_("To make this a big screen, type the code that the box shows under Phones."),
        submit=_("Join"),
    )
