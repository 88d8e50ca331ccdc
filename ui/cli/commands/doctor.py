"""`sketchbox doctor`: checks each part, and says how to mend it."""

from argparse import Namespace
from functools import partial

from ui.cli.options import configuration, data_folder, need_linux


def run(options: Namespace) -> int:
    need_linux("the doctor")
    from ui.cli.doctor.report import doctor  # only Linux can import it

    return doctor(partial(configuration, options), data_folder(options), as_json=options.json)
