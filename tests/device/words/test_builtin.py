import re
from collections import Counter
from statistics import correlation

import pytest

from device.pieces.board import Square
from device.words import builtin
from device.words.areas import LANGUAGES, Area
from device.words.packs import PLACES, Age, BoardWord
from device.words.reading.findings import Findings, tidy
from device.words.spelling import fold, plain, split_article
from ui.box.toolkit.fonts import unshowable

WORDS = builtin.imagym_board().words


def texts(language):
    return [term.text for term in builtin.imago_deck(language).terms]


def singular(text):
    return fold(" ".join(re.sub(r"(?<=\w\w\w)[sx]$", "", w) for w in re.split("[ -]", text)))


def repeated(keys):
    return [key for key, count in Counter(keys).items() if count > 1]


@pytest.mark.parametrize("language", LANGUAGES)
class TestEachLanguage:
    def test_the_deck_has_440_terms_in_each_area(self, language):
        areas = Counter(term.area for term in builtin.imago_deck(language).terms)
        assert areas == dict.fromkeys(Area, 440)

    def test_no_term_is_a_repeat_plural_or_respelling_of_another(self, language):
        assert repeated(map(singular, texts(language))) == []

    def test_about_one_term_in_ten_is_a_saying(self, language):
        for path in (builtin.FOLDER / f"imago-{language}").iterdir():
            sayings = path.read_text("utf-8").partition("# Idioms and proverbs")[2]
            assert 40 <= len(sayings.strip().splitlines()) <= 48

    def test_no_pattern_pads_the_deck(self, language):
        bare = (split_article(text)[1].removeprefix("se ") for text in texts(language))
        pairs = [text.split() for text in bare if text.count(" ") == 1]
        for end in (0, 1):
            assert Counter(pair[end] for pair in pairs).most_common(1)[0][1] <= 10

    def test_the_boards_words_all_differ(self, language):
        assert repeated(singular(word.spelt(language)) for word in WORDS) == []

    def test_spelling_does_not_predict_the_square(self, language):
        initials = [ord(plain(word.spelt(language))[0]) for word in WORDS]
        for axis in (0, 1):
            assert abs(correlation(initials, [word.square[axis] for word in WORDS])) < 0.15

    def test_every_word_is_tidy_and_can_be_shown(self, language):
        findings = Findings(unshowable)
        shipped = texts(language) + [word.spelt(language) for word in WORDS]
        shipped += [area.title(language) for area in Area]
        assert [t for t in shipped if t != tidy(t) or not findings.accepts(t, "")] == []


def test_the_board_has_a_word_in_each_of_its_512_places():
    assert [(word.square, word.level, word.age) for word in WORDS] == list(PLACES)
    assert len(set(PLACES)) == 512


def test_the_printed_example():
    assert BoardWord(Square(0, 6), 2, Age.YOUNGER, "dress", "robe", "la") in WORDS
    assert BoardWord(Square(0, 6), 2, Age.OLDER, "theater", "théâtre", "le") in WORDS


def test_articles_are_elided_before_vowels_only():
    for word in WORDS:
        initial = plain(word.fr)[0]
        fitting = {"l'"} if initial in "aeiou" else {"le", "la"}
        assert word.article in fitting | {"les"} | ({"l'"} if initial in "hy" else set()), word


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        *(("Le Lapin", "lapin"), ("l’île", "ile"), ("lapin", "lapin"), ("thé", "the")),
        *(("ŒUF", "oeuf"), ("arc-en-ciel", "arcenciel"), ("the", "the"), ("an ant", "ant")),
    ],
)
def test_what_a_comparison_ignores(text, folded):
    assert fold(text) == folded
