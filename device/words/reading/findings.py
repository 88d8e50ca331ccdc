"""Tidying and judging single terms, and what reading a file has turned up."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from device.errors import InputError
from device.phrases import Phrase, phrase
from device.words.areas import find_area
from device.words.packs import LONGEST_TERM, Deck, Term

MOST_TERMS = 500_000

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_TYPOGRAPHY = _UNSEEN | str.maketrans("\u2018\u2019\u02bc\u2010\u2011", "'''--")
BULLET = re.compile(r"^\s*(?:[-*+\u2013\u2014]\s(?:\[[ x]\] )?|[•·]\s?|o\t)")
REMARK = re.compile(r"\s(?:#|//) .*")
_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”|«([^»]*)»|'(.*)'|`(.*)`|_(.*)_|\[([^]]*)]\(.*\)")
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@#/])")
# What becomes of accents in a file from DOS or an old Mac, or in one that was encoded twice.
_GARBLED = re.compile(
    r"[\ufffd\u201a\u0192\u2020\u2021\u02c6]|[ÃÅÄĂ][\xa1-\xbf]|[a-z][ÃĂĹŽŠ]|â€|\w[?‰]\w|"
    r"[a-z]{2}[\u0400-\u04ff]|[\u0400-\u04ff][a-z]{2}"
)
_SYNTAX = re.compile(r'[{}]|</|":|^[^\[]*\]|\[[^\]]*$|^"[^"]*$')
# "1.", "(1)", "a)", "1 -", and a dash with no space after it.
NUMBER = re.compile(r"(?:\(?(?:\d{1,6}|[a-z](?=\)))([.)]| ?- )|-)(?=\s|[^\W\d]|(?<= ))(?=.*\w)")
_FROM_A_SPREADSHEET = re.compile(r"#[A-Z/0]+[!?]|#N/A|\d{4}-\d\d-\d\d")


class Entry(NamedTuple):
    """A term as it stands in a file."""

    line: int  # 0 in JSON, whose parser does not say
    text: str
    filed_under: str = ""


def tidy(cell: str) -> str:
    """Take off what people and programs put around a term."""
    text = " ".join(unicodedata.normalize("NFC", cell.translate(_TYPOGRAPHY)).split())
    text = REMARK.sub("", BULLET.sub("", text))
    text = text.strip("* ") if text.endswith("*") else text  # "*NSYNC" keeps its own
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[quoted.lastindex or 0].strip()
    return _FORMULA_GUARD.sub("", text)


def quote(text: str) -> str:
    return repr(text if len(text) <= 2 * LONGEST_TERM else f"{text[:LONGEST_TERM]}...")


def on_line(line: int, problem: Phrase) -> Phrase:
    return phrase("line {line}: {problem}", line=line, problem=problem) if line else problem


def check_count(count: int) -> None:
    """Raise InputError if that is too many terms, or lines or cells that could be terms."""
    if count > MOST_TERMS:
        raise InputError(phrase("a pack can have at most {limit} terms", limit=MOST_TERMS))


@dataclass
class Findings:
    unshowable: Callable[[str], str]
    """Gives those characters of a text that the box's font lacks."""
    problems: list[Phrase] = field(default_factory=list)
    """Each names a line that is left out."""
    notes: list[Phrase] = field(default_factory=list)
    """What else was passed over. They name no term, so that the host can still play."""

    def deck(self, entries: list[Entry]) -> Deck | None:
        """Return their terms, tidied and without repeats, or None if there are none."""
        check_count(len(entries))
        terms, repeats = dict[str, Term](), 0
        for line, text, filed_under in _unnumbered(entries):
            key = text.lower().replace("-", " ")  # accents count, and so does "ß"
            repeats += key in terms
            if key not in terms and self.accepts(text, line):
                area = find_area(filed_under) if filed_under else None
                category = "" if area or not filed_under else tidy(filed_under)
                if not category or self.accepts(category, line):
                    terms[key] = Term(text, area, category)
        if repeats:
            self.notes.append(phrase("repeats left out: {count}", count=repeats))
        if count := sum(bool(term.category) for term in terms.values()):
            note = phrase("terms in a category that is none of the six areas: {count}", count=count)
            self.notes.append(note)
        if not terms and not self.problems:
            self.problems.append(phrase("there are no terms in it"))
        return Deck(tuple(terms.values())) if terms else None

    def accepts(self, text: str, line: int, most: int = LONGEST_TERM) -> bool:
        """Return whether it can be a term, and note the problem if not."""
        if len(text) > most:
            count = len(text)
            cause = phrase("has {count} characters; the limit is {limit}", count=count, limit=most)
        elif ("?" in text or not text.isascii()) and _GARBLED.search(text):
            cause = phrase("has garbled accents; type it again, or save the file as UTF-8")
        elif _SYNTAX.search(text):
            cause = phrase("has a stray bracket or quotation mark")
        elif _FROM_A_SPREADSHEET.fullmatch(text):
            cause = phrase("is a spreadsheet's date or error")
        elif not (missing := self.unshowable(text)):
            return True
        elif unicodedata.bidirectional(missing[0]) in ("R", "AL"):
            cause = phrase("has right-to-left text, which the box cannot show")
        else:
            these = repr(missing)
            cause = phrase("has characters that the box's font cannot show: {these}", these=these)
        self.problems.append(on_line(line, phrase("{term} {cause}", term=quote(text), cause=cause)))
        return False


def _unnumbered(entries: list[Entry]) -> Iterator[tuple[int, str, str]]:
    """Tidy them, and take off a list's numbers. One on its own, as in "9 - 5 job", stays."""
    tidied = [(line, text, under) for line, cell, under in entries if (text := tidy(cell))]
    numbers = [None, *(NUMBER.match(text) for _, text, _ in tidied), None]
    marks = [found and found[0].strip()[-1] for found in numbers]
    usual = next((mark for mark in ".)-" if 2 * marks.count(mark) > len(marks) - 1), None)
    for n, (line, text, under) in enumerate(tidied, 1):
        is_run = marks[n] in (marks[n - 1], marks[n + 1], usual)
        yield line, tidy(text[found.end() :]) if (found := numbers[n]) and is_run else text, under
