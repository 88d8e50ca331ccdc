"""A table with a word for every place on Imagym's board."""

import re

from device.pieces.board import SQUARES, Square
from device.words.areas import LANGUAGES
from device.words.packs import LEVELS, LONGEST_WORD, PLACES, Age, BoardWord, WordBoard
from device.words.reading.findings import Findings, UnreadableError, quote, tidy
from device.words.reading.table import Column, Row, Table
from device.words.spelling import fold, split_article

_NEEDED = (Column.SQUARE, Column.LEVEL, Column.AGE, Column.EN, Column.FR)
_ARTICLES = ("", "le", "la", "l'", "les", "un", "une", "des")
_SQUARES = {square.name: square for square in SQUARES}
_LEVELS = {str(level): level for level in LEVELS}
# A spreadsheet takes "7-9" for a date, and saves it as "9-Jul", "07-sept" or "7/9/2027".
_YOUNGER = re.compile(r"(\d{4}\D)?0?[79](\D.*)?|[A-Za-z]{3}\D*0?[79]")
_OLDER = re.compile(r"10( ?\+)?( ?[a-z].*)?")

Place = tuple[Square, int, Age]


def is_board(table: Table) -> bool:
    columns = set(table.columns)
    return Column.SQUARE in columns or {Column.AGE, Column.LEVEL, Column.EN} <= columns


def read_board(table: Table, findings: Findings) -> WordBoard:
    if missing := [column.name.lower() for column in _NEEDED if column not in table.columns]:
        raise UnreadableError(
            f"line {table.header.line}: an Imagym board needs the columns square, level, age, en "
            f"and fr, and this has no {missing[0]!r}"
        )
    words: dict[Place, BoardWord] = {}
    first_lines: dict[object, int] = {}
    for row in table.rows:
        word = _read_row(table, row, findings)
        if word is None or words.get(place := (word.square, word.level, word.age)) == word:
            continue
        words[place] = word
        claims: dict[object, str] = {place: _name(place)}
        claims |= {(lang, fold(word.spelt(lang))): quote(word.spelt(lang)) for lang in LANGUAGES}
        for claim, name in claims.items():
            if (first := first_lines.setdefault(claim, row.line)) != row.line:
                findings.problems.append(f"line {row.line}: {name} is already on line {first}")
    empty = [place for place in PLACES if place not in words]
    if empty and not findings.problems:
        findings.problems.append(
            f"a board needs {len(PLACES)} words and this has {len(words)}; "
            f"the first place with none is {_name(empty[0])}"
        )
    return WordBoard(tuple(words[place] for place in PLACES if place in words))


def _name(place: Place) -> str:
    square, level, age = place
    return f"{square.name}, level {level}, age {age.value}"


def _read_row(table: Table, row: Row, findings: Findings) -> BoardWord | None:
    square, level, age, en, fr, article = (
        tidy(row.cell(table.place_of(column))) for column in (*_NEEDED, Column.ARTICLE)
    )
    where, level = f"line {row.line}", re.sub("[.,]0+$", "", level)
    own_article, fr = split_article(fr)
    ages = (
        [Age.YOUNGER] if _YOUNGER.fullmatch(age) else [Age.OLDER] if _OLDER.fullmatch(age) else []
    )
    checks = (
        (len(row.cells) <= table.width, "there are more cells than columns"),
        (square.upper() in _SQUARES, f"the square must be A1 to H8, not {quote(square)}"),
        (level in _LEVELS, f"the level must be 1 to 4, not {quote(level)}"),
        (ages, f"the age must be 7-9 or 10+, not {quote(age)}"),
        (article.lower() in _ARTICLES, f"{quote(article)} is not a French article"),
        (fold(en) and fold(fr), "an English and a French word are both needed"),
    )
    if complaint := next((complaint for holds, complaint in checks if not holds), None):
        findings.problems.append(f"{where}: {complaint}")
        return None
    also_en, also_fr = (
        tuple(filter(None, map(tidy, re.split("[;,/]", row.cell(table.place_of(column))))))
        for column in (Column.ALSO_EN, Column.ALSO_FR)
    )
    if not all(findings.accepts(t, where, LONGEST_WORD) for t in (en, fr, *also_en, *also_fr)):
        return None
    place = (_SQUARES[square.upper()], _LEVELS[level], ages[0])
    return BoardWord(*place, en, fr, article.lower() or own_article, also_en, also_fr)
