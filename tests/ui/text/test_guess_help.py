"""Suggestions and search, worked out from a seat with no screen."""

from contextlib import closing

import pytest

from device.games.imagym.rules.setup import Glossary
from device.pieces.board import Side
from device.words.packs import Age
from tests.device.games.screenless import Screenless
from ui.text.imagym.guess_help import GuessHelper
from ui.text.imagym.search import BoardSearch


@pytest.fixture
def offered(tmp_path):
    def offered(typed, glossary):
        setup = {"board_language": "fr", "answer_language": "en", "glossary": glossary}
        with closing(Screenless(tmp_path, "imagym", **setup)) as table:
            offered = GuessHelper(table.lobby.seat(Side.RED), Side.GREEN).help(typed, None)
        return [(each.label, each.text) for each in offered.suggestions][:1], offered.note

    return offered


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("lapin", "In English, write: rabbit"),
        ("lappin", "le lapin = rabbit"),
        ("rabit", "le lapin = rabbit"),
    ],
)
def test_with_the_glossary_open_a_hint_writes_the_answer(offered, typed, label):
    assert offered(typed, Glossary.WHOLE_BOARD)[0] == [(label, "rabbit")]


@pytest.mark.parametrize("glossary", [Glossary.OWN_WORD, Glossary.OFF])
def test_with_it_closed_a_misspelt_board_word_is_mended_and_nothing_translated(offered, glossary):
    assert offered("lappin", glossary) == ([("le lapin", "")], "")
    assert offered("lapin", glossary) == ([], "Now write it in English")
    assert offered("rabit", glossary) == ([], "")


def test_a_right_answer_across_languages_needs_no_help(offered):
    assert offered("rabbit", Glossary.WHOLE_BOARD) == ([], "")


def test_from_a_to_z_a_word_is_also_found_under_its_other_names(tmp_path):
    with closing(Screenless(tmp_path, "imagym")) as table:
        found = [f for age in Age for f in BoardSearch(table.public, age).under("l")]
    assert ("truck", "lorry", "see truck") in [(f.word.en, f.label, f.note) for f in found]


@pytest.mark.parametrize("glossary", Glossary)
@pytest.mark.parametrize("typed", ["plane", "bunny", "lorry"])
def test_another_name_is_an_answer_and_is_not_mended(offered, typed, glossary):
    assert offered(typed, glossary) == ([], "")
