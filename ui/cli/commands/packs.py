"""`sketchbox packs`: look at word packs, check a file, add, rename and remove one."""

import json
import shlex
from argparse import Namespace
from collections import Counter
from pathlib import Path

from device.errors import InputError
from device.textfile import read_bytes
from device.words.areas import Area
from device.words.installed_packs import BUILT_IN, InstalledPacks, board_in_use
from device.words.listing import LIMIT_MB, Answer, Choice, Listing
from device.words.own_packs import LONGEST_NAME, NameTakenError
from device.words.packs import Deck, Pack
from device.words.reading.findings import tidy
from device.words.reading.pack_file import read_pack
from ui.cli.options import data_folder
from ui.files.pack_table import as_csv, records_of

MOST_PROBLEMS_PRINTED = 50


def run(options: Namespace) -> None:
    installed = InstalledPacks(data_folder(options))
    match options.action:
        case "list":
            list_packs(installed, as_json=options.json)
        case "show":
            show(installed, options.name, as_json=options.json, output=options.output)
        case "check":
            check(options.file, _read(options), as_json=options.json)
        case "add":
            add(installed, options)
        case "rename":
            installed.rename(options.name, new_name := _checked_name(options.new_name))
            print(f"{options.name!r} is now {new_name!r}.")
        case "remove":
            installed.remove(options.name)
            print(f"Removed {options.name!r}.")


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
    records = records_of(installed.get(name), "fr" if name.casefold() == "imago-fr" else "en")
    text = json.dumps(records) + "\n" if as_json else as_csv(records)
    if output is None:
        print(text, end="")
        return
    try:
        # Excel reads accents only after a byte-order mark. "x" spares a file already worked on.
        with output.open("x", encoding="utf-8" if as_json else "utf-8-sig") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error


def check(path: Path, listing: Listing, *, as_json: bool) -> None:
    choices = listing.choices
    if as_json:
        report = {
            "terms": listing.texts,
            "problems": _problems(listing),
            "notes": list(map(str, listing.notes)),
            "entries": records_of(listing.pack, "en") if listing.pack else [],
            "choices": [
                {"options": _options(each.answer), "first": each.cells} for each in choices
            ],
        }
        print(json.dumps(report))
    elif choices:
        for choice in choices:
            print(f"{_offer(choice)}: {' | '.join(map(repr, choice.cells))}")
    else:
        _print_counts(listing)
    _refuse_problems(path, listing)


def add(installed: InstalledPacks, options: Namespace) -> None:
    name = _checked_name(options.file.stem if options.name is None else options.name)
    listing = _read(options)
    if not (options.skip_bad_lines and listing.can_be_added):
        _refuse_problems(options.file, listing)
    assert listing.pack
    try:
        installed.add(name, listing.pack, replace=options.replace)
    except NameTakenError as error:
        raise InputError(f"{error}; use --name, or --replace for one of yours") from error
    is_deck = isinstance(listing.pack, Deck)
    print(f"Added {name!r}." if is_deck else f"{name!r} is now the Imagym board.")
    _print_counts(listing)


def _read(options: Namespace) -> Listing:
    from ui.box.toolkit.fonts import unshowable

    content = read_bytes(options.file, limit_mb=LIMIT_MB)
    answer = Answer(options.column, options.layout, options.sheet)
    return read_pack(content, options.file.name, answer, unshowable)


def _checked_name(typed: str) -> str:
    from ui.box.toolkit.fonts import unshowable

    name = tidy(typed)
    if not name or name.startswith("-"):
        raise InputError("a pack's name must not be empty or begin with '-'; give one with --name")
    if len(name) > LONGEST_NAME or unshowable(name):
        raise InputError(
            f"the pack's name must be at most {LONGEST_NAME} characters that the box can show; "
            "give another with --name"
        )
    return name


def _options(answer: Answer) -> list[str]:
    named = {
        "sheet": answer.sheet,
        "column": answer.column,
        "layout": answer.layout.replace("auto", ""),
    }
    return [part for name, value in named.items() if value for part in (f"--{name}", value)]


def _offer(choice: Choice) -> str:
    headed = (
        f" (if that has a header, {shlex.join(_options(choice.if_headed))})"
        if choice.if_headed
        else ""
    )
    return shlex.join(_options(choice.answer)) + headed


def _problems(listing: Listing) -> list[str]:
    if listing.choices:
        return [f"{listing.problems[0]}; say {', or '.join(map(_offer, listing.choices))}"]
    return list(map(str, listing.problems))


def _refuse_problems(path: Path, listing: Listing) -> None:
    if problems := _problems(listing):
        others = len(problems) - 1
        more = f" (and {others} more, which `sketchbox packs check` lists)" if others else ""
        rest = "; `add --skip-bad-lines` takes the rest" if listing.can_be_added else ""
        raise InputError(f"{path}: {problems[0]}{more}{rest}")


def _summary(pack: Pack) -> str:
    if isinstance(pack, Deck):
        return f"{len(pack.terms)} Imago term{'' if len(pack.terms) == 1 else 's'}"
    return f"Imagym board of {len(pack.words)} words"


def _print_counts(listing: Listing) -> None:
    pack = listing.pack or Deck(())
    print(f"{_summary(pack)}; problems: {len(listing.problems)}")
    counts = Counter(term.area for term in pack.terms) if isinstance(pack, Deck) else Counter()
    for area in filter(counts.__contains__, Area):
        print(f"  {area.title('en')}: {counts[area]}")
    for note in listing.notes:
        print(f"  {note}")
    for problem in listing.problems[:MOST_PROBLEMS_PRINTED]:
        print(problem)
