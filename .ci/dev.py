"""Set up .venv if it is missing or stale, then run one task in it. Needs only Python 3.11+.

python3 .ci/dev.py play [OPTIONS]    the simulator, or any other sketchbox command
python3 .ci/dev.py test [OPTIONS]    the tests
python3 .ci/dev.py lint              ruff, mypy and import-linter
python3 .ci/dev.py bench             the benchmarks
python3 .ci/dev.py screens FOLDER    a picture of every screen
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PINS = ROOT / ".ci" / "pins.txt"
OLDEST_PYTHON = (3, 11)

TASKS = {
    "play": ["sketchbox"],
    "test": ["pytest -n auto"],
    "lint": ["ruff check", "ruff format --check", "mypy", "lint-imports"],
    "bench": ["pytest tests/benchmarks --benchmark-columns=median,max --benchmark-time-unit=ms"],
    "catalogues": [
        "pybabel -q extract ui device -k phrase --add-comments=Translators: --no-location "
        "--msgid-bugs-address=none -o .venv/sketchbox.pot",
        "pybabel -q update -D sketchbox -i .venv/sketchbox.pot -d ui/text/locale -N "
        "--ignore-obsolete --ignore-pot-creation-date",
        "pybabel -q compile -D sketchbox -d ui/text/locale",
    ],
    "screens": ["python -m tests.gallery"],
}


def run(*command: str, folder: Path = ROOT) -> None:
    status = subprocess.call([str(PROGRAMS / command[0]), *command[1:]], cwd=folder)
    if status:
        sys.exit(status)


def install(target: str) -> None:
    recipe = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()
    wanted = hashlib.sha256(recipe + f"{ROOT} {sys.version}".encode()).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text().split() if stamp.exists() else []
    if wanted in installed and target in installed:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    if wanted not in installed:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    run("python", "-m", "pip", "install", "--quiet", "--constraint", str(PINS), "-e", target)
    stamp.write_text(f"{wanted} . {target}")


def main(task: str = "", *options: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Sketchbox needs Python 3.11 or newer.")
    if task not in TASKS:
        sys.exit(__doc__)
    playing = task == "play"
    install("." if playing else ".[dev]")
    for command in TASKS[task]:
        run(*command.split(), *options, folder=Path.cwd() if playing else ROOT)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
