"""`sketchbox boot-settings`: brings config.txt and cmdline.txt in line with the parts."""

from argparse import Namespace

from ui.cli.boot_files import make_boot_settings
from ui.cli.options import configuration


def run(options: Namespace) -> None:
    make_boot_settings(options.folder, None if options.undo else configuration(options))
