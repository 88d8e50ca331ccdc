"""A term as it stands in a file, and the terms of a table."""

from collections.abc import Iterator
from typing import NamedTuple

from device.words.areas import find_area
from device.words.reading.findings import Findings, UnreadableError, quote
from device.words.reading.table import Column, Row, Table


class Entry(NamedTuple):
    where: str
    text: str
    filed_under: str = ""


def table_entries(table: Table, findings: Findings) -> Iterator[Entry]:
    headings = table.header.cells
    is_grouped = set(table.columns) <= {Column.GROUP, None}
    term, area = None if is_grouped else _term_column(table), table.place_of(Column.AREA)
    for row in table.rows:
        where = f"line {row.line}"
        if len(row.cells) > len(headings) or _was_cut_at_a_comma(row, term):
            findings.problems.append(
                f"{where}: {quote(','.join(row.cells))} does not fit the columns of line "
                f"{table.header.line}; put quotation marks around a term with a comma in it"
            )
        elif term is None:
            for cell, heading in zip(row.cells, headings, strict=False):
                yield Entry(where, cell, heading if find_area(heading) else "")
        else:
            yield Entry(where, row.cell(term), row.cell(area))


def _was_cut_at_a_comma(row: Row, term: int | None) -> bool:
    """In "easy come, easy go" a space follows the comma, which no spreadsheet would write."""
    if term is None or row.cell(term).startswith(" "):
        return False
    following = row.cell(term + 1)
    return following.startswith(" ") and " " in following.strip() and not find_area(following)


def _term_column(table: Table) -> int:
    for kinds in ({Column.TERM}, {Column.LIKELY_TERM}, {Column.EN, Column.FR}, {None}):
        found = [
            index
            for index, column in enumerate(table.columns)
            if column in kinds and table.header.cells[index].strip() not in ("", "#")
        ]
        if len(found) == 1:
            return found[0]
        if found:
            break
    raise UnreadableError(
        f"line {table.header.line}: cannot tell which column holds the terms; "
        "head that one, and no other, with 'term'"
    )
