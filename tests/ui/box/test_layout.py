from functools import cache

import pygame
import pytest
from babel.messages import Catalog, mofile

from device.words.areas import LANGUAGES
from tests import gallery
from tests.gallery.layout import faults_of_page, layout_faults, missing_glyphs
from tests.messages import marked_messages
from ui.box.toolkit.theme import INK, PAPER
from ui.box.toolkit.view import View
from ui.text import translation


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("walk", gallery.WALKS)
def test_every_screen_fits_every_panel(rig, walk, language):
    gallery.speak(rig, language)
    faults = {}
    for name in walk(rig):
        for size in gallery.SIZES:
            faults[name, size] = faults_of_page(rig, size)
        rig.redraw()
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_layout_check_can_fail(rig):
    view = View((800, 480), 0)
    view.target("tiny", view.area.centre(9), print)
    view.text(view.area.centre(40), "Incomprehensibilities", 30)
    view.text(view.area, "over ♞", 30)
    overlap = ("Incomprehensibilities", "over ♞")
    assert layout_faults(view, (800, 480)) == ["tiny", "Incomprehensibilities", "♞", overlap]


@pytest.mark.parametrize(
    "path", list(translation.CATALOGUES.rglob("*.po")), ids=lambda p: p.parts[-3]
)
def test_the_font_has_every_character_of_a_catalogue(path):
    assert missing_glyphs(path.read_text("utf-8")) == ""


def test_the_widest_text_that_a_player_can_type_is_never_cut_off(rig):
    view = View((800, 480), 0)
    view.text(view.area.centre(120, 50), "W" * 60, 24)
    assert view.marks[0].inked in pygame.Rect(view.marks[0].area)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "size", [(800, 480), (1024, 600), (720, 1280), (1200, 1920), (1920, 1080)], ids=str
)
def test_picture_and_touch_turn_together(make_rig, size, degrees):
    rig = make_rig(size=size, degrees=degrees)
    rig.tap("sketch")
    corners = [(0.04, 0.05), (0.96, 0.05), (0.96, 0.95), (0.04, 0.95)]
    for number, corner in enumerate(corners):
        rig.draw(corner)
        expected = [INK] * (number + 1) + [PAPER] * (3 - number)
        assert [rig.colour_at(*spot) for spot in corners] == expected
    upright = pygame.transform.rotate(rig.panel, degrees)
    assert upright.get_buffer().raw == rig.app.viewport.picture.get_buffer().raw


@pytest.fixture
def bracketed(tmp_path, monkeypatch):
    """A language in which everything that Babel can extract reads «like this»."""
    catalogue = Catalog("en", fuzzy=False)
    for message in marked_messages():
        is_plural = isinstance(message, tuple)
        catalogue.add(message, tuple(f"«{m}»" for m in message) if is_plural else f"«{message}»")
    path = tmp_path / "en" / "LC_MESSAGES" / f"{translation.DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalogue)
    monkeypatch.setattr(translation, "CATALOGUES", tmp_path)
    monkeypatch.setattr(translation, "_catalogue", cache(translation._catalogue.__wrapped__))


@pytest.mark.parametrize("walk", gallery.WALKS)
def test_all_words_on_the_screens_go_through_gettext(bracketed, rig, walk):
    shown = {words for _ in walk(rig) for words in rig.words}
    assert len(shown) > 20
    unmarked = {w.strip("…|, ") for w in shown if w[0] != "«" and sum(map(str.isalpha, w)) > 1}
    assert {w for w in unmarked if w not in gallery.players_own_words()} == set()
