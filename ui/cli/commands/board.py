"""`sketchbox board`: the Imagym board and its glossary, as a PDF."""

from argparse import Namespace
from pathlib import Path

from device.errors import InputError
from device.words.areas import LANGUAGES, Language
from device.words.installed_packs import InstalledPacks, board_in_use
from device.words.packs import WordBoard
from ui.cli.options import data_folder
from ui.files.printing.board import print_board
from ui.files.printing.glossary import print_glossary
from ui.files.printing.paper import Paper


def run(options: Namespace) -> None:
    write_board(
        InstalledPacks(data_folder(options)),
        options.output,
        pack=options.pack,
        language=options.language,
        paper_size=options.paper,
    )


def write_board(
    installed: InstalledPacks,
    output: Path,
    *,
    pack: str | None,
    language: Language,
    paper_size: str,
) -> None:
    if output.suffix.lower() != ".pdf":
        raise InputError(f"{output}: the name must end in .pdf")
    name = pack or board_in_use(installed.own())
    board = installed.get(name)
    if not isinstance(board, WordBoard):
        raise InputError(f"{name!r} holds Imago terms, and is not an Imagym board")
    paper = Paper(paper_size, f"Imagym: {name}", language)
    print_board(paper, board, language)
    for direction in sorted(LANGUAGES, key=lambda code: code != language):
        print_glossary(paper, board, direction)
    try:
        output.write_bytes(paper.finish())
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error
    print(f"Wrote {output}. Pages 1 to 4 are the board {name!r}, and the rest is its glossary.")
