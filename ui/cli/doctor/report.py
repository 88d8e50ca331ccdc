"""Runs all the doctor's checks, and prints what they find."""

import json
from collections.abc import Callable
from pathlib import Path

from device.errors import InputError
from device.phrases import phrase
from device.system.config import Config
from drivers.values import Part
from ui.cli.doctor import system
from ui.cli.doctor.machine import Machine, Problem
from ui.cli.doctor.parts import check_parts

PARTS = ("libraries", "groups", "boot settings", *(part.value for part in Part), "service")
KEYS = ("part", "cause", "detail", "remedy")
WIRED = (Part.TOUCH, Part.BUTTONS, Part.BUZZER, Part.MATRIX)


def doctor(load_config: Callable[[], Config], data: Path, *, as_json: bool) -> int:
    problems = examine(Machine(), load_config, data)
    if as_json:
        told = [{key: str(getattr(each, key)) for key in KEYS} for each in problems]
        print(json.dumps({"ok": not problems, "problems": told}))
    else:
        print(as_lines(problems))
    return 1 if problems else 0


def as_lines(problems: list[Problem]) -> str:
    is_blind = any(problem.cause == "bad-configuration" for problem in problems)
    unchecked, lines = [part.value for part in WIRED] if is_blind else [], []
    for part in PARTS:
        found = [problem for problem in problems if problem.part == part]
        lines += [f"FAIL  {part}: {p.detail}\n      To mend it: {p.remedy}." for p in found]
        if not found:
            lines.append(f"?     {part}: not checked" if part in unchecked else f"ok    {part}")
    return "\n".join(lines)


def examine(machine: Machine, load_config: Callable[[], Config], data: Path) -> list[Problem]:
    problems = [*system.check_libraries(machine)]
    try:
        config = load_config()
    except InputError as error:
        remedy = phrase(
            "mend that file and restart the box; the pins and the matrix were not checked"
        )
        problems.append(
            Problem(Part.CONFIGURATION.value, "bad-configuration", error.phrase, remedy)
        )
        config = None
    problems += system.check_groups(machine, config or Config())
    problems += system.check_boot_settings(machine, config or Config())
    problems += [*system.check_screen(machine), *system.check_power(machine)]
    problems += [*system.check_storage(data), *system.check_service(machine)]
    if config:
        told = {(problem.part, problem.cause) for problem in problems}
        problems += [p for p in check_parts(machine, config) if (p.part, p.cause) not in told]
    return problems
