"""JSON and YAML as columns: one for each field of their records, and one for an object's keys."""

import json
import re
from collections import defaultdict
from statistics import median
from typing import Any

from device.errors import InputError
from device.phrases import phrase
from device.words.reading.findings import Entry, on_line
from device.words.reading.headings import AREA, ASIDE, TERM, heading_of
from device.words.reading.picking import Column
from device.words.reading.rows import MOST_CLUES

DEEPEST, MOST_VALUES = 20, 600_000
KEYS, VALUES = "1", "2"
_LANGUAGE = re.compile("[a-z]{2}([-_][A-Za-z]{2})?")
TOO_LARGE = phrase("this is too large or too deep a tree, or parts of it refer to others")

Tree = Any
"""Text, a list, or for an object a tuple of pairs, in which no repeated key is lost."""


def from_json(text: str) -> Tree:
    if sum(map(text.count, "[{,")) > MOST_VALUES:
        raise InputError(TOO_LARGE)
    try:
        return json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise _broken("JSON", error.lineno, error.msg) from error
    except RecursionError as error:
        raise InputError(TOO_LARGE) from error


def from_yaml(text: str) -> Tree:
    """Return the tree, with every value as it was typed: "no" is no boolean."""
    import yaml

    opened: list[list[Tree]] = [[]]
    try:
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            if isinstance(event, yaml.AliasEvent) or len(opened) > DEEPEST or count > MOST_VALUES:
                raise InputError(TOO_LARGE)
            if isinstance(event, yaml.ScalarEvent):
                is_null = event.value in ("~", "null") and not event.style
                opened[-1].append(None if is_null else event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                opened.append([])
            elif isinstance(event, yaml.CollectionEndEvent):
                items = opened.pop()
                pairs = tuple(zip(map(str, items[::2]), items[1::2], strict=False))
                opened[-1].append(pairs if isinstance(event, yaml.MappingEndEvent) else items)
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", -1) + 1
        raise _broken("YAML", line, getattr(error, "problem", "")) from error
    if any(isinstance(document, str) and document for document in opened[0]):
        raise _broken("YAML", 1, "no list")
    return opened[0][0] if len(opened[0]) == 1 else opened[0]


class TreeColumns:
    def __init__(self, tree: Tree, named: str) -> None:
        """Keys that plainly name lists make no column, unless `named` asks for one or for all."""
        self._found: dict[str, list[Entry]] = defaultdict(list)
        self._named = named
        self._walk(tree, VALUES if isinstance(tree, tuple) else KEYS, "", 0)
        self.columns = [Column(*each) for each in self._found.items()]

    def _walk(self, tree: Tree, column: str, group: str, depth: int, alike: bool = False) -> None:
        if depth > DEEPEST:
            raise InputError(TOO_LARGE)
        if isinstance(tree, str):
            self._found[column].append(Entry(0, tree, group))
        elif isinstance(tree, list):
            are_records = _are_alike(tree) or not tree[1:]
            if not are_records and all(isinstance(item, tuple) for item in tree):
                self._walk_names([pair for item in tree for pair in item], VALUES, depth)
                return
            is_of_text = 2 * sum(isinstance(item, str) for item in tree) > len(tree)
            for item in tree:
                if is_of_text and isinstance(item, tuple) and [type(v) for _, v in item] == [str]:
                    key, text = item[0]  # YAML's reading of "Mission: Impossible"
                    item = text if heading_of(key) == TERM else f"{key}: {text}"
                self._walk(item, column, group, depth + 1, are_records)
        elif isinstance(tree, tuple) and (alike or _is_a_record(tree)):
            areas = (v for key, v in tree if heading_of(key) == AREA and isinstance(v, str))
            group = next(areas, group)
            for key, value in tree:
                self._walk(value, key.strip() or '""', group, depth + 1)
        elif isinstance(tree, tuple):
            self._walk_names(tree, column, depth)

    def _walk_names(self, pairs: Tree, column: str, depth: int) -> None:
        rest = [pair for pair in pairs if not _is_about_the_list(*pair)]
        if _name_lists(rest) and (depth or self._named != KEYS):
            pairs = rest
        else:  # the keys at each depth are a column of their own
            self._found[f"{KEYS}.{depth}" if depth else KEYS] += (Entry(0, key) for key, _ in pairs)
        are_records = _are_alike([value for _, value in pairs])
        for key, value in pairs:
            own = key if key.lower() == self._named and not key.isdecimal() else column
            self._walk(value, own, "" if heading_of(key) == TERM else key, depth + 1, are_records)


def _is_a_record(pairs: Tree) -> bool:
    """Whether its keys name fields: languages, or a list of terms and facts about it."""
    lists = [k for k, v in pairs if isinstance(v, list | tuple) and not _is_about_the_list(k, v)]
    are_languages = len(pairs) > 1 and all(_LANGUAGE.fullmatch(key) for key, _ in pairs)
    return are_languages or list(map(heading_of, lists)) == [TERM]


def _is_about_the_list(key: str, value: Tree) -> bool:
    if isinstance(value, list | tuple):
        return key in ("tags", "authors", "languages", "meta", "metadata")
    return key in ("name", "title") or heading_of(key) in (AREA, ASIDE)


def _name_lists(pairs: Tree) -> bool:
    """Whether the keys are plainly headings. Over short lists they may be terms, with clues."""
    if not pairs or not all(isinstance(value, list | tuple) for _, value in pairs):
        return False
    is_known = 2 * sum(heading_of(key) is not None for key, _ in pairs) >= len(pairs)
    are_lists = all(isinstance(value, list) for _, value in pairs)
    is_long = median(len(value) for _, value in pairs) > MOST_CLUES
    return is_known or not pairs[1:] or (are_lists and (is_long or not pairs[2:]))


def _are_alike(items: list[Tree]) -> bool:
    keys = [key for item in items if isinstance(item, tuple) for key, _ in item]
    return len(set(keys)) < len(keys)


def _broken(form: str, line: int, cause: str) -> InputError:
    problem = phrase("this looks like {form}, but is not ({cause})", form=form, cause=cause)
    return InputError(on_line(line, problem))
