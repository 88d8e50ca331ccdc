"""Text as rows of cells."""

import csv
import re
from typing import NamedTuple

from device.errors import InputError
from device.phrases import phrase
from device.words.reading.findings import BULLET, check_count, on_line
from device.words.reading.headings import heading_of

SEPARATORS = "\t;|,"  # the least likely to be part of a term first
MOST_TITLE_ROWS, MOST_CLUES = 12, 8

_COMMENT = re.compile(r"\s*(?:#(?![\t;|,]\w)|//|```)|sep=.$")  # "#" can head a column of numbers
_BLANK = re.compile(r"[-=_*~|:;,\"\s]*")
_QUOTED = re.compile(r'"[^"]*"|“[^”]{0,99}”|«[^»]{0,99}»|(?<=\d),(?=\d{3}\b)')  # and 20,000
_PAIRED = re.compile(  # "cat - chat", "cat: chat", "cat=chat", a wide gap, "1 cat"
    r"(?<=[^\s\d]) (?:[-\u2013\u2014=/]|->) |(?<=[\w*]) ?: |(?<=\w)=(?=\w)|   +|"
    r"(?:(?<=^\d)|(?<=^\d\d)|(?<=^\d{3})) (?=[^\W\d])"
)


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
    check_count(len(lines := text.replace("\u00a0", " ").replace("\r\r\n", "\n").splitlines()))
    return ["" if _COMMENT.match(line) else line for line in lines]


def whole_rows(lines: list[str]) -> list[Row]:
    """Return each line as one cell. A spreadsheet quotes some, and doubles the quotes inside."""
    texts = (BULLET.sub("", line).strip(f"{SEPARATORS} ") for line in lines)
    cells = (t[1:-1].replace('""', '"') if t[:1] == t[-1:] == '"' else t for t in texts)
    return [row for n, cell in enumerate(cells, 1) if (row := Row(n, [cell])).has_content]


def cut_rows(lines: list[str], whole: list[Row], is_open: bool) -> list[Row]:
    """Return the lines cut at the separator that most have, or else as `paired` does."""
    lines = [BULLET.sub("", line).strip(" ") for line in lines]
    bare = [_QUOTED.sub("_", line).strip(f"{SEPARATORS} ") for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in SEPARATORS}
    if counts[mark := max(SEPARATORS, key=counts.__getitem__)]:
        return _with_labels_apart(split(lines, mark), is_open)
    return paired(whole)


def paired(whole: list[Row]) -> list[Row]:
    """Return whole lines cut at dashes or colons, if most have one."""
    are_pairs = [bool(_PAIRED.search(text)) for _, (text,) in whole[:1000]]
    pairs = (Row(line, _PAIRED.split(text)) for line, (text,) in whole)
    return list(pairs) if 2 * sum(are_pairs) > len(are_pairs) else whole


def split(lines: list[str], separator: str) -> list[Row]:
    """Return the rows that hold something. Raises InputError if a quotation never ends."""
    padding = re.compile(rf'(?<=[{separator}]) +(?=")|(?<=") +(?=[{separator}])')
    lines = [f"{padding.sub('', line)}\n" for line in [*lines, ""]]
    reader, rows, line = csv.reader(lines, delimiter=separator), [], 1
    try:
        for cells in reader:
            if reader.line_num > line:  # a stray mark would swallow the lines down to the next one
                spanned = lines[line - 1 : reader.line_num]
                next(csv.reader(spanned, delimiter=separator, strict=True))
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(on_line(line, phrase("a quotation mark is not closed"))) from error
    return [row for row in rows if row.has_content]


def _with_labels_apart(rows: list[Row], is_open: bool) -> list[Row]:
    """Take the label off each row like "Pets: cat, dog", as a heading, if most are so."""
    parts = [(row.line, *row.cells[0].partition(": ")[::2], row.cells[1:]) for row in rows]
    count = sum(bool(rest) for _, _, rest, _ in parts)
    if 2 * count <= len(rows) or (count == 1 and not heading_of(parts[0][1])):
        return rows
    widths = {len(row.cells) for row in rows}  # if short and even, they may be terms with clues
    if is_open and len(widths) == 1 and max(widths) <= MOST_CLUES and not heading_of(parts[0][1]):
        return [Row(line, [label, rest, *others]) for line, label, rest, others in parts]
    apart = []
    for line, label, rest, others in parts:
        apart += [Row(line, [f"{label}:"])] if rest else []
        apart.append(Row(line, [rest or label, *others]))
    return apart


def is_set_apart(rows: list[Row], index: int) -> bool:
    """Return whether that row has an empty line above it, and none below."""
    is_inner = 0 < index < len(rows) - 1
    return is_inner and rows[index - 1].line + 1 < rows[index].line == rows[index + 1].line - 1
