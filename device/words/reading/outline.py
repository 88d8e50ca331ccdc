"""Tells a list's terms from its title, headings and bullets."""

import re
from typing import NamedTuple

from device.words.areas import find_area
from device.words.reading.findings import BULLET, Findings, UnreadableError
from device.words.reading.table import SEPARATORS, Column, column_named, is_content
from device.words.spelling import plain

MOST_TITLE_LINES = 4

_MARKED_HEADING = re.compile(r"\[(.*)\]|([^,;]*?) ?:|[-=]{2,} ?(.*?) ?[-=]{2,}")
_LEADING_HEADING = re.compile(r"([^,;:]{1,30}?) ?: (.+[,;].+)")
_SURELY_A_TITLE = re.compile(
    r"\b(imago|pictionary|sketchbox|skribbl|word ?list|liste de mots|to draw|à dessiner)\b", re.I
)
_PERHAPS_A_TITLE = re.compile(r"\b(words?|terms?|mots|termes|liste?|pack|export\w*)\b", re.I)
_WIDE_GAP = re.compile(" / | {3,}")
_SEPARATOR = re.compile(f"[{SEPARATORS}]")


class Line(NamedTuple):
    number: int
    text: str
    heading: str = ""


def term_lines(raw: list[str], findings: Findings) -> list[Line]:
    """Return the lines that hold terms, each with the heading that it stands under."""
    lines = [_bare(number, text) for number, text in enumerate(raw, 1) if is_content(text)]
    lines = [line for line in lines if line.text]
    if skipped := _title_length(lines, raw):
        findings.notes.append(f"line {lines[skipped - 1].number} was taken for a title or header")
    lines = lines[skipped:]
    unmarked = _unmarked_headings(_blocks(lines, raw))
    leading = {line: found for line in lines if (found := _LEADING_HEADING.fullmatch(line.text))}
    filed, heading = [], ""
    for line in lines:
        found = leading.get(line)
        if found and (len(leading) > 1 or find_area(found[1])):  # once, it may be a film's name
            filed.append(Line(line.number, found[2], found[1]))
        elif found := _MARKED_HEADING.fullmatch(line.text):
            heading = found[found.lastindex or 0]
        elif line in unmarked:
            heading = line.text
        else:
            filed.append(Line(line.number, line.text, heading))
    return filed


def _bare(number: int, text: str) -> Line:
    text = BULLET.sub("", text.strip(f"{SEPARATORS} "))
    if text.startswith('"') and text.count('"') % 2:
        raise UnreadableError(f"line {number}: a quotation mark is not closed on its line")
    with_tabs, gaps = _WIDE_GAP.subn("\t", text)
    return Line(number, with_tabs if gaps > 1 else text)


def _blocks(lines: list[Line], raw: list[str]) -> list[list[Line]]:
    """Runs of lines with no empty one between them."""
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or not raw[line.number - 2].strip(f"{SEPARATORS} "):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _title_length(lines: list[Line], raw: list[str]) -> int:
    """How many of the first lines are a title, or the header of a single column."""
    blocks = _blocks(lines[: 5 * MOST_TITLE_LINES], raw)
    starts = {block[0] for block in blocks}
    for count, line in enumerate(lines[:MOST_TITLE_LINES], 1):
        can_be_drawn = plain(line.text) in ("word", "mot") and line not in starts
        if column_named(line.text) is Column.TERM and not can_be_drawn:
            return count
    if len(lines) < 2 or _SEPARATOR.search(lines[0].text):
        return 0
    is_sure = bool(_SURELY_A_TITLE.search(lines[0].text))
    if not (is_sure or _PERHAPS_A_TITLE.search(lines[0].text)):
        return 0
    if len(blocks) > 1 and len(blocks[0]) <= 1 + is_sure and len(blocks[1]) > len(blocks[0]):
        return len(blocks[0])
    return int(is_sure or _is_a_list(lines[1]))


def _is_a_list(line: Line) -> bool:
    return len(_SEPARATOR.findall(line.text)) > 1


def _unmarked_headings(blocks: list[list[Line]]) -> set[Line]:
    """The first line of every block, if every one of them stands out from the next."""

    def stands_out(first: Line, second: Line) -> bool:
        return not _SEPARATOR.search(first.text) and (
            column_named(first.text) is Column.GROUP
            or (first.text.isupper() and not second.text.isupper())
            or (first.text.startswith("**") and not second.text.startswith("**"))
            or _is_a_list(second)
        )

    if len(blocks) > 1 and all(len(block) > 1 and stands_out(*block[:2]) for block in blocks):
        return {block[0] for block in blocks}
    return set()
