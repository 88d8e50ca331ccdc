"""What the box and the phones say about a word list."""

from pathlib import PurePosixPath

from device.words.listing import Choice, Listing
from device.words.own_packs import LONGEST_NAME
from device.words.packs import Deck, Pack
from ui.text.shortening import shortened
from ui.text.translation import _, ngettext, said


def size_of(pack: Pack | None) -> str:
    if isinstance(pack, Deck):
        count = len(pack.terms)
        return ngettext("{count} term", "{count} terms", count).format(count=count)
    return _("An Imagym board") if pack else _("Cannot be read")


def bad_lines(listing: Listing) -> str:
    """Return how many lines are left out, or nothing if none is."""
    count = len(listing.problems)
    words = ngettext("{count} line is left out", "{count} lines are left out", count)
    return words.format(count=count) if count else ""


def refusal(listing: Listing) -> str:
    return "\n".join(shortened(said(problem), 170) for problem in listing.problems[:2])


def heading_question(choice: Choice) -> tuple[str, str, str]:
    """Return the question about its first cell, and the labels for a heading and for a term."""
    first = choice.if_headed.column if choice.if_headed else ""
    first = next((cell for cell in choice.cells if first in cell), "".join(choice.cells[:1]))
    question = _("What is “{text}”?").format(text=shortened(first, 24))
    return question, _("A heading: leave it out"), _("A term: keep it")


def pack_name(path: str) -> str:
    """Return a name for the pack in that file."""
    stem = " ".join(PurePosixPath(path).stem.replace("_", " ").split())
    return stem.lstrip("- ")[: LONGEST_NAME - 4].strip() or _("Word list")
