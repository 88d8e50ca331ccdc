"""Rows as a list: every cell is a term, apart from a title and headings."""

import re
from itertools import pairwise
from statistics import median_high

from device.errors import InputError
from device.phrases import phrase
from device.words.listing import Answer
from device.words.reading.findings import BULLET, NUMBER, REMARK, Entry, Findings, tidy
from device.words.reading.headings import PERHAPS_A_TITLE, TERM, TITLE, heading_of
from device.words.reading.picking import heading_or_term
from device.words.reading.rows import MOST_TITLE_ROWS, Row, is_set_apart

_HEADING = re.compile(r"\[([^\]]*)\]|([^,;]*?) ?:|[-=]{2,} ?(.*?) ?[-=]{2,}")
_NO_SEPARATOR = re.compile(r"(?<=\d),(?=\d{3}\b)|^[“«].*[”»]$")  # 20,000, and a quoted line
_PROSE = re.compile(r'[^,;|\t"]+([,;] [^,;|\t"]+){1,3}')


def are_whole_terms(lines: list[Row]) -> bool:
    """Return whether it has commas, and they are those of a few sayings among single terms."""
    doubt = 0.0
    for row in lines:
        text = _NO_SEPARATOR.sub("", REMARK.sub("", row.cells[0]))
        if not (commas := sum(map(text.count, ",;|\t"))):
            doubt -= 1
        elif not _PROSE.fullmatch(text):
            return False
        else:  # how many plain lines it takes to outweigh this one
            doubt += 0.5 if commas == 1 and len(text.split()) > 3 else (2, 3, 8)[commas - 1]
    return doubt <= 0 and any(re.search("[,;]", row.cells[0]) for row in lines)


def outlined(rows: list[Row], lines: list[str]) -> list[Row]:
    """Return an outline as two columns: its items, and what stands over them, such as headings."""
    if not rows[1:] or any(row.cells[1:] for row in rows):
        return []
    has_headings = _looks_like_a_heading(rows, 0)  # or else any such lines are terms, like "TV"
    heads = {n for n in range(len(rows)) if has_headings and _looks_like_a_heading(rows, n)}
    depths = []
    for n, row in enumerate(rows):
        line = lines[row.line - 1].expandtabs(4) if lines else row.cells[0]
        indent = len(line) - len(text := line.lstrip())
        is_marked = bool(BULLET.match(text) or NUMBER.match(text))
        depths.append((indent // 2, is_marked, n not in heads or len(heads) == 1))
    usual, has_a_footer = median_high(depths), rows[-1].line - rows[-2].line > 1
    if depths[0] >= usual and not (has_a_footer and depths[-1] < usual):
        return []
    return [Row(r.line, ["", *r.cells]) if depths[n] < usual else r for n, r in enumerate(rows)]


def marked_heading(row: Row) -> str | None:
    """Return the heading, if the row is one such as "Nature:" or "[Hard]"."""
    first, *others = row.filled
    found = None if others or len(first) > 200 else _HEADING.fullmatch(first.strip(" *"))
    return found and found[found.lastindex or 0]


def title_length(rows: list[Row]) -> int:
    """Return how many of the first rows are a recognised title, or a single column's header."""
    tops = ["" if row.filled[1:] else row.filled[0].strip() for row in rows[:5][:-1]]
    is_over_many = tops and rows[1].filled[2:] and PERHAPS_A_TITLE.search(tops[0])
    count = 1 if is_over_many or any(map(TITLE.search, tops[:1])) else 0
    for n, top in enumerate(tops):
        is_under_a_title = is_set_apart(rows, n) and not tops[0].islower()
        if heading_of(top) == TERM and (n == count or is_under_a_title):
            return n + 1
    return count


def list_entries(rows: list[Row], answer: Answer, findings: Findings, is_csv: bool) -> list[Entry]:
    """Return its terms. `is_csv` says that a header is likely. Raises AmbiguousError."""
    skipped = title_length(rows)
    if named := answer.column.strip().lower():
        tops = [tidy(row.filled[0]).lower() for row in rows[:MOST_TITLE_ROWS]]
        if named not in tops:
            raise InputError(phrase("there is no column {name}", name=repr(answer.column)))
        skipped = tops.index(named) + 1
    elif answer.layout == "auto" and (doubted := _doubted(rows[skipped:], is_csv and not skipped)):
        raise heading_or_term(doubted, rows[skipped:], answer)
    if skipped:
        line = rows[skipped - 1].line
        findings.notes.append(phrase("line {line} was taken for a title or header", line=line))
    entries, heading = list[Entry](), ""
    for row in rows[skipped:]:
        if (marked := marked_heading(row)) is not None:
            heading = marked
        else:
            entries += (Entry(row.line, cell, heading) for cell in row.filled)
    return entries


def _doubted(rows: list[Row], is_csv: bool) -> Row | None:
    """The first row if it may be a title or a header, or the second if that is the header."""
    if not rows[1:] or rows[0].filled[1:] or marked_heading(rows[0]):
        return None
    top, *others = (row.filled[0].strip() for row in rows[:50])
    if heading_of(others[0]) == TERM and not top.islower():
        return rows[1]
    gaps = [b.line - a.line > 1 for a, b in pairwise(rows[:4])]
    is_apart = gaps[0] and not any(gaps[1:]) and not top.islower()
    is_named = PERHAPS_A_TITLE.search(top) and not PERHAPS_A_TITLE.search(others[0])
    is_known = heading_of(top) not in (None, heading_of(others[0])) and (
        is_csv or not top.islower()
    )
    is_loud = (top.isupper() and not others[0].isupper()) or top[0] == "*" != others[0][0]
    is_odd = top[0].isupper() and 4 * sum(each[0].isupper() for each in others) <= len(others)
    is_titled = (is_csv or " list" in top.lower()) and (is_odd or rows[1].filled[1:])
    return rows[0] if is_apart or is_named or is_known or is_loud or is_titled else None


def _looks_like_a_heading(rows: list[Row], index: int) -> bool:
    """Whether it is in capitals or bold type, or opens a block and differs from the next line."""
    line, (text,) = rows[index]
    if text.isupper() or text.startswith("**"):
        return True
    if index == len(rows) - 1 or (index and rows[index - 1].line == line - 1) or text.islower():
        return False
    return bool(heading_of(text)) or (text[0].isupper() and rows[index + 1].cells[0][0].islower())
