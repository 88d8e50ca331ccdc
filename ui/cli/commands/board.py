"""`sketchbox board`: the Imagym board and its glossary, as a PDF."""

from argparse import Namespace
from pathlib import Path

from device.errors import InputError
from device.words.areas import Language
from device.words.installed_packs import InstalledPacks
from ui.cli.options import data_folder
from ui.files.printing.document import as_pdf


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
    name, board = installed.board(pack)
    try:
        output.write_bytes(as_pdf(name, board, language, paper_size))
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error
    print(f"Wrote {output}. Pages 1 to 4 are the board {name!r}, and the rest is its glossary.")
