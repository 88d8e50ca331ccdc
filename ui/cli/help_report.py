"""What someone needs to know to help with a box. It has no password and no drawing."""

import platform
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import msgspec

from device.errors import InputError
from device.system.config import Config

CRASHES_TOLD = 3


def help_report(load_config: Callable[[], Config], data: Path, *, has_parts: bool) -> str:
    sections = _sections(load_config, data, has_parts=has_parts)
    return "\n".join(f"== {title}\n{text.strip()}\n" for title, text in sections)


def _sections(
    load_config: Callable[[], Config], data: Path, *, has_parts: bool
) -> Iterator[tuple[str, str]]:
    yield (
        "Sketchbox",
        f"{version('sketchbox')}, Python {platform.python_version()}, {platform.platform()}",
    )
    if has_parts:
        from ui.cli.doctor.machine import Machine  # only Linux can import these
        from ui.cli.doctor.report import as_lines, examine

        machine = Machine()
        yield "Computer", machine.read("proc/device-tree/model") or "not a Raspberry Pi"
        yield "Doctor", as_lines(examine(machine, load_config, data))
        with suppress(InputError):  # the doctor has said so
            yield "Wiring", msgspec.json.format(msgspec.json.encode(load_config())).decode()
        yield "Boot settings", "\n".join(machine.boot_lines or ["none"])
        devices = (machine.read("proc/bus/input/devices") or "").splitlines()
        yield "Input devices", "\n".join(line for line in devices if line.startswith(("I:", "N:")))
    with suppress(OSError):
        files = (path for path in sorted(data.iterdir()) if path.suffix == ".sqlite3")
        yield "Saved data", "\n".join(f"{path.name}: {path.stat().st_size} bytes" for path in files)
        for path in sorted(data.glob("crashes/*.txt"))[-CRASHES_TOLD:]:
            yield f"Crash {path.stem}", _without_values(path.read_text("utf-8", "replace"))


def _without_values(traceback: str) -> str:
    """An error's message may quote a player's text, so only its kind and places are told."""
    kept = re.findall(r'(?m)^(  File "[^"]*", line \d+.*|[\w.]+(?:Error|Exception)\b)', traceback)
    return "\n".join([traceback.partition("\n")[0], *kept])
