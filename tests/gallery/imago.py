"""Imago: a usual game, and one on paper with the longest names and terms that there can be."""

from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Button
from tests import imago_table as table
from tests.gallery.doodles import DOODLES, FISH, HOUSE, SUN

LONGEST_NAMES = ["Marie-Christelle", "Maximilian Woods", "Les Mammouths 44", "Whammy Wombats W"]
LONGEST_TERMS = [
    f"a woman who swims with a mammoth will warm whom she may, n{n}" for n in range(10, 40)
]
LONGEST_PACK_NAME = "Grandmother's memorable summer mishaps 1"
PACK_NAMES = [LONGEST_PACK_NAME, "Birds", "Cats", "Dogs", "Eels", "Frogs"]
TYPED = [*LONGEST_NAMES, *LONGEST_TERMS, *PACK_NAMES, "Zoé", "Iñigo", "grandma's crème brûlée"]


def usual_game(rig):
    rig.tap("imago")
    yield "imago-setup"
    rig.tap("rules")
    for number in range(1, 6):
        yield f"imago-rules-{number}"
        rig.tap("go")
    rig.tap("speed", "more-0", "more-1", "team-0")
    table.name_player(rig, 0, 1, "Zoé")
    yield "imago-players"
    rig.tap("join-0")
    yield "imago-newcomer"
    rig.tap("back")
    rig.tap("player-1-1")
    yield "imago-name-blank"
    rig.tap("leave")
    yield "imago-move-or-remove"
    rig.tap("back")
    rig.type("Iñ")
    yield "imago-name-more-keys"
    rig.type("igo")
    rig.tap("go", "go", "go", "deck")
    yield "imago-words"
    rig.tap("type")
    rig.type("grandma's crème brûlée")
    yield "words-typing"
    rig.tap("go")
    yield "words-added"
    rig.tap("list")
    yield "words-menu"
    rig.tap("typed")
    yield "words-list"
    rig.tap("back", "list", "retired")
    yield "words-none-retired"
    rig.tap("back", "back", "go", "go")
    yield "imago-opening"
    table.roll_for_first(rig)
    yield "imago-opening-decided"
    rig.tap("go")
    yield "imago-turn"
    yield from _read_card(rig, "imago")
    yield from _draw_in_parts(rig)
    table.begin_drawing(rig)
    for stroke in FISH:
        rig.draw(*stroke)
    rig.tap("new-picture")
    yield "imago-new-picture"
    rig.tap("half-turn")
    yield "imago-turned"
    rig.wait(60_000)
    yield "imago-horn"
    rig.tap("go", then=table.SETTLED_MS)
    yield "imago-missed"
    rig.tap("menu")
    yield "imago-menu"
    rig.tap("correct")
    yield "imago-correct"
    rig.tap("in_time", "home")
    yield "home-game-under-way"
    rig.tap("imago", "go")
    yield "imago-event"
    rig.tap("go", then=700)
    rig.tap("secret", "flip", "term-2-3")
    yield "imago-event-card"
    rig.tap("go")
    yield "imago-event-cover"
    rig.press(Button.PEEK)
    rig.tap("go")
    table.end_turn(rig, 9000)
    yield "imago-event-result"
    yield from _finish(rig, "imago", DOODLES)
    rig.tap("drawing-0", then=350)
    yield "imago-slide"
    rig.tap("back", "set-up")
    yield "imago-setup-again"
    for _ in range(7):
        rig.tap("go", *["anew"] * table.lobby(rig).is_under_way)
        table.roll_for_first(rig)
        table.play_turn(rig, 9000, *FISH)
        rig.tap("menu", "new-game")
    rig.tap("go")
    yield "imago-give-up"
    rig.restart("gallery")
    yield "gallery"
    rig.tap("later")
    yield "gallery-older"
    rig.tap("game-3" if rig.can_tap("game-3") else "game-1")
    yield "gallery-game"
    rig.tap("delete")
    yield "gallery-delete-game"
    rig.tap("keep", "drawing-1", "delete")
    yield "gallery-delete-drawing"


