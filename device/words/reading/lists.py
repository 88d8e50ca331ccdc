"""A list with no header of columns: one term a line, or terms between separators."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import Literal, NamedTuple

from device.words.areas import find_area
from device.words.reading.entries import Entry
from device.words.reading.findings import Findings, UnreadableError, quote
from device.words.reading.table import SEPARATORS, Column, Row, column_named, is_content, split
from device.words.spelling import plain

Layout = Literal["auto", "lines", "separated"]

MOST_CLAUSES = 4
MOST_TITLE_LINES = 4

_HEADING = re.compile(r"\[(.*)\]|([^,;]*?) ?:")
_TITLE_WORDS = re.compile(
    r"\b(words?|terms?|mots|termes|liste?|pack|export\w*|imago|pictionary|sketchbox)\b", re.I
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_EDGES = f"{SEPARATORS} "


class Line(NamedTuple):
    number: int
    text: str
    heading: str


class Shape(Enum):
    """What a line looks like, if it is cut at a separator."""

    WHOLE = auto()  # cat
    SAYING = auto()  # easy come, easy go
    SHORT = auto()  # rock, paper, scissors
    LIST = auto()  # cat,dog or a, b, c, d, e


def list_entries(raw: list[str], layout: Layout, findings: Findings) -> Iterator[Entry]:
    lines = _content(raw)
    skipped = _title_length(lines)
    if skipped:
        findings.notes.append(f"line {lines[skipped - 1].number} was taken for a title or header")
    lines = lines[skipped:]
    separator = None if layout == "lines" else _separator(lines, is_forced=layout == "separated")
    if separator is None:
        return (Entry(f"line {n}", _unquoted(text), heading) for n, text, heading in lines)
    rows = [Row(line.number, split(line.text, separator)) for line in lines]
    if layout == "auto" and (columns := _columns(rows, lines, separator)):
        term, area = columns
        return (Entry(f"line {row.line}", row.cell(term), row.cell(area)) for row in rows)
    return (
        Entry(f"line {row.line}", cell, line.heading)
        for row, line in zip(rows, lines, strict=True)
        for cell in row.cells
    )


def _content(raw: list[str]) -> list[Line]:
    lines, heading = [], ""
    for number, text in enumerate(raw, 1):
        if is_content(text := text.strip(_EDGES)):
            if text[0] == '"' and text.count('"') % 2:
                raise UnreadableError(f"line {number}: a quotation mark is not closed on its line")
            if text[-1] in ":]" and (found := _HEADING.fullmatch(text)):
                heading = found[1] or found[2] or ""
            else:
                lines.append(Line(number, text, heading))
    return lines


def _title_length(lines: list[Line]) -> int:
    """How many of the first lines are a title, or the header of a single column."""
    for index, line in enumerate(lines[:MOST_TITLE_LINES]):
        if column_named(line.text) is Column.TERM:
            is_set_apart = index == 0 or line.number > lines[index - 1].number + 1
            if is_set_apart or plain(line.text) not in ("word", "mot"):  # those can be drawn
                return index + 1
    if len(lines) > 1 and _TITLE_WORDS.search(lines[0].text) and _is_single(lines[0]):
        is_set_apart = lines[1].number > lines[0].number + 1
        is_dense = lines[-1].number - lines[1].number < 1.5 * len(lines)
        return int((is_set_apart and is_dense) or _shape(lines[1].text, ",") is Shape.LIST)
    return 0


def _is_single(line: Line) -> bool:
    return all(_shape(line.text, mark) is Shape.WHOLE for mark in SEPARATORS)


def _unquoted(text: str) -> str:
    """A spreadsheet with one column quotes some cells, and doubles the quotes inside them."""
    return text[1:-1].replace('""', '"') if text[0] == text[-1] == '"' else text


def _shape(text: str, separator: str) -> Shape:
    if separator not in text:
        return Shape.WHOLE
    if text[0] in "“«" and text[-1] in "”»" and text.count(text[0]) == 1:
        return Shape.WHOLE
    text = _THOUSANDS.sub("", text)
    parts = split(text, separator)
    if len(parts) < 2:
        return Shape.WHOLE
    is_prose = separator in ",;" and text.count(separator) == text.count(f"{separator} ")
    if not is_prose or len(parts) > MOST_CLAUSES or f'{separator} "' in text or text[0] == '"':
        return Shape.LIST
    return Shape.SAYING if len(parts) == 2 and len(text.split()) >= 4 else Shape.SHORT


def _separator(lines: list[Line], *, is_forced: bool) -> str | None:
    for mark in SEPARATORS:
        if any(mark in line.text for line in lines) and (is_forced or _separates(lines, mark)):
            _refuse_second_separator(lines, mark)
            return mark
    return None


def _separates(lines: list[Line], mark: str) -> bool:
    shapes = [_shape(line.text, mark) for line in lines]
    count = Counter(shapes)
    whole, cut = count[Shape.WHOLE], len(lines) - count[Shape.WHOLE]
    lists, shorts, sayings = count[Shape.LIST], count[Shape.SHORT], count[Shape.SAYING]
    if not lists and 2 * shorts <= whole and sayings <= 2 * whole:
        return False
    if (lists and cut >= whole) or (cut > whole and (shorts >= sayings or mark != ",")):
        return True
    worst = max(shapes, key=lambda shape: shape.value)
    raise _one_or_several(lines[shapes.index(worst)])


def _refuse_second_separator(lines: list[Line], mark: str) -> None:
    if mark != ",":
        for line in (line for line in lines if "," in line.text):
            for cell in split(line.text, mark):
                if _shape(cell, ",") is Shape.LIST and not re.fullmatch(r"[-\d,. ]+", cell):
                    raise UnreadableError(
                        f"line {line.number}: both {mark!r} and ',' seem to separate terms; use one"
                    )


def _one_or_several(line: Line) -> UnreadableError:
    return UnreadableError(
        f"line {line.number}: cannot tell whether {quote(line.text)} is one term or several; "
        "say --layout lines or --layout separated"
    )


def _columns(rows: list[Row], lines: list[Line], separator: str) -> tuple[int, int | None] | None:
    """For a table with no header, the columns of its terms and areas. None if it is a list."""
    if len(rows) < 2:
        return None
    widths = Counter(len(row.cells) for row in rows)
    columns = [
        [cell for row in rows if (cell := row.cell(index).strip())]
        for index in range(min(max(widths), 50))
    ]
    areas = [n for n, cells in enumerate(columns) if cells and all(map(find_area, cells))]
    worded = [
        n
        for n, cells in enumerate(columns)
        if n not in areas and any(character.isalpha() for cell in cells for character in cell)
    ]
    if len(worded) == 1 or (worded and areas and len(columns[areas[0]]) > len(rows) / 2):
        return worded[0], areas[0] if areas else None
    repeats = any(len(cells) > 3 and 2 * len(set(cells)) <= len(cells) for cells in columns)
    is_typed = all(f"{separator} " in line.text for line in lines[:-1])
    is_regular = max(widths.values()) >= 0.8 * len(rows) and max(widths) <= 6
    if (repeats and max(widths) <= 6) or (is_regular and not is_typed):
        raise UnreadableError(
            f"line {rows[0].line}: this looks like a table with no header; head the column of "
            "terms with 'term', or say --layout separated if every cell is a term"
        )
    return None
