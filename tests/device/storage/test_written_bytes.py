"""What is written grows in step with what is played. Bytes are counted by the kernel."""

from pathlib import Path
from random import Random

import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.games.imagym import dealer
from device.games.imagym.rules import moves
from device.games.imagym.rules.game import Game
from device.games.imagym.rules.setup import Setup
from device.storage.drawing import Drawing
from device.storage.saved_game import SavedGame
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from tests.device.storage.filling import filled_format_2, opened
from tests.watching import eventually

COUNTERS = Path("/proc/self/io")
pytestmark = pytest.mark.skipif(not COUNTERS.exists(), reason="needs Linux")


def bytes_written_by(play, folder, length):
    def so_far():
        return int(COUNTERS.read_text().split("wchar:")[1].split()[0])

    with opened(filled_format_2(folder, 2)):
        pass
    before = so_far()
    with opened(folder) as (store, _):
        for _ in play(store, length):
            eventually(lambda: store.is_settled, 10, 0.0002)
    return so_far() - before


def one_stroke(store, seconds):
    drawing, brush, points = Drawing(store, "tools/sketch"), Brush(Ink.BLACK, 0.01), []
    for _ in range(2 * seconds):
        points += [Point(0.1234, 0.5678, 17 * (len(points) + n)) for n in range(30)]
        yield drawing.save_draft(brush, points, [])
    yield drawing.add(Stroke(brush, tuple(points)))


def rounds_of_typing(store, count):
    game, lexicon = Game(Setup()), Lexicon(imagym_board())
    first = moves.play(game, dealer.deal(game, lexicon, Random(0)), 0)
    saved = SavedGame.begin(store, "imagym", first, is_dated=True)
    for number in range(count):
        game = Game(Setup(), (*game.rounds, first.round), number)
        for length in range(10):
            game = game.with_hand(game.round.hands[0].side, guesses={game.awaited[0]: "x" * length})
            yield saved.save(game.at_rest(0))


@pytest.mark.parametrize(("play", "length"), [(one_stroke, 60), (rounds_of_typing, 6)])
def test_ten_times_the_length_writes_at_most_twelve_times_the_bytes(tmp_path, play, length):
    short, long = (bytes_written_by(play, tmp_path / str(n), n * length) for n in (1, 10))
    print(f"{short / 1e6:.2f} MB and {long / 1e6:.2f} MB: {long / short:.1f} times")
    assert long <= 12 * short
