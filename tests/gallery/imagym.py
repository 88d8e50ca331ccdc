"""Imagym: on the box, across languages with the longest names, and on paper."""

from device.games.imagym.rules.game import Step
from device.pieces.board import Side
from drivers.values import Button
from tests import imagym_table as table
from tests.gallery.doodles import FISH
from tests.gallery.imago import LONGEST_NAMES

LONGEST_GUESS = "un tremblement de terre mou mm"
MISSPELT = "chaton"
TYPED = [MISSPELT, " & ".join(LONGEST_NAMES[:2]), LONGEST_GUESS, "Zoé", "Max", "zzz", "ca"]


def on_the_box(rig):
    rig.tap("imagym")
    yield "imagym-setup"
    rig.tap("rules")
    for number in range(1, 6):
        yield f"imagym-rules-{number}"
        rig.tap("go")
    rig.tap("red")
    rig.type("Zoé")
    yield "imagym-name"
    rig.tap("go", "age-green", "age-blue", "go")
    yield "imagym-pass"
    table.take_the_box(rig)
    yield "imagym-cover"
    with rig.hold(Button.PEEK):
        yield "imagym-peek"
    rig.tap("redeal")
    yield "imagym-new-word"
    rig.tap("keep", "go", then=800)
    yield "imagym-blank"
    rig.tap("go")
    yield "imagym-blank-asks"
    rig.tap("keep")
    for stroke in FISH:
        rig.draw(*stroke)
    with rig.hold(Button.PEEK):
        yield "imagym-peek-again"
    table.go(rig)
    table.deal(rig)
    yield "imagym-exhibition"
    rig.tap("drawing-blue")
    yield "imagym-close-up"
    rig.tap("picture")
    rig.tap("menu")
    yield "imagym-menu"
    rig.tap("redeal")
    yield "imagym-whose-word"
    rig.tap("red")
    yield "imagym-new-word-after-drawing"
    rig.tap("keep", "menu", "reopen")
    yield "imagym-which-side"
    rig.tap("back")
    table.go(rig)
    yield "imagym-guess"
    rig.type("ca")
    yield "imagym-suggestions"
    rig.tap("search", "letter-s")
    yield "imagym-search"
    rig.tap("mode")
    yield "imagym-search-squares"
    rig.tap("C4")
    yield "imagym-search-square"
    rig.tap("word-1")
    table.go(rig)
    rig.type(table.word(rig, Side.YELLOW).en + "s")
    table.go(rig, 2)
    yield "imagym-lock"
    table.go(rig)
    table.guess(rig, lambda guesser, drawer: drawer is not Side.GREEN)
    yield "imagym-locked"
    table.go(rig)
    rig.wait(1000)
    yield "imagym-reveal"
    table.go(rig, 2)
    yield "imagym-near-miss"
    rig.tap("right-red")
    table.go(rig, 2)
    rig.wait(4000)
    yield "imagym-bonus"
    rig.tap("D4")
    yield "imagym-bonus-chosen"
    while table.game(rig).step is Step.BONUS:
        rig.tap("D4")
        table.go(rig)
    yield "imagym-removal"
    table.choose(rig)
    yield "imagym-scored"
    rig.tap("home")
    yield "home-two-games"
    rig.tap("imagym")
    yield from _finish(rig, "imagym")


def _finish(rig, name, is_right=lambda guesser, drawer: Side.RED in (guesser, drawer)):
    while table.game(rig).step is not Step.WON:
        table.go(rig)
        table.play_to_the_tokens(rig, is_right)
        while squares := table.game(rig).open_choice[1]:
            if table.game(rig).board.lines():
                yield f"{name}-line-before-the-end"
            rig.tap(min(squares, key=lambda square: square[::-1]).name)
            table.go(rig)
    rig.wait(2000)
    yield f"{name}-won"
    table.go(rig)
    yield f"{name}-drawings"


def across_languages(rig):
    rig.tap("imagym", "sides-3", "answer_language", "limit_s", "red")
    rig.type(LONGEST_NAMES[0])
    rig.tap("pair")
    rig.type(LONGEST_NAMES[1])
    yield "across-name"
    rig.tap("go", "green", "pair", "go")
    yield "across-setup"
    table.go(rig)
    yield "across-pass"
    table.take_the_box(rig)
    with rig.hold(Button.PEEK):
        yield "across-peek"
    table.go(rig)
    rig.draw(*FISH[0])
    yield "across-clock"
    rig.wait(20_000)
    rig.draw(*FISH[1])
    rig.wait(41_000)
    yield "across-horn"
    table.go(rig)
    table.deal(rig)
    yield "across-exhibition"
    table.go(rig)
    rig.tap("search", "letter-e")
    yield "across-search"
    rig.tap("word-0")
    rig.type(LONGEST_GUESS)
    yield "across-guess"
    table.go(rig)
    rig.type(table.word(rig, Side.YELLOW).en)
    yield "across-untranslated"
    table.go(rig)
    yield "across-lock"
    table.go(rig)
    table.guess(rig, table.everyone)
    table.go(rig)
    yield "across-reveal"
    table.go(rig)
    yield "across-reveal-longest"
    table.go(rig)
    yield "across-wrong-language"
    rig.tap("wrong-red")
    table.go(rig)
    yield "across-bonus"
    table.choose(rig)
    yield from _finish(rig, "across")
    rig.tap("drawing-0")
    yield "across-slide"
    rig.restart("gallery")
    yield "across-gallery"


def on_paper(rig):
    rig.tap("imagym", "on_paper", "limit_s", "age-red", "board_language", "answer_language")
    yield "paper-setup"
    table.go(rig)
    table.take_the_box(rig)
    with rig.hold(Button.PEEK):
        yield "paper-peek"
    table.deal(rig)
    yield "paper-draw"
    table.go(rig)
    yield "paper-clock"
    rig.tap("peek-green")
    yield "paper-peek-again"
    table.go(rig, 2)
    yield "paper-guess"
    rig.tap("search", "age", "letter-c")
    yield "paper-search"
    table.go(rig, 2)
    yield "paper-pencils-down"
    table.go(rig)
    rig.tap("right-blue")
    yield "paper-reveal"
    table.go(rig, 4)
    table.choose(rig)
    yield from _finish(rig, "paper", table.everyone)


def middle_way(rig):
    rig.tap("imagym", "guess_on_paper")
    yield "middle-setup"
    table.go(rig)
    table.deal(rig)
    yield "middle-guess"
    table.go(rig)
    yield "middle-pencils-down"
    table.go(rig)
    rig.tap("right-blue")
    rig.wait(3000)
    yield "middle-reveal"
    table.go(rig, 4)
    table.choose(rig)
    rig.tap("menu", "change", "sides-3")
    yield "middle-who-leaves"
    rig.tap("green", "on_box", "board_language")
    yield "middle-change"
    table.go(rig, 2)
    table.deal(rig)
    table.go(rig)
    rig.type(MISSPELT)
    yield "middle-misspelt"
    rig.tap("search", "letter-v")
    yield "middle-search-other-names"
    rig.tap("mode", "B2")
    yield "middle-search-square"
    rig.tap("back", "back", "back", "menu")
    yield "middle-menu"
    rig.tap("end-now")
    yield "middle-end-now"
    rig.tap("end")
    rig.wait(2000)
    yield "middle-ended"
