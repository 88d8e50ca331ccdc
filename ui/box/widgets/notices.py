"""Faults, in words that tell a family what to do."""

from device.storage.losses import Lost
from drivers.values import Cause, Fault, Part
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import icon
from ui.box.toolkit.fonts import Align, Weight, legible
from ui.box.toolkit.view import View
from ui.text.translation import _, ngettext


def line_height(view: View) -> float:
    return 44 if view.is_portrait else 30


def notice_height(view: View, part: Part, fault: Fault) -> float:
    lines = (
        2.5
        if (part, fault.cause) == (Part.CONFIGURATION, Cause.FAILED)
        else 2
        if fault.counts
        else 1
    )
    return lines * line_height(view)


def draw_notice(view: View, box: Box, part: Part, fault: Fault) -> None:
    view.plate(box, theme.WARNING, 10)
    sign, words = box.inset(10, 0).cut_left(20)
    icon(view, sign, icons.WARNING, theme.AMBER, 20)
    view.text(words, explain_fault(part, fault), 17, theme.WHITE, Weight.MEDIUM, Align.LEFT)


def explain_fault(part: Part, fault: Fault) -> str:
    names = {
        Part.SCREEN: _("Screen"),
        Part.TOUCH: _("Touchscreen"),
        Part.BUTTONS: _("Buttons"),
        Part.BUZZER: _("Buzzer"),
        Part.MATRIX: _("LED matrix"),
        Part.BACKLIGHT: _("Backlight"),
        Part.POWER: _("Power"),
        Part.PHONES: _("Phones"),
        Part.STORAGE: _("Not being saved"),
        Part.CONFIGURATION: _("Configuration"),
        Part.FIRMWARE: _("Sketchbox"),
    }
    by_cause = {
        Cause.MISSING: _("{part}: cannot find {subject}."),
        Cause.AMBIGUOUS: _("{part}: several USB ports could be it. Name one in the configuration."),
        Cause.DENIED: _("{part}: no permission to use {subject}."),
        Cause.BUSY: _("{part}: another program is using {subject}."),
        Cause.MENDED: _mended({Lost[kind]: count for kind, count in fault.counts}),
        Cause.SKIPPED: _("Something that was saved cannot be read. It is kept, and left out."),
        Cause.NEARLY_FULL: _(
            "The SD card is nearly full. Save old games to a stick, and delete them."
        ),
        Cause.TOO_NEW: _("{part}: the saved data is from a newer Sketchbox."),
        Cause.LOW_VOLTAGE: _(
            "Low voltage, which can ruin the SD card. Use a stronger power supply."
        ),
        Cause.NEEDS_RESTART: _("The LED matrix needs a restart, under Switch off in the settings."),
        Cause.CRASHED: _("The box had to restart, and has kept a report of why."),
        Cause.GAME_SET_ASIDE: _("The last game kept crashing the box, and is set aside for now."),
    }
    special = {
        (Part.TOUCH, Cause.MISSING): _(
            "No touchscreen found. The buttons work; hold BACK for Home."
        ),
        (Part.MATRIX, Cause.MISSING): _("No LED matrix found. Check how it is connected."),
        (Part.POWER, Cause.DENIED): _("The box is not allowed to switch itself off."),
        (Part.CONFIGURATION, Cause.FAILED): _(
            "Only the screen works until this is mended: {subject}"
        ),
        (Part.STORAGE, Cause.FAILED): _("Not being saved. The SD card may be full or read-only."),
    }
    failed = _("{part}: {subject} is not working.") if fault.subject else _("{part}: not working.")
    words = special.get((part, fault.cause)) or by_cause.get(fault.cause, failed)
    return words.format(
        part=names[part], subject=legible(fault.wording(_)) if fault.wording else fault.subject
    )


def _mended(lost: dict[Lost, int]) -> str:
    if not lost:
        return _("The SD card had a fault. The box has mended it, and nothing is lost.")
    things = ", ".join(_lost_things(kind, lost[kind]) for kind in Lost if kind in lost)
    return _("The SD card had a fault, which the box has mended. Lost: {things}.").format(
        things=things
    )


def _lost_things(kind: Lost, count: int) -> str:
    names = {
        Lost.GAME: ngettext("{count} game", "{count} games", count),
        Lost.PACK: ngettext("{count} word pack", "{count} word packs", count),
        Lost.STROKE: ngettext("{count} drawn line", "{count} drawn lines", count),
        Lost.SETTING: ngettext("{count} setting", "{count} settings", count),
        Lost.CHANGE: ngettext("{count} small change", "{count} small changes", count),
        Lost.PERHAPS_PACKS: _("perhaps your own words"),
        Lost.PERHAPS_RECENT: _("perhaps the latest changes"),
        Lost.PERHAPS_ANYTHING: _("perhaps some games or words"),
    }
    return names[kind].format(count=count)
