"""Whole games in real Chromium. PICTURES names a folder for what the pages look like."""

import base64
from io import BytesIO

import pygame

from device.games.imago.rules.game import Step as ImagoStep
from device.games.imagym.rules.game import Step
from device.pieces.board import Side
from drivers.values import Button
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.gallery.doodles import DOODLES
from tests.ui.web.browsing import PHONE, Browser
from ui.box.toolkit.theme import INK, PAPER

LINE = [(0.2, 0.5), (0.4, 0.5), (0.6, 0.5), (0.8, 0.5)]
KINDS = [((320, 568), "fr"), ((390, 844), "en"), ((740, 360), "fr"), ((568, 320), "en")]
NAMES = ["Zoé", "<b>Max</b>", "Marie-Christelle", "Ben"]


def seat(box, chromium, seats):
    phones = {}
    for name, place, (size, language) in zip(NAMES, seats, KINDS, strict=False):
        phones[place] = Browser(box, chromium, size, language, **PHONE).join(name)
        phones[place].press(f"seat-{getattr(place, 'value', place)}")
    return phones


def look(browsers, name):
    for browser in browsers:
        browser.look(name)


def draw_all(phones, strokes):
    for number, phone in enumerate(reversed(phones.values())):
        phone.press("go")
        phone.draw(*strokes[number])
        phone.look("imagym-draw")
        phone.press("go")


def guess_all(rig, phones, knows):
    for side, phone in phones.items():
        while phone.page.locator("input").count():
            name = phone.page.get_attribute("canvas", "data-drawing").partition(":")[2]
            drawer = next(h.side for h in imagym.game(rig).round.hands if h.drawing == name)
            if knows(side, drawer):
                phone.type(imagym.word(rig, drawer).en)
                phone.look("imagym-guess")
            phone.press("go")
        phone.look("imagym-guesses")
        phone.press("go")
        phone.press(*["pass"] * phone.can_press("pass"))


def finish_round(box, phones, all_browsers):
    rig, anyone = box.rig, next(iter(phones.values()))
    box.catch_up()
    while imagym.game(rig).step in (Step.LOCKED, Step.REVEALING):
        look(
            all_browsers,
            f"imagym-{imagym.game(rig).step.name.lower()}",
        )
        anyone.press("go")
    while chooser := imagym.game(rig).open_choice[0]:
        square = min(imagym.game(rig).open_choice[1])
        if chooser in phones:
            phones[chooser].press(square.name)
            phones[chooser].look(f"imagym-{imagym.game(rig).step.name.lower()}")
            phones[chooser].press("go")
        else:
            rig.tap(square.name)
            imagym.go(rig)
            box.catch_up()
    look(all_browsers, f"imagym-{imagym.game(rig).step.name.lower()}")
    anyone.press("go")


def for_red(guesser, drawer):
    return drawer is Side.RED


def test_a_whole_game_of_imagym_on_four_phones_and_a_picture_to_take_home(box, chromium):
    rig = box.rig
    rig.tap("imagym")
    phones = seat(box, chromium, Side)
    screen = Browser(box, chromium, (1920, 1080)).watch()
    look(box.browsers, "lobby")
    assert "<b>Max</b>" in screen.text
    phones[Side.BLUE].press("go")
    while not imagym.game(rig).is_over:
        assert len(imagym.game(rig).rounds) < 8
        assert imagym.at_box(rig) is None
        draw_all(phones, [[LINE]] * 4 if imagym.game(rig).rounds[1:] else DOODLES)
        guess_all(rig, phones, for_red)
        finish_round(box, phones, box.browsers)
    look(box.browsers, "imagym-over")
    assert all("Zoé" in each.text for each in box.browsers)

    for phone in reversed(phones.values()):
        phone.press("drawing-0")
        phone.look("one-drawing")
        phone.page.tap("[data-save]")
        phone.look("save")
    png = base64.b64decode(phone.page.get_attribute("dialog a", "href").partition(",")[2])
    picture = pygame.image.load(BytesIO(png))
    for area in ((0, 0, 1000, 800), (0, 810, 1000, 60), (0, 880, 1000, 60)):
        assert pygame.mask.from_threshold(picture.subsurface(area), INK, (9, 9, 9, 255)).count()
    phone.page.tap("dialog button")
    phone.press("back", "go")
    assert (len(imagym.game(rig).rounds), imagym.at_box(rig)) == (1, None)


