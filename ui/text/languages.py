"""The languages of the words, as the interface names them."""

from device.words.areas import Language
from ui.text.translation import _

OWN_NAMES = {"en": "English", "fr": "Français"}  # so that anyone can find their way back


def language_name(language: Language) -> str:
    return {"en": _("English"), "fr": _("French")}[language]
