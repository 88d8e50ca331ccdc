"""The long work that the box hands to a process of its own, and what that answers."""

from msgspec import Struct

from device.phrases import Phrase
from device.system.wiring import Choices
from device.words.areas import Language
from device.words.listing import Answer, Listing


class _Tagged(Struct, frozen=True, tag=True):
    pass


class OnStick(_Tagged, frozen=True):
    """It needs the stick."""


class SaveDrawings(OnStick, frozen=True):
    pass


class SaveBoard(OnStick, frozen=True):
    language: Language
    paper: str


class SaveReport(OnStick, frozen=True):
    pass


class BackUp(OnStick, frozen=True):
    day: str  # empty if the box does not know the date


class FindBackups(OnStick, frozen=True):
    pass


class Restore(OnStick, frozen=True):
    path: str
    is_on_the_box: bool = False  # as what an earlier restore replaced


class FindLists(OnStick, frozen=True):
    pass


class ReadList(OnStick, frozen=True):
    path: str
    answer: Answer = Answer()


class ReadSentList(_Tagged, frozen=True):
    path: str
    content: bytes
    answer: Answer = Answer()


class MakeBoard(_Tagged, frozen=True):
    language: Language


class Examine(_Tagged, frozen=True):
    pass


class KeepWiring(_Tagged, frozen=True):
    choices: Choices


Task = (
    SaveDrawings
    | SaveBoard
    | SaveReport
    | BackUp
    | FindBackups
    | Restore
    | FindLists
    | ReadList
    | ReadSentList
    | MakeBoard
    | Examine
    | KeepWiring
)


class Progress(_Tagged, frozen=True):
    done: int
    total: int


class Finding(Struct, frozen=True):
    """One of the doctor's."""

    detail: Phrase
    remedy: Phrase
    part: str = ""  # if this is a fault that the running box has reported of a part


class Outcome(_Tagged, frozen=True):
    message: Phrase | None = None
    has_failed: bool = False
    can_take_out: bool = False  # the stick is synced and let go of
    paths: list[str] = []  # on the stick
    kept: list[str] = []  # the stores that restores have replaced, the latest first
    listing: Listing | None = None
    files: dict[str, bytes] = {}
    findings: list[Finding] = []
    needs_restart: bool = False
