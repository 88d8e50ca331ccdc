import pytest

from device.system import boot
from ui import cli

CONFIG_TXT = b"# caf\xe9\r\ndtoverlay=vc4-kms-v3d\r\ncore_freq=400\r\n[cm4]\r\notg_mode=1\r\n"
CMDLINE_TXT = b"console=tty1 root=PARTUUID=1234-02 quiet consoleblank=600\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "config.txt").write_bytes(CONFIG_TXT)
    (tmp_path / "cmdline.txt").write_bytes(CMDLINE_TXT)
    return tmp_path


def run(folder, kind, *options):
    (folder / "box.toml").write_text(f"matrix.kind = '{kind}'")
    arguments = ["--folder", str(folder), "--config", str(folder / "box.toml"), *options]
    return cli.main(["boot-settings", *arguments])


def in_force(folder, model):
    return boot.lines_in_force((folder / "config.txt").read_text("latin-1"), [model])[2:]


def test_ws2812_gets_spi_and_the_core_clock_of_whichever_pi_boots_the_card(folder):
    assert run(folder, "ws2812") == 0
    common = ["disable_splash=1", "dtparam=spi=on"]
    assert in_force(folder, "pi3") == [*common, "core_freq=250"]
    assert in_force(folder, "pi4") == [*common, "core_freq=500", "core_freq_min=500"]
    assert in_force(folder, "pi5") == common
    added = b" vt.global_cursor_default=0 logo.nologo\n"
    assert (folder / "cmdline.txt").read_bytes() == CMDLINE_TXT[:-1] + added


def test_a_change_of_parts_replaces_the_settings_and_the_first_backup_stays(folder, capsys):
    for kind in ("ws2812", "max7219", "auto", "auto"):
        run(folder, kind)
    assert capsys.readouterr().out.endswith("The boot settings need no change.\n")
    assert in_force(folder, "pi4") == ["disable_splash=1"]
    assert (folder / "config.txt.before-sketchbox").read_bytes() == CONFIG_TXT
    assert (folder / "cmdline.txt.before-sketchbox").read_bytes() == CMDLINE_TXT


def test_undo_takes_out_only_what_was_added(folder):
    run(folder, "ws2812")
    with (folder / "config.txt").open("ab") as file:
        file.write(b"later=1\n")
    run(folder, "ws2812", "--undo")
    assert (folder / "config.txt").read_bytes() == CONFIG_TXT + b"later=1\n"
    assert (folder / "cmdline.txt").read_bytes() == CMDLINE_TXT


def test_a_last_line_with_no_end_is_not_run_into(folder):
    (folder / "config.txt").write_text("a=1\nb=2")
    run(folder, "auto")
    assert (folder / "config.txt").read_text().startswith("a=1\nb=2\n#")


def test_a_folder_that_is_no_boot_folder_is_refused_and_left_alone(folder, capsys):
    (folder / "cmdline.txt").unlink()
    assert run(folder, "ws2812") == 2
    assert "cmdline.txt: No such file" in capsys.readouterr().err
    assert (folder / "config.txt").read_bytes() == CONFIG_TXT
