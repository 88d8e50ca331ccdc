"""The system that the doctor looks at, and what it finds there."""

import ctypes
import grp
import importlib.util
import os
import pwd
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.phrases import Phrase
from device.system import boot

SERVICE = USER = "sketchbox"


class Problem(NamedTuple):
    part: str
    cause: str  # a name that scripts can rely on
    detail: Phrase
    remedy: Phrase
    is_from_the_box: bool = False  # then the screen has its own words for the detail


class Machine:
    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root

    def read(self, path: str | Path) -> str | None:
        with suppress(OSError):
            return (self.root / path).read_text(errors="replace").strip("\0\n ")
        return None

    @property
    def models(self) -> list[str]:
        """The filters of config.txt that this Pi answers to, the widest first."""
        name = self.read("proc/device-tree/model") or ""
        if not (found := re.search(r"Raspberry Pi (Compute Module )?((\d)\d*)", name)):
            return []
        plus = [f"pi{found[3]}+"] if "Plus" in name else []
        return [f"pi{found[3]}", f"cm{found[3]}" if found[1] else f"pi{found[2]}", *plus]

    @property
    def boot_lines(self) -> list[str] | None:
        def included(line: re.Match[str]) -> str:
            return self.read(f"boot/firmware/{line[1]}") or ""

        if (text := self.read("boot/firmware/config.txt")) is None:
            return None
        return boot.lines_in_force(re.sub(r"(?m)^include +(\S+)", included, text), self.models)

    def has_module(self, name: str) -> bool:
        """Return whether it is installed. A stub of lgpio lacks the compiled part."""
        return all(map(importlib.util.find_spec, (name, *["_lgpio"] * (name == "lgpio"))))

    def has_library(self, name: str) -> bool:
        with suppress(OSError):
            return bool(ctypes.CDLL(name))
        return False

    def groups_lacked(self, wanted: list[str]) -> tuple[str, list[str]]:
        """Return the box's user, or with none this one, and which of those groups it is not in."""
        users = {user.pw_name: user for user in pwd.getpwall()}
        user = users.get(USER) or pwd.getpwuid(os.getuid())
        held = os.getgrouplist(user.pw_name, user.pw_gid)
        lacked = [g.gr_name for g in grp.getgrall() if g.gr_name in wanted and g.gr_gid not in held]
        return user.pw_name, lacked if user.pw_uid else []

    def unit(self, name: str = SERVICE) -> dict[str, str]:
        """Return what systemd knows of a service. Empty where there is no systemd."""
        command = ["systemctl", "show", name, "-p", "LoadState,ActiveState,MainPID,StatusText"]
        with suppress(OSError):
            shown = subprocess.run(command, capture_output=True, text=True, check=False).stdout
            return dict(line.partition("=")[::2] for line in shown.splitlines())
        return {}

    def holders(self, prefix: str) -> dict[str, str]:
        """Return the programs, by process number, that have such a device open.

        Only root sees all.
        """
        found = {}
        for process in self.root.glob("proc/[0-9]*"):
            with suppress(OSError):
                if any(
                    str(link.readlink()).startswith(prefix) for link in (process / "fd").iterdir()
                ):
                    found[process.name] = self.read(process / "comm") or "?"
        return found
