"""What came of reading a word list: its pack, or the question that must be answered first."""

from typing import Literal

from msgspec import Struct

from device.phrases import Phrase
from device.words.packs import Deck, Pack

LIMIT_MB = 5
SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".json", ".yaml", ".yml", ".xlsx", ".xls", ".ods")


class Answer(Struct, frozen=True):
    """How to read a file. What is left empty must be plain from the file itself."""

    column: str = ""  # a header or a key; a number from 1, which says that there is no header
    layout: Literal["auto", "lines", "separated"] = "auto"
    sheet: str = ""


class Choice(Struct, frozen=True):
    title: Phrase
    cells: list[str]  # the first that it would take
    answer: Answer
    if_headed: Answer | None = None  # the answer if the first of those cells is a heading


class Listing(Struct, frozen=True):
    pack: Pack | None  # none if it has no terms
    problems: list[Phrase]  # the bad lines, or what is in doubt
    notes: list[Phrase] = []
    choices: list[Choice] = []

    @property
    def can_be_added(self) -> bool:
        """Whether it is a whole board, or has terms beside any bad lines."""
        return isinstance(self.pack, Deck) or not self.problems

    @property
    def texts(self) -> list[str]:
        if isinstance(self.pack, Deck):
            return [term.text for term in self.pack.terms]
        return [word.en for word in self.pack.words] if self.pack else []
