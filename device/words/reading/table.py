"""A spreadsheet saved as text, recognised by its header."""

import csv
import re
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from device.words.areas import find_area
from device.words.reading.findings import UnreadableError
from device.words.spelling import plain

SEPARATORS = "\t;|,"  # the least likely to be part of a term first
MOST_LINES_ABOVE_HEADER = 12
MOST_COLUMNS = 50

_COMMENT = re.compile(r'\s*"?(?:#|//|```)|sep=.$')
_NUMBERED = re.compile(r"(word|mot|terme?|level|niveau)\d")
_RULE = re.compile(r"[-=_*~|:;,\"\s]*")


class Column(Enum):
    TERM = auto()
    LIKELY_TERM = auto()  # holds the terms if no column says so outright
    AREA = auto()
    GROUP = auto()  # a kind of term; several such columns all hold terms
    SQUARE = auto()
    LEVEL = auto()
    AGE = auto()
    EN = auto()
    FR = auto()
    ARTICLE = auto()
    ALSO_EN = auto()
    ALSO_FR = auto()
    OTHER = auto()


_HEADINGS = {
    Column.TERM: "term terme word mot wordtodraw motadessiner motsadessiner",
    Column.LIKELY_TERM: "name nom item prompt answer reponse text texte",
    Column.AREA: "area domaine category categorie theme topic rubrique",
    Column.GROUP: "easy medium hard difficult facile moyen difficile phrase expression proverb "
    "proverbe idiom thing object objet action verb verbe animal animaux person personne "
    "personnage place lieu lieux job metier sport movie film nourriture",
    Column.SQUARE: "square case",
    Column.LEVEL: "level niveau",
    Column.AGE: "age",
    Column.EN: "en english anglai",
    Column.FR: "fr french francai",
    Column.ARTICLE: "article",
    Column.ALSO_EN: "alsoen enalso aussien",
    Column.ALSO_FR: "alsofr fralso aussifr",
    Column.OTHER: "id no number numero note comment commentaire remarque difficulty difficulte "
    "point score author auteur addedby date hint indice description definition type tag count "
    "card carte n meaning signification",
}
_BY_HEADING = {heading: column for column, names in _HEADINGS.items() for heading in names.split()}


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


class Table(NamedTuple):
    header: Row
    columns: list[Column | None]
    width: int  # with the columns at the end that have no heading
    rows: list[Row]

    def place_of(self, column: Column) -> int | None:
        return self.columns.index(column) if column in self.columns else None


def is_content(line: str) -> bool:
    """Return whether it is no blank line, comment, or rule such as "-----" and ",,,"."""
    return not (_COMMENT.match(line) or _RULE.fullmatch(line))


def column_named(heading: str) -> Column | None:
    name = plain(heading.partition("(")[0]).removesuffix("s").replace("categorie", "category")
    is_group = _NUMBERED.fullmatch(name) or find_area(heading)
    return _BY_HEADING.get(name) or (Column.GROUP if is_group else None)


def split(line: str, separator: str) -> list[str]:
    """Return one line's cells, without the empty ones at its end."""
    try:
        return _trimmed(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error as error:
        raise UnreadableError(f"a line is not a list of terms: {error}") from error


def find_table(lines: list[str]) -> Table | None:
    """Return the table under the first header, if there is one.

    Whatever stands above the header is a title.
    """
    candidates = (
        (number, line)
        for number, line in enumerate(lines, 1)
        if is_content(line) or re.match(r"#[\t;|,]", line)  # "#" can head a column of numbers
    )
    for rank, (number, line) in enumerate(islice(candidates, MOST_LINES_ABOVE_HEADER)):
        for separator in filter(line.__contains__, SEPARATORS):
            header = Row(number, split(line, separator))
            is_spaced = f"{separator} " in line
            if _is_header(header.cells, is_spaced=is_spaced, is_first=rank == 0):
                rows = _rows(lines, header, separator, is_spaced=is_spaced)
                columns = list(map(column_named, header.cells))
                if (not rows and None in columns) or _lists_kinds(columns, rows):
                    return None  # it was the first row of terms
                width = len(columns) + len(line) - len(line.rstrip(separator))
                return Table(header, columns, width, rows)
    return None


def _is_header(cells: list[str], *, is_spaced: bool, is_first: bool) -> bool:
    """A list of terms can hold "word" or "date" too, so one known heading is seldom enough."""
    if len(cells) > MOST_COLUMNS:
        return False
    columns = [column_named(cell) for cell in cells if cell.strip()]
    known = [column for column in columns if column]
    if len(columns) < 2:
        return is_first and columns == [Column.TERM]
    if (Column.TERM in known or Column.AREA in known) and (len(known) > 1 or not is_spaced):
        return len(columns) <= 4 * len(known) + 2
    if is_spaced or not is_first:  # so it may well be a row of terms
        return len(known) == len(columns) or {Column.SQUARE, Column.LEVEL} <= set(known)
    return len(known) > 1 and 2 * len(known) > len(columns)


def _lists_kinds(columns: list[Column | None], rows: list[Row]) -> bool:
    """Under "easy" as a heading stand terms. Under "easy" as a cell stands "hard"."""
    sample = rows[:20]
    return any(
        2 * sum(column_named(row.cell(index)) is Column.GROUP for row in sample) > len(sample)
        for index, column in enumerate(columns)
        if column is Column.GROUP
    )


def _rows(lines: list[str], header: Row, separator: str, *, is_spaced: bool) -> list[Row]:
    # A comment is blanked and not dropped, so that line numbers hold.
    body = (
        "\n" if _COMMENT.match(line) and '"' not in line else f"{line}\n"
        for line in lines[header.line :]
    )
    reader = csv.reader(body, delimiter=separator, skipinitialspace=is_spaced, strict=True)
    rows, number = [], header.line + 1
    try:
        for cells in map(_trimmed, reader):
            if is_content(separator.join(cells)) and cells != header.cells:
                rows.append(Row(number, cells))
            number = header.line + reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(
            f"line {number}: a quotation mark is out of place ({error})"
        ) from error
    return rows


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
