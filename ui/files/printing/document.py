"""The board and both its glossaries, as one PDF."""

from device.words.areas import LANGUAGES, Language
from device.words.packs import WordBoard
from ui.files.printing.board import print_board
from ui.files.printing.glossary import print_glossary
from ui.files.printing.paper import Paper


def as_pdf(name: str, board: WordBoard, language: Language, paper_size: str) -> bytes:
    paper = Paper(paper_size, f"Imagym: {name}", language)
    print_board(paper, board, language)
    for direction in sorted(LANGUAGES, key=lambda code: code != language):
        print_glossary(paper, board, direction)
    return paper.finish()
