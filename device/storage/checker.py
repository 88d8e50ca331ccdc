"""A running box's thread that checks the store at each start, and keeps its spare level."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing

from device.storage import database
from device.storage.data_folder import DataFolder
from device.storage.database import DamageError, FormatError
from device.storage.spare import check_spare, update_spare
from device.storage.store_file import StoreFile

FIRST_CHECK_AFTER_S = 0.3  # the first picture comes first
UPDATE_EVERY_S = 300

log = logging.getLogger(__name__)


class Checker:
    def __init__(self, folder: DataFolder, file: StoreFile, on_mended: Callable[[], None]) -> None:
        self.is_spare_behind = True  # set it after each commit
        self._folder, self._file, self._on_mended = folder, file, on_mended
        self._checked_generation: int | None = None
        self._is_closing = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-checker", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def hurry(self) -> None:
        """Update the spare now."""
        self.is_spare_behind = True
        self._wake.set()

    def close(self, patience_s: float | None) -> None:
        """Let it finish a last update. Cutting that short harms nothing."""
        self._is_closing = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(patience_s)

    def _run(self) -> None:
        self._wake.wait(FIRST_CHECK_AFTER_S)
        while True:
            self._wake.clear()
            is_last = self._is_closing
            try:
                self._look_after_store()
            except Exception:
                log.exception("could not check the store")
            if is_last:
                return
            self._wake.wait(UPDATE_EVERY_S)

    def _look_after_store(self) -> None:
        for _ in range(2):  # once more after mending
            generation = self._file.generation
            try:
                if self._file.is_on_disk:
                    self._check_and_update(generation)
                return
            except (DamageError, FormatError):
                self._file.mend(generation)
                self._on_mended()
            except OSError as error:
                self.is_spare_behind = True
                log.warning("could not update the spare of the store: %s", error)
                return

    def _check_and_update(self, generation: int) -> None:
        if generation == self._checked_generation and not self.is_spare_behind:
            return
        with closing(database.connect(self._folder.store, to_write=False)) as store:
            if generation != self._checked_generation:
                database.verify(store)
                check_spare(self._folder)
                self._checked_generation = generation
            self.is_spare_behind = False
            self._file.empty_log()  # so that a fault in the log cannot put the store behind it
            update_spare(self._folder, store)
