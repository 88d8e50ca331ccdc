"""The words that come with the box, in plain files beside this one."""

import csv
from functools import cache
from pathlib import Path

from device.errors import InputError
from device.words.areas import Area, Language
from device.words.packs import Deck, OtherNames, Term, WordBoard

FOLDER = Path(__file__).parent


@cache
def imago_deck(language: Language) -> Deck:
    return Deck(
        tuple(
            Term(line, area)
            for area in Area
            for line in map(str.strip, _lines(f"imago-{language}/{area.value}.txt"))
            if line and not line.startswith("#")
        )
    )


@cache
def imagym_board() -> WordBoard:
    # Late, since the first picture needs no reader.
    from device.words.reading.board import read_board
    from device.words.reading.findings import Findings
    from device.words.reading.rows import split

    findings = Findings(unshowable=lambda text: "")
    board = read_board(split(_lines("imagym.csv"), ","), findings)
    if findings.problems:
        raise InputError(f"{FOLDER / 'imagym.csv'}: {findings.problems[0]}")
    return board


@cache
def other_names(language: Language) -> dict[tuple[str, str], OtherNames]:
    """Return those of the board's words, by the English and French that together fix the sense."""
    _, *rows = csv.reader(_lines(f"imagym-names-{language}.csv"))
    names = {
        word: OtherNames(*(tuple(filter(None, cell.split("; "))) for cell in cells))
        for word, *cells in rows
    }
    return {(word.en, word.fr): names[word.spelt(language)] for word in imagym_board().words}


def _lines(name: str) -> list[str]:
    return (FOLDER / name).read_text("utf-8-sig").splitlines()
