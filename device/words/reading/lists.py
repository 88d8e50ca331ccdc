"""Rows as a list: every cell is a term, apart from a title and headings."""

import re
from itertools import pairwise

from msgspec.structs import replace

from device.phrases import phrase
from device.words.listing import Answer, Choice
from device.words.reading.findings import REMARK, Entry, Findings, on_line, quote, tidy
from device.words.reading.headings import PERHAPS_A_TITLE, TERM, TITLE, heading_of
from device.words.reading.picking import AmbiguousError, first_of
from device.words.reading.rows import Row, is_set_apart

_HEADING = re.compile(r"\[([^\]]*)\]|([^,;]*?) ?:|[-=]{2,} ?(.*?) ?[-=]{2,}")
_NO_SEPARATOR = re.compile(r"(?<=\d),(?=\d{3}\b)|^[“«].*[”»]$")  # 20,000, and a quoted line
_PROSE = re.compile(r'[^,;|\t"]+([,;] [^,;|\t"]+){1,3}')


def are_whole_terms(lines: list[Row]) -> bool:
    """Return whether it has commas, and they are those of a few sayings among single terms."""
    texts = [_NO_SEPARATOR.sub("", REMARK.sub("", row.cells[0])) for row in lines]
    cut = [text for text in texts if re.search("[,;|\t]", text)]
    parts = ((len(re.split("[,;]", text)), len(text.split())) for text in cut)
    doubt = sum(
        0.5 if clauses == 2 and words > 3 else clauses * (1 + clauses // 4)
        for clauses, words in parts
    )
    has_commas = any(re.search("[,;]", row.cells[0]) for row in lines)
    return has_commas and all(map(_PROSE.fullmatch, cut)) and doubt <= len(texts) - len(cut)


def marked_heading(row: Row) -> str | None:
    """Return the heading, if the row is one such as "Nature:" or "[Hard]"."""
    found = None if row.filled[1:] else _HEADING.fullmatch(row.filled[0].strip(" *"))
    return found and found[found.lastindex or 0]


def title_length(rows: list[Row]) -> int:
    """Return how many of the first rows are a recognised title, or a single column's header."""
    tops = [
        row.filled[0].strip() if not row.filled[1:] else "" for row in rows[: min(len(rows) - 1, 4)]
    ]
    known = (TITLE, PERHAPS_A_TITLE) if tops and rows[1].filled[2:] else (TITLE,)
    count = int(any(each.search(top) for each in known for top in tops[:1]))
    for n, top in enumerate(tops):
        if heading_of(top) == TERM and (
            n == count or (is_set_apart(rows, n) and not tops[0].islower())
        ):
            return n + 1
    return count


def list_entries(
    rows: list[Row], answer: Answer, findings: Findings, *, is_table: bool
) -> list[Entry]:
    """Return its terms. `is_table` says that a header is likely. Raises AmbiguousError."""
    if skipped := title_length(rows):
        findings.notes.append(
            phrase("line {line} was taken for a title or header", line=rows[skipped - 1].line)
        )
    rows, named = rows[skipped:], answer.column.strip().lower()
    is_settled = answer.layout != "auto" or named.isdecimal()
    doubted = [] if is_settled else _perhaps_headings(rows, is_table=is_table and not skipped)
    if doubted and not named:
        raise _is_it_a_heading(doubted[0], rows, answer)
    headings = {
        row.line for row in doubted or rows[:1] * (tidy(rows[0].filled[0]).lower() == named)
    }
    entries, heading = list[Entry](), ""
    for row in rows:
        if (marked := marked_heading(row)) is not None or row.line in headings:
            heading = marked or (row.filled[0] if headings - {row.line} else "")
        else:
            entries += (Entry(row.line, cell, heading) for cell in row.filled)
    return entries


def _is_it_a_heading(row: Row, rows: list[Row], answer: Answer) -> AmbiguousError:
    name, cells = (
        tidy(row.filled[0]),
        first_of([*row.filled, *(c for r in rows[1:9] for c in r.cells)]),
    )
    is_wide = any(each.filled != each.cells[:1] for each in rows)
    as_terms = replace(answer, layout="separated") if is_wide else replace(answer, column="1")
    doubt = phrase("cannot tell whether {text} is a heading or a term", text=quote(name))
    choice = Choice(phrase("All the columns"), cells, as_terms, replace(answer, column=name))
    return AmbiguousError([choice], on_line(row.line, doubt))


def _perhaps_headings(rows: list[Row], *, is_table: bool) -> list[Row]:
    """The rows that stand out from those below, as a title or the headings of blocks would."""
    starts = [0, *(n for n, (a, b) in enumerate(pairwise(rows), 1) if b.line - a.line > 1)]
    blocks = [0, *(b for a, b in pairwise(starts) if b - a > 1)]  # a heading may stand apart
    heads = [rows[n] for n, end in pairwise([*blocks, len(rows)]) if _stands_out(rows[n:end])]
    if heads[1:] and 2 * len(heads) > len(blocks):
        return heads
    top = rows[0].filled[0].strip()
    if not rows[1:] or rows[0].filled[1:] or marked_heading(rows[0]):
        return []
    if heading_of(rows[1].filled[0]) == TERM and not top.islower():
        return rows[:2]
    is_likely = is_table or top.isupper() or " list" in top.lower() or starts[1:] == [1]
    first, second = (
        bool(PERHAPS_A_TITLE.search(text) or (is_likely and heading_of(text)))
        for text in (top, rows[1].filled[0].strip())
    )
    return rows[:1] * (first > second or (is_likely and _stands_out(rows)))


def _stands_out(rows: list[Row]) -> bool:
    """Whether the first has bold type, capitals or a line to itself, which few others have."""
    texts = ((row.filled[0].strip(), not row.filled[1:]) for row in rows[:50])
    own, *others = (
        (text[0] == "*", text.isupper(), text[0].isupper(), is_alone) for text, is_alone in texts
    )
    is_rare = (
        4 * sum(each[n] for each in others) <= len(others) for n, has in enumerate(own) if has
    )
    return bool(others) and own[-1] and any(is_rare) and not marked_heading(rows[0])
