"""Text as rows of cells."""

import csv
import re
from typing import NamedTuple

from device.errors import InputError
from device.phrases import phrase
from device.words.reading.findings import BULLET, on_line

SEPARATORS = "\t;|,"  # the least likely to be part of a term first

_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_COMMENT = re.compile(r"\s*(?:#(?![\t;|,]\w)|//|```)|sep=.$")  # "#" can head a column of numbers
_BLANK = re.compile(r"[-=_*~|:;,\"\s]*")
_QUOTED = re.compile(r'"[^"]*"|“[^”]{0,99}”|«[^»]{0,99}»|(?<=\d),(?=\d{3}\b)')  # and 20,000
_PAIRED = re.compile(r"(?<=[^\s\d]) (?:[-\u2013\u2014=/]|->) |(?<=\w) ?: |(?<=\w)=(?=\w)|   +")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def has_content(self) -> bool:
        return not (_BLANK.fullmatch(text := ",".join(self.cells)) or _COMMENT.match(text))


def lines_of(text: str) -> list[str]:
    """Return its lines. Comments are blanked and not dropped, so that line numbers hold."""
    lines = _LINE_END.split(text.replace("\u00a0", " "))
    return ["" if _COMMENT.match(line) else BULLET.sub("", line).strip(" ") for line in lines]


def whole_rows(lines: list[str]) -> list[Row]:
    """Return each line as one cell. A spreadsheet quotes some, and doubles the quotes inside."""
    texts = (line.strip(f"{SEPARATORS} ") for line in lines)
    cells = (t[1:-1].replace('""', '"') if t[:1] == t[-1:] == '"' else t for t in texts)
    return [row for n, cell in enumerate(cells, 1) if (row := Row(n, [cell])).has_content]


def cut_rows(lines: list[str]) -> list[Row]:
    """Return the lines cut at the separator that most have, or else at dashes or colons."""
    bare = [_QUOTED.sub("_", line).strip(f"{SEPARATORS} ") for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in SEPARATORS}
    if counts[mark := max(SEPARATORS, key=counts.__getitem__)]:
        return _with_headings_apart(split(lines, mark))
    rows = whole_rows(lines)
    pairs = [Row(line, _PAIRED.split(text)) for line, (text,) in rows]
    return pairs if 2 * sum(len(row.cells) > 1 for row in pairs) > len(rows) else rows


def split(lines: list[str], separator: str) -> list[Row]:
    """Return the rows that hold something. Raises InputError if a quotation never ends."""
    padding = re.compile(rf'(?<=[{separator}]) +(?=")|(?<=") +(?=[{separator}])')
    reader = csv.reader((f"{padding.sub('', line)}\n" for line in lines), delimiter=separator)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
        if rows[-1].cells and rows[-1].cells[-1].endswith("\n"):
            raise csv.Error
    except csv.Error as error:
        raise InputError(
            on_line(rows[-1].line if rows else 1, phrase("a quotation mark is not closed"))
        ) from error
    return [row for row in rows if row.has_content]


def _with_headings_apart(rows: list[Row]) -> list[Row]:
    """Make two rows of each like "Pets: cat, dog", if most are so."""
    parts = [row.cells[0].partition(": ") for row in rows]
    if 2 * sum(bool(rest) for _, _, rest in parts) <= max(len(rows), 2):
        return rows
    apart = []
    for (line, cells), (name, _, rest) in zip(rows, parts, strict=True):
        apart += (
            [Row(line, [f"{name}:"]), Row(line, [rest, *cells[1:]])] if rest else [Row(line, cells)]
        )
    return apart


def is_set_apart(rows: list[Row], index: int) -> bool:
    """Return whether that row has an empty line above it, and none below."""
    if not 0 < index < len(rows) - 1:
        return False
    above, own, below = (row.line for row in rows[index - 1 : index + 2])
    return above + 1 < own == below - 1
