"""`sketchbox boot-settings`: brings config.txt and cmdline.txt in line with the parts."""

import os
from argparse import Namespace
from pathlib import Path

from device.errors import InputError
from device.system import boot
from device.system.config import Config
from ui.cli.options import configuration

BACKUP_SUFFIX = ".before-sketchbox"


def run(options: Namespace) -> None:
    make_boot_settings(options.folder, None if options.undo else configuration(options))


def make_boot_settings(folder: Path, config: Config | None) -> None:
    """Write the settings that `config` needs, or with none take them out."""
    config_txt, cmdline_txt = folder / "config.txt", folder / "cmdline.txt"
    try:
        old = {path: _read(path) for path in (config_txt, cmdline_txt)}
        original = (
            _read(backup) if (backup := _backup_of(cmdline_txt)).exists() else old[cmdline_txt]
        )
        new = {
            config_txt: boot.with_settings(old[config_txt], config),
            cmdline_txt: boot.with_quiet_console(old[cmdline_txt])
            if config
            else boot.without_quiet_console(old[cmdline_txt], original),
        }
        changed = [path for path in old if new[path] != old[path]]
        for path in changed:
            if not _backup_of(path).exists():
                _replace(_backup_of(path), old[path])
            _replace(path, new[path])
            print(f"Changed {path}. What it was before Sketchbox is in {_backup_of(path).name}.")
    except OSError as error:
        hint = "; try sudo" if isinstance(error, PermissionError) else ""
        raise InputError(
            f"cannot change {error.filename or folder}: {error.strerror}{hint}"
        ) from error
    print("Reboot for that to take effect." if changed else "The boot settings need no change.")


def _backup_of(path: Path) -> Path:
    return path.with_name(path.name + BACKUP_SUFFIX)


def _read(path: Path) -> str:
    return path.read_bytes().decode("latin-1")  # so that every byte goes back as it came


def _replace(path: Path, text: str) -> None:
    """Whole or not at all, since a Pi does not boot from half of one."""
    draft = path.with_name(path.name + ".new")
    with draft.open("wb") as file:
        file.write(text.encode("latin-1"))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
