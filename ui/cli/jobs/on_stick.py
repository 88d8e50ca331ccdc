"""The work that is done on a mounted stick. It writes only new files, in one folder of its own."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from device.errors import InputError
from device.phrases import Phrase, phrase
from device.storage.backup import back_up, restore
from device.storage.data_folder import Successor
from device.storage.database import NewerFormatError, OnProgress
from device.storage.visiting import reading
from device.textfile import read_bytes
from device.upkeep import tasks
from device.upkeep.tasks import Outcome, Task
from device.words import listing
from ui.cli.jobs.words import board_files, read_list
from ui.files.export.folder import Folder

OURS, REPORT = "Sketchbox", "report.txt"
BACKUP_SUFFIXES = (".backup", ".sqlite3")
DEEPEST, MOST_FOLDERS, MOST_FILES = 4, 2000, 200
NOT_THE_OWNERS = (".", "~$", "$", "System Volume Information", "__MACOSX")


class StickWork:
    def __init__(
        self, root: Path, data: Path, progress: OnProgress, report: Callable[[], str]
    ) -> None:
        self._root, self._data, self._progress, self._report = root, data, progress, report
        self._folder, self._is_writing_the_card = Folder(root / OURS), False

    def carry_out(self, task: Task) -> Outcome:
        """Return how it went. Raises OSError if the stick has gone, or does not answer."""
        was = self._root.stat()
        try:
            return self._do(task)
        except KeyboardInterrupt:
            self._raise_if_gone(was)
            self._folder.sync()
            return Outcome(phrase("Cancelled."))
        except (InputError, OSError) as error:
            self._raise_if_gone(was)
            return Outcome(self._explain(error), has_failed=True)

    def _do(self, task: Task) -> Outcome:
        match task:
            case tasks.FindLists():
                return Outcome(paths=self._find(listing.SUFFIXES))
            case tasks.ReadList(path):
                return read_list(read_bytes(self._root / path, limit_mb=listing.LIMIT_MB), task)
            case tasks.FindBackups():
                kept = self._data.glob(f"{Successor.RESTORED.value}-*.sqlite3")
                names = sorted((path.name for path in kept), key=lambda name: (len(name), name))
                return Outcome(paths=self._find(BACKUP_SUFFIXES), kept=names[::-1])
            case tasks.Restore(path, is_on_the_box):
                return self._restore((self._data if is_on_the_box else self._root) / path)
            case tasks.SaveDrawings():
                return self._save_drawings()
            case tasks.BackUp(day):
                target = self._folder.free_name(f"{day or 'sketchbox'}.backup")
                back_up(self._data, target, self._progress)
            case tasks.SaveBoard(language, paper):
                files = board_files(self._data, language, paper)
                self._progress(1, 2)
                target, _table = (self._folder.put(*each) for each in files.items())
            case _:
                report = self._report()
                self._progress(1, 2)
                target = self._folder.put(REPORT, report.encode())
        self._folder.sync()
        return Outcome(phrase("Saved as {name}", name=target.relative_to(self._root).as_posix()))

    def _restore(self, source: Path) -> Outcome:
        def on_checked() -> None:
            self._progress(1, 2)
            self._is_writing_the_card = True

        (games, packs), _kept_as, is_in_place = restore(self._data, source, on_checked)
        if not is_in_place:
            return Outcome(phrase("Restart the box, and it will take up the backup."))
        return Outcome(
            phrase("Restored. Games: {games}. Word packs: {packs}.", games=games, packs=packs)
        )

    def _save_drawings(self) -> Outcome:
        from ui.files.export.games import Export

        with reading(self._data, all_of_it=True) as store:
            games = Export(store, self._folder, self._progress).run()
        if not self._folder.written + self._folder.already_there:
            return Outcome(phrase("There are no drawings to save yet."))
        return Outcome(
            phrase("The drawings are in the folder {name}. Games: {games}.", name=OURS, games=games)
        )

    def _find(self, suffixes: tuple[str, ...]) -> list[str]:
        """Such files on the stick, the newest first."""
        found, waiting = [], [self._root]
        for number, folder in enumerate(waiting):
            self._progress(number, len(waiting))
            with os.scandir(folder) as entries:
                for entry in entries:
                    path = Path(entry.path).relative_to(self._root)
                    if entry.name.startswith(NOT_THE_OWNERS) or not _is_text(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        has_room = len(path.parts) < DEEPEST and len(waiting) < MOST_FOLDERS
                        waiting += [Path(entry.path)] * (
                            has_room and not path.match(f"{OURS}/*-imag*-*")
                        )
                    elif path.suffix.lower() in suffixes and entry.is_file(follow_symlinks=False):
                        is_report = path.match(f"{OURS}/report*.txt")
                        found += [(-entry.stat().st_mtime, path.as_posix())] * (not is_report)
        return [path for _, path in sorted(found)[:MOST_FILES]]

    def _raise_if_gone(self, was: os.stat_result) -> None:
        if not os.path.samestat(was, self._root.stat()):
            raise OSError("it has gone")

    def _explain(self, error: InputError | OSError) -> Phrase:
        cause = error if isinstance(error, OSError) else error.__cause__
        number = getattr(cause, "errno", None)
        is_full = number in (errno.ENOSPC, errno.EDQUOT) or "is full" in str(cause)
        if isinstance(cause, NewerFormatError):
            return phrase("That is from a newer Sketchbox, so nothing was changed.")
        if self._is_writing_the_card:
            return phrase("The SD card is full or read-only, so nothing was changed.")
        if is_full:
            return phrase("The stick is full. Make room on it, or use another.")
        if number in (errno.EROFS, errno.EACCES, errno.EPERM):
            return phrase("The stick is locked, or has errors. Unlock it, or use another.")
        if number in (errno.EEXIST, errno.ENOTDIR):
            return phrase("A file on the stick is in the way of the folder {name}.", name=OURS)
        if isinstance(cause, OSError):
            raise cause
        assert isinstance(error, InputError)
        return error.phrase


def _is_text(name: str) -> bool:
    """A name in another encoding could not be asked for again."""
    return name.encode(errors="replace").decode() == name
