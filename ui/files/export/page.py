"""A game as one web page, which needs no other file and replays its drawings."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from ui.box.widgets.sides import colour_of_winners, token_art
from ui.text.summary import GameSummary, RevealedWord
from ui.text.translation import _

TEMPLATE = Path(__file__).with_name("game.html")


def as_page(
    summary: GameSummary, day: str, pictures: Sequence[Sequence[str]], language: str
) -> str:
    """Return the game's HTML. `pictures` are the SVGs of each revealed word."""
    return Template(TEMPLATE.read_text("utf-8")).substitute(
        language=language,
        script=TEMPLATE.with_name("replay.js").read_text("utf-8"),
        title=escape(", ".join(filter(None, (summary.title, day)))),
        result=escape(summary.result),
        colour=colour_of_winners(summary.winners),
        hint=escape(_("Tap a drawing to see it drawn again.")) if any(pictures) else "",
        figures="".join(map(_figure, summary.revealed, pictures)),
    )


def _figure(word: RevealedWord, pictures: Sequence[str]) -> str:
    token = f'<svg class="token" viewBox="0 0 100 100">{token_art(word.side)}</svg>'
    return (
        f"<figure>{''.join(f'<button>{picture}</button>' for picture in pictures)}<figcaption>"
        f"<h2>{escape(word.words)}</h2><p>{token} {escape(word.drawer)}</p>"
        f"<p>{escape(word.outcome)}</p></figcaption></figure>\n"
    )
