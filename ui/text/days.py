"""A game's date as the interface's language writes it."""

from datetime import date

from device.storage.archive import Entry
from ui.text.translation import _


def day_name(entry: Entry) -> str:
    """Return the game's date, or nothing if the box did not know it."""
    if not entry.day:
        return ""
    day = date.fromisoformat(entry.day)
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    name = f"{day.day} {month} {day.year}"
    return name if entry.listing.is_date_sure else _("perhaps {day}").format(day=name)
