"""What a browser, the server and the box say to each other: one JSON object a message."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from device.drawing.strokes import Stroke
from device.phones.live_ink import LiveInk
from device.storage.history import Clear
from ui.web.blocks import Page

Short = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**40)]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


# From a browser.


class Hello(_Message, frozen=True):
    token: Short = ""
    language: Short = ""
    game: Short = ""  # the key of one whose drawings it has come for


class Ping(_Message, frozen=True):
    pass


class Press(_Message, frozen=True):
    """It can only name a button that its page has."""

    name: Short
    moment: Count
    text: Short = ""  # what the page's field holds


class Drawn(_Message, frozen=True):
    """It is sent again until the box has answered with `Taken`."""

    number: Count
    drawing: Short
    stroke: Stroke
    age_ms: Count  # since it began


FromBrowser = Hello | Ping | Press | Drawn | LiveInk

# To a browser, beside its page and live ink.


class Token(_Message, frozen=True):
    token: str


class Steps(_Message, frozen=True):
    """A drawing is now its first `kept` steps, and then these."""

    drawing: str
    kept: int
    added: tuple[Stroke | Clear, ...]


class Taken(_Message, frozen=True):
    number: int


# From the server to the box.


class Listening(_Message, frozen=True):
    """It comes every two seconds, and in answer to `Keys`."""

    host: str  # with any port; empty while there is no network
    has_keys: bool


class Opened(_Message, frozen=True):
    visitor: int
    is_screen: bool
    hello: Hello


class Said(_Message, frozen=True):
    visitor: int
    message: Press | Drawn | LiveInk


class Closed(_Message, frozen=True):
    visitor: int


class Sent(_Message, frozen=True):
    """A word list, from the guest with that token."""

    token: Short
    name: Short
    content: bytes


ToBox = Listening | Opened | Said | Closed | Sent

# From the box to the server.


class Keys(_Message, frozen=True):
    """What lets a visitor in. All who are connected must knock again."""

    secret: str
    screen_secret: str
    code: str


class Show(_Message, frozen=True):
    visitor: int
    page: Page
    watches: list[str]  # the drawings whose live ink it gets
    shares: str  # the one whose live ink it may send


class Tell(_Message, frozen=True):
    visitor: int
    message: Raw


FromBox = Keys | Show | Tell | LiveInk
