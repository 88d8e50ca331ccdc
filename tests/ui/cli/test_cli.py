import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from ui import cli
from ui.cli import main


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--open", "attic"], "takes one of home, imago"),
        (["--bare", "daemon"], "for the simulator"),
        (["daemon", "--config", "absent.toml"], "cannot read absent.toml"),
        (["trace"], "FILE"),
    ],
)
def test_a_bad_option_gets_one_line_and_status_2(capsys, arguments, complaint):
    assert cli.main(arguments) == 2
    error = capsys.readouterr().err
    assert (error.count("\n"), complaint in error) == (1, True)


def test_a_bad_configuration_changes_nothing(capsys, tmp_path):
    (tmp_path / "box.toml").write_text("[buzzer]\npin = 5")
    arguments = ["daemon", "--config", str(tmp_path / "box.toml"), "--data", str(tmp_path / "data")]
    assert cli.main(arguments) == 2
    assert "pin 5 is used twice" in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_help_loads_neither_pygame_nor_a_driver_library():
    command = [sys.executable, "-X", "importtime", "-m", "ui", "daemon", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--config" in result.stdout
    assert not any(name in result.stderr for name in ("pygame", "gpiozero", "evdev"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_simulator_says_what_to_do(tmp_path):
    environment = {**os.environ, "SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    command = [sys.executable, "-m", "ui", "--data", str(tmp_path / "data")]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "sketchbox daemon" in result.stderr
    assert not (tmp_path / "data").exists()


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"sketchbox {project['project']['version']}\n"
