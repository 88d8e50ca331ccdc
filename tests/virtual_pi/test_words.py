"""The commands on the store as a maker uses them over SSH, while the box runs."""

from tests.virtual_pi.box import DATA, SKETCHBOX


def test_a_pack_goes_into_the_running_boxs_own_store(box):
    box.tap("board", "A1")
    box.vm.check("printf 'owl\\nheron\\n' >/tmp/birds.txt")
    assert "2 Imago terms" in box.vm.check(f"{SKETCHBOX} packs add /tmp/birds.txt")
    box.tap("B2")
    box.restart()
    box.tap("board")
    box.await_leds(lambda leds: leds.keys() == {"A1", "B2"})
    assert "birds" in box.vm.check(f"{SKETCHBOX} packs list --data /var/lib/sketchbox")
    assert box.vm.check("stat -c %U /var/lib/sketchbox/* | sort -u") == "sketchbox"
    status, output = box.vm.run(
        f"setpriv --reuid=nobody --regid=nogroup --clear-groups {SKETCHBOX} packs list"
    )
    assert (status, "try sudo" in output) == (2, True)
    assert "nothing to export" in box.vm.check(f"{SKETCHBOX} export /tmp/drawings")
    assert "Pages 1 to 4" in box.vm.check(f"{SKETCHBOX} board -o /tmp/board.pdf")


def test_a_backup_is_restored_under_the_running_box(box):
    box.tap("board", "A1")
    pid = box.unit("MainPID")
    box.vm.check(f"rm -f /run/backup; sleep 1; {SKETCHBOX} backup /run/backup")
    box.tap("B2")
    assert "Restored" in box.vm.check(f"{SKETCHBOX} restore /run/backup")
    box.twin.restart("home")
    box.await_twins_screen("restored")
    box.tap("board", "C3")
    box.await_leds(lambda leds: leds.keys() == {"A1", "C3"})
    assert (box.unit("MainPID"), box.vm.check(f"find {DATA} ! -user sketchbox")) == (pid, "")
