"""When two spellings are the same word."""

import re
import unicodedata
from functools import cache
from typing import Any

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_ARTICLE = re.compile(r"(?:(les?|la|une?|des|an?|the) +|(l)['’] *)(?=\w)", re.IGNORECASE)


def plain(text: str) -> str:
    """Return only the letters and digits, with no case, accents or ligatures."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(filter(str.isalnum, letters))


def split_article(text: str) -> tuple[str, str]:
    """Take off a leading article that stands as its own word: "l'île", but not "lapin"."""
    found = _ARTICLE.match(text)
    if not found:
        return "", text
    return (found[1] or "l'").lower(), text[found.end() :]


def fold(text: str) -> str:
    """Return what is left when everything that Imagym ignores in a guess is gone."""
    return plain(split_article(text.strip())[1])


def slips(one: str, other: str) -> int:
    """Return how many letters are missing, extra, wrong or swapped."""
    from rapidfuzz.distance import OSA  # late, because it would slow the start

    return OSA.distance(one, other)


def stem(text: str, language: str) -> str:
    """Return what its forms share, such as "danc" for "a dance" and "dancing"."""
    words = map(plain, re.split(r"[\s-]+", split_article(text.strip())[1]))
    return "".join(_stemmer(language).stemWords(list(words)))


@cache
def _stemmer(language: str) -> Any:
    import snowballstemmer  # late, as above

    return snowballstemmer.stemmer({"en": "english", "fr": "french"}[language])
