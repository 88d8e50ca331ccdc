"""The work on words that both a stick and a phone ask for."""

from pathlib import Path

from device.upkeep.tasks import Outcome, ReadList, ReadSentList
from device.words.areas import Language


def read_list(content: bytes, task: ReadList | ReadSentList) -> Outcome:
    from device.words.reading.pack_file import read_pack
    from ui.box.toolkit.fonts import unshowable

    return Outcome(listing=read_pack(content, task.path, task.answer, unshowable))


def board_files(data: Path, language: Language, *papers: str) -> dict[str, bytes]:
    """Return the board in use, by the names of its files: a PDF for each paper, and its CSV."""
    from device.words.installed_packs import InstalledPacks
    from ui.files.pack_table import as_csv, records_of
    from ui.files.printing.document import as_pdf

    name, board = InstalledPacks(data).board()
    files = {f"imagym-board-{language}-{p}.pdf": as_pdf(name, board, language, p) for p in papers}
    return files | {"imagym-board.csv": as_csv(records_of(board, language)).encode("utf-8-sig")}
