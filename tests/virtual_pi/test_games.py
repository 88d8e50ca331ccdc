"""A turn of Imago and a round of Imagym, through real pins and a real evdev device."""

from tests import imago_table, imagym_table
from tests.virtual_pi.box import GO, PEEK, ROLL
from tests.virtual_pi.players import BothBoxes, start_imago


def test_a_turn_of_imago_is_drawn_scored_and_stored(box):
    start_imago(box)
    box.press(ROLL, PEEK, GO)
    box.await_leds(lambda leds: len(leds) > 50)
    box.stroke((0.3, 0.3), (0.5, 0.6))
    box.press(GO, GO)
    box.screen("imago-result")
    box.copy_to_twin()
    (turn,) = imago_table.game(box.twin).played
    assert len(imago_table.host(box.twin).pictures(turn)[0].done) == 1
    assert turn.term.text in box.twin.words
    box.twin.wait(10_000)
    box.await_leds(lambda leds: leds.keys() == box.twin.lit.keys())


def test_a_round_of_imagym_ends_with_its_token_on_the_leds(box):
    box.tap("imagym", "go")
    box.vm.check("sleep 1")
    box.copy_to_twin()  # the deal is the box's own
    box.restart()
    table = BothBoxes(box)
    guesser, drawer = imagym_table.game(table).setup.sides[:2]
    imagym_table.play_to_the_tokens(table, lambda *pair: pair == (guesser, drawer))
    square = imagym_table.word(table, drawer).square
    box.await_leds(lambda leds: leds.keys() == {square.name})
    box.screen("imagym-tokens")
    box.copy_to_twin()
    assert imagym_table.game(box.twin).board.squares_of(guesser) == {square}
