"""The track on the screen, as one line from the start to the cross."""

from device.games.imago.lights import Walk, shown_positions
from device.games.imago.rules.game import Game
from device.games.imago.rules.scoring import EVENT_FIELDS, GOAL
from ui.box.screens.imago.teams import team_token
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

TRACK_HEIGHT = 56
PIECE = 27
STAR = svg.filled(icons.STAR, theme.PAPER)
_SPACE = svg.disc(50, 50, 50, theme.DISABLED)
_CROSS = svg.line(icons.CROSS, theme.AMBER, 22)


def draw_track(view: View, box: Box, game: Game, walk: Walk | None) -> None:
    view.plate(box, theme.PANEL)
    line = box.inset(22, 0)

    def spot(space: int, size: float, raised: float = 0) -> Box:
        middle = Box(line.x + line.width * space / GOAL, line.y - raised, 0, line.height)
        return middle.centre(size)

    positions = shown_positions(game, walk, view.now_ms)
    for space in sorted(set(range(GOAL + 1)).difference(positions)):
        art, size = (STAR, 17) if space in EVENT_FIELDS else (_SPACE, 6)
        view.art(spot(space, 26 if space == GOAL else size), _CROSS if space == GOAL else art)
    is_close = abs(positions[0] - positions[1]) * line.width / GOAL < PIECE
    for team, space in enumerate(positions):
        raised = (13 if team == 0 else -13) if is_close else 0
        view.art(spot(space, PIECE, raised), team_token(team))
    view.redraw_at(walk.next_step_ms(view.now_ms) if walk else None)