def test_a_mixed_game_outlasts_a_reload_a_dead_socket_and_a_power_cut(box, chromium):
    rig = box.rig
    rig.tap("imagym", "sides-3")
    phones = seat(box, chromium, [Side.RED, Side.YELLOW])
    red, yellow = phones.values()
    red.press("go", "go")
    red.draw(LINE)
    red.reload()
    assert red.is_inked(0.5, 0.5)

    yellow.press("go")
    yellow.page.evaluate(
        "WebSocket.prototype._send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}"
    )
    yellow.touch(*LINE)
    assert yellow.is_inked(0.5, 0.5)
    box.until(lambda: yellow.page.is_visible("#offline"))
    yellow.page.evaluate("WebSocket.prototype.send = WebSocket.prototype._send; 0")
    box.until(lambda: imagym.drawing(rig, imagym.game(rig).round.hand(Side.YELLOW)).done)
    box.catch_up()
    red.press("go")
    yellow.press("go")
    imagym.deal(rig)
    box.catch_up()
    red.type("e")
    red.page.evaluate("WebSocket.prototype._send = WebSocket.prototype.send; 0")
    red.page.evaluate("WebSocket.prototype.send = function () { this.close() }; 0")
    red.page.keyboard.type("le")
    box.after(
        b'"text":"ele"',
        lambda: red.page.evaluate("WebSocket.prototype.send = WebSocket.prototype._send; 0"),
    )
    red.press("search", "letter-s")
    red.look("imagym-search")
    red.press("mode")
    red.look("imagym-squares")

    rig.cut_power()
    box.until(
        lambda: len([g for g in box.phones.guests if box.phones.seating.is_connected(g)]) == 2
    )
    box.catch_up()
    assert (red.page.input_value("input"), red.is_inked(0.5, 0.5)) == ("ele", True)
    red.press("suggestion-0")
    assert red.page.input_value("input") == "elephant"
    red.reload()
    red.page.fill("input", "")
    while True:
        guess_all(rig, phones, for_red)
        imagym.guess(rig, for_red)
        finish_round(box, phones, [])
        if imagym.game(rig).is_over:
            break
        draw_all(phones, [[LINE]] * 2)
        imagym.deal(rig, [LINE])
        box.catch_up()
    assert Side.RED in imagym.game(rig).winners


def test_a_whole_game_of_imago_with_a_big_screen(box, chromium):
    rig = box.rig
    rig.tap("imago", "speed", "speed")
    phones = seat(box, chromium, ["0-1", "0-2", "1-1", "1-2"])
    screen = Browser(box, chromium, (1280, 720), "fr").watch()
    phones["0-1"].press("go")
    while not imago.game(rig).has_begun:
        look(box.browsers, "imago-opening")
        phones["1-2"].press("go")
    while not imago.game(rig).winners:
        game = imago.game(rig)
        drawer = phones[f"{game.team}-{game.drawer.number}"]
        guesser, other = (
            phones[f"{game.team}-{3 - game.drawer.number}"],
            phones[f"{1 - game.team}-1"],
        )
        drawer.press(*["card"] * drawer.can_press("card"))
        while not imago.game(rig).has_term:
            drawer.look("imago-card")
            drawer.press("go")
        drawer.press("go")
        knows = [imago.term(rig) in each.text for each in (drawer, other, guesser, screen)]
        assert knows == [True, True, False, False]
        look(box.browsers, "imago-covered")
        other.press("go")
        if len(game.played) % 2:
            finger = rig.land(*rig.on_page(*LINE[0]))
            for point in LINE[1:]:
                finger.move(*rig.on_page(*point))
            box.until(lambda: screen.is_inked(0.5, 0.5))
            finger.lift()
        else:
            assert rig.colour_at(0.5, 0.5) == PAPER
            drawer.touch(*LINE, lifts=False)
            box.until(lambda: screen.is_inked(0.5, 0.5) and rig.colour_at(0.5, 0.5) == INK)
            box.after(b'"drawn"', drawer.lift)
        screen.reload()
        assert (screen.is_inked(0.5, 0.5), guesser.is_inked(0.5, 0.5)) == (True, True)
        look(box.browsers, "imago-drawing")
        other.press("go")
        assert imago.step(rig) is ImagoStep.ENDED
        rig.wait(1100)
        rig.press(Button.GO)
        box.catch_up()
        look(box.browsers, "imago-result")
    assert [len(imago.pictures(rig, turn)[0].done) for turn in imago.game(rig).played] == [1] * len(
        imago.game(rig).played
    )
