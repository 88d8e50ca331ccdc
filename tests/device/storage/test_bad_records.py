"""A record that cannot be used is skipped, kept and reported, and harms nothing else.

SPOILT sets how many values of the stored records are spoilt, one at a time.
"""

import json
import os
import shutil
from random import Random

import pytest

from device.storage.changes import Put
from device.storage.records import PACKS, SETTINGS
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Button, Cause, Part
from tests import imago_table
from tests.device.storage.filling import contents, opened, released, sql
from tests.rig import Rig
from ui import cli

SPOILT = int(os.environ.get("SPOILT", 12))
WRONG = (-1, 0, 7, 99, 10**15, 1e308, "", "x", [], [[]], None)


def places_in(value, place=()):
    """The way to each value in it. Of a long list, only its ends."""
    yield place
    if isinstance(value, dict):
        for key in value:
            yield from places_in(value[key], (*place, key))
    elif isinstance(value, list):
        for index in sorted({0, 1, len(value) - 1} & set(range(len(value)))):
            yield from places_in(value[index], (*place, index))


def with_value(value, place, new):
    if not place:
        return new
    value = value.copy()
    value[place[0]] = with_value(value[place[0]], place[1:], new)
    return value


def look_everywhere(folder):
    rig = Rig(folder)
    for screen in ("imago", "imagym"):
        rig.app.screen.open_screen(screen)
        for button in (Button.PEEK, Button.GO, Button.GO, Button.GO, Button.ROLL, Button.GO):
            rig.press(button, then=1100)
    for screen in ("board", "sketch", "timer", "words", "settings", "gallery"):
        rig.app.screen.open_screen(screen)
        rig.redraw()
    for name in ("game-0", "drawing-0", "back", "back", "game-1", "drawing-0"):
        rig.tap(*filter(rig.can_tap, [name]))
    rig.close()
    assert cli.main(["export", str(folder / "out"), "--data", str(folder)]) == 0
    assert cli.main(["packs", "list", "--data", str(folder)]) == 0


def test_no_wrong_value_in_any_record_crashes_the_box_or_a_command(tmp_path, capsys):
    source = released(tmp_path / "source", 3)
    stored = {key: json.loads(value) for key, value in contents(source).items()}
    one_of_each = {
        ("".join(filter(str.isalpha, key[1])), len(key[0]), str(value)[:12]): key
        for key, value in stored.items()
    }
    spoilings = [
        (key, place, wrong)
        for key in sorted(one_of_each.values())
        for place in places_in(stored[key])
        for wrong in WRONG
    ]
    crashes = []
    for key, place, wrong in Random(0).sample(spoilings, min(SPOILT, len(spoilings))):
        shutil.rmtree(tmp_path / "data", ignore_errors=True)
        folder = shutil.copytree(source, tmp_path / "data")
        with opened(folder) as (store, _):
            store.write(Put(*key, with_value(stored[key], place, wrong)))
        try:
            look_everywhere(folder)
        except Exception as error:
            crashes.append((key, place, wrong, repr(error)))
    capsys.readouterr()
    print(f"{min(SPOILT, len(spoilings))} of {len(spoilings)}", *crashes, sep="\n")
    assert crashes == []


def test_an_old_game_with_a_third_team_is_left_out_and_the_rest_is_exported(
    make_rig, tmp_path, caplog
):
    sql(
        released(tmp_path, 2),
        "UPDATE game SET record = replace(record, '\"team\":1', '\"team\":7')",
    )
    assert cli.main(["export", str(tmp_path / "out"), "--data", str(tmp_path)]) == 0
    assert [path.name.split("-")[3] for path in (tmp_path / "out").glob("2*")] == ["imagym"]
    assert "left out the game" in caplog.text
    rig = make_rig(tmp_path, screen="gallery")
    assert "This game cannot be read" in rig.words
    assert rig.core.faults[Part.STORAGE].cause is Cause.SKIPPED


@pytest.mark.parametrize(("table", "column"), [("pack", "name"), ("term", "key")])
def test_a_name_that_is_not_utf_8_stops_no_saving(make_rig, tmp_path, table, column):
    sql(released(tmp_path, 2), f"UPDATE {table} SET {column} = {column} || CAST(x'ff' AS TEXT)")
    rig = make_rig(tmp_path, screen="imago")
    imago_table.host(rig).dealers.dealer(imago_table.game(rig).setup)
    rig.core.prefer(language="fr")
    rig.restart()
    assert (rig.core.preferences.language, rig.core.faults) == ("fr", {})
    assert len(InstalledPacks(tmp_path).own()) == 1


@pytest.mark.parametrize("bad", [b'{"type', b'{"type":"imago","terms":[{"text":5}]}'])
def test_a_bad_pack_of_our_words_is_kept_and_swallows_nothing(rig, bad, tmp_path, capsys):
    rig.store.write(Put(PACKS, "00000001 Our words", bad))
    rig.tap("words")
    rig.type("owl")
    rig.tap("go")
    assert rig.core.faults[Part.STORAGE].cause is Cause.SKIPPED
    rig.restart("words")
    assert (rig.core.own_words.typed, rig.core.faults) == (("owl",), {})
    assert contents(rig.folder)[PACKS, "00000001 Our words"] == bad
    assert InstalledPacks(rig.folder).own() == {"Our words": Deck((Term("owl"),))}
    assert cli.main(["board", "-o", str(tmp_path / "b.pdf"), "--data", str(rig.folder)]) == 0


def test_a_bad_setting_outlasts_the_one_that_takes_its_place(rig):
    rig.store.write(Put(SETTINGS, "box.preferences", b'{"degrees":45}'))
    rig.restart()
    rig.core.prefer(language="fr")
    rig.restart()
    assert b'{"degrees":45}' in contents(rig.folder).values()


@pytest.mark.parametrize(
    "change", [Put(SETTINGS, "a", "\ud800"), Put(SETTINGS, "\ud800", 1), Put(SETTINGS, "a", print)]
)
def test_a_value_that_cannot_be_stored_costs_no_other(tmp_path, change):
    with opened(tmp_path) as (store, faults):
        store.write(Put(SETTINGS, "before", 1), change)
        store.save_setting("after", 2)
    assert contents(tmp_path) == {(SETTINGS, "before"): b"1", (SETTINGS, "after"): b"2"}
    assert faults[-1].cause is Cause.SKIPPED
