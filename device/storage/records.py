"""Values as the JSON in which they are stored."""

import logging
from typing import Any

import msgspec

log = logging.getLogger(__name__)


class Json:
    """A value that sqlite3 encodes when it binds it, which is off the input path."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __conform__(self, protocol: object) -> str:
        return msgspec.json.encode(self._value).decode()


def decode(record: bytes, kind: Any) -> Any:
    """Return None for a record that cannot be read."""
    try:
        return msgspec.json.decode(record, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        log.warning("skipped a stored record that cannot be read: %s", error)
        return None
