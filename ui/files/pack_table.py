"""A pack as records, and as CSV that a spreadsheet opens."""

import csv
import io

from device.words.areas import LANGUAGES, Language
from device.words.packs import Deck, Pack

NOT_PLAIN_TEXT = ("=", "+", "-", "@", "#", "//")

Record = dict[str, str | int | None]


def records_of(pack: Pack, language: Language) -> list[Record]:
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


def as_csv(records: list[Record]) -> str:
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
