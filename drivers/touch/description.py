"""What an input device can report, and what it is reporting now."""

from collections.abc import Mapping
from typing import NamedTuple

from drivers.touch import codes
from drivers.values import Tool


class Axis(NamedTuple):
    minimum: int
    maximum: int

    @property
    def span(self) -> int:
        return self.maximum - self.minimum

    def fraction(self, value: int) -> float:
        """Return 0 at the minimum and 1 at the maximum, which may be the smaller of the two.

        Drivers ship with wrong ranges, so a value beyond them is left for calibration to mend.
        """
        return (value - self.minimum) / self.span if self.span else 0.0

    def level(self, value: int) -> float:
        """Return the fraction, held to 0..1."""
        return min(max(self.fraction(value), 0.0), 1.0)


class Description(NamedTuple):
    name: str
    keys: frozenset[int]
    axes: Mapping[int, Axis]
    properties: frozenset[int] = frozenset()

    def has_axes(self, *axes: int) -> bool:
        return all(axis in self.axes for axis in axes)

    @property
    def is_multitouch(self) -> bool:
        # A keyboard receiver's many nameless axes spill over the multitouch codes.
        has_spilt = codes.ABS_RESERVED in self.axes
        return self.has_axes(codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y) and not has_spilt

    @property
    def is_pen(self) -> bool:
        """Resistive panels have pressure too, and some panels claim a pen that they lack."""
        pen_keys = {codes.BTN_TOOL_PEN, codes.BTN_STYLUS}
        return codes.ABS_PRESSURE in self.axes and bool(self.keys & pen_keys)

    @property
    def reports_contacts(self) -> bool:
        """False for keyboards, mice, joysticks and the button strips of tablets."""
        has_tip = bool(self.keys & codes.TIP_KEYS) or codes.ABS_PRESSURE in self.axes
        has_area = self.has_axes(codes.ABS_X, codes.ABS_Y) and abs(self.axes[codes.ABS_X].span) > 1
        return self.is_multitouch or (has_tip and has_area)

    @property
    def is_tablet(self) -> bool:
        """One with no screen of its own. Not all of them say so."""
        return self.is_pen and codes.INPUT_PROP_POINTER in self.properties

    @property
    def is_touchpad(self) -> bool:
        return (
            codes.INPUT_PROP_POINTER in self.properties
            and codes.BTN_TOOL_FINGER in self.keys
            and not self.is_pen
        )


class Snapshot(NamedTuple):
    """A device's present state, asked for because events carry only changes."""

    keys: frozenset[int]
    axes: Mapping[int, int]
    slots: Mapping[int, Mapping[int, int]]


class Sample(NamedTuple):
    """Where one contact is in one frame."""

    tool: Tool
    x: float
    y: float
    pressure: float | None
    size: float | None = None
