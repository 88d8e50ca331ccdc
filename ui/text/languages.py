"""The languages of the words, as the interface names them."""

from device.words.areas import Language
from ui.text.translation import _


def language_name(language: Language) -> str:
    return {"en": _("English"), "fr": _("French")}[language]
