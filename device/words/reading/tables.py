"""Rows as columns, if they have a header or stand in columns, and otherwise as a list."""

import re
from collections import Counter

from device.phrases import phrase
from device.words.reading.findings import Entry, Findings, on_line, quote, tidy
from device.words.reading.headings import AREA, TERM, heading_of
from device.words.reading.picking import ALL_COLUMNS, WIDEST_WITH_NO_HEADER, Column
from device.words.reading.rows import MOST_TITLE_ROWS, Row, is_set_apart

MOST_COLUMNS = 50
_MORE_CELLS = re.compile(r"[^\W\d][,;|][^\s\d]| / ")
_TOTAL = re.compile(r"(?i)total,[\d\W]+")


def find_header(rows: list[Row], named: str = "") -> int | None:
    """Return the index of the row with that column, or of a recognised header under any title."""
    wide = [(index, row) for index, row in enumerate(rows[:MOST_TITLE_ROWS]) if row.cells[1:]]
    if named:
        names = ((n, [tidy(cell).lower() for cell in row.filled[:MOST_COLUMNS]]) for n, row in wide)
        return next((n for n, each in names if each[1:] and named in (ALL_COLUMNS, *each)), None)
    for index, row in wide:
        found = [heading_of(cell) for cell in row.filled[:MOST_COLUMNS] if cell.strip(" #")]
        known = len(found) - found.count(None)
        is_led = found[:1] == [TERM] and not index and bool(rows[1:])
        is_marked = (TERM in found or AREA in found) and (is_led or known > 1)
        are_all = known == len(found) > 1 and bool(rows[1:])
        is_known = are_all or (is_marked and len(found) <= 4 * known + 2)
        is_widest = all(len(above.filled) < len(row.filled) for above in rows[:index])
        if is_known and (is_widest or is_set_apart(rows, index)):
            return index
    return None


def columns_under(header: Row, body: list[Row], findings: Findings) -> list[Column]:
    """Return its columns, without any row of totals. A row that does not fit is a problem."""
    names = [tidy(cell) or str(n) for n, cell in enumerate(header.cells[:MOST_COLUMNS], 1)]
    columns = [Column(name, []) for name in names]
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
            for n, cell in enumerate(row.cells[: len(names)]):
                columns[n].entries.append(Entry(row.line, cell, row.cell(area) * (n != area)))
    return columns


def is_a_list(rows: list[Row]) -> bool:
    """Return whether its cells plainly do not stand in columns, and no line may be one term."""
    are_lists = [bool(row.filled[2:] or (row.filled[1:] and not _is_a_saying(row))) for row in rows]
    if any(_MORE_CELLS.search(cell) for row in rows for cell in row.cells):
        return False
    is_wrapped = rows[-1].cells[-1] and all(row.cells[:-1] == row.filled for row in rows[:-1])
    if is_wrapped or not rows[1:]:
        return all(are_lists[:-1] or are_lists)
    places = [place for row in rows[:200] for place in enumerate(row.filled)]
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    is_ragged = 5 * count < 3 * len(rows) and len(set(places)) == len(places)
    return width > WIDEST_WITH_NO_HEADER or (is_ragged and all(are_lists))


def _is_a_saying(row: Row) -> bool:
    """In "easy come, easy go" a space follows the comma, which no spreadsheet would write."""
    return (rest := row.cell(1)).startswith(" ") and " " in rest.strip() and not heading_of(rest)
