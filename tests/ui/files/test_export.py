import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from device.storage.data_folder import FILE_NAME
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Tool
from tests import imago_table, imagym_table
from tests.device.storage.filling import filled_format_2, zero_page
from tests.gallery.doodles import FISH, HOUSE
from ui import cli
from ui.box.ink.canvas import Canvas
from ui.box.toolkit.theme import INK, PAPER, RED
from ui.files.export import painters

HOSTILE = '../</title><script>$x("&amp;")</script>'


def export(rig, folder):
    rig.restart("home")
    return cli.main(["export", str(folder), "--data", str(rig.folder)])


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture
def played(rig):
    """Two turns of Imago on hostile terms, and a third that is still secret."""
    InstalledPacks(rig.folder).add("Odd", Deck(tuple(Term(f"{HOSTILE}{n}") for n in range(30))))
    imago_table.start(rig, "deck", "pack-Odd", "alone", "go")
    imago_table.begin_drawing(rig)
    for stroke in (*HOUSE, [(0.1, 0.1)]):
        rig.draw(*stroke)
    rig.tap("new-picture", "red")
    rig.draw((0.2, 0.5), (0.8, 0.5), tool=Tool.PEN, pressure=1)
    rig.draw((0.5, 0.3), (0.5, 0.7), tool=Tool.ERASER)
    imago_table.end_turn(rig, 20_000)
    imago_table.play_turn(rig, None)
    imago_table.begin_drawing(rig)
    rig.draw(*FISH[0])
    return rig


def test_each_revealed_drawing_is_a_png_and_an_svg_that_look_alike(played, tmp_path):
    assert export(played, tmp_path / "out") == 0
    (game,) = (tmp_path / "out").iterdir()
    assert sorted(files(game)) == ["001a.png", "001a.svg", "001b.png", "001b.svg", "game.html"]
    spots = {"001a": {(300, 600): INK, (100, 80): INK, (400, 400): PAPER}}
    spots["001b"] = {(300, 400): RED, (500, 400): PAPER}
    for stem, colours in spots.items():
        png, svg = (pygame.image.load(game / f"{stem}.{kind}") for kind in ("png", "svg"))
        for picture in (png, svg):
            assert {at: f"#{bytes(picture.get_at(at))[:3].hex()}" for at in colours} == colours
        alike = pygame.transform.threshold(None, png.convert(svg), None, (90, 90, 90), None, 0, svg)
        assert 1000 * 800 - alike < 100


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_words_stay_text_and_a_secret_stays_out(played, tmp_path):
    export(played, tmp_path / "out")
    (game,) = (tmp_path / "out").iterdir()
    first, second = (turn.term.text for turn in imago_table.game(played).played)
    page = Page((game / "game.html").read_text("utf-8"))
    assert page.tags.count("script") == 1
    assert {text for text in page.texts if text.startswith(HOSTILE)} == {first, second}
    assert ElementTree.parse(game / "001a.svg").find("{*}title").text == first


def test_a_second_export_adds_what_is_new_and_overwrites_nothing(played, tmp_path, capsys):
    rig, out = played, tmp_path / "out"
    export(rig, out)
    (game,) = out.iterdir()
    (game / "001a.png").write_bytes(b"coloured in by hand")
    before = files(game)
    rig.tap("imago", "go")
    imago_table.end_turn(rig, 25_000)
    export(rig, out)
    assert files(game).items() >= before.items()
    assert sorted(files(game).keys() - before) == [
        "001a (2).png",
        "003a.png",
        "003a.svg",
        "game (2).html",
    ]
    export(rig, out)
    assert capsys.readouterr().out.endswith("New files: 0. Already there: 7.\n")


