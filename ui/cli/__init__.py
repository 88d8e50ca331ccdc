"""The command line: from the options to the command. Each is imported only when it runs."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from device.errors import InputError
from ui.cli.options import SYSTEM_CONFIG, SYSTEM_DATA, build_parser

if TYPE_CHECKING:
    from device.system.config import Config


def main(arguments: Sequence[str] | None = None) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # also when Windows redirects it
    status = 0
    commands: dict[str | None, Callable[[argparse.Namespace], int | None]] = {
        None: _simulate,
        "daemon": _daemon,
        "doctor": _doctor,
        "boot-settings": _boot_settings,
        "trace": _trace,
        "packs": _packs,
        "board": _board,
        "export": _export,
        "backup": _backup,
        "restore": _restore,
    }
    try:
        options = build_parser().parse_args(arguments)
        if options.command and (options.bare or options.open):
            raise InputError(f"--bare and --open are for the simulator, not for {options.command}")
        if options.command in (None, "daemon"):
            gc.disable()  # until the first picture: loading makes many objects, and no garbage
        status = commands[options.command](options) or 0
        sys.stdout.flush()
    except InputError as error:
        print(f"sketchbox: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("sketchbox: stopped", file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        gc.enable()
    return status


def _data_folder(options: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    is_on_the_box = options.command is not None and SYSTEM_DATA.is_dir()
    default = SYSTEM_DATA if is_on_the_box else user_data_path("sketchbox", False)
    # Absolute, because importing lgpio can change the working directory.
    return Path(vars(options).get("data", default)).absolute()


def _simulate(options: argparse.Namespace) -> None:
    from ui.cli.commands.simulate import simulate

    simulate(data=_data_folder(options), bare=options.bare, first_screen=options.open)


def _config(options: argparse.Namespace) -> "Config":
    from device.system.config import Config, load_config

    path = options.config or SYSTEM_CONFIG
    return load_config(path) if options.config or path.exists() else Config()


def _need_linux(command: str) -> None:
    if sys.platform != "linux":
        raise InputError(f"{command} needs Linux; `sketchbox` alone opens the simulator")


def _daemon(options: argparse.Namespace) -> None:
    config: Config | InputError
    try:
        config = _config(options)
    except InputError as error:
        if options.check or "NOTIFY_SOCKET" not in os.environ:
            raise
        config = error  # a service has no terminal, so the screen must say it
    if options.check:
        print("The configuration is valid.")
        return
    _need_linux("the daemon")

    from ui.cli.commands.daemon import run_daemon, show_first_light

    if options.first_light and not isinstance(config, InputError):
        show_first_light(config)
    else:
        run_daemon(config, _data_folder(options))


def _doctor(options: argparse.Namespace) -> int:
    _need_linux("the doctor")

    from ui.cli.commands.doctor import doctor

    return doctor(partial(_config, options), _data_folder(options), as_json=options.json)


def _boot_settings(options: argparse.Namespace) -> None:
    from ui.cli.commands.boot_settings import make_boot_settings

    make_boot_settings(options.folder, None if options.undo else _config(options))


def _trace(options: argparse.Namespace) -> None:
    from ui.cli.commands import trace

    if options.left_handed and not options.play:
        raise InputError("--left-handed goes with --play")
    show = trace.show_contacts
    if options.play:
        show = partial(trace.play, is_left_handed=options.left_handed)
    show(options.file, as_json=options.json, picture=options.output)


def _packs(options: argparse.Namespace) -> None:
    from device.words.library import Library
    from ui.cli.commands import packs

    library = Library(_data_folder(options))
    match options.action:
        case "list":
            packs.list_packs(library, as_json=options.json)
        case "show":
            packs.show(library, options.name, as_json=options.json, output=options.output)
        case "check":
            packs.check(options.file, options.layout, as_json=options.json)
        case "add":
            packs.add(library, options.file, options.layout, options.name, replace=options.replace)
        case "remove":
            packs.remove(library, options.name)


def _board(options: argparse.Namespace) -> None:
    from device.words.library import Library
    from ui.cli.commands.board import write_board

    write_board(
        Library(_data_folder(options)),
        options.output,
        pack=options.pack,
        language=options.language,
        paper_size=options.paper,
    )


def _export(options: argparse.Namespace) -> None:
    from ui.cli.commands.export import export

    export(_data_folder(options), options.folder)


def _backup(options: argparse.Namespace) -> None:
    from ui.cli.commands.backup import back_up

    back_up(_data_folder(options), options.file)


def _restore(options: argparse.Namespace) -> None:
    from ui.cli.commands.backup import restore

    restore(_data_folder(options), options.file)
