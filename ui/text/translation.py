"""Interface text, in the language of whoever is being spoken to.

Look it up when it is shown, never at import. Outside any `in_language`, it is English.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from device.phrases import Phrase

DOMAIN = "sketchbox"
CATALOGUES = Path(__file__).with_name("locale")

_language = ContextVar("language", default="en")


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Translate into that language, within this block and on this thread or task alone."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def said(phrase: Phrase) -> str:
    return phrase.worded(_)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, CATALOGUES, [code], fallback=True)
