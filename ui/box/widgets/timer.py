"""The timer's dial and its words."""

import math

from device.pieces.countdown import LAST_SECONDS, Countdown, Stage
from device.pieces.guess_time import spaces_for
from device.tools.timer import Timer
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.text.translation import _, ngettext

_RADIUS = 45.5
_SPACES_COLOURS = (theme.RED, theme.AMBER, theme.GREEN)


def ring_art(share: float, colour: str, track: str = theme.PANEL, width: float = 7.5) -> str:
    def arc(turns: float) -> str:
        def end(part: float) -> str:
            x, y = math.sin(math.tau * part), -math.cos(math.tau * part)
            return f"A{_RADIUS} {_RADIUS} 0 0 1 {50 + _RADIUS * x:.2f} {50 + _RADIUS * y:.2f}"

        # In thirds: a half or whole circle is not fixed by its two ends.
        return f"M50 {50 - _RADIUS}" + "".join(end(turns * third / 3) for third in (1, 2, 3))

    return svg.line(arc(1), track, width) + (svg.line(arc(share), colour, width) if share else "")


def go_label(timer: Timer, now_ms: int) -> str:
    labels = {Stage.RUNNING: _("Stop"), Stage.PAUSED: _("Resume")}
    return labels.get(timer.countdown.stage(now_ms), _("Start"))


def draw_timer_button(view: View, box: Box, timer: Timer) -> None:
    """Draw GO, with the time left, for a screen that has no dial."""
    countdown = timer.countdown
    labels = {
        Stage.RUNNING: _("Stop: {seconds} s left"),
        Stage.PAUSED: _("Resume: {seconds} s left"),
    }
    label = labels.get(countdown.stage(view.now_ms), _("Start the timer"))
    label = label.format(seconds=countdown.seconds_left(view.now_ms))
    button(
        view, "go", box, Button.GO, label=label, look=Look.MAIN, size=23, gesture=Gesture.SHARED_TAP
    )
    view.redraw_at(countdown.next_step_ms(view.now_ms, 1000))


def timer_caption(countdown: Countdown, now_ms: int, factor: int = 1) -> tuple[str, str]:
    """Return what the dial means, and in which colour, when a guess counts `factor` times."""
    stage, spaces = countdown.stage(now_ms), factor * _spaces(countdown, now_ms)
    colour = _SPACES_COLOURS[_spaces(countdown, now_ms)]
    if stage is Stage.READY:
        return _("seconds"), theme.MUTED
    if stage is Stage.PAUSED:
        return _("paused"), theme.MUTED
    if stage is Stage.EXPIRED:
        return _("Time’s up!"), colour
    if stage is Stage.STOPPED:
        words = ngettext("Move {count} space", "Move {count} spaces", spaces)
        return words.format(count=spaces), colour
    return _("worth +{spaces}").format(spaces=spaces), colour


def split_dial(box: Box) -> tuple[Box, Box]:
    """Return the largest dial that has room for a line beneath it, and that line."""
    side = min(box.width - 12, box.height - 32)
    return box.centre(box.width, side + 32).cut_top(side, 4)


def draw_dial(
    view: View, box: Box, countdown: Countdown, *, step_ms: int, lift: float = 0, ring: str = ""
) -> None:
    """Draw the ring and its number. `lift` raises the number by that share, to make room below."""
    now_ms, box = view.now_ms, box.fit()
    stage, seconds = countdown.stage(now_ms), countdown.seconds_left(now_ms)
    colour = ring or timer_caption(countdown, now_ms)[1]
    number, number_colour = str(seconds), theme.WHITE
    if stage is Stage.STOPPED:
        number, number_colour = f"+{_spaces(countdown, now_ms)}", colour
    elif seconds <= LAST_SECONDS and stage is not Stage.PAUSED:
        number_colour = theme.RED
    elif stage is Stage.READY:
        colour = theme.CHOSEN
    shown_ms = -(-countdown.left_ms(now_ms) // step_ms) * step_ms
    track = theme.RED if stage is Stage.EXPIRED else theme.PANEL
    view.art(box, ring_art(shown_ms / countdown.limit_ms, colour, track), moving=True)
    room = box.centre(0.72 * box.width, 0.47 * box.height)
    room = room._replace(y=room.y - lift * box.height)
    view.text(room, number, 0.38 * box.height, number_colour, Weight.BLACK)
    view.redraw_at(countdown.next_step_ms(now_ms, step_ms))


def _spaces(countdown: Countdown, now_ms: int) -> int:
    return spaces_for(countdown.elapsed_ms(now_ms), countdown.limit_ms)


def exact_time(elapsed_ms: int) -> str:
    """Return it in tenths of a second, rounded up so that 30.0 always earns the bonus."""
    seconds, tenths = divmod(-(-elapsed_ms // 100), 10)
    return _("{seconds}.{tenths} s").format(seconds=seconds, tenths=tenths)
