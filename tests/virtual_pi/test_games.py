"""A turn of Imago and a round of Imagym, through real pins and a real evdev device."""

from random import Random

from device.pieces.guess_time import Outcome
from tests import devices, imago_table, imagym_table
from tests.device.touch import panel
from tests.virtual_pi.box import GO, PATIENCE_S, PEEK, ROLL
from tests.virtual_pi.players import BothBoxes, start_imago
from tests.watching import eventually


def test_a_turn_of_imago_is_drawn_scored_and_stored(box):
    start_imago(box)
    box.press(ROLL, PEEK, GO)
    box.await_leds(lambda leds: len(leds) > 50)
    box.stroke((0.3, 0.3), (0.5, 0.6))
    box.press(GO, GO)
    box.screen("imago-result")
    box.copy_to_twin()
    (turn,) = imago_table.game(box.twin).played
    assert len(imago_table.pictures(box.twin, turn)[0].done) == 1
    assert turn.term.text in box.twin.words
    box.twin.wait(10_000)
    box.await_leds(lambda leds: leds.keys() == box.twin.lit.keys())


def test_a_turn_drawn_with_a_hand_on_the_buttons_ends_only_at_go(box):
    box.plug("hands", devices.evemu_description(panel.PANEL))
    start_imago(box)
    box.press(ROLL, PEEK, GO)
    box.copy_to_twin()
    chance, tracks = Random(0), []
    for number, name in enumerate(("go", "foul", "go")):
        heel = complex(*box.twin.target(name).center)
        line = panel.eased(heel - 200 - 100j, heel - 260 - 130j, 40)
        tip = panel.Track(20 + 80 * number, panel.trembling(chance, line))
        rest = panel.trembling(chance, [heel] * (35, 60, 28)[number], 1.5)
        tracks += [tip, panel.Track(tip.start + (7, -15, 15)[number], rest)]
    box.play("hands", panel.recording(tracks))
    box.screen("imago-hand-on-buttons")
    box.press(GO, GO)
    box.unplug("hands")
    box.copy_to_twin()
    (turn,) = imago_table.game(box.twin).played
    assert turn.outcome in (Outcome.FAST, Outcome.IN_TIME)
    assert len(imago_table.pictures(box.twin, turn)[0].done) == 3


def test_a_round_of_imagym_ends_with_its_token_on_the_leds(box):
    box.tap("imagym", "go")
    # The deal is the box's own, and under emulation its board takes seconds to load.
    eventually(lambda: box.copy_to_twin() or imagym_table.lobby(box.twin).key, PATIENCE_S, 1)
    box.restart()
    table = BothBoxes(box)
    guesser, drawer = imagym_table.game(table).setup.sides[:2]
    imagym_table.play_to_the_tokens(table, lambda *pair: pair == (guesser, drawer))
    square = imagym_table.word(table, drawer).square
    box.await_leds(lambda leds: leds.keys() == {square.name})
    box.screen("imagym-tokens")
    box.copy_to_twin()
    assert imagym_table.game(box.twin).board.squares_of(guesser) == {square}
