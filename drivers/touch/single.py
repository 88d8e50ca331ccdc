"""The single contact of a pen, a resistive panel or an absolute mouse."""

from drivers.touch import codes
from drivers.touch.description import Description, Sample, Snapshot
from drivers.values import Tool

_USUAL_AXES = (codes.ABS_X, codes.ABS_Y)
# When a panel declares X and Y twice, the kernel moves the second pair to the next free codes.
_SHIFTED_AXES = (codes.ABS_Z, codes.ABS_RX)


class SingleContact:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._is_pen = description.is_pen and not description.is_multitouch
        self._values: dict[int, int] = {}
        self._sent: set[int] = set()
        self._was_in_range = False
        self._tip_key_works = bool(description.keys & codes.TIP_KEYS)
        self.keys: set[int] = set()

    @property
    def pen_in_range(self) -> bool:
        return not self.keys.isdisjoint(codes.PEN_TOOLS)

    def restore(self, snapshot: Snapshot) -> None:
        self.keys = set(snapshot.keys)
        self._values = dict(snapshot.axes)

    def key(self, code: int, value: int) -> None:
        if value:
            self.keys.add(code)
        else:
            self.keys.discard(code)
        if code in codes.TIP_KEYS:
            self._tip_key_works = True

    def axis(self, code: int, value: int) -> None:
        self._values[code] = value
        self._sent.add(code)

    def end_frame(self) -> None:
        if self._was_in_range and not self.pen_in_range and self.keys & codes.TIP_KEYS:
            # The pen left with no tip-up, so the kernel will swallow its next tip-down too.
            self.keys -= codes.TIP_KEYS
            self._values.pop(codes.ABS_PRESSURE, None)
            self._tip_key_works = False
        self._was_in_range = self.pen_in_range

    def is_down(self, *, by_pressure: bool = False) -> bool:
        if (
            by_pressure or not self._tip_key_works
        ) and codes.ABS_PRESSURE in self._description.axes:
            return self._pressure() > 0
        return bool(self.keys & codes.TIP_KEYS) and self.keys.isdisjoint(codes.PUCK_TOOLS)

    def sample(self) -> Sample:
        shifted = (
            self._sent.isdisjoint(_USUAL_AXES)
            and not self._sent.isdisjoint(_SHIFTED_AXES)
            and self._description.has_axes(*_SHIFTED_AXES)
        )
        x, y = map(self._fraction, _SHIFTED_AXES if shifted else _USUAL_AXES)
        if not (self._is_pen or self.pen_in_range):
            return Sample(Tool.FINGER, x, y, None)  # a resistive panel's pressure is mostly noise
        tool = Tool.ERASER if codes.BTN_TOOL_RUBBER in self.keys else Tool.PEN
        has_pressure = codes.ABS_PRESSURE in self._description.axes
        return Sample(tool, x, y, self._pressure() if has_pressure else None)

    def _pressure(self) -> float:
        axis = self._description.axes[codes.ABS_PRESSURE]
        return axis.level(self._values.get(codes.ABS_PRESSURE, axis.minimum))

    def _fraction(self, code: int) -> float:
        axis = self._description.axes.get(code)
        return axis.fraction(self._values.get(code, axis.minimum)) if axis else 0.0
