"""What a web page is made of. All text is plain, and already in the reader's language."""

from typing import Literal

from msgspec import Struct

from device.drawing.strokes import Ink
from device.pieces.board import Side

Look = Literal["plain", "main", "chosen", "right", "wrong"]


class Button(Struct, frozen=True):
    name: str  # empty if it cannot be pressed
    label: str
    look: Look = "plain"
    note: str = ""
    side: Side | None = None


class _Block(Struct, frozen=True, tag=True):
    pass


class Heading(_Block, frozen=True):
    text: str
    side: Side | None = None


class Note(_Block, frozen=True):
    text: str
    is_urgent: bool = False


class Word(_Block, frozen=True):
    text: str
    note: str
    is_small: bool = False  # beside a page to draw on


class Buttons(_Block, frozen=True):
    buttons: list[Button]
    layout: Literal["row", "column", "grid", "keys", "foot"] = "row"


class Field(_Block, frozen=True):
    """What is being typed stays for as long as `key` does."""

    key: str
    label: str
    text: str
    longest: int
    is_name: bool = False


class Card(Struct, frozen=True):
    drawing: str  # empty for a word that was drawn on paper
    label: str
    side: Side | None = None
    note: str = ""
    name: str = ""  # of its button, if it is one
    instead: str = ""  # what to say in place of the drawing


class Picture(_Block, frozen=True):
    card: Card
    replays: bool = False
    is_small: bool = False
    save: tuple[str, str, str] | None = None  # the labels for saving it, how to, and closing


class Pictures(_Block, frozen=True):
    cards: list[Card]


class Pad(_Block, frozen=True):
    drawing: str
    label: str
    is_locked: bool


class Tools(_Block, frozen=True):
    inks: list[tuple[Ink, str]]
    width: str  # the labels; an empty one leaves that tool out
    undo: str
    clear: str


class Clock(_Block, frozen=True):
    seconds: int
    limit_s: int
    caption: str


class Cell(Struct, frozen=True):
    square: str
    owners: list[Side]
    name: str = ""  # of its button, if it is one
    is_marked: bool = False


class Board(_Block, frozen=True):
    cells: list[Cell]
    tally: list[tuple[Side, str, int]]


class Track(_Block, frozen=True):
    pieces: list[tuple[Side, str, int]]


class Dice(_Block, frozen=True):
    dice: list[tuple[Side | None, int]]


class Verdict(Struct, frozen=True):
    side: Side
    name: str
    guess: str
    right: Button
    wrong: Button


class Verdicts(_Block, frozen=True):
    rows: list[Verdict]


class Upload(_Block, frozen=True):
    label: str
    too_large: str  # what to say of a file past the limit
    failed: str


class Downloads(_Block, frozen=True):
    files: list[tuple[str, str, str]]  # each with its label, its name and its data: address


Block = (
    Heading
    | Note
    | Word
    | Buttons
    | Field
    | Picture
    | Pictures
    | Pad
    | Tools
    | Clock
    | Board
    | Track
    | Dice
    | Verdicts
    | Upload
    | Downloads
)


class Page(Struct, frozen=True):
    language: str
    moment: int  # a press must name it, so that none lands on a later page
    offline: str  # what to say while the box cannot be reached
    blocks: list[Block]
