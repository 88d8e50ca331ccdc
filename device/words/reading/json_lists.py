"""Terms in JSON: a list of them, lists under names, or records as `packs show` prints them."""

from collections.abc import Iterator

import msgspec

from device.words.reading.entries import Entry
from device.words.reading.findings import UnreadableError
from device.words.reading.table import Column, column_named

_Items = list[str | dict[str, object]]


def json_entries(text: str) -> Iterator[Entry]:
    try:
        parsed = msgspec.json.decode(text, type=_Items | dict[str, _Items | str | float | None])
    except (msgspec.DecodeError, RecursionError) as error:
        raise UnreadableError(f"this looks like JSON, but is no list of terms: {error}") from error
    groups = parsed if isinstance(parsed, dict) else {"": parsed}
    items = [
        (name, item) for name, found in groups.items() if type(found) is list for item in found
    ]
    for number, (name, item) in enumerate(items, 1):
        record = {Column.TERM: item} if isinstance(item, str) else _by_column(item)
        term = record.get(Column.TERM) or record.get(Column.LIKELY_TERM)
        if term is None and not isinstance(item, str):
            raise UnreadableError(f"entry {number} has no 'term'")
        group = "" if column_named(name) is Column.TERM else name
        yield Entry(f"entry {number}", term or "", record.get(Column.AREA, group))


def _by_column(record: dict[str, object]) -> dict[Column, str]:
    named = ((column_named(key), value) for key, value in record.items())
    return {column: value for column, value in named if column and isinstance(value, str)}
