"""The kernel's two multitouch protocols. Each gives a frame's samples under lasting keys."""

import itertools
import math
from collections import defaultdict
from collections.abc import Hashable, Mapping

from drivers.touch import codes
from drivers.touch.description import Description, Sample, Snapshot
from drivers.values import Tool

# Of the panel. No hand moves further between two frames, so it must be another contact.
LONGEST_STEP = 0.35
PALM_WIDTH = 0.25  # of the panel

_TOOLS = {codes.MT_TOOL_PEN: Tool.PEN, codes.MT_TOOL_PALM: Tool.PALM}

Values = Mapping[int, int]


def _sample(description: Description, values: Values) -> Sample:
    axes = description.axes
    tool = _TOOLS.get(values.get(codes.ABS_MT_TOOL_TYPE, 0), Tool.FINGER)
    across, down = axes[codes.ABS_MT_POSITION_X], axes[codes.ABS_MT_POSITION_Y]
    pressure = size = None
    if tool is Tool.PEN and codes.ABS_MT_PRESSURE in axes:
        pressure = axes[codes.ABS_MT_PRESSURE].level(values.get(codes.ABS_MT_PRESSURE, 0))
    if (major := values.get(codes.ABS_MT_TOUCH_MAJOR, 0)) > 0 and codes.ABS_MT_TOUCH_MAJOR in axes:
        # The kernel asks for the units of X, but many drivers fit a palm into a byte or less.
        width = min(abs(across.span), axes[codes.ABS_MT_TOUCH_MAJOR].maximum / PALM_WIDTH)
        size = major / width if width > 0 else None
    x = across.fraction(values.get(codes.ABS_MT_POSITION_X, 0))
    y = down.fraction(values.get(codes.ABS_MT_POSITION_Y, 0))
    return Sample(tool, x, y, pressure, size)


class SlottedContacts:
    """Protocol B: only changes are sent, so a slot keeps its values even after a lift."""

    def __init__(self, description: Description) -> None:
        self._description = description
        self._slots: dict[int, dict[int, int]] = defaultdict(dict)
        self._slot = 0

    def restore(self, snapshot: Snapshot) -> None:
        self._slot = snapshot.axes.get(codes.ABS_MT_SLOT, 0)
        self._slots.update((slot, dict(values)) for slot, values in snapshot.slots.items())

    def axis(self, code: int, value: int) -> None:
        if code == codes.ABS_MT_SLOT:
            self._slot = value
        else:
            self._slots[self._slot][code] = value

    def samples(self) -> dict[Hashable, Sample]:
        return {
            (slot, tracking_id): _sample(self._description, values)
            for slot, values in sorted(self._slots.items())
            if (tracking_id := values.get(codes.ABS_MT_TRACKING_ID, -1)) >= 0
            and not values.get(codes.ABS_MT_DISTANCE)  # hovering
        }


class AnonymousContacts:
    """Protocol A: each frame lists every contact anew, with ids that are absent or useless."""

    def __init__(self, description: Description) -> None:
        self._description = description
        self._values: dict[int, int] = {}
        self._listed: list[Values] | None = None
        self._previous: dict[Hashable, Sample] = {}
        self._sizes_seen: set[int] = set()
        self._keys = itertools.count()

    def axis(self, code: int, value: int) -> None:
        self._values[code] = value

    def end_contact(self) -> None:
        values, self._values = self._values, {}
        self._listed = self._listed or []
        sizes = {codes.ABS_MT_TOUCH_MAJOR, codes.ABS_MT_PRESSURE} & values.keys()
        self._sizes_seen |= {code for code in sizes if values[code]}
        # Some drivers list a lifted finger once more, with no size.
        lifted = any(not values[code] for code in sizes & self._sizes_seen)
        if not lifted and {codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y} <= values.keys():
            self._listed.append(values)

    def discard_frame(self) -> None:
        self._values, self._listed = {}, None

    def samples(self, *, touching: bool) -> dict[Hashable, Sample]:
        listed = self._listed
        self.discard_frame()
        if listed is not None or not touching:  # else the frame was about something else
            self._previous = self._match([_sample(self._description, v) for v in listed or ()])
        return self._previous

    def _match(self, samples: list[Sample]) -> dict[Hashable, Sample]:
        """Give each sample the key of the nearest contact of the frame before."""
        steps = [
            (math.hypot(new.x - old.x, new.y - old.y), index, key)
            for index, new in enumerate(samples)
            for key, old in self._previous.items()
        ]
        keys: dict[int, Hashable] = {}
        for step, index, key in sorted(steps, key=lambda pairing: pairing[0]):
            if step <= LONGEST_STEP and index not in keys and key not in keys.values():
                keys[index] = key
        return {
            keys[index] if index in keys else next(self._keys): sample
            for index, sample in enumerate(samples)
        }
