"""Wiring on the screen, and the first steps."""

from device.lights.pattern import TEST_PATTERN
from device.system.config import BuzzerConfig, Config, MatrixConfig
from device.upkeep.tasks import Outcome
from drivers.values import Button, Cause, Fault, Health, Part
from tests import imago_table

GO, PEEK, BACK = Button.GO, Button.PEEK, Button.BACK


def wired(rig):
    return rig.core.upkeep.wiring.config


def press(rig, *buttons):
    for button in buttons:
        rig.press(button, then=800)
        rig.jobs.finish()


def test_each_choice_acts_at_once_and_outlasts_a_restart(rig):
    rig.do("settings", "parts", "matrix", "max7219")
    assert rig.matrix.frame == TEST_PATTERN.frame
    rig.do("go", "parts", "turn")
    rig.tap("rotation", "rotation", "rotation", "mirror", "serpentine")  # quicker than it is saved
    rig.do("go", "parts", "buzzer", "active-low")
    wanted = Config(
        buzzer=BuzzerConfig("active", active_high=False),
        matrix=MatrixConfig("max7219", serpentine=True, rotation=270, mirror=True),
    )
    assert (rig.rewired[-1], len(rig.rewired), len(rig.sounds)) == (wanted, 7, 1)
    rig.restart()
    assert wired(rig) == wanted


def test_the_buttons_alone_say_that_there_is_no_matrix_and_no_buzzer(rig):
    press(rig, *[PEEK] * 3, GO, *[PEEK] * 3, GO, GO, *[PEEK] * 6, GO, BACK)
    press(rig, GO, PEEK, GO, *[PEEK] * 5, GO)
    assert (wired(rig).matrix.kind, wired(rig).buzzer.kind) == ("none", "none")


def test_new_boot_settings_lead_to_the_offer_of_a_restart(rig):
    rig.tap("settings", "parts", "matrix", "ws2812")
    assert not rig.can_tap("restart")
    rig.jobs.tell(Outcome(needs_restart=True))
    rig.press(GO, then=800)  # it was meant for the page before
    assert rig.switch_offs == 0
    rig.tap("restart")
    assert (rig.switch_offs, rig.power.restarts) == (1, True)


def test_no_restart_is_needed_once_that_matrix_is_given_up(rig):
    rig.tap("settings", "parts", "matrix", "ws2812")
    rig.jobs.answer(Outcome(needs_restart=True))
    rig.do("later", "none")
    assert (rig.core.faults, rig.core.upkeep.needs_restart) == ({}, False)


def test_the_first_steps_set_the_language_and_the_parts_and_are_offered_once(rig):
    rig.do("first-steps", "fr", "go", "none", "go", "active", "go")
    rig.restart()
    assert (rig.core.preferences.language, wired(rig).matrix.kind, wired(rig).buzzer.kind) == (
        "fr",
        "none",
        "active",
    )
    assert not rig.can_tap("first-steps")


def test_the_offer_stands_in_the_way_of_nothing_and_goes_with_the_first_game(rig):
    press(rig, Button.ROLL)
    assert (rig.app.navigation.name, bool(rig.core.die.last)) == ("timer", True)
    rig.tap("home")
    assert rig.can_tap("first-steps")
    imago_table.start(rig)
    rig.restart("home")
    assert not rig.can_tap("first-steps")


def test_it_can_be_declined(rig):
    rig.tap("not-now")
    rig.restart()
    assert "What shall we play?" in rig.words


def test_a_broken_configurations_cause_follows_the_language(rig):
    fault = Fault(Cause.FAILED, "no", wording=lambda translate: translate("true or false"))
    rig.core.prefer(language="fr")
    rig.app.step([Health(Part.CONFIGURATION, fault)], rig.now)
    assert any(words.endswith("true ou false") for words in rig.words)
