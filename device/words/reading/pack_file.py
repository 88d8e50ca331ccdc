"""Works out what kind of file a pack is in, and reads it."""

import re
from collections.abc import Iterable
from pathlib import Path

from device.textfile import read_text
from device.words.areas import find_area
from device.words.packs import Deck, Pack, Term
from device.words.reading.board import is_board, read_board
from device.words.reading.entries import Entry, table_entries
from device.words.reading.findings import Findings, UnreadableError, tidy
from device.words.reading.json_lists import json_entries
from device.words.reading.lists import Layout, list_entries
from device.words.reading.table import find_table

LIMIT_MB = 5

_DOCUMENT_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".pdf", ".rtf")
_NOT_PLAIN = re.compile(r"\A\s*(\{\\rtf|<[?!a-z]|%PDF)|\0")
_JSON = re.compile(r'\s*(\{\s*"|\[\s*["{\]])')
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")


def read_pack(path: Path, findings: Findings, layout: Layout = "auto") -> Pack:
    """Return the pack in that file.

    The pack is only whole if `findings` has no problems afterwards.
    """
    is_document = path.suffix.lower() in _DOCUMENT_SUFFIXES
    text = "" if is_document else read_text(path, limit_mb=LIMIT_MB)
    try:
        if is_document or _NOT_PLAIN.search(text):
            raise UnreadableError("this is not plain text; save it as CSV or as text, in UTF-8")
        if _JSON.match(text):
            return _deck(json_entries(text), findings)
        lines = _LINE_END.split(text.replace("\u00a0", " "))
        table = find_table(lines) if layout == "auto" else None
        if table is None:
            return _deck(list_entries(lines, layout, findings), findings)
        if is_board(table):
            return read_board(table, findings)
        return _deck(table_entries(table, findings), findings)
    except UnreadableError as error:
        findings.problems.append(str(error))
        return Deck(())


def _deck(entries: Iterable[Entry], findings: Findings) -> Deck:
    terms: dict[str, Term] = {}
    repeats = 0
    for where, cell, filed_under in entries:
        if not (text := tidy(cell)):
            continue
        key = text.casefold().replace("-", " ")  # accents count: "pêche" is not "péché"
        if key in terms:
            repeats += 1
        elif findings.accepts(text, where):
            area = find_area(filed_under)
            category = "" if area or not filed_under else tidy(filed_under)
            if not category or findings.accepts(category, where):
                terms[key] = Term(text, area, category)
    if repeats:
        findings.notes.append(f"repeats left out: {repeats}")
    if unplaced := sum(bool(term.category) for term in terms.values()):
        findings.notes.append(f"terms in a category that is none of the six areas: {unplaced}")
    if not terms and not findings.problems:
        findings.problems.append("there are no terms in it")
    return Deck(tuple(terms.values()))
