"""The real loop and window, fed with SDL's own events."""

import signal
from array import array
from itertools import pairwise

import pygame
import pytest

from device import cues
from device.errors import InputError
from device.words.installed_packs import InstalledPacks
from device.words.own_words import TYPED_PACK
from drivers.absent import Absent
from drivers.values import Note
from ui.box import loop
from ui.box.simulator import case, speaker
from ui.box.simulator.window import Window
from ui.box.toolkit.theme import INK, PAPER
from ui.cli.starting import make_folder, started


class ScriptedWindow(Window):
    """Posts one event for each pass of the loop, then takes a picture and quits."""

    def __init__(self, events, bare):
        super().__init__(bare=bare, phone_server=Absent())
        self._script = list(events)

    def wait(self, inbox, until_ms):
        self.picture = pygame.display.get_surface().copy()
        pygame.event.post(self._script.pop(0) if self._script else pygame.Event(pygame.QUIT))
        return super().wait(inbox, 0)


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def play(*events, bare=False, screen="home"):
        window = ScriptedWindow(events, bare)
        make_folder(tmp_path)
        with started(window.hardware) as inbox:
            loop.run(window, window.hardware, inbox, tmp_path, tmp_path, screen)
        return window

    return play


def drag(*positions, button=pygame.BUTTON_LEFT):
    return [
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=positions[0], button=button),
        *(pygame.Event(pygame.MOUSEMOTION, pos=position) for position in positions[1:]),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=positions[-1], button=button),
    ]


def test_the_mouse_draws_its_right_button_erases_and_the_drawing_is_kept(play):
    rub = drag((300, 150), (300, 250), button=pygame.BUTTON_RIGHT)
    bare = play(*drag((200, 200), (600, 200)), *rub, bare=True, screen="sketch").picture
    assert bare.size == (800, 480)
    assert [bare.get_at((x, 200)) for x in (300, 400)] == [pygame.Color(PAPER), pygame.Color(INK)]
    cased = play(pygame.Event(pygame.USEREVENT), screen="sketch").picture.subsurface(case.SCREEN)
    assert pygame.image.tobytes(cased, "RGB") == pygame.image.tobytes(bare, "RGB")


def test_keys_and_the_cases_buttons_press_and_the_leds_light(play):
    roll = case.draw_case(((0, 0, 0),) * 64, ()).targets[0].rect.center
    window = play(*drag(roll), pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    assert list(window.hardware.buzzer.played) == [cues.ROLL, cues.START]
    assert window.picture.get_at((1182, 346))[0] == 255  # the last LED


def test_with_no_speakers_it_plays_on(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    window = play(pygame.Event(pygame.KEYDOWN, key=pygame.K_r))
    assert list(window.hardware.buzzer.played) == [cues.ROLL]


def test_a_tune_is_a_square_wave_of_its_pitch_and_length():
    samples = array("h", speaker.synthesise((Note(2100, 1000), Note(0, 500))))
    assert len(samples) == 1.5 * speaker.SAMPLE_RATE
    assert sum(a > 0 > b for a, b in pairwise(samples)) == 2100
    assert not any(samples[speaker.SAMPLE_RATE :])


def test_sdls_silent_fallback_counts_as_no_display(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(InputError, match="no display"):
        Window(bare=True, phone_server=Absent())
    pygame.display.quit()


def test_a_data_folder_that_is_a_file_is_refused(play, tmp_path):
    tmp_path.rmdir()
    tmp_path.touch()
    with pytest.raises(InputError, match="cannot keep data"):
        play()


def test_the_computers_keys_type_on_a_page_with_a_keyboard_and_are_no_buttons_there(play, tmp_path):
    def stroke(key, text=""):
        return [pygame.Event(pygame.KEYDOWN, key=key), pygame.Event(pygame.TEXTINPUT, text=text)]

    space, rub_out = stroke(pygame.K_SPACE, " "), stroke(pygame.K_BACKSPACE)
    typing = [*stroke(0), *stroke(0, "crème♞"), *space, *stroke(pygame.K_r, "rx"), *rub_out]
    play(*typing, *stroke(pygame.K_RETURN), screen="words")
    assert [term.text for term in InstalledPacks(tmp_path).get(TYPED_PACK).terms] == ["crème r"]
