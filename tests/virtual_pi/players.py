"""The games' verbs on the virtual Pi."""

from drivers.values import Button
from tests import imago_table
from tests.virtual_pi.box import BACK, GO, PEEK, ROLL

LINES = {Button.ROLL: ROLL, Button.GO: GO, Button.PEEK: PEEK, Button.BACK: BACK}


def start_imago(box, *choices):
    box.tap("imago", *choices, "go")
    while True:
        box.press(ROLL, ROLL)
        box.copy_to_twin()
        if imago_table.game(box.twin).first_team is not None:
            return


class BothBoxes:
    """Stands in for a Rig: actions go to the virtual Pi and its twin, questions to the twin."""

    def __init__(self, box):
        self._box = box

    def __getattr__(self, name):
        return getattr(self._box.twin, name)

    def tap(self, *names, then=None):
        self._box.tap(*names)

    def wait(self, ms):
        self._box.vm.check(f"sleep {ms / 1000}")
        self._box.twin.wait(ms)

    def press(self, button):
        self._box.press(LINES[button])
        self._box.twin.press(button)

    def draw(self, *points):
        self._box.stroke(*(self.on_panel(*self.on_page(*point)) for point in points))
        self._box.vm.check("sleep 0.5")
        self._box.twin.draw(*points)
