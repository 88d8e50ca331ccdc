"""Words for people, put together far from any screen and translated where they are shown."""

from collections.abc import Callable

from msgspec import Struct


class Phrase(Struct, frozen=True):
    template: str
    values: "dict[str, Phrase | str | int]"

    def worded(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.worded(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.worded(str)


def phrase(template: str, **values: Phrase | str | int) -> Phrase:
    """Return the phrase. Babel takes the template of each call for the catalogue."""
    return Phrase(template, values)


def verbatim(text: object) -> Phrase:
    """Return words that have no translation, such as a library's own."""
    return Phrase("{text}", {"text": str(text)})
