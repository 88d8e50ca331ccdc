"""The timer on the LEDs: green while a guess earns the bonus, then amber."""

from device.lights.scene import AMBER, GREEN, RED, WHITE, Scene, dim, earliest, picture
from device.pieces.countdown import HALF_MINUTE_MS, LAST_SECONDS, Countdown, Stage
from device.pieces.guess_time import BONUS_MS, spaces_for
from drivers.values import DARK, MATRIX_SIDE, OFF, Colour, Frame

LEDS = len(DARK)
HALF_MINUTE_FLASH_MS = 450
HORN_MS = 2000

_DIGITS = {
    1: "...##... ..###... ...##... ...##... ...##... ...##... ..####.. ........",
    2: "..####.. .##..##. .....##. ....##.. ...##... ..##.... .######. ........",
    3: "..####.. .##..##. .....##. ...###.. .....##. .##..##. ..####.. ........",
    4: "....##.. ...###.. ..####.. .##.##.. .######. ....##.. ....##.. ........",
    5: ".######. .##..... .#####.. .....##. .....##. .##..##. ..####.. ........",
}
_PLUS_ONE = "........ ......#. .#...##. ###...#. .#....#. ......#. .....### ........"
_PLUS_TWO = "........ .....##. .#..#..# ###....# .#....#. .....#.. ....#### ........"
_CROSS = "##....## ###..### .######. ..####.. ..####.. .######. ###..### ##....##"
_PAUSE = "........ .##..##. .##..##. .##..##. .##..##. .##..##. .##..##. ........"

MISS = picture(_CROSS, {"#": RED})
_SCORES = {
    0: MISS,
    1: picture(_PLUS_ONE, {"#": AMBER}),
    2: picture(_PLUS_TWO, {"#": GREEN}),
}


def timer_scene(countdown: Countdown, now_ms: int, is_one_colour: bool) -> Scene:
    stage, elapsed_ms = countdown.stage(now_ms), countdown.elapsed_ms(now_ms)
    if stage in (Stage.STOPPED, Stage.EXPIRED):
        return Scene(_SCORES[spaces_for(elapsed_ms, countdown.limit_ms)])
    drained = elapsed_ms * LEDS // countdown.limit_ms
    sand = _sand(drained, countdown.limit_ms, is_one_colour)
    if stage is Stage.RUNNING:
        next_led_ms = -(-(drained + 1) * countdown.limit_ms // LEDS)
        return Scene(sand, countdown.moment_of(next_led_ms))
    return Scene(_over(_PAUSE if stage is Stage.PAUSED else None, WHITE, sand))


def timer_alert(countdown: Countdown, now_ms: int, is_one_colour: bool) -> Scene | None:
    """Return the twin in light of a timer's sound, which is shown whatever else is on."""
    stage, elapsed_ms = countdown.stage(now_ms), countdown.elapsed_ms(now_ms)
    if stage is Stage.EXPIRED:
        until_ms = countdown.changed_at_ms(now_ms) + HORN_MS
        return Scene(MISS, until_ms) if now_ms < until_ms else None
    if stage is not Stage.RUNNING:
        return None
    sand, sand_until_ms, _ = timer_scene(countdown, now_ms, is_one_colour)
    seconds = countdown.seconds_left(now_ms)
    if seconds <= LAST_SECONDS:
        until = earliest(sand_until_ms, countdown.next_step_ms(now_ms, 1000))
        return Scene(_over(_DIGITS[max(seconds, 1)], RED, sand), until)
    since_half_ms = elapsed_ms % HALF_MINUTE_MS
    if elapsed_ms >= HALF_MINUTE_MS and since_half_ms < HALF_MINUTE_FLASH_MS:
        flash = tuple(OFF if led == OFF and not is_one_colour else WHITE for led in sand)
        return Scene(flash, now_ms + HALF_MINUTE_FLASH_MS - since_half_ms)
    return None


def _sand(drained: int, limit_ms: int, is_one_colour: bool) -> Frame:
    """In one colour, the part without the bonus is chequered."""

    def grain(led: int) -> Colour:
        if led < BONUS_MS * LEDS / limit_ms:
            return GREEN
        return OFF if is_one_colour and sum(divmod(led, MATRIX_SIDE)) % 2 else AMBER

    return tuple(OFF if led < drained else grain(led) for led in range(LEDS))


def _over(art: str | None, colour: Colour, behind: Frame) -> Frame:
    front = picture(art, {"#": colour}) if art else DARK
    return tuple(dim(back) if led == OFF else led for led, back in zip(front, behind, strict=True))
