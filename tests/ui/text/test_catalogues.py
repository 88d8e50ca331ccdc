"""After changing words on the screens: `python3 .ci/dev.py catalogues`, translate, and again."""

import io
import re
from string import Formatter

import pytest
from babel.messages import mofile, pofile

from device.words.areas import LANGUAGES
from tests.messages import marked_messages
from ui.text.translation import CATALOGUES, DOMAIN


def as_tuple(text):
    return (text,) if isinstance(text, str) else tuple(text)


@pytest.fixture(params=[language for language in LANGUAGES if language != "en"])
def path(request):
    return CATALOGUES / request.param / "LC_MESSAGES" / f"{DOMAIN}.po"


def messages(catalogue):
    return {as_tuple(m.id)[0]: as_tuple(m.string) for m in catalogue if m.id and not m.fuzzy}


@pytest.fixture
def translated(path):
    return messages(pofile.read_po(io.BytesIO(path.read_bytes())))


def test_every_message_is_translated_and_none_is_left_over(translated):
    wanted = {as_tuple(message)[0] for message in marked_messages()}
    assert {message for message, forms in translated.items() if all(forms)} == wanted


def test_a_translation_has_the_placeholders_of_its_message(translated):
    def fields(text):
        return {(name, form) for _, name, form, _ in Formatter().parse(text) if name}

    def fits(message, forms):
        """A singular may spell out its count."""
        singular = fields(forms[0]) | (fields(message) & {("count", "")} if forms[1:] else set())
        return all(found == fields(message) for found in (singular, *map(fields, forms[1:])))

    wrong = [message for message, forms in translated.items() if not fits(message, forms)]
    assert wrong == []


def test_the_compiled_catalogue_is_up_to_date(path, translated):
    compiled = mofile.read_mo(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    assert messages(compiled) == translated


def test_french_punctuation_cannot_be_left_alone_on_a_line(translated):
    breakable = re.compile(r"[^\u00a0][!?;»]|[^\u00a0]:(?![^{]*})|«[^\u00a0]")
    assert [form for forms in translated.values() for form in forms if breakable.search(form)] == []
