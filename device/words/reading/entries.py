"""A term as it stands in a file, and the terms of a table."""

from collections.abc import Iterator
from typing import NamedTuple

from device.words.areas import find_area
from device.words.reading.findings import Findings, UnreadableError, quote
from device.words.reading.table import Column, Row, Table
from device.words.spelling import plain


class Entry(NamedTuple):
    where: str
    text: str
    filed_under: str = ""


def table_entries(table: Table, findings: Findings) -> Iterator[Entry]:
    headings, area = table.header.cells, table.place_of(Column.AREA)
    terms = _term_columns(table)
    unread = (name for n, name in enumerate(headings) if n not in (*terms, area) and name.strip())
    if names := ", ".join(map(quote, unread)):
        findings.notes.append(f"columns left out: {names}")
    has_total = table.rows and plain(table.rows[-1].cell(0)) == "total" and table.rows[-1].cells[1:]
    for row in table.rows[:-1] if has_total else table.rows:
        where = f"line {row.line}"
        if len(row.cells) > table.width or _was_cut_at_a_comma(row, terms[0]):
            findings.problems.append(
                f"{where}: {quote(','.join(row.cells))} does not fit the columns of line "
                f"{table.header.line}; put quotation marks around a term with a comma in it"
            )
            continue
        for column in terms:
            yield Entry(where, row.cell(column), headings[column] if terms[1:] else row.cell(area))


def _was_cut_at_a_comma(row: Row, term: int) -> bool:
    """In "easy come, easy go" a space follows the comma, which no spreadsheet would write."""
    if row.cell(term).startswith(" "):
        return False
    following = row.cell(term + 1)
    return following.startswith(" ") and " " in following.strip() and not find_area(following)


def _term_columns(table: Table) -> list[int]:
    def headed(*kinds: Column | None) -> list[int]:
        named = (n for n, name in enumerate(table.header.cells) if name.strip(" #"))
        return [n for n in named if table.columns[n] in kinds]

    if (
        len(headed(Column.TERM, Column.GROUP)) > 1
        and headed(Column.GROUP)
        and not headed(Column.AREA)
    ):
        return (
            headed(Column.TERM, Column.GROUP) if headed(Column.TERM) else headed(Column.GROUP, None)
        )
    for kinds in (
        [Column.TERM],
        [Column.GROUP],
        [Column.LIKELY_TERM],
        [Column.EN, Column.FR],
        [None],
    ):
        if found := headed(*kinds):
            if len(found) == 1:
                return found
            break
    raise UnreadableError(
        f"line {table.header.line}: cannot tell which column holds the terms; "
        "head that one, and no other, with 'term'"
    )
