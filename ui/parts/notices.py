"""Faults, in words that tell a family what to do."""

from drivers.values import Cause, Fault, Part
from ui.toolkit import icons, theme
from ui.toolkit.box import Box
from ui.toolkit.fonts import Align, Weight
from ui.toolkit.view import View
from ui.toolkit.widgets import icon
from ui.translation import _


def notice_height(view: View) -> float:
    return 44 if view.is_portrait else 30


def draw_notice(view: View, box: Box, part: Part, fault: Fault) -> None:
    view.plate(box, theme.WARNING, 10)
    sign, words = box.inset(10, 0).cut_left(20)
    icon(view, sign, icons.WARNING, theme.AMBER, 20)
    view.text(words, _explain(part, fault), 17, theme.WHITE, Weight.MEDIUM, Align.LEFT)


def _explain(part: Part, fault: Fault) -> str:
    names = {
        Part.SCREEN: _("Screen"),
        Part.TOUCH: _("Touchscreen"),
        Part.BUTTONS: _("Buttons"),
        Part.BUZZER: _("Buzzer"),
        Part.MATRIX: _("LED matrix"),
        Part.STORAGE: _("Not being saved"),
    }
    by_cause = {
        Cause.MISSING: _("{part}: cannot find {subject}."),
        Cause.AMBIGUOUS: _("{part}: several USB ports could be it. Name one in the configuration."),
        Cause.DENIED: _("{part}: no permission to use {subject}."),
        Cause.BUSY: _("{part}: another program is using {subject}."),
        Cause.DAMAGED: _("What was saved is damaged, and is kept as {subject}."),
        Cause.TOO_NEW: _("{part}: the saved data is from a newer Sketchbox."),
    }
    special = {
        (Part.TOUCH, Cause.MISSING): _("No touchscreen found. The buttons still work."),
        (Part.MATRIX, Cause.MISSING): _("No LED matrix found. Check its USB cable."),
        (Part.STORAGE, Cause.FAILED): _("Not being saved. The card may be full or read-only."),
    }
    failed = _("{part}: {subject} is not working.") if fault.subject else _("{part}: not working.")
    words = special.get((part, fault.cause)) or by_cause.get(fault.cause, failed)
    return words.format(part=names[part], subject=fault.subject)
