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
from device.words.reading.findings import Entry, Findings
from device.words.reading.picking import AmbiguousError, first_of, pick
from device.words.reading.rows import Row, cut_rows, lines_of, whole_rows

_NOT_PLAIN = re.compile(r"\A\s*(\{\\rtf|<[?!a-z]|%PDF)|\0")
_JSON = re.compile(r"""\s*(\{|\[\s*["'{\[\]]|\[ *\n)""")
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
        return _read_rows(rows, [], answer, findings, is_table=True)
    if _NOT_PLAIN.search(text := as_text(content)):
        raise InputError(phrase("this is not plain text; save it as CSV or as text, in UTF-8"))
    lines = lines_of(text)
    if suffix in (".yaml", ".yml") or _YAML.match(text):
        tree = trees.from_yaml(text)
    elif _JSON.match(text := "\n".join(lines)):
        tree = trees.from_json(text)
    else:
        whole = whole_rows(lines)
        rows = whole if answer.layout == "lines" else cut_rows(lines)
        return _read_rows(rows, whole, answer, findings, is_table=suffix in (".csv", ".tsv"))
    columns = trees.TreeColumns(tree, with_keys=answer.column == trees.KEYS).columns
    if answer.column.isdecimal() and not any(each.name.isdecimal() for each in columns):
        columns = [each._replace(name=str(n)) for n, each in enumerate(columns, 1)]
    return findings.deck(pick(columns, answer, findings))


def _read_rows(
    rows: list[Row], whole: list[Row], answer: Answer, findings: Findings, *, is_table: bool
) -> Pack | None:
    """`whole` are the same rows uncut, if they come from text."""
    is_open, named = answer.layout == "auto", answer.column.strip().lower()
    number = int(named) if re.fullmatch("[1-9][0-9]?", named) else 0
    if not rows:
        return findings.deck([])
    if is_open and not named and (top := find_board(rows)) is not None:
        return read_board(rows[top:], findings)
    if is_open and not number and (top := tables.find_header(rows, named)) is not None:
        columns = tables.columns_under(rows[top], rows[top + 1 :], findings)
        return findings.deck(pick(columns, answer, findings))
    rows = whole if is_open and number < 2 and lists.are_whole_terms(whole) else rows
    if number:
        cells = (
            Entry(row.line, row.cell(number - 1)) for row in rows if not lists.marked_heading(row)
        )
        return findings.deck(list(cells))
    if named and not any(named in row.filled[0].lower() for row in rows[: tables.MOST_TITLE_ROWS]):
        raise InputError(phrase("there is no column {name}", name=repr(answer.column)))
    listed = [row for row in rows[lists.title_length(rows) :] if not lists.marked_heading(row)]
    if (
        is_open
        and not named
        and any(row.filled[1:] for row in listed)
        and not tables.is_a_list(listed)
    ):
        raise tables.which_cells(listed, whole, answer)
    return findings.deck(lists.list_entries(rows, answer, findings, is_table=is_table))


def _sheet(found: dict[str, list[Row]], answer: Answer) -> list[Row]:
    if answer.sheet in found or not (answer.sheet or len(found) > 1):
        return found.get(answer.sheet) or next(iter(found.values()), [])
    choices = (
        Choice(verbatim(name), first_of(r.filled[0] for r in rows), replace(answer, sheet=name))
        for name, rows in found.items()
    )
    raise AmbiguousError(choices, phrase("cannot tell which sheet holds the terms"))
