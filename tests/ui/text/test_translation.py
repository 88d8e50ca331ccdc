from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from ui.text.translation import _, in_language


def test_two_players_can_be_spoken_to_in_two_languages_at_once():
    both = Barrier(2)

    def speak(language):
        with in_language(language):
            both.wait()
            words = _("Red")
            both.wait()
        return words, _("Red")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(speak, ["fr", "en"])) == [("Rouge", "Red"), ("Red", "Red")]
