"""Writes files without ever replacing one."""

from itertools import count
from pathlib import Path


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.written = self.already_there = 0

    def put(self, name: str, content: bytes) -> None:
        """A file with other content keeps its place, and this takes the next number."""
        wanted = self._path / name
        wanted.parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem} ({number})")
            try:
                self._create(path, content)
                self.written += 1
                return
            except FileExistsError:
                if path.is_file() and path.read_bytes() == content:
                    self.already_there += 1
                    return

    def _create(self, path: Path, content: bytes) -> None:
        with path.open("xb") as file:
            try:
                file.write(content)
                file.flush()
            except BaseException:  # a full disk or Ctrl-C must not leave half a picture
                path.unlink()
                raise
