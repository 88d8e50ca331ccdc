"""Keeps a report of each crash, and counts those that come one after another."""

import faulthandler
import logging
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TextIO

from device.errors import InputError

REPORTS_KEPT = 20

log = logging.getLogger(__name__)


class CrashLog:
    """A context for one run of the box. It works as far as a full or read-only disk lets it.

    `scratch` must outlast a restart, and is best not on the disk.
    """

    def __init__(self, data: Path, scratch: Path) -> None:
        self._reports = data / "crashes"
        self._last_words = scratch / "last-words.txt"
        self._tally = scratch / "crashes-in-a-row"
        self._file: TextIO | None = None
        self.in_a_row = 0

    def __enter__(self) -> "CrashLog":
        with suppress(OSError):
            # A signal leaves no time to do more than write where the program was.
            if self._last_words.exists() and (words := self._last_words.read_text("utf-8")):
                log.error("the last run ended here:\n%s", words)
                self._record(words)
            self._file = self._last_words.open("w", encoding="utf-8")
            faulthandler.enable(self._file)
            self.in_a_row = self._tally.stat().st_size
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._file:
            faulthandler.disable()
            self._file.close()
        if isinstance(error, Exception) and not isinstance(error, InputError):
            self._record("".join(traceback.format_exception(error)))
        else:
            self.forgive()

    def forgive(self) -> None:
        """Count this run as sound, so that the next crash is the first again."""
        with suppress(OSError):
            self._tally.unlink()

    def _record(self, words: str) -> None:
        with suppress(OSError), self._tally.open("a") as tally:
            tally.write("|")
        with suppress(OSError):
            self._reports.mkdir(exist_ok=True)
            # Numbered, because the clock of a Pi may be wrong.
            earlier = sorted(self._reports.glob("[0-9]" * 6 + ".txt"))
            number = int(earlier[-1].stem) + 1 if earlier else 1
            (self._reports / f"{number:06}.txt").write_text(f"{time.ctime()}\n{words}", "utf-8")
            for report in earlier[: 1 - REPORTS_KEPT]:
                report.unlink()
