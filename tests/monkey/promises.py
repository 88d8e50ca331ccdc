"""What must hold whatever the input: a true and legible picture, a way Home, and nothing lost."""

from msgspec import Struct
from msgspec.structs import astuple

from device.games.registry import GAMES
from device.pieces.countdown import Countdown, Stage
from drivers.values import Button, Tool
from tests.gallery.layout import faults_of_page
from ui.box.pages.screen import LEFT_ALONE_MS

DELETED = set()  # the keys of games that were deleted in the gallery


def hosts(rig):
    return {name: rig.core.table.lobbies[name]._host for name in GAMES}


def check_repaint(rig):
    """Repainting only the changes must give the picture that repainting everything does."""
    rig.step()
    rig.wait(0)
    shown = rig.pixels
    rig.panel.fill("pink")
    rig.redraw()
    assert rig.pixels == shown, "a stale pixel"


def check_layout(rig):
    assert faults_of_page(rig, rig.app.viewport.picture.size) == []


def go_home_by_touch(rig):
    for _ in range(8):
        rig.wait(1100)
        if rig.app.navigation.name == "home":
            return
        if way := next(filter(rig.can_tap, ("home", "menu", "back")), None):
            rig.tap(way)
        else:  # calibration, where a touch cannot be trusted
            leave_alone(rig, LEFT_ALONE_MS)
    raise AssertionError(f"no way Home by touch from {type(rig.app.page).__name__}")


def go_home_by_button(rig):
    with rig.hold(Button.BACK):
        rig.wait(2000)
    assert rig.app.navigation.name == "home", "no way Home by button"


def leave_alone(rig, ms):
    """Time leaps, as it does for a loop that was held up."""
    rig.wait(0)
    rig.now += ms
    rig.step()
    assert ms < LEFT_ALONE_MS or not rig.app.page.is_private, "a private page stayed open"


def draw_and_find(rig, points):
    rig.wait(400)
    pad = rig.app.page.pad
    if pad and not pad.is_locked and not rig.core.is_dimmed:
        before = pad.history.done
        rig.draw(*[(0.1 + 0.8 * x, 0.1 + 0.8 * y) for x, y in points], tool=Tool.PEN)
        assert pad.history.done[:-1] == before, "a lost stroke"
        assert pad.history.done, "a lost stroke"


def games_to_keep(rig, earlier):
    current = {host.key for host in hosts(rig).values() if host.key and host.game.has_revealed}
    return (earlier | current) - DELETED


def restart_and_compare(rig, *, is_power_cut):
    rig.wait(0)
    if not is_power_cut:
        rig.app.close()
    drawn = {name: dict(host._saved._drawings) for name, host in hosts(rig).items()}
    sketch, state, clocks = rig.core.sketch, _state(rig), _clocks(rig)
    rig.cut_power() if is_power_cut else rig.restart()
    assert _state(rig) == state, "a lost move"
    for before, after in zip(clocks, _clocks(rig), strict=True):
        assert 0 <= before - after <= 1000 * is_power_cut, "a clock that lost over a second"
    pairs = [(sketch, rig.core.sketch)]
    for name, host in hosts(rig).items():
        pairs += [(old, host.drawing(key)) for key, old in drawn[name].items() if host.key]
        clock = host.key and host.public_clock
        assert not clock or clock.stage(rig.now) is not Stage.RUNNING, "it did not start paused"
    for old, new in pairs:  # the stroke that was under the pen may have been kept too
        assert old.done in (new.done, new.done[:-1]), "a lost stroke"
    assert not rig.app.page.is_private, "it did not start covered"


def _state(rig):
    core = rig.core
    games = [(e.key, e.setup, _timeless(e._host._current)) for e in core.table.lobbies.values()]
    return games, core.tokens.board, core.preferences, core.own_words.typed, core.own_words.retired


def _timeless(value):
    if isinstance(value, Struct):
        return None if isinstance(value, Countdown) else _timeless(astuple(value))
    return tuple(map(_timeless, value)) if isinstance(value, tuple) else value


def _clocks(rig):
    clocks = (host.key and host.public_clock for host in hosts(rig).values())
    return [-clock.left_ms(rig.now) if clock else 0 for clock in clocks]
