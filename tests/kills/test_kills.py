"""SIGKILL at random moments. KILLS sets how many."""

import json
import os
import random
import shutil
import subprocess
import sys
import time

from tests import imago_table
from tests.kills.player import progress
from tests.rig import Rig

KILLS = int(os.environ.get("KILLS", 5))
KILLS_A_GAME = 25


def last_report_before_a_kill(folder):
    command = [sys.executable, "-m", "tests.kills.player", folder]
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with (folder / "reports").open("w+") as reports:
        with subprocess.Popen(command, stdout=reports, env=environment) as player:
            while b'"dealt"' not in (folder / "reports").read_bytes().rpartition(b"\n")[0]:
                assert player.poll() is None
                time.sleep(0.005)
            time.sleep(random.uniform(0.01, 0.15))
            assert player.poll() is None
            player.kill()
        reports.seek(0)
        return json.loads(reports.read().rpartition("\n")[0].rpartition("\n")[2])


def test_a_kill_loses_no_move_that_was_reported_saved(tmp_path):
    for kill in range(KILLS):
        folder = tmp_path / f"box-{kill // KILLS_A_GAME}"
        folder.mkdir(exist_ok=True)
        reported = last_report_before_a_kill(folder)

        # On a copy, so that it is the next player that must recover from the kill.
        rig = Rig(shutil.copytree(folder, tmp_path / f"copy-{kill}"), screen="imago")
        host, game = imago_table.host(rig), imago_table.game(rig)
        assert rig.core.faults == {}
        assert progress(host)["moves"][: len(reported["moves"])] == reported["moves"]
        turns = {str(turn.deal): turn for turn in filter(None, [*game.played, game.turn])}
        for deal, strokes in reported["drawings"].items():
            found = [
                stroke.points[0].x for stroke in imago_table.pictures(rig, turns[deal])[0].done
            ]
            assert found[: len(strokes)] == strokes
        rig.close()
        shutil.rmtree(rig.folder)
