"""Tidying and judging single terms, and what reading a file has turned up."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from device.words.packs import LONGEST_TERM

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_TYPOGRAPHY = _UNSEEN | str.maketrans("\u2018\u2019\u02bc\u2010\u2011", "'''--")
BULLET = re.compile(
    r"^(?:[-*+\u2013\u2014]\s(?:\[[ x]\] )?|[•·]\s?|o\t|(?:\d{1,4}(?:[.)]| -)|[a-z]\))\s)"
)
_REMARK = re.compile(" (?:#|//) .*")
_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”|« ?([^»]*?) ?»|'(.*)'")
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@#/])")
# What becomes of accents in a file from DOS or an old Mac, or in one that was encoded twice.
_GARBLED = re.compile("[\ufffd\u201a\u0192\u2020\u2021\u02c6]|Ã[\xa0-\xbf]|[a-z][ŽŠ]|^Ž[a-z]{3}")


class UnreadableError(Exception):
    """The file as a whole cannot be understood, or could mean two things."""


def tidy(cell: str) -> str:
    """Take off what people and programs put around a term."""
    text = " ".join(unicodedata.normalize("NFC", cell.translate(_TYPOGRAPHY)).split())
    text = _REMARK.sub("", BULLET.sub("", text)).strip("* ")
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[quoted.lastindex or 0].strip()
    return _FORMULA_GUARD.sub("", text)


def quote(text: str) -> str:
    return repr(text if len(text) <= 2 * LONGEST_TERM else f"{text[:LONGEST_TERM]}...")


@dataclass
class Findings:
    unshowable: Callable[[str], str]
    """Gives those characters of a text that the box's font lacks."""
    problems: list[str] = field(default_factory=list)
    """Each keeps the file from being added."""
    notes: list[str] = field(default_factory=list)
    """What was passed over. They name no term, so that the host can still play."""

    def accepts(self, text: str, where: str, longest: int = LONGEST_TERM) -> bool:
        if len(text) > longest:
            cause = f"has {len(text)} characters; the limit is {longest}"
        elif _GARBLED.search(text):
            cause = "has garbled accents; save the file as UTF-8"
        elif missing := self.unshowable(text):
            is_backwards = unicodedata.bidirectional(missing[0]) in ("R", "AL")
            script = "right-to-left text" if is_backwards else "characters"
            cause = f"has {script} that the box's font cannot show: {missing!r}"
        else:
            return True
        self.problems.append(f"{where}: {quote(text)} {cause}")
        return False
