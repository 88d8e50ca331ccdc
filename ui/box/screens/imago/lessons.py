"""How to play Imago."""

from ui.box.pages.how_to_play import Lesson
from ui.box.screens.imago.poster import SAILING_BOAT
from ui.box.screens.imago.teams import team_token
from ui.box.toolkit import icons, svg, theme
from ui.box.widgets.die import die_art
from ui.box.widgets.timer import ring_art
from ui.text.translation import _

_TEAMS = (
    svg.placed(SAILING_BOAT, 50, 38, 0.72)
    + "".join(svg.placed(team_token(0), x, 90, 0.15) for x in (10, 28))
    + "".join(svg.placed(team_token(1), x, 90, 0.15) for x in (72, 90))
)
_SECRET = svg.placed(die_art(4, theme.INK, theme.PAPER), 27, 27, 0.42, -10) + svg.placed(
    svg.line(icons.EYE, theme.INK, 6), 62, 70, 0.7
)
_TOOLS = (
    svg.line("M12 22L21 14V46M33 30V30.3M44 20C48 10 63 13 61 24L44 46H63", theme.GREEN, 5)
    + svg.placed(svg.line(icons.HALF_TURN, theme.INK, 9), 30, 76, 0.44)
    + svg.placed(svg.line(icons.PLUS, theme.INK, 9), 78, 66, 0.44)
)
_CLOCK = (
    ring_art(0.5, theme.GREEN, theme.AMBER, 8)
    + "".join(svg.disc(x, 50, 6, theme.GREEN) for x in (62, 77))
    + svg.disc(30, 50, 6, theme.AMBER)
    + svg.line("M50 20V80", theme.MUTED, 1)
)
_TRACK = (
    "".join(svg.disc(x, 72, 2.2, theme.MUTED) for x in (6, 20, 54, 68))
    + svg.placed(svg.filled(icons.STAR, theme.INK), 37, 71, 0.2)
    + svg.placed(svg.line(icons.CROSS, theme.AMBER, 22), 88, 72, 0.26)
    + svg.line("M7 62C10 40 20 36 27 42M46 42C60 14 82 24 87 56", theme.MUTED, 1.5)
    + svg.placed(team_token(0), 37, 50, 0.18)
)


def lessons() -> list[Lesson]:
    return [
        Lesson(
            _TEAMS,
            _("One draws, the team guesses"),
            _(
                "Two teams take turns. The drawer may nod, but may not talk, write the term or "
                "point at things."
            ),
        ),
        Lesson(
            _SECRET,
            _("The die picks a secret term"),
            _(
                "Press ROLL. The drawer and the other team hold PEEK to see the term, while the "
                "guessers look away. The drawer may read the card first, and choose a column."
            ),
        ),
        Lesson(
            _TOOLS,
            _("Draw it any way you like"),
            _(
                "1·2 numbers the parts of a term. The arrows turn the picture for those opposite, "
                "and + starts a new one."
            ),
        ),
        Lesson(
            _CLOCK,
            _("Beat the clock"),
            _(
                "GO starts it, and GO stops it at the right guess. Within 30 s you move two "
                "spaces, and later one, or more at a higher speed."
            ),
        ),
        Lesson(
            _TRACK,
            _("Race to the cross"),
            _(
                "Stop on a star, and your next term counts double. Reach the cross, then guess "
                "one more term, to win."
            ),
        ),
    ]