def test_imagym_and_the_sketch_pad_are_exported_in_the_boxs_language(rig, tmp_path):
    rig.tap("sketch")
    rig.draw(*HOUSE[0])
    rig.tap("home")
    imagym_table.start(rig, "sides-3")
    imagym_table.deal(rig)
    imagym_table.guess(rig, imagym_table.everyone)
    imagym_table.go(rig, 2)
    rig.core.prefer(language="fr")
    export(rig, tmp_path / "out")
    found = files(tmp_path / "out")
    assert sorted(Path(name).stem for name in found if name.endswith("png")) == [
        "001a",
        "002a",
        "sketch-pad",
    ]
    (page,) = (content.decode() for name, content in found.items() if name.endswith("html"))
    assert ('lang="fr"' in page, "Rouge" in page) == (True, True)


def test_a_store_of_format_1_is_exported_and_left_as_it_is(tmp_path):
    stored = Path(__file__).parents[2] / "device/storage/stores/format-1.sqlite3"
    shutil.copy(stored, tmp_path / FILE_NAME)
    assert cli.main(["export", str(tmp_path / "out"), "--data", str(tmp_path)]) == 0
    assert sorted(files(tmp_path / "out")) == ["sketch-pad.png", "sketch-pad.svg"]
    assert (tmp_path / FILE_NAME).read_bytes() == stored.read_bytes()


def test_a_wrong_folder_gets_one_line(played, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert export(played, tmp_path / "file") == 2
    assert cli.main(["export", str(tmp_path / "out"), "--data", str(tmp_path / "none")]) == 2
    errors = capsys.readouterr().err.splitlines()
    assert ("cannot write" in errors[0], "nothing is saved" in errors[1]) == (True, True)
    assert not (tmp_path / "out").exists()


def test_what_was_rubbed_out_is_not_in_the_svg(rig, tmp_path):
    rig.tap("sketch")
    rig.draw((0.2, 0.2), (0.25, 0.21), (0.3, 0.2), tool=Tool.PEN)
    rig.draw((0.2, 0.7), (0.8, 0.7), tool=Tool.PEN)
    rig.draw((0.15, 0.2), (0.5, 0.2), (0.5, 0.9), tool=Tool.ERASER)
    export(rig, tmp_path / "out")
    drawn = re.findall(
        r'stroke="(#\w+)".*? d="(.*?)"', (tmp_path / "out/sketch-pad.svg").read_text()
    )
    numbers = [(ink, list(map(float, re.findall(r"[\d.]+", path)))) for ink, path in drawn]
    assert all(y > 450 for _, values in numbers for y in values[1::2])
    assert not any(480 < x < 520 for ink, values in numbers if ink == INK for x in values[::2])
    assert [ink for ink, _ in numbers] == [INK, INK, PAPER]


def test_every_file_and_folder_is_synced_before_it_says_that_it_is_done(
    played, tmp_path, monkeypatch
):
    synced, out = set(), tmp_path / "new" / "out"
    monkeypatch.setattr("ui.files.export.folder.sync", synced.add)
    export(played, out)
    assert synced == {*out.rglob("*"), out, out.parent, tmp_path}


def test_a_damaged_store_is_exported_as_far_as_it_can_be_read(tmp_path, caplog):
    data = filled_format_2(tmp_path / "data", 2)
    cli.main(["export", str(tmp_path / "whole"), "--data", str(data)])
    zero_page(data, 1)
    assert cli.main(["export", str(tmp_path / "out"), "--data", str(data)]) == 0
    assert files(tmp_path / "out") == files(tmp_path / "whole")
    assert "nothing is lost" in caplog.text


def test_several_processes_write_the_very_pixels_of_the_box(played, tmp_path, monkeypatch):
    monkeypatch.setattr(painters, "DRAWINGS_FOR_A_PROCESS", 1)
    monkeypatch.setattr(painters.os, "cpu_count", lambda: 2)
    export(played, tmp_path / "out")
    canvas = Canvas((1000, 800))
    canvas.show(imago_table.pictures(played, imago_table.game(played).played[0])[1].done)
    canvas.catch_up()
    canvas.refresh()
    written = pygame.image.load(next(tmp_path.glob("out/*/001b.png")))
    assert pygame.image.tobytes(written, "RGB") == pygame.image.tobytes(canvas.surface, "RGB")
