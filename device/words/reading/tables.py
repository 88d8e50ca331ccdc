"""Rows as columns, if they have a header or stand in columns, and otherwise as a list."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from device.phrases import Phrase, phrase
from device.words.listing import Answer, Choice
from device.words.reading.findings import Entry, Findings, on_line, quote, tidy
from device.words.reading.headings import AREA, TERM, heading_of
from device.words.reading.picking import ALL_COLUMNS, AmbiguousError, Column, first_of, has_words
from device.words.reading.rows import Row, is_set_apart

MOST_TITLE_ROWS, MOST_COLUMNS, WIDEST_WITH_NO_HEADER = 12, 50, 12
_MORE_CELLS = re.compile(r"[^\W\d][,;|][^\s\d]| / ")
_TOTAL = re.compile(r"(?i)total,[\d\W]+")


def find_header(rows: list[Row], named: str = "") -> int | None:
    """Return the index of the row with that column, or of a recognised header under any title."""
    wide = [(index, row) for index, row in enumerate(rows[:MOST_TITLE_ROWS]) if row.cells[1:]]
    if named:
        wanted, wide = named.strip().lower(), [each for each in wide if each[1].filled[1:]]
        names = ((n, [ALL_COLUMNS, *(tidy(cell).lower() for cell in row.cells)]) for n, row in wide)
        return next((index for index, each in names if wanted in each), None)
    for index, row in wide:
        found = [heading_of(cell) for cell in row.filled[:MOST_COLUMNS] if cell.strip(" #")]
        known = len(found) - found.count(None)
        is_led = found[:1] == [TERM] and not index and bool(rows[1:])
        is_marked = (TERM in found or AREA in found) and (is_led or known > 1)
        is_known = (is_marked and len(found) <= 4 * known + 2) or known == len(found) > 1
        is_widest = all(len(above.filled) < len(row.filled) for above in rows[:index])
        if is_known and (is_widest or is_set_apart(rows, index)):
            return index
    return None


def columns_under(header: Row, body: list[Row], findings: Findings) -> list[Column]:
    """Return its columns, without any row of totals. A row that does not fit is a problem."""
    names, rows = [tidy(cell) for cell in header.cells[:MOST_COLUMNS]], []
    area = next((n for n, name in enumerate(names) if heading_of(name) == AREA), None)
    is_spaced = any(cell.startswith(" ") for cell in header.cells)
    for row in body:
        if any(row.cells[len(header.cells) :]) or (not is_spaced and _is_a_saying(row)):
            problem = phrase(
                "{row} does not fit the columns; quote a term that has a comma",
                row=quote(",".join(row.cells)),
            )
            findings.problems.append(on_line(row.line, problem))
        elif row is body[-1] and _TOTAL.fullmatch(",".join(row.filled)):
            findings.notes.append(phrase("line {line} was taken for a total", line=row.line))
        elif row.cells != header.cells:
            rows.append(row)
    return [
        Column(name, [Entry(row.line, row.cell(n), row.cell(area) * (n != area)) for row in rows])
        for n, name in enumerate(names)
    ]


def is_a_list(rows: list[Row]) -> bool:
    """Return whether its cells plainly do not stand in columns, and no line may be one term."""
    are_lists = [bool(row.filled[2:] or (row.filled[1:] and not _is_a_saying(row))) for row in rows]
    if any(_MORE_CELLS.search(cell) for row in rows for cell in row.cells):
        return False
    ends = [
        len(row.cells) - len(row.filled) for row in rows if row is rows[-1] or not row.cells[-1]
    ]
    if ends == [*[1] * len(rows[1:]), 0] or not rows[1:]:  # one line, even if it is wrapped
        return all(are_lists[:-1] or are_lists)
    places = [place for row in rows[:200] for place in enumerate(row.filled)]
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    is_ragged = 5 * count < 3 * len(rows) and len(set(places)) == len(places)
    return width > WIDEST_WITH_NO_HEADER or (is_ragged and all(are_lists))


def which_cells(rows: list[Row], whole: list[Row], answer: Answer) -> AmbiguousError:
    """Return the question about rows with no known header. `whole` are any lines, uncut."""
    top, choices = next(row for row in rows if row.filled[1:]), []

    def offer(title: Phrase, cells: Iterable[str], header: str, **changes: Any) -> None:
        headed = replace(answer, column=header) if has_words([header]) else None
        choices.append(Choice(title, first_of(cells), replace(answer, **changes), headed))

    for n in range(WIDEST_WITH_NO_HEADER):
        if has_words(cells := [row.cell(n) for row in rows]):
            offer(
                phrase("Column {number}", number=n + 1), cells, tidy(top.cell(n)), column=str(n + 1)
            )
    offer(
        phrase("All the columns"),
        (c for r in rows for c in r.cells),
        ALL_COLUMNS,
        layout="separated",
    )
    if whole:
        offer(phrase("Whole lines"), (row.cells[0] for row in whole), "", layout="lines")
    return AmbiguousError(
        choices, on_line(top.line, phrase("cannot tell which cells are the terms"))
    )


def _is_a_saying(row: Row) -> bool:
    """In "easy come, easy go" a space follows the comma, which no spreadsheet would write."""
    return (
        row.cell(1).startswith(" ") and " " in row.cell(1).strip() and not heading_of(row.cell(1))
    )
