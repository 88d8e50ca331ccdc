"""`sketchbox report`: what someone needs to know to help."""

import sys
from argparse import Namespace
from functools import partial

from ui.cli.help_report import help_report
from ui.cli.options import configuration, data_folder


def run(options: Namespace) -> None:
    load_config = partial(configuration, options)
    print(help_report(load_config, data_folder(options), has_parts=sys.platform == "linux"))
