"""A game as one web page, which needs no other file and replays its drawings."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from ui.box.widgets.sides import token_art
from ui.text.summary import Chronicle, Exhibit
from ui.text.translation import _

TEMPLATE = Path(__file__).with_name("game.html")


def as_page(
    chronicle: Chronicle, day: str, pictures: Sequence[Sequence[str]], language: str
) -> str:
    """`pictures` are the SVGs of each exhibit."""
    return Template(TEMPLATE.read_text("utf-8")).substitute(
        language=language,
        title=escape(", ".join(filter(None, (chronicle.title, day)))),
        result=escape(chronicle.result),
        colour=chronicle.colour,
        hint=escape(_("Tap a drawing to see it drawn again.")) if any(pictures) else "",
        figures="".join(map(_figure, chronicle.exhibits, pictures)),
    )


def _figure(exhibit: Exhibit, pictures: Sequence[str]) -> str:
    token = f'<svg class="token" viewBox="0 0 100 100">{token_art(exhibit.side)}</svg>'
    return (
        f"<figure>{''.join(f'<button>{picture}</button>' for picture in pictures)}<figcaption>"
        f"<h2>{escape(exhibit.words)}</h2><p>{token} {escape(exhibit.drawer)}</p>"
        f"<p>{escape(exhibit.outcome)}</p></figcaption></figure>\n"
    )
