"""Whether a guess is right, wrong, or for the table to say."""

import re
from collections.abc import Container
from enum import Enum
from itertools import product

from device.words.areas import LANGUAGES, Language
from device.words.packs import BoardWord
from device.words.spelling import fold, plain, slips

SHORTEST_WITH_TWO_SLIPS = 4  # a shorter word must also keep its first letter
_PARTITIVE = re.compile(r"^(?:du +|de +(?=la |l['’]))", re.IGNORECASE)
# Plurals that are more than two slips from their singular. The first that fits is used.
_PLURALS = (
    ("(?<=[lm])ouse$", "ice"),
    ("^ox$", "oxen"),
    ("child$", "children"),
    ("person$", "people"),
    ("fe?$", "ves"),
    ("y$", "ies"),
    ("^oeil$", "yeux"),
    ("ciel$", "cieux"),
    ("ai?l$", "aux"),
    ("$", "es"),
)
# How a child who writes by ear spells, in either language.
_SOUNDS = (
    ("c(?=[eiy])", "s"),
    ("e?au", "o"),
    ("ph", "f"),
    ("ck|qu|c(?!h)", "k"),
    ("[ae]i(?=n)|y", "i"),
    ("[ae]i", "e"),
    ("en|[ae]m(?=[bp])", "an"),
    ("(?<![cs])h", ""),
    (r"(.)\1", r"\1"),
    ("(?<=..)[destx]+$", ""),
)


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    NEAR = "near"


def judge(guess: str, word: BoardWord, language: Language, board: Container[str]) -> Verdict:
    """`board` holds the words in the answer language, as `fold` gives them."""
    readings = _readings(guess)
    if readings & _readings(word.spelt(language)):
        return Verdict.RIGHT
    if fold(_PARTITIVE.sub("", guess)) in board:
        return Verdict.WRONG
    spellings = [fold(word.spelt(each)) for each in LANGUAGES]
    parts = [plain(part) for part in re.split("[ -]", word.spelt(language))]
    if any(part in readings for part in parts if len(part) >= SHORTEST_WITH_TWO_SLIPS):
        return Verdict.NEAR
    is_near = any(_is_near(*pair) for pair in product(readings, spellings))
    return Verdict.NEAR if is_near else Verdict.WRONG


def _readings(text: str) -> set[str]:
    """Without an article, and whole, since "la pin" has none."""
    return {fold(_PARTITIVE.sub("", text)), plain(text)} - {""}


def _is_near(guess: str, word: str) -> bool:
    allowed = 2 if len(word) >= SHORTEST_WITH_TWO_SLIPS or guess[0] == word[:1] else 1
    is_plural = guess == _plural(word) or word == _plural(guess)
    return slips(guess, word) <= allowed or is_plural or _by_ear(guess) == _by_ear(word)


def _by_ear(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word


def _plural(word: str) -> str:
    ending, plural = next(rule for rule in _PLURALS if re.search(rule[0], word))
    return re.sub(ending, plural, word)
