"""Interface text. Look it up when it is shown, never at import, so the language can change."""

import gettext
from pathlib import Path

DOMAIN = "sketchbox"
CATALOGUES = Path(__file__).with_name("locale")

_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    """Switch language. One without a catalogue reads in English."""
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, CATALOGUES, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
