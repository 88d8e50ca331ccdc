"""Writes files without ever replacing one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from device.durable import sync


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._highest = next(each for each in path.absolute().parents if each.exists())
        self._files: list[Path] = []
        self.written = self.already_there = 0

    def put(self, name: str, content: bytes) -> Path:
        """Write a file, unless it is already there, and return where it is.

        A file with other content keeps its place, and this takes the next number.
        """
        for path in self._numbered(name):
            try:
                self._create(path, content)
                self.written += 1
                break
            except FileExistsError:
                if path.is_file() and path.read_bytes() == content:
                    self.already_there += 1
                    break
        self._files.append(path.absolute())
        return path

    def free_name(self, name: str) -> Path:
        """Return a place for a file that someone else will write."""
        return next(path for path in self._numbered(name) if not os.path.lexists(path))

    def sync(self) -> None:
        """Return once every file that was put would outlast a pulled stick or plug."""
        folders = {folder for file in self._files for folder in file.parents}
        for path in (*self._files, *folders.difference(self._highest.parents)):
            with suppress(PermissionError):  # a folder above, which we may only pass through
                sync(path)

    def _numbered(self, name: str) -> Iterator[Path]:
        wanted = self._path / name
        self._highest.stat()  # if that has gone, so has the stick
        wanted.parent.mkdir(parents=True, exist_ok=True)
        yield wanted
        yield from (wanted.with_stem(f"{wanted.stem} ({number})") for number in count(2))

    def _create(self, path: Path, content: bytes) -> None:
        with path.open("xb") as file:
            try:
                file.write(content)
                file.flush()
            except BaseException:  # a full disk or Ctrl-C must not leave half a picture
                path.unlink()
                raise