def _read_card(rig, name):
    rig.tap("card", then=700)
    yield f"{name}-card-cover"
    rig.tap("secret", "column-1")
    yield f"{name}-card"
    rig.tap("go", then=700)
    yield f"{name}-cover"
    with rig.hold(Button.PEEK):
        yield f"{name}-peek"
    rig.tap("tell")
    yield f"{name}-area-told"
    rig.tap("redeal")
    yield f"{name}-new-term"
    rig.tap("keep", "go")
    yield f"{name}-started"
    rig.tap("peek", then=700)
    with rig.hold(Button.PEEK):
        yield f"{name}-peek-again"


def _draw_in_parts(rig):
    for stroke in SUN:
        rig.draw(*stroke)
    rig.tap("part")
    yield "imago-part"
    rig.draw((0.1, 0.1))
    rig.tap("new-picture", "part")
    rig.draw((0.1, 0.1))
    for stroke in HOUSE:
        rig.draw(*stroke)
    yield "imago-drawing"
    rig.tap("half-turn", "back")
    yield "imago-paused"
    rig.tap("menu")
    yield "imago-pause-menu"
    rig.tap("back", "foul")
    yield "imago-foul"
    rig.tap("back", "half-turn", "peek")
    yield "imago-look-away"
    rig.press(Button.GO, then=table.SETTLED_MS)
    yield "imago-guessed"
    rig.press(Button.GO, then=3000)
    yield "imago-result"


def _finish(rig, name, doodles):
    shown = set()
    while not table.game(rig).winners:
        if table.game(rig).is_final and "final" not in shown:
            shown.add("final")
            yield f"{name}-before-the-final"
            rig.press(Button.PEEK)
            rig.tap("back")
            yield f"{name}-final"
        played = len(table.game(rig).played)
        table.play_turn(rig, 12_000, *(doodles[played % len(doodles)] if doodles else []))
    rig.wait(1500)
    yield f"{name}-won"
    rig.tap("go")
    yield f"{name}-drawings"


def longest_words(rig):
    for name in PACK_NAMES:
        InstalledPacks(rig.folder).add(name, Deck(tuple(map(Term, LONGEST_TERMS))))
    rig.restart()
    rig.tap("imago", "limit", "speed", "speed", "surface", "deck")
    rig.tap(f"pack-{LONGEST_PACK_NAME}", "alone")
    yield "longest-words"
    rig.tap("go", *["more-0"] * 6, *["more-1"] * 2, "team-0")
    for team in (0, 1):
        for number in range(1, 5):
            table.name_player(rig, team, number, LONGEST_NAMES[team])
        rig.tap(f"team-{team}")
        rig.type(LONGEST_NAMES[2 + team])
        yield "longest-name"
        rig.tap("go")
    yield "longest-players"
    rig.tap("go")
    yield "longest-setup"
    rig.tap("go")
    yield "longest-opening"
    table.roll_for_first(rig)
    yield "longest-opening-decided"
    rig.tap("go")
    yield "longest-turn"
    yield from _read_card(rig, "longest")
    rig.tap("back")
    yield "longest-paused"
    rig.tap("go", then=90_000)
    yield "longest-horn"
    rig.tap("go", "correct")
    yield "longest-correct"
    rig.tap("in_time", "menu")
    yield "longest-menu"
    rig.tap("retire", then=2000)
    table.play_turn(rig, 5000)
    table.play_turn(rig, 5000)
    table.play_turn(rig, 5000)
    rig.wait(2000)
    yield "longest-result"
    yield from _finish(rig, "longest", None)
    rig.tap("drawing-0")
    yield "longest-slide"
    rig.restart("gallery")
    yield "longest-gallery"
    rig.tap("home", "words")
    rig.type(LONGEST_TERMS[0])
    yield "longest-typing"
    rig.tap("go", "list", "retired")
    yield "longest-retired"


def changes(rig):
    table.start(rig)
    for _ in range(2):
        table.play_turn(rig, 9000, *FISH)
    rig.tap("menu")
    yield "imago-menu-between-turns"
    rig.tap("change", "speed")
    yield "imago-change"
    rig.tap("go", "menu", "end-now")
    yield "imago-end-now"
    rig.tap("end")
    yield "imago-draw"
