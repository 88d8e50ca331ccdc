"""What drivers report and what they are given. Every `at_ms` is on the monotonic clock."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

MATRIX_SIDE = 8

Colour = tuple[int, int, int]
Frame = tuple[Colour, ...]
"""The 64 LEDs as the players see them, row by row from the top left."""

OFF: Colour = (0, 0, 0)
DARK: Frame = (OFF,) * MATRIX_SIDE**2


class Note(NamedTuple):
    hertz: int  # 0 is a rest
    length_ms: int


Tune = tuple[Note, ...]


class Button(Enum):
    ROLL = auto()
    GO = auto()
    PEEK = auto()
    BACK = auto()


class ButtonEdge(NamedTuple):
    button: Button
    pressed: bool
    at_ms: int


class Tool(Enum):
    FINGER = "finger"  # also a passive stylus, and a palm that the panel did not recognise
    PEN = "pen"
    ERASER = "eraser"
    PALM = "palm"


class Phase(Enum):
    HOVER = auto()  # a pen is near without touching; belongs to no contact
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    LOST = auto()  # ended by an unplug or by dropped events, so it is no tap


class Touch(NamedTuple):
    """One sample of a contact. UP and LOST repeat its last position."""

    contact: int
    phase: Phase
    tool: Tool
    x: float  # 0..1 of the declared range, before any rotation. A panel may overrun it
    y: float
    pressure: float | None  # 0..1, from pens only
    at_ms: int
    is_off_screen: bool = False  # from a tablet, which does not turn with the panel
    size: float | None = None  # roughly, of the panel's width, where the panel measures it


class Typed(NamedTuple):
    """Text from the keyboard of the simulator's computer."""

    text: str  # a backspace rubs out


class FromPhones(NamedTuple):
    """One message from the phones' server. An empty one says that it has gone."""

    line: bytes


class Stick(Enum):
    ABSENT = auto()
    READY = auto()
    UNREADABLE = auto()  # neither FAT32 nor exFAT


class StickChange(NamedTuple):
    stick: Stick
    is_new: bool  # otherwise it was so when the box started


class FromJob(NamedTuple):
    """One message from a job's process. An empty one says that it has ended."""

    number: int
    line: bytes


class WifiTask(Enum):
    SCAN = "scan"
    JOIN = "join"
    HOTSPOT = "hotspot"
    END_HOTSPOT = "end hotspot"
    COUNTRY = "country"


class WifiRequest(NamedTuple):
    task: WifiTask
    name: str = ""  # of the network, or the country's two letters
    password: str = ""


class WifiProblem(Enum):
    NO_RADIO = "no radio"
    NO_COUNTRY = "the radio is blocked until it has a country"
    BAD_REQUEST = "no such country, or a name or password that cannot be"
    FAILED = "failed"


class Network(NamedTuple):
    name: str
    has_password: bool
    is_joined: bool


class WifiAnswer(NamedTuple):
    task: WifiTask
    problem: WifiProblem | None = None
    country: str = ""
    networks: tuple[Network, ...] = ()  # the strongest first, after a scan


class Part(Enum):
    SCREEN = "screen"
    TOUCH = "touchscreen"
    BUTTONS = "buttons"
    BUZZER = "buzzer"
    MATRIX = "LED matrix"
    BACKLIGHT = "backlight"
    POWER = "power"
    PHONES = "phones"
    STORAGE = "storage"
    CONFIGURATION = "configuration"
    FIRMWARE = "firmware"


class Cause(Enum):
    MISSING = "not found"
    AMBIGUOUS = "several candidates"
    DENIED = "no permission"
    BUSY = "in use by another program"
    FAILED = "not working"
    MENDED = "was damaged, and is mended"
    SKIPPED = "skipped a record that cannot be used"
    NEARLY_FULL = "nearly full"
    TOO_NEW = "written by a newer version"
    LOW_VOLTAGE = "low voltage"
    NEEDS_RESTART = "needs a restart"
    CRASHED = "restarted after a crash"
    GAME_SET_ASIDE = "set aside a game that kept crashing"


class Fault(NamedTuple):
    cause: Cause
    subject: str = ""  # the pin, port or file, fit for the screen in any language
    detail: str = ""  # the system's own words, for the log
    counts: tuple[tuple[str, int], ...] = ()  # of what was lost, by kind
    wording: Callable[[Callable[[str], str]], str] | None = None  # the subject, given a translator


class Health(NamedTuple):
    """A part has stopped working, or with no fault, works again."""

    part: Part
    fault: Fault | None

    @property
    def summary(self) -> str:
        cause, subject = (self.fault.cause.value, self.fault.subject) if self.fault else ("", "")
        return ": ".join(filter(None, (self.part.value, cause, subject)))


Event = ButtonEdge | Touch | Typed | FromPhones | WifiAnswer | StickChange | FromJob | Health
