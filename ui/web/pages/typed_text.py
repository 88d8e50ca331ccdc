"""Text from a phone's own keyboard, which has far more than the box's."""

import unicodedata

from ui.box.toolkit.fonts import unshowable


def tidied(text: str) -> str:
    """Return it with whole accented letters, plain spaces, and none at the ends."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def showable(text: str) -> str:
    """Return it tidied, and without what the box has no letter for."""
    text = tidied(text)
    return tidied(text.translate(dict.fromkeys(map(ord, unshowable(text)))))
