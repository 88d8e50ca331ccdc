import json

import pygame
import pytest

from tests import devices
from tests.device.touch import panel
from tests.device.touch.panel import Track, eased
from tests.samples import FOLDER, sample
from ui.box.toolkit import theme
from ui.cli import main

RECORDINGS = sorted(path.name for path in FOLDER.glob("input/*.evemu")) or ["absent"]
DESCRIPTION = devices.evemu_description(devices.PANEL)
EVENTS = devices.evemu_events(devices.finger([(0.1, 0.2), (0.5, 0.5)]))


def contacts(capsys, path):
    assert main(["trace", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["contacts"]


@pytest.mark.parametrize("name", RECORDINGS)
def test_real_recordings_decode_as_an_independent_decoder_has_them(capsys, name):
    expected = json.loads(sample("input/expected.json").read_text())[name]
    found = contacts(capsys, sample(f"input/{name}"))
    tools = [contact["tool"] for contact in found]
    assert len(found) - tools.count("eraser") == expected["contacts"]
    assert tools.count("eraser") == expected["eraser_contacts"]
    assert ("finger" not in tools) == (expected["kind"] == "pen")
    assert found[0]["points"][0] == pytest.approx(expected["first_point"], abs=1e-4)
    assert len({ms for contact in found for ms in contact["times_ms"]}) == pytest.approx(
        expected["frames_with_contact"], rel=0.01
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_recording_that_went_through_windows(capsys, tmp_path, encoding):
    text = (DESCRIPTION.replace("test panel", "Touch® #2") + EVENTS).replace("\n", "\r\n")
    (tmp_path / "a.evemu").write_bytes(text.encode(encoding))
    (contact,) = contacts(capsys, tmp_path / "a.evemu")
    assert (contact["tool"], contact["points"]) == ("finger", [[0.1, 0.2], [0.5, 0.5]])


@pytest.mark.parametrize(
    "name", ["panel.evemu", "panel.two-taps.events", "panel one tap.event", "panel"]
)
def test_a_sibling_supplies_the_description(capsys, tmp_path, name):
    (tmp_path / "panel.desc").write_text(DESCRIPTION)
    (tmp_path / name).write_text(EVENTS)
    assert len(contacts(capsys, tmp_path / name)) == 1


def test_the_table_and_the_picture(capsys, tmp_path):
    (tmp_path / "a.evemu").write_text(DESCRIPTION + EVENTS)
    assert main(["trace", str(tmp_path / "a.evemu"), "-o", str(tmp_path / "a.png")]) == 0
    assert "(0.100, 0.200) to (0.500, 0.500)" in capsys.readouterr().out
    picture = pygame.image.load(tmp_path / "a.png")
    assert picture.get_at((picture.width // 2, picture.height // 2))[0] < 60


def test_play_tells_the_strokes_and_presses_and_pictures_the_pad(capsys, tmp_path):
    tracks = [Track(0, [42 + 160j] * 5), Track(30, eased(200 + 100j, 400 + 100j, 20))]
    path, picture = tmp_path / "a.evemu", tmp_path / "a.png"
    path.write_text(devices.evemu_description(panel.PANEL) + panel.recording(tracks))
    assert main(["trace", str(path), "--play", "--json", "-o", str(picture)]) == 0
    told = json.loads(capsys.readouterr().out)
    ((first, *_, last),) = told["strokes"]
    assert (told["pressed"], first + last) == (["red"], pytest.approx([200, 100, 400, 100], abs=1))
    assert pygame.image.load(picture).get_at((300, 100)) == pygame.Color(theme.RED)
    assert main(["trace", str(path), "--play", "--left-handed"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  1  (200, 100) to (401, 100)",
        "pressed: nothing",
    ]


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        (None, [], "cannot read"),
        ("", [], "is empty"),
        ("Dear diary", [], "line 1 is not in evemu's format"),
        (DESCRIPTION + "E: 0.1 0003 0035", [], "line 25 is not"),
        (DESCRIPTION + f"E: 0.1 0003 0035 {10**400}", [], "line 25 is not"),
        (EVENTS, [], "no a.desc beside it"),
        ("N: Keys\nB: 01 ff ff", [], "'Keys' is not a touchscreen or a pen"),
        (DESCRIPTION + EVENTS, ["-o", "a.doc"], "must end in .png"),
        (DESCRIPTION + EVENTS, ["-o", "nowhere/a.png"], "cannot write"),
        (DESCRIPTION + EVENTS, ["--left-handed"], "goes with --play"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_bad_input_gets_one_line_and_status_2(capsys, tmp_path, text, options, complaint):
    if text is not None:
        (tmp_path / "a.evemu").write_text(text)
    assert main(["trace", str(tmp_path / "a.evemu"), *options]) == 2
    output, error = capsys.readouterr()
    assert (output, error.count("\n"), complaint in error) == ("", 1, True)
