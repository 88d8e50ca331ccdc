"""A word list from a phone, and the board to a phone."""

import base64

import pytest

from tests import imago_table
from tests.ui.web.browsing import PHONE, Browser
from tests.ui.web.scripted import Scripted
from ui.web import messages

TIERE = "Art;Begriff\nTier;<b>Igel\nDing;piÃ±ata\nDing;Zelt".encode()


def work(box):
    box.until(lambda: box.rig.jobs.waiting)
    box.rig.jobs.finish()
    box.catch_up()


@pytest.mark.parametrize(("size", "language"), [((320, 568), "fr"), ((430, 932), "en")])
def test_a_column_is_tapped_on_the_phone_and_the_list_is_confirmed_on_the_box(
    box, chromium, size, language
):
    rig, phone = box.rig, Browser(box, chromium, size, language, **PHONE).join("Zoé")
    phone.press("words", f"board-{language}")
    work(box)
    phone.look("words")
    assert base64.b64decode(phone.page.get_attribute("a", "href").partition(",")[2])[:4] == b"%PDF"

    phone.page.set_input_files(
        "input", {"name": "big.txt", "mimeType": "", "buffer": bytes(5_000_001)}
    )
    assert " 5 M" in phone.text
    phone.page.set_input_files("input", {"name": "Tiere.csv", "mimeType": "", "buffer": TIERE})
    work(box)
    phone.look("words-columns")
    phone.press("column-2")
    phone.look("words-heading")
    phone.press("heading")
    work(box)
    assert "Zelt" not in phone.text
    phone.press("look")
    phone.look("words-count")
    assert "<b>Igel · Zelt" in phone.text
    phone.press("go")
    phone.look("words-waiting")
    assert (rig.core.own_words.packs, {"From Zoé", "2 terms"} <= set(rig.words)) == ({}, True)
    rig.wait(800)
    rig.tap("go")
    phone.look("words-added")
    assert [term.text for term in rig.core.own_words.packs["Tiere"].terms] == ["<b>Igel", "Zelt"]
    assert phone.page.locator("input").count() == 1


def test_a_list_waits_for_the_game_and_a_stranger_sends_none(rig):
    table = Scripted(rig)
    phone = table.join("Max")
    table.say(messages.Sent("no token", "a.txt", b"owl"))
    assert not rig.jobs.waiting
    imago_table.start(rig)
    phone.press("words")
    table.say(messages.Sent(phone.token, "a.txt", b"owl"))
    rig.jobs.finish()
    phone.press("go")
    assert "From Max" not in rig.words
    rig.tap("home")
    assert "From Max" in rig.words
    rig.tap("back")
    assert ("was not added" in phone.html, rig.core.own_words.packs) == (True, {})
