"""How to play Imagym."""

from device.pieces.board import Side
from ui.box.pages.how_to_play import Lesson
from ui.box.screens.imagym.poster import FOUR_IN_A_LINE
from ui.box.toolkit import icons, svg, theme
from ui.box.widgets.doodles import inked
from ui.box.widgets.sides import token_art
from ui.text.translation import _

_FISH = inked("M8 50C25 22 55 22 76 50L94 32V68L76 50C55 78 25 78 8 50ZM26 46V46.5")
_HOUSE = inked("M22 46V88H78V46M12 52L50 14L88 52M42 88V62H58V88")
_CUP = inked("M20 34H68V70C68 90 20 90 20 70ZM68 42C92 40 92 68 68 66M36 24V10M52 24V10")
_KITE = inked("M52 6L80 34L52 68L26 34ZM52 6V68M26 34H80M52 68C40 80 62 84 46 96")
_TICK = svg.line(icons.TICK, theme.GREEN, 14)
_CROSS = svg.line(icons.CROSS, theme.RED, 14)

_EVERYONE_DRAWS = "".join(
    svg.placed(drawing, 27 + 50 * (n % 2), 27 + 50 * (n // 2), 0.42)
    + svg.placed(token_art(side), 5 + 50 * (n % 2), 8 + 50 * (n // 2), 0.09)
    for n, (side, drawing) in enumerate(zip(Side, (_FISH, _HOUSE, _CUP, _KITE), strict=True))
)
_A_RIGHT_GUESS = (
    svg.placed(_FISH, 50, 24, 0.66)
    + svg.placed(_TICK, 22, 74, 0.3)
    + inked("M54 56H90V92H54Z", theme.WHITE)
    + svg.placed(token_art(Side.GREEN), 72, 74, 0.2)
)
_BUBBLE = inked("M8 14H92V72H46L24 94V72H8Z", theme.WHITE)
_TWO_LANGUAGES = "".join(
    svg.placed(_BUBBLE + svg.line(letters, colour, 6), x, y, 0.62)
    for letters, colour, x, y in (
        ("M44 28H24V58H44M24 43H40M56 58V28L76 58V28", theme.BLUE, 32, 30),
        ("M44 28H24V58M24 43H40M56 58V28H66C80 28 80 44 66 44H56M66 44L76 58", theme.RED, 68, 70),
    )
)
_BONUS_AND_FINE = "".join(
    "".join(svg.placed(mark, x, y, 0.17) for x in (9, 27, 45))
    + svg.placed(svg.line(sign, theme.INK, 14), 68, y, 0.17)
    + svg.placed(token_art(Side.RED), 88, y, 0.2)
    for y, mark, sign in ((30, _TICK, icons.PLUS), (70, _CROSS, icons.MINUS))
)


def lessons() -> list[Lesson]:
    return [
        Lesson(
            _EVERYONE_DRAWS,
            _("Everyone draws"),
            _("You get a secret word from the board. Draw it, with no letters and no numbers."),
        ),
        Lesson(
            _A_RIGHT_GUESS,
            _("Everyone guesses"),
            _(
                "Guess the other drawings in secret. Each right guess puts your token on that "
                "word’s square."
            ),
        ),
        Lesson(
            _TWO_LANGUAGES,
            _("In one language, or two"),
            _(
                "You can draw English words and answer in French, or the other way round. Accents "
                "and articles don’t matter, and the table can overrule any tick or cross."
            ),
        ),
        Lesson(
            _BONUS_AND_FINE,
            _("Draw it well!"),
            _(
                "If everyone guesses your word, you place one more token. If nobody does, you "
                "give one back."
            ),
        ),
        Lesson(
            FOUR_IN_A_LINE,
            _("Four in a line wins"),
            _("Across, down or slanting. A square that you share counts for you too."),
        ),
    ]
