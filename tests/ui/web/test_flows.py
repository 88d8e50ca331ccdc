"""The side roads of each game, and the album, in real Chromium."""

from functools import partial

from device.games.imago.rules.game import Step as ImagoStep
from device.games.imagym.rules.game import Step
from device.games.intents import Next, Peek
from device.pieces.board import Side
from device.pieces.countdown import Stage
from device.pieces.guess_time import Outcome
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.gallery.doodles import DOODLES
from tests.ui.web.browsing import PHONE, Browser
from tests.ui.web.test_browsers import LINE, look, seat
from ui.web.pages.album import PER_PAGE


def start_imago(box, chromium, *choices):
    """Return the first drawer, their guesser, one of the other team, and a big screen."""
    box.rig.tap("imago", *choices)
    phones = seat(box, chromium, ["0-1", "1-1", "0-2", "1-2"])
    screen = Browser(box, chromium, (1920, 1080)).watch()
    while not imago.lobby(box.rig).key or not imago.game(box.rig).has_begun:
        phones["0-1"].press("go")
    team = imago.game(box.rig).team
    return phones[f"{team}-1"], phones[f"{team}-2"], phones[f"{1 - team}-1"], screen


def test_imago_with_another_term_a_pause_a_foul_a_late_guess_and_a_star(box, chromium):
    rig, game = box.rig, partial(imago.game, box.rig)
    drawer, guesser, other, screen = start_imago(box, chromium, "speed")
    look([guesser, screen], "imago-choosing")
    drawer.press("column-2")
    drawer.look("imago-peek")
    assert drawer.page.get_attribute(".dice [role]", "aria-label") == str(game().turn.face)
    other.look("imago-other-waits")
    drawer.press("go")
    unknown = imago.term(rig)
    for phone in (drawer, other):
        phone.press("redeal")
        phone.look("ask-term")
    other.press("keep")
    assert imago.term(rig) == unknown
    drawer.press("new-term", "go", "tell")
    term = game().turn.term
    assert term.text != unknown
    assert [term.text in each.text for each in (drawer, other, guesser)] == [True, True, False]
    assert [each.page.locator(".urgent").count() for each in (guesser, screen)] == [1, 1]
    look([drawer, screen], "imago-topic")

    other.press("go")
    drawer.draw(*DOODLES[0])
    drawer.press("new-picture")
    drawer.draw(LINE)
    drawer.look("imago-pad")
    look([guesser, screen], "imago-two-pictures")
    other.look("imago-clock")
    other.press("pause")
    left = guesser.page.inner_text(".clock strong")
    rig.wait(9000)
    look([drawer, screen], "imago-paused")
    assert guesser.page.inner_text(".clock strong") == left
    assert drawer.page.locator("[data-pad]").count() == 0
    other.press("go", "foul")
    look([drawer, screen], "imago-foul")
    assert (game().turn.outcome(rig.now), "Foul!" in screen.text) == (Outcome.FOUL, True)
    guesser.press("back")
    assert (imago.step(rig), game().turn.is_foul) == (ImagoStep.DRAWING, False)

    rig.wait(game().turn.countdown.limit_ms)
    box.catch_up()
    look([guesser, screen], "imago-time-up")
    guesser.press("just")
    assert (game().played[0].outcome, max(game().positions)) == (Outcome.IN_TIME, 2)
    for phone in (drawer, other):
        phone.press("correct")
        phone.look("ask-result")
    other.press("fast")
    drawer.press("fast")
    assert max(game().positions) == 4
    look([other, screen], "imago-lands-on-a-star")

    other.press("go", "go", "go", "go", "go")
    look([guesser], "imago-before-a-star")
    drawer.press("go")
    guesser.look("imago-star")
    screen.look("imago-star")
    picked = game().turn.card[3][5]
    assert [picked.text in each.text for each in (guesser, drawer, other)] == [True, False, False]
    guesser.press("term-3-5")
    assert (game().turn.term, game().turn.face) == (picked, None)


