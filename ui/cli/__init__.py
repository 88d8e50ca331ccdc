"""The command line: from the options to the command. Each is imported only when it runs."""

import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from device.errors import InputError
from ui.cli.parser import build_parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return the exit status."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # also when Windows redirects it
    status = 0
    try:
        options = build_parser().parse_args(arguments)
        if options.version:
            from importlib.metadata import version  # late, because it would slow the start

            print(f"sketchbox {version('sketchbox')}")
            return 0
        own = (options.bare, options.open, options.phones, options.listen, options.stick)
        if options.command not in (None, "serve-phones") and any(own):
            names = "--bare, --open, --phones, --listen and --stick"
            raise InputError(f"{names} are for the simulator, not for {options.command}")
        if options.command in (None, "daemon"):
            gc.disable()  # until the first picture: loading makes many objects, and no garbage
        name = (options.command or "simulate").replace("-", "_")
        status = import_module(f"ui.cli.commands.{name}").run(options) or 0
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
