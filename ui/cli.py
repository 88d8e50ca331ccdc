"""The command line. Each command is imported only when it runs."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from device.errors import InputError

SYSTEM_CONFIG = Path("/etc/sketchbox/config.toml")
SCREEN_NAMES = ("home", "timer", "board", "sketch")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


def main(arguments: Sequence[str] | None = None) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        options = _parser().parse_args(arguments)
        if options.command and (options.bare or options.open):
            raise InputError(f"--bare and --open are for the simulator, not for {options.command}")
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"sketchbox: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    storing = _Parser(add_help=False)
    storing.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="where the board and drawings are kept (default: your user's data folder)",
    )
    parser = _Parser(
        prog="sketchbox",
        description="A tabletop box for drawing games. With no command, opens the simulator.",
        parents=[storing],
    )
    parser.add_argument("--bare", action="store_true", help="show only the 800x480 screen")
    parser.add_argument("--open", choices=SCREEN_NAMES, help="the screen to start on")
    parser.set_defaults(run=_simulate)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    summary = "run the real box"
    daemon = commands.add_parser("daemon", help=summary, description=summary, parents=[storing])
    daemon.add_argument(
        "--config", type=Path, metavar="FILE", help=f"the wiring (default: {SYSTEM_CONFIG})"
    )
    daemon.add_argument("--check", action="store_true", help="only check the configuration")
    daemon.set_defaults(run=_daemon)

    summary = "run an evemu recording through the input decoder"
    trace = commands.add_parser("trace", help=summary, description=summary)
    trace.add_argument("file", type=Path, metavar="FILE", help="what evemu-record wrote")
    trace.add_argument("--json", action="store_true", help="print every point, as JSON")
    trace.add_argument("-o", type=Path, metavar="PICTURE", help="also draw it, as a PNG or JPEG")
    trace.set_defaults(run=_trace)
    return parser


def _data_folder(options: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    # Absolute, because importing lgpio can change the working directory.
    return Path(vars(options).get("data") or user_data_path("sketchbox", False)).absolute()


def _simulate(options: argparse.Namespace) -> None:
    from ui.commands.simulate import simulate

    simulate(data=_data_folder(options), bare=options.bare, first_screen=options.open or "home")


def _daemon(options: argparse.Namespace) -> None:
    from device.config import Config, load_config

    path = options.config or SYSTEM_CONFIG
    config = load_config(path) if options.config or path.exists() else Config()
    if options.check:
        print("The configuration is valid.")
        return
    if sys.platform != "linux":
        raise InputError("the daemon needs Linux; `sketchbox` alone opens the simulator")

    from ui.commands.daemon import run_daemon

    run_daemon(config, _data_folder(options))


def _trace(options: argparse.Namespace) -> None:
    from ui.commands.trace import trace

    trace(options.file, as_json=options.json, picture=options.o)
