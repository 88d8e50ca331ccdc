"""What a mended store no longer has, in terms that a family knows."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

from device.storage.records import GAMES, PACKS, SETTINGS, TERMS, TOKEN_BOARD

MENDING = "store.mending"  # the setting that holds the report until it has been shown


class Lost(Enum):
    GAME = "game"
    PACK = "word pack"
    STROKE = "stroke"
    SETTING = "setting"
    CHANGE = "small change"  # or the latest changes to something that the spare had
    PERHAPS_PACKS = "perhaps word packs"
    PERHAPS_RECENT = "perhaps the latest changes"
    PERHAPS_ANYTHING = "perhaps some games or words"


class Mending(Struct, frozen=True):
    kept_as: str  # the damaged file's new name
    lost: dict[Lost, int]


def count_lost(keys: Iterable[tuple[str, str]]) -> Counter[Lost]:
    """Count records, given by parent and name. The records of one game count once."""
    lost, games = Counter[Lost](), set()
    for parent, name in keys:
        top, *below = parent.split("/")
        if top == GAMES and (not below or (len(below), name) == (1, "state")):
            games.add((*below, name)[0])
        elif top in (PACKS, SETTINGS) and not below:
            lost[Lost.PACK if top == PACKS else Lost.SETTING] += 1
        else:
            is_stroke = name.isdigit() and parent != TOKEN_BOARD and top != TERMS
            lost[Lost.STROKE if is_stroke else Lost.CHANGE] += 1
    return lost + Counter({Lost.GAME: len(games)})


def in_english(lost: dict[Lost, int]) -> str:
    """Say what is lost, for the log and the command line."""
    parts = [
        kind.value if kind.name.startswith("PERHAPS") else f"{n} {kind.value}{'s' * (n != 1)}"
        for kind in Lost
        if (n := lost.get(kind))
    ]
    return f"lost: {', '.join(parts)}" if parts else "nothing is lost"
