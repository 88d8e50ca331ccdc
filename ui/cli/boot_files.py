"""Reads and writes config.txt and cmdline.txt."""

from contextlib import suppress
from pathlib import Path

from device.durable import replace_whole
from device.errors import InputError
from device.system import boot
from device.system.config import SPI_KINDS, Config
from ui.cli.options import SYSTEM_BOOT

BACKUP_SUFFIX = ".before-sketchbox"


def are_boot_settings_behind(config: Config, folder: Path = SYSTEM_BOOT) -> bool:
    """Return whether config.txt lacks what the matrix needs, or has what an earlier one did."""
    with suppress(OSError):
        text = _read(folder / "config.txt").replace("\r\n", "\n")
        is_ours_to_change = config.matrix.kind in SPI_KINDS or boot.BEGIN in text
        return is_ours_to_change and boot.with_settings("", config) not in text
    return False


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
    replace_whole(path, text.encode("latin-1"))
