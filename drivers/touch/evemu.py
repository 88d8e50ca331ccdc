"""Reads the text that evemu-record and evemu-describe write."""

from collections import defaultdict
from typing import NamedTuple

from drivers.touch import codes
from drivers.touch.decoder import Decoder
from drivers.touch.description import Axis, Description
from drivers.values import Touch

_PROPERTIES = -1  # kept beside the bit masks of the event types
_UNUSED_TAGS = ("I", "L", "S")  # ids, LEDs and switches


class EvemuError(ValueError):
    pass


class RawEvent(NamedTuple):
    kind: int
    code: int
    value: int
    at_ms: int


class Recording(NamedTuple):
    description: Description | None
    events: list[RawEvent]


def parse(text: str) -> Recording:
    name: str | None = None
    masks: dict[int, bytes] = defaultdict(bytes)
    axes: dict[int, Axis] = {}
    events = []
    for number, line in enumerate(text.splitlines(), 1):
        tag, _, rest = line.partition("#")[0].strip().partition(":")
        fields = rest.split()
        try:
            if tag == "E":
                seconds, kind, code, value = fields
                at_ms = round(float(seconds) * 1000)
                events.append(RawEvent(int(kind, 16), int(code, 16), _int32(value), at_ms))
            elif tag == "N":
                name = line.partition(":")[2].strip()
            elif tag == "P":
                masks[_PROPERTIES] += bytes.fromhex(rest)
            elif tag == "B":
                masks[int(fields[0], 16)] += bytes.fromhex("".join(fields[1:]))
            elif tag == "A":
                axes[int(fields[0], 16)] = Axis(_int32(fields[1]), _int32(fields[2]))
            elif tag and tag not in _UNUSED_TAGS:
                raise ValueError
        except (ValueError, IndexError, OverflowError):
            raise EvemuError(f"line {number} is not in evemu's format: {line[:60]!r}") from None
    if not masks and not axes:
        return Recording(None, events)
    keys, properties = _bits(masks[codes.EV_KEY]), _bits(masks[_PROPERTIES])
    return Recording(Description(name or "", keys, axes, properties), events)


def replay(description: Description, events: list[RawEvent]) -> list[Touch]:
    decoder = Decoder(description)
    return [touch for event in events for touch in decoder.feed(*event)]


def _int32(text: str) -> int:
    if abs(value := int(text)) > 2**31:
        raise OverflowError
    return value


def _bits(mask: bytes) -> frozenset[int]:
    return frozenset(bit for bit in range(8 * len(mask)) if mask[bit // 8] >> bit % 8 & 1)
