"""`sketchbox packs`: look at word packs, check a file, add it and remove it."""

import csv
import io
import json
from argparse import Namespace
from collections import Counter
from pathlib import Path

from device.errors import InputError
from device.words.areas import LANGUAGES, Area, Language
from device.words.installed_packs import BUILT_IN, InstalledPacks, board_in_use
from device.words.packs import Deck, Pack
from device.words.reading.findings import Findings, tidy
from device.words.reading.lists import Layout
from device.words.reading.pack_file import read_pack
from ui.cli.options import data_folder

LONGEST_NAME = 40
MOST_PROBLEMS_PRINTED = 50
NOT_PLAIN_TEXT = ("=", "+", "-", "@", "#", "//")

Record = dict[str, str | int | None]


def run(options: Namespace) -> None:
    installed = InstalledPacks(data_folder(options))
    match options.action:
        case "list":
            list_packs(installed, as_json=options.json)
        case "show":
            show(installed, options.name, as_json=options.json, output=options.output)
        case "check":
            check(options.file, options.layout, as_json=options.json)
        case "add":
            add(installed, options.file, options.layout, options.name, replace=options.replace)
        case "remove":
            remove(installed, options.name)


def list_packs(installed: InstalledPacks, *, as_json: bool) -> None:
    own = installed.own()
    packs, board = {name: load() for name, load in BUILT_IN.items()} | own, board_in_use(own)
    listed = [
        {
            "name": name,
            "game": "imago" if isinstance(pack, Deck) else "imagym",
            "count": len(pack.terms if isinstance(pack, Deck) else pack.words),
            "built_in": name in BUILT_IN,
            "board_in_use": name == board,
        }
        for name, pack in packs.items()
    ]
    if as_json:
        print(json.dumps(listed))
        return
    width = max(map(len, packs))
    for name, pack in packs.items():
        origin = "built in" if name in BUILT_IN else "yours"
        print(f"{name:{width}}  {_summary(pack)}, {origin}{', in use' * (name == board)}")


def show(installed: InstalledPacks, name: str, *, as_json: bool, output: Path | None) -> None:
    records = _records(installed.get(name), "fr" if name.casefold() == "imago-fr" else "en")
    text = json.dumps(records) + "\n" if as_json else _as_csv(records)
    if output is None:
        print(text, end="")
        return
    try:
        # Excel reads accents only after a byte-order mark. "x" spares a file already worked on.
        with output.open("x", encoding="utf-8" if as_json else "utf-8-sig") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error


def check(path: Path, layout: Layout, *, as_json: bool) -> None:
    findings = _findings()
    pack = read_pack(path, findings, layout)
    if as_json:
        terms = (
            [t.text for t in pack.terms] if isinstance(pack, Deck) else [w.en for w in pack.words]
        )
        report = {"terms": terms, "problems": findings.problems, "notes": findings.notes}
        print(json.dumps(report | {"entries": _records(pack, "en")}))
    else:
        _print_counts(pack, findings)
        for problem in findings.problems[:MOST_PROBLEMS_PRINTED]:
            print(problem)
    _refuse_problems(path, findings)


def add(
    installed: InstalledPacks, path: Path, layout: Layout, name: str | None, *, replace: bool
) -> None:
    findings = _findings()
    name = tidy(path.stem if name is None else name)
    if not name or name.startswith("-"):
        raise InputError("a pack's name must not be empty or begin with '-'; give one with --name")
    if not findings.accepts(name, "the pack's name", LONGEST_NAME):
        raise InputError(f"{findings.problems[0]}; give another with --name")
    pack = read_pack(path, findings, layout)
    _refuse_problems(path, findings)
    installed.add(name, pack, replace=replace)
    print(f"Added {name!r}." if isinstance(pack, Deck) else f"{name!r} is now the Imagym board.")
    _print_counts(pack, findings)


def remove(installed: InstalledPacks, name: str) -> None:
    installed.remove(name)
    print(f"Removed {name!r}.")


def _findings() -> Findings:
    from ui.box.toolkit.fonts import unshowable

    return Findings(unshowable)


def _refuse_problems(path: Path, findings: Findings) -> None:
    if findings.problems:
        others = len(findings.problems) - 1
        more = f" (and {others} more, which `sketchbox packs check` lists)" if others else ""
        raise InputError(f"{path}: {findings.problems[0]}{more}")


def _summary(pack: Pack) -> str:
    if isinstance(pack, Deck):
        return f"{len(pack.terms)} Imago term{'' if len(pack.terms) == 1 else 's'}"
    return f"Imagym board of {len(pack.words)} words"


def _print_counts(pack: Pack, findings: Findings) -> None:
    print(f"{_summary(pack)}; problems: {len(findings.problems)}")
    counts = Counter(term.area for term in pack.terms) if isinstance(pack, Deck) else Counter()
    for area in filter(counts.__contains__, Area):
        print(f"  {area.title('en')}: {counts[area]}")
    for note in findings.notes:
        print(f"  {note}")


def _records(pack: Pack, language: Language) -> list[Record]:
    if isinstance(pack, Deck):
        return [
            {
                "term": term.text,
                "area": term.area.title(language) if term.area else term.category or None,
            }
            for term in pack.terms
        ]
    named = [each for each in LANGUAGES if any(word.also(each) for word in pack.words)]
    return [
        {
            "square": word.square.name,
            "level": word.level,
            "age": word.age.value,
            "en": word.en,
            "fr": word.fr,
            "article": word.article,
            **{f"also_{each}": "; ".join(word.also(each)) for each in named},
        }
        for word in pack.words
    ]


def _as_csv(records: list[Record]) -> str:
    def as_text(value: str | int | None) -> str | int | None:
        """Return it as a cell that stays text.

        An apostrophe keeps a spreadsheet from running it, and us from skipping it.
        """
        return f"'{value}" if str(value).startswith(NOT_PLAIN_TEXT) else value

    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    writer.writerow(records[0])
    writer.writerows(map(as_text, record.values()) for record in records)
    return buffer.getvalue()
