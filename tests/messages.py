"""All that is marked for translation in the source."""

from pathlib import Path

from babel.messages import extract

KEYWORDS = extract.DEFAULT_KEYWORDS | {"phrase": None}


def marked_messages():
    folders = (Path(__file__).parents[1] / name for name in ("ui", "device"))
    return [
        found[2] for each in folders for found in extract.extract_from_dir(each, keywords=KEYWORDS)
    ]
