"""`sketchbox trace`: an evemu recording, as the decoder sees it or as the sketch pad takes it."""

import json
import re
from argparse import Namespace
from functools import partial
from pathlib import Path

from device.errors import InputError
from device.textfile import read_text
from device.touch.calibration import UNCALIBRATED
from drivers.touch import evemu
from drivers.touch.description import Description
from drivers.values import Phase, Tool, Touch

LIMIT_MB = 50
PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".bmp")

Contact = list[Touch]


def run(options: Namespace) -> None:
    if options.left_handed and not options.play:
        raise InputError("--left-handed goes with --play")
    show = partial(play, is_left_handed=options.left_handed) if options.play else show_contacts
    show(options.file, as_json=options.json, picture=options.output)


def show_contacts(path: Path, *, as_json: bool, picture: Path | None) -> None:
    """Print each contact as the panel reported it."""
    description, touches, start_ms = _decode(path, picture)
    by_id: dict[int, Contact] = {}
    for touch in touches:
        if touch.phase in (Phase.DOWN, Phase.MOVE):
            x, y = UNCALIBRATED.apply(touch.x, touch.y)
            by_id.setdefault(touch.contact, []).append(touch._replace(x=float(x), y=float(y)))
    contacts = list(by_id.values())
    if picture:
        from ui.files.recording import draw_contacts, save_picture

        save_picture(draw_contacts(contacts), picture)
    print((_as_json if as_json else _as_table)(description, contacts, start_ms))


def play(path: Path, *, as_json: bool, picture: Path | None, is_left_handed: bool = False) -> None:
    """Print the strokes that the recording leaves on an empty sketch pad, and what it presses."""
    from ui.box.playback import play_into_sketch_pad
    from ui.files.recording import save_picture

    description, touches, _ = _decode(path, picture)
    strokes, pressed, screen = play_into_sketch_pad(touches, is_left_handed=is_left_handed)
    if picture:
        save_picture(screen, picture)
    if as_json:
        print(json.dumps({"device": description.name, "strokes": strokes, "pressed": pressed}))
        return
    print(f"{description.name!r}: {len(strokes)} stroke{'' if len(strokes) == 1 else 's'}")
    for number, line in enumerate(strokes, 1):
        (x1, y1), (x2, y2) = line[0], line[-1]
        print(f"{number:3}  ({x1:.0f}, {y1:.0f}) to ({x2:.0f}, {y2:.0f})")
    print(f"pressed: {', '.join(pressed) or 'nothing'}")


def _decode(path: Path, picture: Path | None) -> tuple[Description, list[Touch], int]:
    """Return the device, its touches, and when the recording starts."""
    if picture and picture.suffix.lower() not in PICTURE_TYPES:
        raise InputError(f"{picture}: a picture's name must end in {', '.join(PICTURE_TYPES)}")
    description, events = _parse(path)
    if description is None and not events:
        raise InputError(f"{path} is empty: it has no device description and no events")
    description = description or _sibling_description(path)
    if not description.reports_contacts:
        raise InputError(f"{path}: {description.name!r} is not a touchscreen or a pen")
    return description, evemu.replay(description, events), events[0].at_ms if events else 0


def _parse(path: Path) -> evemu.Recording:
    try:
        return evemu.parse(read_text(path, limit_mb=LIMIT_MB))
    except evemu.EvemuError as error:
        raise InputError(f"{path}: {error}") from error


def _sibling_description(path: Path) -> Description:
    """NAME.desc, which also serves "NAME.one-tap.events" and "NAME two taps.events"."""
    ends = [match.start() for match in re.finditer(r"[. ]|$", path.name)]
    for sibling in (path.with_name(f"{path.name[:end]}.desc") for end in reversed(ends)):
        if sibling.is_file():
            if description := _parse(sibling).description:
                return description
            raise InputError(f"{sibling} has no device description")
    raise InputError(f"{path} has no device description, and no {path.stem}.desc beside it")


def _tool(contact: Contact) -> str:
    return str((Tool.FINGER if contact[0].tool is Tool.PALM else contact[0].tool).value)


def _as_json(description: Description, contacts: list[Contact], start_ms: int) -> str:
    listed = [
        {
            "tool": _tool(contact),
            "flagged_as_palm": any(touch.tool is Tool.PALM for touch in contact),
            "points": [(round(touch.x, 6), round(touch.y, 6)) for touch in contact],
            "times_ms": [touch.at_ms - start_ms for touch in contact],
            "pressures": [touch.pressure and round(touch.pressure, 4) for touch in contact],
        }
        for contact in contacts
    ]
    return json.dumps({"device": description.name, "contacts": listed})


def _as_table(description: Description, contacts: list[Contact], start_ms: int) -> str:
    lines = [f"{description.name!r}: {len(contacts)} contact{'' if len(contacts) == 1 else 's'}"]
    for number, contact in enumerate(contacts, 1):
        first, last = contact[0], contact[-1]
        lines.append(
            f"{number:3}  {_tool(contact):6}  at {(first.at_ms - start_ms) / 1000:7.3f} s  "
            f"({first.x:.3f}, {first.y:.3f}) to ({last.x:.3f}, {last.y:.3f})  "
            f"points: {len(contact)}"
        )
    return "\n".join(lines)
