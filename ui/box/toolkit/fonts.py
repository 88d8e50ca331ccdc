"""Text, in the font that comes with the package."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

import font_roboto
import pygame

SMALLEST_SHRINK = 0.7
_BREAKS = re.compile("[ \n]")


class Weight(Enum):
    MEDIUM = "RobotoMedium"
    BOLD = "RobotoBold"
    BLACK = "RobotoBlack"


class Align(Enum):
    LEFT = pygame.FONT_LEFT
    CENTRE = pygame.FONT_CENTER
    RIGHT = pygame.FONT_RIGHT


@lru_cache(maxsize=64)
def _font(weight: Weight, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_roboto.font_files[weight.value], pixels)


class Typeset(NamedTuple):
    picture: pygame.Surface
    is_cramped: bool  # too small to read well, which only players' own text may be


@lru_cache(maxsize=160)
def render(
    text: str, pixels: int, weight: Weight, colour: str, align: Align, room: tuple[int, int]
) -> Typeset:
    """Wrap, and then shrink, until the text fits `room`. Words are broken as a last resort."""
    for size in range(pixels, 0, -max(pixels // 20, 1)):
        font = _font(weight, size)
        font.align = align.value
        is_cramped = size <= int(pixels * SMALLEST_SHRINK)
        wraps = max(font.size(line)[0] for line in text.split("\n")) > room[0]
        is_too_wide = wraps and max(font.size(word)[0] for word in _BREAKS.split(text)) > room[0]
        if is_cramped or not is_too_wide:
            picture = font.render(text, True, colour, wraplength=room[0] if wraps else 0)
            if picture.width <= room[0] and picture.height <= room[1]:
                break
    return Typeset(picture, is_cramped)


def unshowable(text: str) -> str:
    """Return the characters of `text` that would come out as empty boxes."""
    return "".join(character for character in dict.fromkeys(text) if not _has_glyph(character))


def legible(text: str) -> str:
    """Return a stranger's text, such as a file's name, with "?" for what the font lacks."""
    composed = unicodedata.normalize("NFC", text)
    return composed.translate({ord(c): "?" for c in unshowable(composed) if c not in "\n\xa0"})


@cache
def _has_glyph(character: str) -> bool:
    return character.isprintable() and _glyphs().get_metrics(character)[0] is not None


@cache
def _glyphs() -> "pygame.freetype.Font":
    import pygame.freetype  # pygame.font reports the empty box as if it were the glyph

    pygame.freetype.init()
    return pygame.freetype.Font(font_roboto.font_files[Weight.BOLD.value], 16)
