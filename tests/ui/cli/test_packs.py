"""`sketchbox packs` and `sketchbox board`."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pypdf
import pytest

from device.storage.data_folder import FILE_NAME
from device.words import builtin
from ui.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Party.txt").write_text("term,area\nunicorn,play\n=1+1,\n'#tag,Web\n")

    def run(*arguments, status=0):
        assert main([*arguments, "--data", "data"]) == status
        output, error = capsys.readouterr()
        assert error.count("\n") == bool(status)
        return json.loads(output) if "--json" in arguments else output + error

    return run


def names(run):
    return [pack["name"] for pack in run("packs", "list", "--json")][3:]


def test_the_json_of_the_built_in_packs(run, tmp_path):
    for name, area in (("imago-en", "From Person to Person"), ("imago-fr", "Entre nous")):
        deck = run("packs", "show", name, "--json")
        assert (len(deck), list(deck[0]), deck[0]["area"]) == (2640, ["term", "area"], area)
    example = {"square": "A7", "level": 2, "age": "10+", "en": "theater", "fr": "théâtre"}
    assert example | {"article": "le"} in run("packs", "show", "imagym", "--json")
    assert "2640 Imago terms" in run("packs", "list")
    assert not (tmp_path / "data").exists()


def test_add_show_and_remove(run):
    assert "3 Imago terms" in run("packs", "add", "Party.txt")
    assert run("packs", "show", "party", "--json") == [
        {"term": "unicorn", "area": "Play & Imagination"},
        {"term": "=1+1", "area": None},
        {"term": "#tag", "area": "Web"},
    ]
    assert "\n'=1+1," in run("packs", "show", "party")
    run("packs", "remove", "PARTY")
    assert names(run) == []


@pytest.mark.parametrize("name", ["imago-en", "imago-fr", "imagym", "Party"])
def test_what_show_writes_comes_back_the_same(run, name):
    run("packs", "add", "Party.txt")
    run("packs", "show", name, "-o", "copy.csv")
    run("packs", "add", "copy.csv")
    library = [run("packs", "show", shown, "--json") for shown in (name, "copy")]
    if name == "imago-fr":  # a player's pack shows its areas in English
        library = [[entry["term"] for entry in pack] for pack in library]
    assert library[0] == library[1]
    assert "File exists" in run("packs", "show", name, "-o", "copy.csv", status=2)


def test_check_names_no_term_unless_it_is_a_problem_or_json_is_asked_for(run, tmp_path):
    assert "unicorn" not in run("packs", "check", "Party.txt") + run("packs", "add", "Party.txt")
    (tmp_path / "bad.txt").write_text("unicorn\n☃\nunicorn", "utf-8")
    assert "unicorn" not in run("packs", "check", "bad.txt", status=2)
    report = run("packs", "check", "bad.txt", "--json", status=2)
    assert (report["terms"], report["problems"][0][:11]) == (["unicorn"], "line 2: '☃'")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("add bad.txt --name party --replace", "line 2"),
        ("add Party.txt", "already a pack"),
        ("add Party.txt --name Imagym --replace", "built-in"),
        ("add Party.txt --name ☃", "the pack's name"),
        ("add Party.txt --name=", "must not be empty"),
        ("add absent.txt", "cannot read"),
        ("remove imago-en", "built in"),
        ("remove other", "no pack 'other'"),
        ("show other", "no pack 'other'"),
    ],
)
def test_a_refusal_changes_nothing(run, tmp_path, arguments, complaint):
    (tmp_path / "bad.txt").write_text("cat\n" + "x" * 61)
    run("packs", "add", "Party.txt")
    before = (tmp_path / "data" / FILE_NAME).read_bytes()
    assert complaint in run("packs", *arguments.split(), status=2)
    assert (tmp_path / "data" / FILE_NAME).read_bytes() == before


def test_a_name_stays_text(run, tmp_path):
    name = "../x'); DROP TABLE pack;"
    run("packs", "add", "Party.txt", "--name", name)
    run("packs", "add", "Party.txt", "--name", name, "--replace")
    assert names(run) == [name]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Party.txt", "data"]


def test_packs_can_be_added_while_the_box_runs(run, make_rig, tmp_path):
    rig = make_rig(tmp_path / "data", screen="board")
    rig.tap("A1")
    run("packs", "add", "Party.txt")
    rig.tap("B2")
    rig.restart("board")
    assert (names(run), set(rig.lit), rig.core.faults) == (["Party"], {"A1", "B2"}, {})


def test_a_newer_store_is_left_alone(run, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as store:
        store.execute("PRAGMA user_version = 99")
    assert "format 99" in run("packs", "add", "Party.txt", status=2)


def pages(path):
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


@pytest.mark.parametrize(("language", "paper", "width"), [("en", "a4", 595), ("fr", "Letter", 612)])
def test_the_printed_board_has_every_word_in_its_square(run, language, paper, width):
    run("board", "-o", "board.pdf", "--language", language, "--paper", paper)
    assert round(pypdf.PdfReader("board.pdf").pages[0].mediabox.width) == width
    sheets = pages("board.pdf")
    corners = [re.findall(r"\b[A-H][1-8]\b", sheet)[::15] for sheet in sheets[:4]]
    assert corners == [["A1", "D4"], ["E1", "H4"], ["A5", "D8"], ["E5", "H8"]]
    parts = re.split(r"\b([A-H][1-8])\b", "\n".join(sheets[:4]))
    squares = dict(zip(parts[1::2], parts[2::2], strict=True))
    glossary = " ".join(" ".join(sheets[4:]).split())
    for word in builtin.imagym_board().words:
        assert word.lead_in(language) + word.spelt(language) in squares[word.square.name]
        french = word.lead_in("fr") + word.fr
        assert f"{word.en} {french} {word.square.name}" in glossary
        assert f"{french} {word.en} {word.square.name}" in glossary


def test_a_players_board_replaces_the_built_in_one_until_it_is_removed(run, tmp_path):
    own = run("packs", "show", "imagym").replace(",dress,robe,", ",gown,toge,")
    (tmp_path / "ours.csv").write_text(own, "utf-8")
    assert "now the Imagym board" in run("packs", "add", "ours.csv")
    run("board", "-o", "ours.pdf")
    run("packs", "remove", "ours")
    run("board", "-o", "usual.pdf")
    assert ["gown" in pages(name)[2] for name in ("ours.pdf", "usual.pdf")] == [True, False]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("-o board.txt", "must end in .pdf"),
        ("-o nowhere/board.pdf", "cannot write"),
        ("-o board.pdf --pack imago-en", "not an Imagym board"),
    ],
)
def test_a_board_that_cannot_be_printed(run, arguments, complaint):
    assert complaint in run("board", *arguments.split(), status=2)


def test_an_own_board_may_give_other_names_and_shows_them_again(run):
    header, first, *rest = run("packs", "show", "imagym").splitlines()
    rows = [f"{header},Also EN", f'{first},"post thing, wrapper / sleeve"', *rest]
    Path("ours.csv").write_text("\n".join(rows), "utf-8")
    run("packs", "add", "ours.csv")
    shown = run("packs", "show", "ours").splitlines()
    assert shown[:2] == [f"{header},also_en", f"{first},post thing; wrapper; sleeve"]


def test_an_ambiguous_file_names_its_choices_and_takes_a_column(run, tmp_path):
    (tmp_path / "de.csv").write_text("Art;Begriff\nTier;Igel\nDing;Zelt", "utf-8")
    assert "--column Begriff" in run("packs", "add", "de.csv", status=2)
    assert "no column 'x'" in run("packs", "add", "de.csv", "--column", "x", status=2)
    found = [
        run("packs", "check", "de.csv", "--json", "--column", c)["terms"] for c in ("begriff", "2")
    ]
    assert found == [["Igel", "Zelt"], ["Begriff", "Igel", "Zelt"]]


def test_the_rest_of_a_file_with_a_bad_line_is_added_only_when_asked_and_renamed(run, tmp_path):
    (tmp_path / "bad.txt").write_text("cat\n☃\ndog", "utf-8")
    assert "--skip-bad-lines" in run("packs", "add", "bad.txt", status=2)
    assert "line 2" in run("packs", "add", "bad.txt", "--skip-bad-lines")
    assert "built-in" in run("packs", "rename", "bad", "imagym", status=2)
    run("packs", "rename", "BAD", "Pets")
    assert [entry["term"] for entry in run("packs", "show", "pets", "--json")] == ["cat", "dog"]


def test_a_file_past_the_limit_is_refused(run, tmp_path):
    (tmp_path / "huge.txt").write_text("cat\n" * 1_250_001)
    assert "limit of 5 MB" in run("packs", "check", "huge.txt", status=2)
