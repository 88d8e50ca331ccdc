"""Declares each command, with its options and help. Its `run` is in the file of the same name."""

import argparse
from pathlib import Path
from typing import NoReturn, TypeAlias

from device.errors import InputError
from ui.cli.options import SYSTEM_BOOT, SYSTEM_CONFIG
from ui.cli.phones import USUAL_LISTEN


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")

    def takes_data(self) -> "Parser":
        self.add_argument(
            "--data",
            type=Path,
            metavar="DIR",
            default=argparse.SUPPRESS,
            help="where things are kept (default: the installed box's folder, or your own)",
        )
        return self

    def takes_config(self) -> "Parser":
        self.add_argument(
            "--config", type=Path, metavar="FILE", help=f"the wiring (default: {SYSTEM_CONFIG})"
        )
        return self

    def switch(self, name: str, does: str) -> None:
        self.add_argument(name, action="store_true", help=does)

    def output(self, metavar: str, does: str, *, required: bool = False) -> None:
        self.add_argument(
            "-o", "--output", type=Path, metavar=metavar, required=required, help=does
        )


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"  # noqa: SLF001


def build_parser() -> Parser:
    summary = "A tabletop box for drawing games. With no command, opens the simulator."
    parser = Parser(prog="sketchbox", description=summary).takes_data()
    parser.switch("--version", "print the version")
    parser.switch("--bare", "show only the 800x480 screen")
    parser.add_argument("--open", metavar="SCREEN", help="where to start, such as home or sketch")
    parser.switch("--phones", "switch phones on, and print the address that they join by")
    parser.add_argument(
        "--listen", metavar="HOST:PORT", help=f"for phones (default: {USUAL_LISTEN})"
    )
    parser.add_argument(
        "--stick", type=Path, metavar="DIR", help="a folder that is the USB stick, while it exists"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    daemon = _add(commands, "daemon", "run the real box").takes_data().takes_config()
    daemon.switch("--check", "only check the configuration")
    daemon.switch("--first-light", "only light the LEDs, as the box does early in its boot")

    doctor = _add(commands, "doctor", "check each part, and say how to mend it")
    doctor.takes_data().takes_config().switch("--json", "as JSON")

    _add(
        commands, "report", "print what someone needs to know to help you"
    ).takes_data().takes_config()

    boot = _add(commands, "boot-settings", "make the boot settings that the parts need")
    boot.takes_data().takes_config().switch("--undo", "take them out again")
    boot.add_argument(
        "--folder", type=Path, metavar="DIR", default=SYSTEM_BOOT, help=f"default: {SYSTEM_BOOT}"
    )

    trace = _add(commands, "trace", "run an evemu recording through the input decoder")
    trace.add_argument("file", type=Path, metavar="FILE", help="what evemu-record wrote")
    trace.switch("--play", "play it into an empty sketch pad, and say what is drawn and pressed")
    trace.switch("--left-handed", "with --play: as a box that is set for the left hand")
    trace.switch("--json", "print every point, as JSON")
    trace.output("PICTURE", "also draw it, as a PNG or JPEG")

    packs = _add(commands, "packs", "look at word packs, and add your own").takes_data()
    _add_pack_actions(packs.add_subparsers(dest="action", metavar="ACTION", required=True))

    board = _add(commands, "board", "write the Imagym board and glossary, to print").takes_data()
    board.output("FILE.pdf", "the file to write", required=True)
    board.add_argument("--language", choices=("en", "fr"), default="en", help="default: en")
    board.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4"
    )
    board.add_argument("--pack", metavar="NAME", help="default: the board in use")

    export = _add(commands, "export", "write the drawings as PNG and SVG, and a page for each game")
    export.takes_data().add_argument("folder", type=Path, metavar="DIR", help="made if need be")

    backup = _add(commands, "backup", "write all that the box has saved to one file").takes_data()
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file")
    restore = _add(commands, "restore", "put a backup in the place of what is saved").takes_data()
    restore.add_argument("file", type=Path, metavar="FILE", help="a backup, or a store's own file")

    server = _add(commands, "serve-phones", "the phones' web server, which only the box starts")
    server.add_argument("--listen", metavar="HOST:PORT", required=True)
    wifi = _add(commands, "serve-wifi", "the Wi-Fi helper, which only the box starts")
    wifi.switch("--tidy", "only take down a hotspot that was left")
    job = _add(commands, "serve-job", "one piece of long work, which only the box starts")
    job.takes_data().takes_config().add_argument(
        "--folder", type=Path, help="the simulator's stick"
    )
    return parser


def _add_pack_actions(actions: Commands) -> None:
    _add(actions, "list", "name every pack").takes_data().switch("--json", "as JSON")

    show = _add(actions, "show", "print a pack's words, as CSV").takes_data()
    show.add_argument("name", metavar="NAME")
    show.switch("--json", "as JSON")
    show.output("FILE", "write a new file, which a spreadsheet can open")

    check = _add(actions, "check", "count a file's terms and name its problems").takes_data()
    check.switch("--json", "as JSON, with the terms")
    add = _add(actions, "add", "add a file of Imago terms, or an Imagym board").takes_data()
    add.add_argument("--name", help="default: the file's name")
    add.switch("--replace", "replace your pack of that name")
    add.switch("--skip-bad-lines", "add the rest, if some lines have problems")
    for reader in (check, add):
        reader.add_argument(
            "file",
            type=Path,
            metavar="FILE",
            help="text, CSV, a spreadsheet, JSON or YAML, up to 5 MB",
        )
        reader.add_argument(
            "--column",
            default="",
            metavar="C",
            help="with the terms: a header, a key, or if there is no header a number from 1",
        )
        reader.add_argument(
            "--sheet", default="", metavar="NAME", help="of a spreadsheet with several"
        )
        reader.add_argument(
            "--layout",
            choices=("auto", "lines", "separated"),
            default="auto",
            help="one term a line, or terms between commas or semicolons (default: work it out)",
        )

    rename = _add(actions, "rename", "give one of your packs another name").takes_data()
    rename.add_argument("name", metavar="NAME")
    rename.add_argument("new_name", metavar="NEW_NAME")

    _add(actions, "remove", "delete one of your packs").takes_data().add_argument(
        "name", metavar="NAME"
    )


def _add(commands: Commands, name: str, summary: str) -> Parser:
    return commands.add_parser(name, help=summary, description=summary)
