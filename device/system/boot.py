"""The Pi's two boot files: what the box needs in them, and what they say now."""

import re
from collections.abc import Container

from device.system.config import SPI_KINDS, Config

BEGIN = "# Sketchbox keeps the lines from here to its end mark; changes to them are lost"
END = "# End of Sketchbox"
# No blanking, cursor, logo or messages on the console behind the game.
QUIET_CONSOLE = ("consoleblank=0", "vt.global_cursor_default=0", "logo.nologo", "quiet")
# On these the SPI clock follows the core clock, which varies with load unless it is pinned.
CORE_CLOCKS = {"pi3": ("core_freq=250",), "pi4": ("core_freq=500", "core_freq_min=500")}

_OURS = re.compile(rf"^{re.escape(BEGIN)}\r?\n.*?^{re.escape(END)}(?:\r?\n|\Z)", re.M | re.S)


def with_settings(config_txt: str, config: Config | None) -> str:
    """Return config.txt with the settings that the parts need.

    Ours go last, where they win. With no `config` they are taken out.
    """
    theirs = _OURS.sub("", config_txt)
    if config is None:
        return theirs
    lines = [BEGIN, "[all]", "disable_splash=1"]
    if config.matrix.kind in SPI_KINDS:
        lines.append("dtparam=spi=on")
    if config.matrix.kind == "ws2812":
        lines += [line for model, clock in CORE_CLOCKS.items() for line in (f"[{model}]", *clock)]
        lines.append("[all]")
    if theirs and not theirs.endswith("\n"):
        theirs += "\n"
    return theirs + "\n".join([*lines, END, ""])


def with_quiet_console(cmdline_txt: str) -> str:
    """Return cmdline.txt with a quiet console.

    An option that is set already keeps its value. The firmware reads only the first line.
    """
    first, newline, rest = cmdline_txt.partition("\n")
    present = {option.partition("=")[0] for option in first.split()}
    missing = [option for option in QUIET_CONSOLE if option.partition("=")[0] not in present]
    return " ".join([first.rstrip(), *missing]) + newline + rest if missing else cmdline_txt


def without_quiet_console(cmdline_txt: str, original: str) -> str:
    first, newline, rest = cmdline_txt.partition("\n")
    added = set(QUIET_CONSOLE).difference(original.split())
    return " ".join(option for option in first.split() if option not in added) + newline + rest


def lines_in_force(config_txt: str, models: Container[str]) -> list[str]:
    """Return those for a Pi that answers to `models`, such as "pi4".

    Other filters are taken to hold.
    """
    lines, holds = [], True
    for line in (line.partition("#")[0].strip() for line in config_txt.splitlines()):
        if re.fullmatch(r"\[(all|none|pi\w+\+?|cm\w+\+?)\]", line):
            holds = line == "[all]" or line[1:-1] in models
        elif line and holds:
            lines.append(line.replace(" ", ""))
    return lines
