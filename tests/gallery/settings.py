"""The settings, the pages behind them, and what they change."""

from device.storage.losses import Lost
from drivers.values import Button, Cause, Fault, Health, Part
from tests import imago_table
from tests.gallery.doodles import HOUSE
from ui.box.screens.settings.calibrating import TARGETS

BROKEN = (
    "/etc/sketchbox/config.toml: unknown key 'matrix.serpentin'; known here: kind, port, baud, "
    "serpentine, rotation, mirror, brightness, max_current_ma"
)


def touch_targets(rig, targets=TARGETS):
    width, height = rig.app.viewport.picture.size
    for x, y in targets:
        rig.land(x * width, y * height).lift()
        rig.wait(400)


def report(rig, part, *fault):
    rig.app.step([Health(part, Fault(*fault) if fault else None)], rig.now)


def walk(rig):
    rig.tap("settings")
    yield "settings"
    rig.press(Button.PEEK)
    yield "settings-buttons"
    rig.press(Button.GO)
    yield "calibrate"
    touch_targets(rig, [*TARGETS[:3], (0.5, 0.5)])
    yield "calibrate-missed"
    touch_targets(rig)
    yield "calibrated"
    rig.tap("forget", "test")
    rig.press(Button.ROLL)
    rig.press(Button.PEEK)
    finger = rig.land(300, 130)
    yield "hardware-test"
    finger.lift()
    rig.tap("back", "degrees")
    yield "settings-turn"
    rig.tap("back", "power")
    yield "power"
    rig.tap("off")
    yield "power-goodbye"
    report(rig, Part.POWER, Cause.DENIED)
    rig.wait(6000)
    yield "power-refused"
    rig.tap("back", "is_left_handed", "has_sound", *["dim_after_minutes"] * 2, "home")
    report(rig, Part.CONFIGURATION, Cause.FAILED, BROKEN)
    report(rig, Part.FIRMWARE, Cause.GAME_SET_ASIDE)
    report(rig, Part.POWER, Cause.LOW_VOLTAGE)
    yield "home-broken"
    for name, kinds in (("whole", []), ("with-losses", Lost)):
        counts = tuple(
            (kind.name, 128)
            for kind in kinds
            if kind not in (Lost.PERHAPS_RECENT, Lost.PERHAPS_PACKS)
        )
        rig.app.step([Health(Part.STORAGE, Fault(Cause.MENDED, counts=counts))], rig.now)
        rig.app.step([Health(part, None) for part in (Part.CONFIGURATION, Part.POWER)], rig.now)
        yield f"home-mended-{name}"
    report(rig, Part.STORAGE, Cause.SKIPPED)
    yield "home-record-skipped"
    imago_table.start(rig)
    imago_table.begin_drawing(rig)
    for stroke in HOUSE:
        rig.draw(*stroke)
    yield "left-handed"
    rig.tap("back", "menu", "home", "board", "A1", "B2", "green", "C2")
    rig.matrix.is_one_colour = True
    rig.redraw()
    yield "one-colour"
