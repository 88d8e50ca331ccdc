"""The board on four sheets, a quarter on each, laid out as on the LEDs."""

from collections import defaultdict

from device.pieces.board import BOARD_SIDE, Square
from device.words.areas import Language
from device.words.packs import LEVELS, Age, BoardWord, WordBoard
from ui.box.toolkit.box import Box
from ui.files.printing.paper import BLACK, BOLD, GREY, REGULAR, WHITE, Paper, Run

QUARTER = BOARD_SIDE // 2
POINTS = {Age.YOUNGER: 19, Age.OLDER: 14}
# Badge and band. The badge carries the level's number, so grey ink will do.
LEVEL_COLOURS = {
    1: ("#0d7f63", "#e6f7f1"),
    2: ("#1f64c8", "#ffffff"),
    3: ("#a86400", "#fff4dc"),
    4: ("#c23a17", "#ffffff"),
}
# In the language of the board's face, whatever the interface's is.
LEGENDS = {
    "en": "Large print: ages 7 to 9. Small print: 10 and up. Levels 1 (easiest) to 4.",
    "fr": "Gros caractères : 7 à 9 ans. Petits : 10 ans et plus. Niveaux 1 (facile) à 4.",
}


def print_board(paper: Paper, board: WordBoard, language: Language) -> None:
    by_square: dict[Square, list[BoardWord]] = defaultdict(list)
    for word in board.words:
        by_square[word.square].append(word)
    for sheet in range(4):
        down, across = divmod(sheet, 2)
        # The legend goes on the outer edge, so that the squares meet in the middle.
        legend, grid = paper.area.cut_bottom(6, 1) if down else paper.area.cut_top(6, 1)
        _print_legend(paper, legend, sheet, language)
        for index, cell in enumerate(grid.grid(QUARTER, QUARTER, 1.2)):
            row, column = divmod(index, QUARTER)
            square = Square(across * QUARTER + column, down * QUARTER + row)
            _print_square(paper, cell, by_square[square], language)
        paper.end_sheet()


def _print_legend(paper: Paper, box: Box, sheet: int, language: Language) -> None:
    key_map, words = box.cut_left(5, 3)
    for index, quarter in enumerate(key_map.grid(2, 2, 0)):
        paper.plate(quarter, BLACK if index == sheet else None, GREY)
    paper.write(words, Run("Imagym   ", 11, BOLD), Run(LEGENDS[language], 11, REGULAR, GREY))


def _print_square(paper: Paper, box: Box, words: list[BoardWord], language: Language) -> None:
    name, rest = box.cut_top(7, 0)
    paper.write(name, Run(words[0].square.name, 16, BOLD), centred=True)
    for level, band in zip(LEVELS, rest.rows(len(LEVELS), 0), strict=True):
        strong, pale = LEVEL_COLOURS[level]
        paper.plate(band, pale, "#c9ccd8")
        badge, lines = band.inset(1, 0.6).cut_left(4.6, 1.2)
        paper.plate(badge.centre(4.6), strong, radius=2.3)
        paper.write(badge, Run(str(level), 10, BOLD, WHITE), centred=True)
        places = dict(zip(Age, lines.cut_top(0.55 * lines.height, 0), strict=True))
        for word in (word for word in words if word.level == level):
            font = BOLD if word.age is Age.YOUNGER else REGULAR
            article = Run(word.lead_in(language), 11, REGULAR, GREY)
            paper.write(
                places[word.age], article, Run(word.spelt(language), POINTS[word.age], font)
            )
    paper.plate(box, None, BLACK)
