"""The one step that picks the terms: it takes what is plain, and otherwise asks."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from device.phrases import Phrase, phrase, verbatim
from device.words.listing import Answer, Choice
from device.words.reading.findings import Entry, Findings, quote
from device.words.reading.headings import AREA, ASIDE, KIND, TERM, heading_of

ALL_COLUMNS = "all"


class Column(NamedTuple):
    name: str
    entries: list[Entry]


class AmbiguousError(Exception):
    def __init__(self, choices: Iterable[Choice], doubt: Phrase | None = None) -> None:
        self.choices = list(choices)
        self.doubt = doubt or phrase("cannot tell which column holds the terms")


def first_of(cells: Iterable[str]) -> list[str]:
    return [cell[:80] for cell in islice(filter(None, map(str.strip, cells)), 4)]


def has_words(cells: Iterable[str]) -> bool:
    return any(character.isalpha() for cell in cells for character in cell)


def pick(columns: list[Column], answer: Answer, findings: Findings) -> list[Entry]:
    """Return the entries of the named column, or of the plain ones. Raises AmbiguousError."""
    worded = [each for each in columns if each.name and has_words(e.text for e in each.entries)]
    others = [each for each in worded if heading_of(each.name) not in (AREA, ASIDE)]
    terms = [each for each in columns if heading_of(each.name) == TERM]
    is_one = len(terms) == 1 and not terms[0].name.lower().endswith("s")
    are_kinds = all(each in terms[:1] or _is_a_kind(each) for each in others)
    picked = others if are_kinds and not is_one else terms or others
    if answer.column:
        picked = [each for each in columns if each.name.lower() == answer.column.strip().lower()]
        picked = picked or worded * (answer.column == ALL_COLUMNS)
    if not worded:
        return [entry for each in terms or columns[:1] for entry in each.entries]
    if not picked or (picked[1:] and not (answer.column or are_kinds)):
        offered = [(verbatim(each.name), each.name, each.entries) for each in worded]
        offered += [(phrase("All the columns"), ALL_COLUMNS, _merged(worded))] * bool(worded[1:])
        raise AmbiguousError(
            Choice(title, first_of(e.text for e in entries), Answer(name, sheet=answer.sheet))
            for title, name, entries in offered
        )
    unread = (e.name for e in worded if e not in picked and heading_of(e.name) != AREA)
    if names := ", ".join(map(quote, islice(unread, 8))):
        findings.notes.append(phrase("columns left out: {names}", names=names))
    return _merged(picked) if picked[1:] else picked[0].entries


def _is_a_kind(column: Column) -> bool:
    """Under "nature" may stand terms, or "noun" and "verb", which repeat."""
    cells = [entry.text for entry in column.entries[:200] if entry.text.strip()]
    return heading_of(column.name) == KIND and 5 * len(set(cells)) > 4 * len(cells)


def _merged(columns: list[Column]) -> list[Entry]:
    named = ((each, "" if heading_of(each.name) == TERM else each.name) for each in columns)
    filed = (Entry(e.line, e.text, e.filed_under or name) for c, name in named for e in c.entries)
    return sorted(filed, key=lambda entry: entry.line)
