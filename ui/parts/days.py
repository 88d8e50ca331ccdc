"""A date as the interface's language writes it."""

from datetime import date

from ui.translation import _


def day_name(iso: str) -> str:
    if not iso:
        return "?"
    day, months = date.fromisoformat(iso), _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
    return f"{day.day} {months.split()[day.month - 1]} {day.year}"
