"""From blocks to HTML. The templates escape all text."""

from functools import lru_cache
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from device.drawing.brushes import WIDTHS, brush_of
from device.games.imago.rules.scoring import EVENT_FIELDS, GOAL
from device.pieces.board import Side
from device.pieces.die import PIPS
from device.textfile import MEGABYTE
from device.words.listing import LIMIT_MB
from ui.box.toolkit import icons, theme
from ui.box.widgets.sides import token_art
from ui.web import blocks
from ui.web.blocks import Block, Page


def _token(side: Side | None) -> Markup:
    frame = Markup('<svg class="token" viewBox="0 0 100 100" aria-hidden="true">{}</svg>')
    return frame.format(Markup(token_art(side))) if side else Markup()


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(
    token=_token,
    icons=icons,
    theme=theme,
    pips=PIPS,
    goal=GOAL,
    largest_list=LIMIT_MB * MEGABYTE,
    stars=EVENT_FIELDS,
    widths=lambda ink: [brush_of(ink, size).width for size in range(len(WIDTHS))],
)


def page_message(page: Page) -> str:
    """Return the page for a browser, which replaces only the blocks that have changed."""
    rendered = [(_key(block), _html(msgspec.json.encode(block))) for block in page.blocks]
    head = {"language": page.language, "moment": page.moment, "offline": page.offline}
    return msgspec.json.encode({"type": "page", **head, "blocks": rendered}).decode()


def _key(block: Block) -> str:
    """A block with a key keeps its element, and so its text or the finger on it."""
    if isinstance(block, blocks.Field):
        return f"field {block.key}"
    return f"pad {block.drawing} {block.is_locked}" if isinstance(block, blocks.Pad) else ""


@lru_cache(maxsize=64)  # most of a page is the same for everyone
def _html(encoded: bytes) -> str:
    block = msgspec.json.decode(encoded, type=Block)
    macro = getattr(TEMPLATES.get_template("blocks.html").module, type(block).__name__.lower())
    return str(macro(block)).strip()
