"""Reads a file of any kind as a pack, or says what must be asked first."""

import re
from collections.abc import Callable
from pathlib import PurePath

from msgspec.structs import replace

from device.errors import InputError
from device.phrases import phrase, verbatim
from device.textfile import as_text
from device.words.listing import Answer, Choice, Listing
from device.words.packs import Pack
from device.words.reading import lists, sheets, tables, trees
from device.words.reading.board import find_board, read_board
from device.words.reading.findings import Entry, Findings, check_count
from device.words.reading.picking import AmbiguousError, first_of, pick, which_cells
from device.words.reading.rows import Row, cut_rows, lines_of, paired, whole_rows

_NOT_PLAIN = re.compile(r"\s*(\{\\rtf|<[?!a-z]|%PDF)")
_JSON = re.compile(r"""\s*(\{|\[\s*(["'{\[\]]|\d+,)|\[ *\n)""")
_YAML = re.compile(r"\s*- +\w+: .*\n +\w+:")


def read_pack(
    content: bytes, name: str, answer: Answer, unshowable: Callable[[str], str]
) -> Listing:
    """Return what the file of that name holds. Nothing in it raises."""
    findings = Findings(unshowable)
    try:
        pack = _read(content, PurePath(name).suffix.lower(), answer, findings)
    except AmbiguousError as error:
        return Listing(None, [error.doubt], [], error.choices)
    except InputError as error:
        return Listing(None, [error.phrase])
    return Listing(pack, findings.problems, findings.notes)


def _read(content: bytes, suffix: str, answer: Answer, findings: Findings) -> Pack | None:
    if content.startswith(sheets.SIGNATURES):
        rows = _sheet(sheets.read_sheets(content), answer)
        if any(row.cells[1:] or "\n" in row.cells[0] for row in rows):
            return _read_rows(rows, [], answer, findings, True)
        cells = {row.line: row.cells[0] for row in rows}  # text may have been pasted into it
        lines = [cells.get(line, "") for line in range(1, max(cells, default=0) + 1)]
        return _read_rows([], lines, answer, findings, True)
    if _NOT_PLAIN.match(text := as_text(content)) or "\0" in text:
        raise InputError(phrase("this is not plain text; save it as CSV or as text, in UTF-8"))
    lines = lines_of(text)
    if suffix in (".yaml", ".yml") or _YAML.match(text):
        tree = trees.from_yaml(text)
    elif _JSON.match(text := "\n".join(lines)):
        tree = trees.from_json(text)
    else:
        return _read_rows([], lines, answer, findings, suffix in (".csv", ".tsv"))
    are_rows = isinstance(tree, list) and all(isinstance(row, list) for row in tree)
    if are_rows and all(isinstance(cell, str | None) for row in tree for cell in row):
        rows = [Row(n, [cell or "" for cell in cells]) for n, cells in enumerate(tree, 1)]
        return _read_rows([row for row in rows if row.has_content], [], answer, findings, True)
    columns = trees.TreeColumns(tree, answer.column.strip().lower()).columns
    if answer.column.isdecimal() and not any(each.name.isdecimal() for each in columns):
        columns = [each._replace(name=str(n)) for n, each in enumerate(columns, 1)]
    return findings.deck(pick(columns, answer, findings))


def _read_rows(
    rows: list[Row], lines: list[str], answer: Answer, findings: Findings, is_csv: bool
) -> Pack | None:
    """Read a sheet's `rows`, or else the `lines` of a text."""
    is_open, named = answer.layout == "auto", answer.column.strip().lower()
    number = int(named) if re.fullmatch("[1-9][0-9]?", named) else 0
    whole = whole_rows(lines)
    rows = rows or (whole if answer.layout == "lines" else cut_rows(lines, whole, is_open))
    if not rows:
        return findings.deck([])
    check_count(sum(len(row.filled) for row in rows) // 2)  # a term may have other cells beside it
    if is_open and not named and (top := find_board(rows)) is not None:
        return read_board(rows[top:], findings)
    if (is_open or named) and not number and (top := tables.find_header(rows, named)) is not None:
        columns = tables.columns_under(rows[top], rows[top + 1 :], findings)
        return findings.deck(pick(columns, answer, findings))
    rows = paired(whole) if is_open and lists.are_whole_terms(whole) else rows
    listed = [row for row in rows[lists.title_length(rows) :] if not lists.marked_heading(row)]
    outline = lists.outlined(listed, lines) if is_open else []
    if 0 < number <= max(len(row.cells) for row in outline or rows):
        rows = outline or [row for row in rows if not lists.marked_heading(row)]
        return findings.deck([Entry(row.line, row.cell(number - 1)) for row in rows])
    is_wide = any(row.filled[1:] for row in listed)
    if is_open and not named and (outline or (is_wide and not tables.is_a_list(listed))):
        raise which_cells(outline or listed, whole, answer)
    return findings.deck(lists.list_entries(rows, answer, findings, is_csv))


def _sheet(found: dict[str, list[Row]], answer: Answer) -> list[Row]:
    if answer.sheet in found or not (answer.sheet or len(found) > 1):
        return found.get(answer.sheet) or next(iter(found.values()), [])
    choices = (
        Choice(verbatim(name), first_of(r.filled[0] for r in rows), replace(answer, sheet=name))
        for name, rows in found.items()
    )
    raise AmbiguousError(choices, phrase("cannot tell which sheet holds the terms"))
