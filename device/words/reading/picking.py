"""The one step that picks the terms: it takes what is plain, and otherwise asks."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from device.phrases import Phrase, phrase, verbatim
from device.words.listing import Answer, Choice
from device.words.reading.findings import Entry, Findings, on_line, quote, tidy
from device.words.reading.headings import AREA, ASIDE, KIND, TERM, heading_of
from device.words.reading.rows import Row

ALL_COLUMNS, WIDEST_WITH_NO_HEADER = "all", 12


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
    worded = [each for each in columns if has_words(e.text for e in each.entries)]
    others = [each for each in worded if heading_of(each.name) not in (AREA, ASIDE)]
    terms = [each for each in columns if heading_of(each.name) == TERM]
    is_one = len(terms) == 1 and not terms[0].name.lower().endswith("s")
    # Under "nature" may stand terms, or "noun" and "verb", which repeat.
    rest = (each for each in others if each not in terms[:1])
    are_kinds = all(heading_of(each.name) == KIND and _variety(each) > 0.8 for each in rest)
    picked = others if are_kinds and not is_one else terms or others
    if picked and _variety(picked[0]) < 0.3 < max(map(_variety, worded), default=0):
        picked = []  # "Term" may also head a school's autumn and spring
    if named := answer.column.strip().lower():
        picked = [each for each in columns if each.name.strip().lower() == named]
        picked = picked or worded * (named == ALL_COLUMNS)
    if not worded:
        return [entry for each in terms or columns[:1] for entry in each.entries]
    if not picked or (picked[1:] and not (answer.column or are_kinds)):
        offered = [(verbatim(each.name), each.name, each.entries) for each in worded[:50]]
        offered += [(phrase("All the columns"), ALL_COLUMNS, _merged(worded))] * bool(worded[1:])
        raise AmbiguousError(
            Choice(title, first_of(e.text for e in entries), Answer(name, sheet=answer.sheet))
            for title, name, entries in offered
        )
    unread = (e.name for e in worded[:50] if e not in picked and heading_of(e.name) != AREA)
    if names := ", ".join(map(quote, islice(unread, 8))):
        findings.notes.append(phrase("columns left out: {names}", names=names))
    return _merged(picked) if picked[1:] else picked[0].entries


def which_cells(rows: list[Row], whole: list[Row], answer: Answer) -> AmbiguousError:
    """Return the question about rows with no known header. `whole` are any lines, uncut."""
    top, choices = next((row for row in rows if row.filled[1:]), Row(rows[0].line, [])), []

    def offer(title: Phrase, cells: Iterable[str], header: str, chosen: Answer) -> None:
        headed = replace(answer, column=header) if has_words([header]) else None
        choices.append(Choice(title, first_of(cells), chosen, headed))

    for n in range(WIDEST_WITH_NO_HEADER):
        if has_words(cells := [row.cell(n) for row in rows]):
            title = phrase("Column {number}", number=n + 1)
            offer(title, cells, tidy(top.cell(n)), replace(answer, column=str(n + 1)))
    # Over a single row of many cells stands a title, and over more rows a header.
    header = tidy(rows[0].filled[0]) if rows[1:] == [top] else ALL_COLUMNS * bool(top.cells)
    every = (cell for row in rows for cell in row.cells)
    offer(phrase("All the columns"), every, header, replace(answer, layout="separated"))
    if whole and top.cells:
        lines = (row.cells[0] for row in whole)
        offer(phrase("Whole lines"), lines, "", replace(answer, layout="lines"))
    doubt = phrase("cannot tell which cells are the terms")
    return AmbiguousError(choices, on_line(top.line, doubt))


def heading_or_term(row: Row, rows: list[Row], answer: Answer) -> AmbiguousError:
    """Return the question whether that one of the rows is a heading."""
    name, cells = tidy(row.filled[0]), first_of(cell for each in rows for cell in each.cells)
    as_terms = replace(answer, layout="separated" if any(r.filled[1:] for r in rows) else "lines")
    doubt = phrase("cannot tell whether {text} is a heading or a term", text=quote(name))
    choice = Choice(phrase("All the columns"), cells, as_terms, replace(answer, column=name))
    return AmbiguousError([choice], on_line(row.line, doubt))


def _variety(column: Column) -> float:
    cells = [entry.text for entry in column.entries[:200] if entry.text.strip()]
    return len(set(cells)) / len(cells) if cells else 1


def _merged(columns: list[Column]) -> list[Entry]:
    named = ((each, "" if heading_of(each.name) == TERM else each.name) for each in columns)
    filed = (Entry(e.line, e.text, e.filed_under or name) for c, name in named for e in c.entries)
    return sorted(filed, key=lambda entry: entry.line)
