"""Made-up input devices, and their events in the kernel's terms and in evemu's."""

from drivers.touch import codes as c
from drivers.touch.description import Axis, Description

X, Y, PRESSURE = c.ABS_X, c.ABS_Y, c.ABS_PRESSURE
SLOT, ID, MX, MY = c.ABS_MT_SLOT, c.ABS_MT_TRACKING_ID, c.ABS_MT_POSITION_X, c.ABS_MT_POSITION_Y
RANGE = Axis(0, 1000)

PANEL = Description(
    "test panel",
    frozenset({c.BTN_TOUCH}),
    {X: RANGE, Y: RANGE, SLOT: Axis(0, 4), MX: RANGE, MY: RANGE, ID: Axis(0, 65535)},
)
PEN = Description(
    "test pen",
    frozenset({c.BTN_TOUCH, c.BTN_TOOL_PEN, c.BTN_TOOL_RUBBER, c.BTN_STYLUS}),
    {X: RANGE, Y: RANGE, PRESSURE: RANGE},
)

MT_REPORT = (c.EV_SYN, c.SYN_MT_REPORT, 0)
DROPPED = (c.EV_SYN, c.SYN_DROPPED, 0)


def events(changes):
    """Key codes start at 0x100, so a code alone tells a key from an axis."""
    return [(c.EV_KEY if code >= 0x100 else c.EV_ABS, code, v) for code, v in changes.items()]


def frame(*parts):
    """Dictionaries of changes and ready-made events, closed by SYN_REPORT."""
    listed = [e for part in parts for e in (events(part) if isinstance(part, dict) else [part])]
    return [*listed, (c.EV_SYN, c.SYN_REPORT, 0)]


def finger(points, tracking_id=1):
    """The frames of one finger on PANEL, through fractions of it."""
    moves = [{MX: round(1000 * x), MY: round(1000 * y)} for x, y in points]
    moves[0] = {SLOT: 0, ID: tracking_id, c.BTN_TOUCH: 1} | moves[0]
    return [*map(frame, moves), frame({ID: -1, c.BTN_TOUCH: 0})]


def evemu_description(description):
    def mask(tag, codes, length):
        bits = sum(1 << code for code in codes).to_bytes(length, "little")
        return [f"{tag} {bits[n : n + 8].hex(' ')}" for n in range(0, length, 8)]

    lines = ["# EVEMU 1.2", f"N: {description.name}", "I: 0003 0001 0001 0001"]
    lines += mask("P:", description.properties, 8) + mask("B: 00", (0, 1, 3), 8)
    lines += mask("B: 01", description.keys, 96) + mask("B: 03", description.axes, 8)
    lines += [f"A: {code:02x} {low} {high} 0 0 0" for code, (low, high) in description.axes.items()]
    return "\n".join(lines) + "\n"


def evemu_events(frames, step_s=0.017):
    return "".join(
        f"E: {0.000001 + number * step_s:.6f} {kind:04x} {code:04x} {value:04d}\n"
        for number, listed in enumerate(frames)
        for kind, code, value in listed
    )
