"""`sketchbox serve-phones`: the web server. The box talks to it on stdin and stdout."""

import asyncio
import signal
import sys
from argparse import Namespace

from device.errors import InputError
from ui.cli.phones import split_listen
from ui.web.server.serving import serve


def run(options: Namespace) -> None:
    if sys.stdin.isatty():
        raise InputError("only the box runs this; try `sketchbox --phones`")
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # Ctrl-C is for the simulator, which then ends this
    try:
        asyncio.run(serve(*split_listen(options.listen), sys.stdin.buffer, sys.stdout.buffer))
    except OSError as error:
        raise InputError(f"cannot serve phones on {options.listen}: {error.strerror}") from error
