"""Finding words on an Imagym board."""

from collections.abc import Collection, Container, Sequence

from device.pieces.board import Square
from device.words.areas import LANGUAGES, Language
from device.words.builtin import other_names
from device.words.packs import Age, BoardWord, OtherNames, WordBoard
from device.words.spelling import fold, plain, slips

FEWEST_LETTERS = 2
FEWEST_LETTERS_WITH_A_SLIP = 3
FEWEST_LETTERS_WITH_TWO_SLIPS = 6


class Lexicon:
    def __init__(self, board: WordBoard) -> None:
        self.board = board
        self._by_place = {(word.square, word.level, word.age): word for word in board.words}
        self.by_spelling = {
            language: dict(sorted((fold(w.spelt(language)), w) for w in board.words))
            for language in LANGUAGES
        }
        """Each language's words, by their folded spelling and in its order."""
        self._by_other_name = {
            language: sorted(
                (
                    (fold(name), name, w)
                    for w in board.words
                    for name in self.names(w, language).same
                ),
                key=lambda named: named[0],
            )
            for language in LANGUAGES
        }
        self.cross_references = {language: self._cross_refer(language) for language in LANGUAGES}
        """By first letter, the other names of words that have another, each with its word's key."""

    @staticmethod
    def names(word: BoardWord, language: Language) -> OtherNames:
        """Return its other names: its board's, and ours if the built-in board has that word."""
        ours = other_names(language).get((word.en, word.fr), OtherNames())
        return ours._replace(same=(*word.also(language), *ours.same))

    def at(self, square: Square, level: int, age: Age) -> BoardWord:
        return self._by_place[square, level, age]

    def possible(
        self, language: Language, age: Age, occupied: Container[Square]
    ) -> dict[str, BoardWord]:
        """Return all that a drawer of that age could have been dealt, as far as anyone can tell."""
        words = self.by_spelling[language].items()
        return {key: w for key, w in words if w.age is age and w.square not in occupied}

    def suggest(
        self, typed: str, words: dict[str, BoardWord], language: Language
    ) -> Sequence[BoardWord]:
        """Return those of `words` that begin so, then by a later word, another name or a slip."""
        starts = tuple(
            start for start in (fold(typed), plain(typed)) if len(start) >= FEWEST_LETTERS
        )
        if not starts:
            return []
        found = [word for key, word in words.items() if key.startswith(starts)]
        found += [word for word in words.values() if _has_later_word(word.spelt(language), starts)]
        named = (word for key, _, word in self._by_other_name[language] if key.startswith(starts))
        found += [word for word in named if fold(word.spelt(language)) in words]
        if len(start := starts[0]) >= FEWEST_LETTERS_WITH_A_SLIP:
            lengths = (len(start) - 1, len(start), len(start) + 1)
            allowed = len(start) // FEWEST_LETTERS_WITH_A_SLIP
            ranked = sorted(
                (min(slips(start, key[:n]) for n in lengths), len(key), key) for key in words
            )
            found += [words[key] for count, _, key in ranked if count <= allowed]
        return list(dict.fromkeys(found))

    def knows(self, typed: str, language: Language) -> bool:
        """Return whether that is a word of the board in that language, or another name of one."""
        key, names = fold(typed), self._by_other_name[language]
        return key in self.by_spelling[language] or any(key == name[0] for name in names)

    def meant_by(
        self, typed: str, words: Collection[BoardWord], language: Language
    ) -> Sequence[BoardWord]:
        """Return those of `words` that `typed` is another name of, or a slip or two from."""
        if len(key := fold(typed)) <= FEWEST_LETTERS_WITH_A_SLIP:  # too many are a slip away
            return []
        allowed, wanted = 1 + (len(key) >= FEWEST_LETTERS_WITH_TWO_SLIPS), set(words)
        found = [word for name, _, word in self._by_other_name[language] if name == key]
        board = self.by_spelling[language]
        ranked = sorted((slips(key, spelling), spelling) for spelling in board)
        found += [board[spelling] for count, spelling in ranked if count <= allowed]
        return [word for word in dict.fromkeys(found) if word in wanted]

    def _cross_refer(self, language: Language) -> dict[str, list[tuple[str, str]]]:
        letters: dict[str, list[tuple[str, str]]] = {}
        for folded, name, word in self._by_other_name[language]:
            key = fold(word.spelt(language))
            if folded[:1].isalpha() and folded[:1] != key[:1]:
                letters.setdefault(folded[:1], []).append((name, key))
        return letters


def _has_later_word(spelling: str, starts: tuple[str, ...]) -> bool:
    later = spelling.replace("-", " ").split()[1:]
    return any(len(part) > FEWEST_LETTERS and plain(part).startswith(starts) for part in later)
