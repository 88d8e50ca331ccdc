"""A table with a word for every place on Imagym's board."""

import re

from device.errors import InputError
from device.phrases import Phrase, phrase
from device.pieces.board import SQUARES, Square
from device.words.areas import LANGUAGES
from device.words.packs import LEVELS, LONGEST_WORD, PLACES, Age, BoardWord, WordBoard
from device.words.reading.findings import Findings, on_line, quote, tidy
from device.words.reading.rows import MOST_TITLE_ROWS, Row
from device.words.spelling import fold, plain, split_article

_FIELDS = ("square", "level", "age", "en", "fr", "article", "alsoen", "alsofr")
_OTHER_NAMES = {"case": "square", "niveau": "level", "english": "en", "anglai": "en"}
_OTHER_NAMES |= {"french": "fr", "francai": "fr", "enalso": "alsoen", "aussien": "alsoen"}
_OTHER_NAMES |= {"fralso": "alsofr", "aussifr": "alsofr"}
_NEEDED = _FIELDS[:5]
_ARTICLES = ("", "le", "la", "l'", "les", "un", "une", "des")
_SQUARES = {square.name: square for square in SQUARES}
_LEVELS = {str(level): level for level in LEVELS}
# A spreadsheet takes "7-9" for a date, and saves it as "9-Jul", "07-sept" or "7/9/2027".
_AGES = {
    Age.YOUNGER: r"(\d{4}\D)?0?[79](\D.*)?|[A-Za-z]{3}\D*0?[79]",
    Age.OLDER: r"10( ?\+)?( ?[a-z].*)?",
}

Place = tuple[Square, int, Age]


def find_board(rows: list[Row]) -> int | None:
    """Return the index of a board's header, if there is one."""
    for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
        names = _columns(row).keys() & _NEEDED
        if len(names) > 2 and ("square" in names or len(names) > 3):
            return index
    return None


def read_board(rows: list[Row], findings: Findings) -> WordBoard:
    """Return the board under the header, which is the first row. Raises InputError."""
    header, columns = rows[0], _columns(rows[0])
    if missing := [name for name in _NEEDED if name not in columns]:
        problem = phrase(
            "a board needs the columns square, level, age, en and fr, and this has no {name}",
            name=repr(missing[0]),
        )
        raise InputError(on_line(header.line, problem))
    words: dict[Place, BoardWord] = {}
    first_lines: dict[object, int] = {}
    for row in (row for row in rows if row.cells != header.cells):
        if any(row.cells[len(header.cells) :]):
            findings.problems.append(on_line(row.line, phrase("there are more cells than columns")))
            continue
        word = _read_row({n: tidy(row.cell(columns.get(n))) for n in _FIELDS}, row.line, findings)
        if word is None or words.get(place := (word.square, word.level, word.age)) == word:
            continue
        words[place] = word
        claims: dict[object, Phrase | str] = {place: _name(place)}
        claims |= {(lang, fold(word.spelt(lang))): quote(word.spelt(lang)) for lang in LANGUAGES}
        for claim, name in claims.items():
            if (first := first_lines.setdefault(claim, row.line)) != row.line:
                problem = phrase("{name} is already on line {line}", name=name, line=first)
                findings.problems.append(on_line(row.line, problem))
    empty = [place for place in PLACES if place not in words]
    if empty and not findings.problems:
        problem = phrase(
            "a board needs {needed} words and this has {count}; the first gap is {place}",
            needed=len(PLACES),
            count=len(words),
            place=_name(empty[0]),
        )
        findings.problems.append(problem)
    return WordBoard(tuple(words[place] for place in PLACES if place in words))


def _columns(header: Row) -> dict[str, int]:
    typed = [plain(cell.partition("(")[0]).removesuffix("s") for cell in header.cells[:50]]
    return {_OTHER_NAMES.get(name, name): typed.index(name) for name in typed}


def _name(place: Place) -> Phrase:
    square, level, age = place[0].name, place[1], place[2].value
    return phrase("{square}, level {level}, age {age}", square=square, level=level, age=age)


def _read_row(cells: dict[str, str], line: int, findings: Findings) -> BoardWord | None:
    square, level, age, en, fr, article, *also = cells.values()
    level = re.sub("[.,]0+$", "", level)
    own_article, fr = split_article(fr)
    ages = [each for each, typed in _AGES.items() if re.fullmatch(typed, age)]
    also_en, also_fr = (tuple(filter(None, map(tidy, re.split("[;,/]", each)))) for each in also)
    if square.upper() not in _SQUARES:
        problem = phrase("the square must be A1 to H8, not {text}", text=quote(square))
    elif level not in _LEVELS:
        problem = phrase("the level must be 1 to 4, not {text}", text=quote(level))
    elif not ages:
        problem = phrase("the age must be 7-9 or 10+, not {text}", text=quote(age))
    elif article.lower() not in _ARTICLES:
        problem = phrase("{text} is not a French article", text=quote(article))
    elif not (fold(en) and fold(fr)):
        problem = phrase("an English and a French word are both needed")
    elif all(findings.accepts(text, line, LONGEST_WORD) for text in (en, fr, *also_en, *also_fr)):
        place = (_SQUARES[square.upper()], _LEVELS[level], ages[0])
        return BoardWord(*place, en, fr, article.lower() or own_article, also_en, also_fr)
    else:
        return None
    findings.problems.append(on_line(line, problem))
    return None
