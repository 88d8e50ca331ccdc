"""Whether a guess is right, wrong, or for the table to say."""

import re
from collections.abc import Container, Mapping
from enum import Enum

from device.words.areas import LANGUAGES, Language
from device.words.packs import BoardWord
from device.words.spelling import fold, plain, slips

SHORTEST_WITH_TWO_SLIPS = 4  # two slips turn a shorter word into almost any other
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


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    NEAR = "near"


def judge(
    guess: str, word: BoardWord, language: Language, board: Mapping[Language, Container[str]]
) -> Verdict:
    """`board` holds each language's words as `fold` gives them."""
    readings = {fold(guess), plain(guess)} - {""}  # "la pin" has no article
    spellings = {each: fold(word.spelt(each)) for each in LANGUAGES}
    if spellings[language] in readings:
        return Verdict.RIGHT
    if fold(guess) in board[language]:
        return Verdict.WRONG
    if readings.intersection(spellings.values()):
        return Verdict.NEAR
    if any(fold(guess) in words for words in board.values()):
        return Verdict.WRONG
    is_near = any(_is_near(one, other) for one in readings for other in spellings.values())
    return Verdict.NEAR if is_near else Verdict.WRONG


def _is_near(guess: str, word: str) -> bool:
    allowed = 2 if len(word) >= SHORTEST_WITH_TWO_SLIPS else 1
    return slips(guess, word) <= allowed or guess == _plural(word) or word == _plural(guess)


def _plural(word: str) -> str:
    ending, plural = next(rule for rule in _PLURALS if re.search(rule[0], word))
    return re.sub(ending, plural, word)
