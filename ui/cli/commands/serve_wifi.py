"""`sketchbox serve-wifi`: the Wi-Fi helper. The box talks to it on stdin and stdout."""

import sys
from argparse import Namespace

import msgspec

from device.errors import InputError
from drivers.values import WifiRequest, WifiTask
from drivers.wifi.helper import WifiHelper

LONGEST_LINE = 1024


def run(options: Namespace) -> None:
    helper = WifiHelper()
    if options.tidy:
        if helper.answer(WifiRequest(WifiTask.END_HOTSPOT)).problem:
            raise InputError("the hotspot may still be up")
        return
    if sys.stdin.isatty():
        raise InputError("only the box runs this; Wi-Fi is under Phones on its screen")
    while line := sys.stdin.buffer.readline(LONGEST_LINE):
        try:
            request = msgspec.json.decode(line, type=WifiRequest)
        except (ValueError, msgspec.DecodeError) as error:
            raise InputError("that is no request for the Wi-Fi") from error
        sys.stdout.buffer.write(msgspec.json.encode(helper.answer(request)) + b"\n")
        sys.stdout.flush()
