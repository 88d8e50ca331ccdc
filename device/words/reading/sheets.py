"""Excel's and LibreOffice's files as rows.

A process of its own reads them, under a cap, since a small file can unpack to a huge sheet.
"""

import subprocess
import sys
from contextlib import suppress
from io import BytesIO

import msgspec

from device.errors import InputError
from device.phrases import phrase
from device.words.reading.rows import Row

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_MEMORY, PATIENCE_S = 400_000_000, 30
MOST_TEXT = 12_000_000  # characters, and five for each cell, empty or not
NO_SHEET = 3  # the process's exit status


def read_sheets(content: bytes) -> dict[str, list[Row]]:
    """Return the visible sheets that hold something, by name. Raises InputError."""
    command = [sys.executable, "-m", __name__]
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=PATIENCE_S, check=False
        )
        if done.returncode == NO_SHEET:
            raise InputError(phrase("this is no spreadsheet that can be read; save it as CSV"))
        if not done.returncode:
            sheets = msgspec.json.decode(done.stdout, type=dict[str, list[Row]])
            return {name: rows for name, rows in sheets.items() if rows}
    problem = phrase("this unpacks to a sheet that is too large; copy the terms to a new one")
    raise InputError(problem)


def _unpack(content: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book, sheets, size = CalamineWorkbook.from_filelike(BytesIO(content)), {}, 0
    for each in book.sheets_metadata:
        if each.visible == SheetVisibleEnum.Visible:
            sheets[each.name] = rows = list[Row]()
            table = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
            for line, values in enumerate(table, 1):
                row = Row(line, list(map(_as_typed, values)))
                if (size := size + sum(len(cell) + 5 for cell in row.cells)) > MOST_TEXT:
                    raise MemoryError
                rows += [row] if row.has_content else []
    return sheets


def _as_typed(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


if __name__ == "__main__":
    from python_calamine import CalamineError

    with suppress(ImportError, ValueError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        sys.stdout.buffer.write(msgspec.json.encode(_unpack(sys.stdin.buffer.read())))
    except CalamineError:
        sys.exit(NO_SHEET)
