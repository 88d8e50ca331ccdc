"""`sketchbox`: the box in a window."""

from pathlib import Path

from ui import loop
from ui.simulator.window import Window


def simulate(*, data: Path, bare: bool, first_screen: str) -> None:
    window = Window(bare=bare)
    loop.run(window, window.hardware, data, first_screen)
