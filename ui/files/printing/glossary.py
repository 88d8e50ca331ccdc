"""Every word of the board with its translation and its square, from A to Z."""

import itertools
import math

from device.words.areas import Language, other_than
from device.words.packs import BoardWord, WordBoard
from device.words.spelling import plain
from ui.box.toolkit.box import Box
from ui.files.printing.paper import BOLD, GREY, REGULAR, Paper, Run

SHEETS, COLUMNS = 4, 3
POINTS = 11
TITLES = {"en": "English – French", "fr": "Français – anglais"}


def print_glossary(paper: Paper, board: WordBoard, language: Language) -> None:
    words = sorted(board.words, key=lambda word: plain(word.spelt(language)))
    rows = math.ceil(len(words) / (SHEETS * COLUMNS))
    title, body = paper.area.inset(3).cut_top(10, 2)
    lines = [line for column in body.columns(COLUMNS, 4) for line in column.rows(rows, 0)]
    for start in range(0, len(words), len(lines)):
        sheet = words[start : start + len(lines)]
        reach = f"    {sheet[0].spelt(language)} … {sheet[-1].spelt(language)}"
        paper.write(title, Run(TITLES[language], 18, BOLD), Run(reach, 13, REGULAR, GREY))
        for word, line, is_shaded in zip(sheet, lines, itertools.cycle((True, False))):
            if is_shaded:
                paper.plate(line, "#f0f1f5")
            _print_entry(paper, line.inset(1, 0), word, language)
        paper.end_sheet()


def _print_entry(paper: Paper, box: Box, word: BoardWord, language: Language) -> None:
    other = other_than(language)
    square, pair = box.cut_right(6, 1)
    paper.write(
        pair,
        Run(word.lead_in(language), POINTS, REGULAR, GREY),
        Run(f"{word.spelt(language)}  ", POINTS, BOLD),
        Run(word.lead_in(other) + word.spelt(other), POINTS),
    )
    paper.write(square, Run(word.square.name, POINTS - 1, REGULAR, GREY))
