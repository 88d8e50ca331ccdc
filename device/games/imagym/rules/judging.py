"""Whether a guess is right, wrong, or for the table to say."""

import re
from collections.abc import Container
from enum import Enum
from itertools import product

from device.words.areas import LANGUAGES, Language
from device.words.packs import BoardWord, OtherNames
from device.words.spelling import fold, plain, slips, stem

SHORTEST_WITH_TWO_SLIPS = 4  # a shorter word must also keep its first letter
SHORTEST_NAME_WITH_A_SLIP = 6
_NO_NAMES = OtherNames()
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


def judge(
    guess: str,
    word: BoardWord,
    language: Language,
    board: Container[str],
    names: OtherNames = _NO_NAMES,
) -> Verdict:
    """Return the verdict on a guess in `language`, in which the word also has those `names`.

    `board` holds the board's words in that language, as `fold` gives them.
    """
    readings, spelt = _readings(guess), word.spelt(language)
    if readings & _readings(spelt):
        return Verdict.RIGHT
    if fold(_PARTITIVE.sub("", guess)) in board:
        return Verdict.WRONG
    if any(readings & _readings(name) for name in names.same):
        return Verdict.RIGHT
    parts = {plain(part) for part in re.split("[ -]", spelt)}
    spellings = [fold(word.spelt(each)) for each in LANGUAGES]
    is_near = (
        any(len(part) >= SHORTEST_WITH_TWO_SLIPS for part in parts & readings)
        or any(_is_near(*pair) for pair in product(readings, spellings))
        or any(_is_nearly_name(*pair) for pair in product(readings, map(fold, names.same)))
        or stem(_PARTITIVE.sub("", guess), language)
        in {stem(each, language) for each in (spelt, *names.same, *names.near)}
        or not readings.isdisjoint(map(fold, names.near))
    )
    return Verdict.NEAR if is_near else Verdict.WRONG


def _is_nearly_name(guess: str, name: str) -> bool:
    """Stricter than for the word itself, since many names would let in many other words."""
    return len(name) >= SHORTEST_NAME_WITH_A_SLIP and slips(guess, name) <= 1


def _readings(text: str) -> set[str]:
    """Without an article, and whole, since "la pin" has none. "&" may be a word."""
    spelt_out = (fold(text.replace("&", word)) for word in (" and ", " et "))
    return {fold(_PARTITIVE.sub("", text)), plain(text), *spelt_out} - {""}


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