def test_imago_on_paper_to_the_win(box, chromium):
    rig = box.rig
    drawer, _, other, screen = start_imago(box, chromium, "surface", "speed", "speed")
    drawer.press("go", "go", "go")
    look([other, screen], "imago-paper")
    assert [each.page.locator("canvas").count() for each in box.browsers] == [0] * 5
    drawer.press("go", "go")
    look([other, screen], "imago-paper-result")
    while not imago.game(rig).winners:
        imago.roll(rig)
        for intent in (Peek(), Next()):
            imago.lobby(rig).drawer.send(intent)
        imago.end_turn(rig, 5000)
    box.catch_up()
    look([other, screen], "imago-won")
    other.press("go")
    look([other, screen], "imago-paper-over")
    assert all(turn.term.text in screen.text for turn in imago.game(rig).played[:PER_PAGE])


def start_imagym(box, chromium, *choices):
    box.rig.tap("imagym", "sides-3", *choices)
    phones = seat(box, chromium, list(Side)[:3])
    screen = Browser(box, chromium, (1920, 1080)).watch()
    phones[Side.RED].press("go")
    return *phones.values(), screen


def test_imagym_on_paper_with_one_clock_for_all(box, chromium):
    rig, game = box.rig, partial(imagym.game, box.rig)
    red, green, yellow, screen = start_imagym(box, chromium, "on_paper", "limit_s")
    green.look("imagym-cover")
    for phone in (red, green, yellow):
        phone.press("go")
        phone.look("paper-word")
        phone.press("go")
        look([phone, screen], "paper-waiting")
    word = imagym.word(rig, Side.RED).en
    shown = [each.page.locator(".word strong").all_inner_texts() for each in (red, green, screen)]
    assert shown == [[word], [imagym.word(rig, Side.GREEN).en], []]
    green.press("go")
    look([green, screen], "paper-drawing")
    yellow.press("pause")
    assert game().round.countdown.set_to is Stage.PAUSED
    red.press("go", "go", "search", f"letter-{word[0].lower()}")
    red.look("paper-search")
    assert word in red.text
    look([green, screen], "paper-guessing")
    assert imagym.word(rig, Side.GREEN).en not in green.text
    green.press("go", "go", "right-yellow")
    look([green, screen], "paper-reveal")
    assert all(word in each.text for each in box.browsers)
    green.press("go", "go", "go")
    assert game().board.squares_of(Side.YELLOW) == {imagym.word(rig, Side.RED).square}


def test_imagym_drawn_on_phones_against_the_clock_and_guessed_on_paper(box, chromium):
    game = partial(imagym.game, box.rig)
    red, green, yellow, screen = start_imagym(box, chromium, "guess_on_paper", "limit_s")
    for phone, doodle in zip((red, green, yellow), DOODLES, strict=False):
        phone.press("go")
        phone.look("imagym-word-and-clock")
        phone.press("go")
        phone.draw(*doodle[:2])
        phone.look("imagym-timed")
        assert screen.page.locator("canvas").count() == 0
        phone.press("go")
    look([green, screen], "middle-guessing")
    assert [each.page.locator("canvas").count() for each in box.browsers] == [3] * 4
    assert (game().step, green.page.locator("input").count()) == (Step.GUESSING, 0)
    yellow.press("go")
    look([green, screen], "middle-locked")
    red.press("go", "right-green", "right-yellow")
    look([green, screen], "middle-reveal")
    assert len(game().round.hand(Side.RED).guessed_by) == 2
    red.press("go", "go", "go")
    look([green, screen], "imagym-others-bonus")
    assert game().open_choice[0] is Side.RED
    assert [each.page.locator(".board :enabled").count() > 0 for each in (red, green)] == [1, 0]


