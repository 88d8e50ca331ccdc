"""A list with no header of columns: one term a line, or terms between separators."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import Literal

from device.words.areas import find_area
from device.words.reading.entries import Entry
from device.words.reading.findings import Findings, UnreadableError, quote
from device.words.reading.outline import Line, term_lines
from device.words.reading.table import MOST_COLUMNS, SEPARATORS, Row, split

Layout = Literal["auto", "lines", "separated"]

MOST_CLAUSES = 4

_PLAINLY_A_LIST = re.compile(r",[^\s\d]|(,[^,]+){4}")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Shape(Enum):
    """What a line looks like, if it is cut at a separator."""

    WHOLE = auto()  # cat
    SAYING = auto()  # easy come, easy go
    SHORT = auto()  # rock, paper, scissors
    LONG = auto()  # eeny, meeny, miny, moe
    LIST = auto()  # cat,dog or a, b, c, d, e


DOUBT = {Shape.WHOLE: 0, Shape.SAYING: 0.5, Shape.SHORT: 2, Shape.LONG: 8, Shape.LIST: math.inf}


def list_entries(raw: list[str], layout: Layout, findings: Findings) -> Iterator[Entry]:
    lines = term_lines(raw, findings)
    separator = None if layout == "lines" else _separator(lines, is_forced=layout == "separated")
    if separator is None:
        return (Entry(f"line {n}", _unquoted(text), heading) for n, text, heading in lines)
    rows = [Row(line.number, split(line.text, separator)) for line in lines]
    typed = [raw[line.number - 1] for line in lines]
    if layout == "auto" and separator == ",":
        _refuse_saying_among_lists(lines, typed)
    if layout == "auto" and (columns := _columns(rows, typed, separator)):
        term, area = columns
        return (Entry(f"line {row.line}", row.cell(term), row.cell(area)) for row in rows)
    return (
        Entry(f"line {row.line}", cell, line.heading)
        for row, line in zip(rows, lines, strict=True)
        for cell in row.cells
    )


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
    if len(parts) == MOST_CLAUSES:
        return Shape.LONG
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
    # The more a line looks like a list, the more single terms it takes to vouch for it.
    doubt = sum(DOUBT[shape] * number for shape, number in count.items())
    if doubt <= whole:
        return False
    is_mostly_sayings = 2 * count[Shape.SAYING] > cut and mark == ","
    if (count[Shape.LIST] and cut >= whole) or (cut > whole and not is_mostly_sayings):
        return True
    worst = max(shapes, key=lambda shape: shape.value)
    raise _one_or_several(lines[shapes.index(worst)])


def _refuse_second_separator(lines: list[Line], mark: str) -> None:
    if mark != ",":
        for line in (line for line in lines if "," in line.text):
            for cell in split(line.text, mark):
                if _PLAINLY_A_LIST.search(cell):
                    raise UnreadableError(
                        f"line {line.number}: both {mark!r} and ',' seem to separate terms; use one"
                    )


def _refuse_saying_among_lists(lines: list[Line], typed: list[str]) -> None:
    """Unless the list plainly runs on from line to line, such a line may stand by itself."""
    if not any(text.rstrip().endswith(",") for text in typed):
        for line in lines:
            if _shape(line.text, ",") is Shape.SAYING and not line.heading:
                raise _one_or_several(line)


def _one_or_several(line: Line) -> UnreadableError:
    return UnreadableError(
        f"line {line.number}: cannot tell whether {quote(line.text)} is one term or several; "
        "quote a term that has a separator in it, or say --layout lines or --layout separated"
    )


def _columns(rows: list[Row], typed: list[str], separator: str) -> tuple[int, int | None] | None:
    """For a table with no header, the columns of its terms and areas. None if it is a list."""
    if len(rows) < 2:
        return None
    widths = Counter(len(row.cells) for row in rows)
    padded = Counter(text.count(separator) for text in typed)  # a spreadsheet keeps empty cells
    columns = [
        [cell for row in rows if (cell := row.cell(index).strip())]
        for index in range(min(max(widths), MOST_COLUMNS))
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
    is_typed = all(f"{separator} " in text for text in typed[:-1])
    is_regular = max(*widths.values(), *padded.values()) >= 0.8 * len(rows) and max(widths) <= 6
    if (repeats and max(widths) <= 6) or (is_regular and not is_typed):
        raise UnreadableError(
            f"line {rows[0].line}: this looks like a table with no known header; head the "
            "column of terms with 'term' or, if every cell is a term, delete any headings and "
            "say --layout separated"
        )
    return None
