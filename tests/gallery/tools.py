"""Home, the die and timer, the token board and the sketch pad."""

import math

from drivers.values import Button, Cause, Fault, Health, Part, Tool
from tests.gallery.doodles import arc

FAULTS = {
    Part.TOUCH: Fault(Cause.MISSING),
    Part.MATRIX: Fault(Cause.AMBIGUOUS),
    Part.BUTTONS: Fault(Cause.BUSY, "GPIO 16"),
    Part.BUZZER: Fault(Cause.DENIED, "/dev/gpiochip*"),
    Part.STORAGE: Fault(Cause.FAILED),
}


def draw_lighthouse(rig):
    rig.tap("yellow", "width")
    for spread in (-0.1, 0.01, 0.12):
        rig.draw((0.5, 0.25 + spread / 4), (0.88, 0.24 + spread * 1.2))
    rig.tap("red")
    for y, half in ((0.45, 0.06), (0.59, 0.073), (0.73, 0.086)):
        rig.draw((0.35 - half, y), (0.35, y + 0.012), (0.35 + half, y))
    rig.tap("black", "width", "width")
    rig.draw((0.24, 0.83), (0.29, 0.33), (0.41, 0.33), (0.46, 0.83))
    rig.draw((0.3, 0.33), (0.3, 0.2), (0.4, 0.2), (0.4, 0.33))
    rig.draw((0.27, 0.2), (0.35, 0.1), (0.43, 0.2), (0.27, 0.2))
    rig.draw(*arc(0.35, 0.265, 0.02, samples=10))
    rig.draw(*arc(0.35, 1.15, 0.28, 0.62, 0.88))
    rig.tap("blue")
    for x, y in ((0.58, 0.8), (0.64, 0.9)):
        waves = [(x + n * 0.012, y + 0.016 * math.sin(n * 0.8)) for n in range(26)]
        rig.draw(*waves, tool=Tool.PEN)


def walk(rig):
    yield "home"
    rig.tap("gallery")
    yield "gallery-empty"
    rig.tap("home", "timer")
    yield "timer-ready"
    rig.press(Button.ROLL, then=200)
    yield "die-tumbling"
    rig.wait(1000)
    while not rig.core.die.last.is_repeat:
        rig.press(Button.ROLL, then=1000)
    yield "die-again"
    rig.press(Button.GO, then=12_400)
    yield "timer-running"
    rig.press(Button.GO, then=2000)
    yield "timer-stopped"
    rig.tap("limit-120")
    rig.press(Button.GO, then=47_000)
    rig.press(Button.BACK)
    yield "timer-paused"
    rig.tap("home")
    yield "home-paused"
    rig.tap("board")
    yield "board-paused"
    rig.tap("home", "settings")
    yield "settings-paused"
    rig.tap("home", "sketch")
    yield "sketch-paused"
    rig.tap("home")
    rig.press(Button.GO, then=70_000)
    yield "timer-last-seconds"
    rig.wait(9000)
    yield "timer-expired"
    rig.tap("limit-60", "home", "board")
    yield "board-empty"
    rig.tap("C3", "D4", "E5", "green", "B6", "C6", "E5", "A7", "yellow", "G2", "G3", "E5", "F7")
    rig.tap("blue", "G3", "D4", "C6", "A7", "E5", "red")
    yield "board"
    rig.tap("H8", "undo")
    yield "board-undone"
    rig.tap("F6", "lamp")
    yield "board-line"
    rig.tap("lamp", "green", *(f"{letter}{row}" for letter in "ABCDEF" for row in (1, 2, 8)))
    yield "board-two-lines"
    rig.tap("clear")
    yield "board-cleared"
    rig.tap("home", "sketch")
    yield "sketch-blank"
    draw_lighthouse(rig)
    rig.press(Button.GO, then=18_000)
    yield "sketch"
    rig.press(Button.GO)
    for part, fault in FAULTS.items():
        rig.app.step([Health(part, fault)], rig.now)
    yield "sketch-notice"
    rig.tap("home")
    yield "home-faults"
