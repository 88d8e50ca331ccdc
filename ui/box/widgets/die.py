"""The die."""

from device.lights.scene import next_beat_ms
from device.pieces.die import PIPS, TUMBLE_STEP_MS, TUMBLE_STEPS, Roll
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

_QUESTION_MARK = "M37 38C37 22 63 22 63 38C63 48 50 47 50 59M50 73V73.3"
_PASSING_FACES = (3, 6, 2, 4, 1, 5)


def die_art(face: int | None, body: str = theme.PAPER, pips: str = theme.INK) -> str:
    cube = f'<rect width="100" height="100" rx="18" fill="{body}"/>'
    if face is None:
        return cube + svg.line(_QUESTION_MARK, theme.MUTED, 8)
    return cube + "".join(svg.disc(24 + 26 * x, 24 + 26 * y, 9.5, pips) for x, y in PIPS[face])


def draw_die(view: View, box: Box, roll: Roll | None) -> None:
    step = roll.tumble_step(view.now_ms) if roll else None
    if roll is None or step is None:
        view.art(box, die_art(roll.face if roll else None))
        return
    still_to_go = 1 - step / TUMBLE_STEPS
    passing = die_art(_PASSING_FACES[step % len(_PASSING_FACES)], pips=theme.MUTED)
    scale = max(0.76, 1 - 0.9 * still_to_go)
    view.art(box, svg.placed(passing, 50, 50, scale, -250 * still_to_go**2), moving=True)
    view.redraw_at(next_beat_ms(view.now_ms, TUMBLE_STEP_MS, roll.at_ms))
