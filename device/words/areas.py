"""Imago's six areas."""

import re
from enum import Enum
from functools import lru_cache
from typing import Literal

from device.words.spelling import plain

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")


def other_than(language: Language) -> Language:
    return "fr" if language == "en" else "en"


class Area(Enum):
    PEOPLE = "people"
    NATURE = "nature"
    HOME = "home"
    WORK = "work"
    TRAVEL = "travel"
    PLAY = "play"

    def title(self, language: Language) -> str:
        """Return its title in the deck's language, which need not be the interface's."""
        return _TITLES[self][LANGUAGES.index(language)]


_TITLES = {
    Area.PEOPLE: ("From Person to Person", "Entre nous"),
    Area.NATURE: ("Nature & Environment", "Nature et environnement"),
    Area.HOME: ("Home & Food", "Maison et cuisine"),
    Area.WORK: ("Work & Technology", "Travail et technique"),
    Area.TRAVEL: ("Town & Travel", "Ville et voyages"),
    Area.PLAY: ("Play & Imagination", "Jeux et imaginaire"),
}
_AND = re.compile(r"&|\band\b|\bet\b", re.IGNORECASE)
_BY_NAME = {
    plain(name): area
    for area, titles in _TITLES.items()
    for title in titles
    for name in (area.value, _AND.sub("", title), *_AND.split(title))
}


@lru_cache(maxsize=256)
def find_area(name: str) -> Area | None:
    """Return the area with that short name, title in either language, or half of a title."""
    return _BY_NAME.get(plain(_AND.sub("", name)))