def test_imagym_asks_before_a_new_word_an_empty_page_and_no_guesses(box, chromium):
    rig, game = box.rig, partial(imagym.game, box.rig)
    red, green, yellow, screen = start_imagym(box, chromium, "answer_language")
    for phone, side in ((red, Side.RED), (green, Side.GREEN)):
        old = imagym.word(rig, side)
        phone.press("go")
        phone.draw(LINE)
        phone.press("redeal")
        phone.look("ask-word")
        phone.press("keep")
        assert (imagym.word(rig, side), phone.is_inked(0.5, 0.5)) == (old, True)
        phone.press("redeal", "new-word", "go")
        assert imagym.word(rig, side) != old
        phone.look("imagym-two-languages")
        phone.press("go")
        phone.look("ask-empty")
        phone.press("keep")
        assert (side in game().awaited, phone.is_inked(0.5, 0.5)) == (True, False)
        phone.press("go", "blank")
        look([phone, screen], "imagym-early")
    yellow.press("go", "go", "blank")
    yellow.type(imagym.word(rig, Side.RED).en)
    yellow.look("imagym-translate")
    for phone in (red, green):
        phone.press("go", "go", "go")
        phone.look("ask-guesses")
        phone.press("guess", "go", "pass")
    look([red, screen], "imagym-waiting")
    assert game().awaited == [Side.YELLOW]
    yellow.press("go", "go", "go", "go")
    look([yellow, screen], "imagym-near")
    assert not yellow.can_press("go")
    yellow.press("right-yellow")
    assert (len(game().round.hands[0].guessed_by), yellow.can_press("go")) == (1, True)


def test_the_album_has_pages_and_the_gallerys_link_has_one_game(box, chromium):
    rig = box.rig
    phone = Browser(box, chromium, (320, 568), **PHONE).join("Zoé")
    screen = Browser(box, chromium, (1920, 1080)).watch()
    look(box.browsers, "no-game")
    phone.press("drawings")
    phone.look("album-empty")
    imago.start(rig)
    for number in range(PER_PAGE + 1):
        imago.play_turn(rig, 40_000, *DOODLES[number % len(DOODLES)][:3])
    terms, key = [turn.term.text for turn in imago.game(rig).played], imago.lobby(rig).key
    box.catch_up()
    phone.look("no-seat")
    phone.press("drawings")
    phone.look("album")
    labels = phone.page.locator(".caption strong").all_inner_texts
    assert labels() == terms[:PER_PAGE]
    phone.press("later")
    assert (labels(), phone.can_press("later")) == (terms[PER_PAGE:], False)
    phone.press(f"drawing-{PER_PAGE}", "go")
    assert labels() == terms[:1]
    phone.press("back")
    assert labels() == terms[PER_PAGE:]

    rig.tap("home")
    imagym.start(rig, "sides-3", "on_paper")
    imagym.play_to_the_tokens(rig, imagym.nobody)
    box.catch_up()
    phone.press("drawings")
    phone.look("album-of-two-games")
    assert labels()[3:] == terms[: PER_PAGE - 3]
    phone.press("drawing-0")
    phone.look("one-word")
    assert phone.page.locator("[data-save]").count() == 0

    visitor = Browser(box, chromium, (430, 932), "fr", **PHONE)
    visitor.open(partial(visitor.page.goto, f"{box.address}#{key}"))
    visitor.look("one-game")
    assert visitor.page.locator(".caption strong").all_inner_texts() == terms[:PER_PAGE]
    assert terms[0] not in screen.text
    phone.page.goto(f"{box.address}#{key}")  # in the same tab, which loads nothing
    box.until(lambda: labels() == terms[:PER_PAGE])


def test_hundreds_of_dots_made_out_of_reach_all_arrive(box, chromium):
    box.rig.tap("imagym")
    phone = seat(box, chromium, [Side.RED])[Side.RED]
    phone.press("go", "go")
    phone.page.evaluate(
        """count => {
          const pad = document.querySelector("canvas"), send = WebSocket.prototype.send;
          const { x, y } = pad.getBoundingClientRect();
          WebSocket.prototype.send = function () { this.close(); };
          for (let n = 0; n < count; n++) for (const type of ["pointerdown", "pointerup"]) {
            const dot = { bubbles: true, clientX: x + n / 2, clientY: y };
            pad.dispatchEvent(new PointerEvent(type, dot));
          }
          WebSocket.prototype.send = send;
        }""",
        350,
    )
    drawing = imagym.drawing(box.rig, imagym.game(box.rig).round.hand(Side.RED))
    box.until(lambda: len(drawing.done) == 350)
    places = [step.points[0].x for step in drawing.done]
    assert places == sorted(places)
