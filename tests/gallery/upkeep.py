"""The stick, word lists, packs, the parts and the first steps."""

from device.phrases import verbatim
from device.upkeep.tasks import Finding, Outcome, Progress
from drivers.values import Button, Cause, Part, Stick
from tests.gallery.settings import report
from ui.cli.doctor import system
from ui.text.word_lists import pack_name

LONG = "The longest name that someone would give to a list of words"
FILES = {
    "Tiere.csv": "Kategorie;Begriff;Tipp\nTiere;Igel;Stacheln\nTiere;Walross;\n"
    "Dinge;Zelt;\nDinge;piÃ±ata;\nDinge;Zelt;\n",
    f"school/{LONG}.txt": "".join(f"{'wide words ' * 5}{n}\n" for n in range(40)),
    "braces.json": "{\nkite\n}",
    "Birthday.csv": "Birthday words\ncake\nballoon\n",
    "more.txt": "kite",
}
OWN_WORDS = [*FILES, *FILES.values(), LONG, f"{pack_name(LONG)} 2", "Sketchbox/sketchbox.backup"]


def choose_file(rig, name):
    rig.do("add-list")
    while not (
        target := next((rig.target_showing(w) for w in rig.words if w.startswith(name)), None)
    ):
        rig.tap("later")
    rig.do(target)


def stick(rig):
    rig.system.is_clock_set = False
    rig.tap("settings", "stick")
    yield "stick-absent"
    rig.jobs.plug(stick=Stick.UNREADABLE)
    yield "stick-unreadable"
    rig.jobs.plug(FILES)
    rig.press(Button.PEEK)
    yield "stick"
    rig.tap("drawings")
    yield "stick-starting"
    rig.jobs.tell(Progress(2, 5))
    yield "stick-working"
    rig.jobs.finish()
    rig.do("go", "print")
    yield "stick-boards"
    rig.do("back", "back-up")
    yield "stick-saved"
    rig.do("go", "restore")
    yield "stick-backups"
    rig.do("file-0")
    yield "stick-restore"
    rig.do("keep", "add-list")
    yield "stick-lists"
    rig.do("back")
    choose_file(rig, "braces")
    yield "list-refused"
    rig.do("go")
    choose_file(rig, "Tiere")
    yield "list-columns"
    rig.do("column-2")
    yield "list-heading"
    rig.do("heading")
    yield "list-offer"
    rig.do("bad-lines")
    yield "list-bad-lines"
    rig.do("back", "go")
    yield "list-added"
    rig.do("go")
    choose_file(rig, "The longest")
    rig.do("look")
    yield "list-terms"
    rig.do("back", "go", "go")
    choose_file(rig, "The longest")
    rig.do("go")
    yield "list-name-taken"
    rig.do("both", "go", "home")
    yield "home-with-stick"
    rig.do("words", "list", "packs")
    yield "packs"
    rig.do("pack-0")
    yield "pack"
    rig.do("delete")
    yield "pack-delete"


def parts(rig):
    yield "home-new"
    rig.do("first-steps")
    yield "first-language"
    rig.do("go")
    rig.tap("ws2812")
    yield "first-matrix"
    rig.jobs.answer(Outcome(needs_restart=True))
    yield "matrix-restart"
    rig.do("later", "go")
    rig.press(Button.PEEK)
    yield "first-turn"
    rig.do("go", "active-low")
    yield "first-buzzer"
    rig.do("go")
    yield "home-needs-restart"
    rig.do("settings", "later", "parts")
    yield "settings-parts"
    rig.tap("back", "check")
    yield "check-waiting"
    report(rig, Part.MATRIX, Cause.MISSING)
    rig.wait(6000)
    voltage = system.low_voltage()
    findings = [Finding(verbatim(""), system.BOOT_SETTINGS, Part.MATRIX.value)]
    rig.jobs.answer(Outcome(findings=[*findings, *[Finding(voltage.detail, voltage.remedy)] * 3]))
    yield "check-findings"
    rig.tap("back", "check")
    rig.jobs.answer(Outcome())
    yield "check-well"
    rig.do("back", "power", "restart")
    yield "restarting"
