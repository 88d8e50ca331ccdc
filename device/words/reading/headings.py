"""The headings that are recognised, in English and French."""

import re
from functools import lru_cache

from device.words.areas import find_area
from device.words.spelling import plain

TERM, AREA, KIND, ASIDE = "term", "area", "a kind of term", "no term"
_NAMES = {
    TERM: "term terme word mot todraw wordtodraw motadessiner motsadessiner",
    AREA: "area domaine category categorie theme topic rubrique",
    KIND: "easy medium hard difficult facile moyen difficile phrase expression proverb "
    "proverbe idiom thing object objet action verb verbe animal animaux person personne "
    "personnage place lieu lieux job metier sport movie film nourriture",
    ASIDE: "id no number numero note comment commentaire remarque difficulty difficulte "
    "level niveau age point score author auteur addedby date hint indice description definition "
    "type tag count n meaning signification translation traduction version language license",
}
_BY_NAME = {name: heading for heading, names in _NAMES.items() for name in names.split()}
_NUMBERED = re.compile(r"(word|mot|terme?|level|niveau)\d")
_GAMES = "imago|pictionary|sketchbox"
TITLE = re.compile(rf"(?i)\b({_GAMES}) | ({_GAMES})\b|\b(word ?list|liste de mots|mots à dessiner)")
PERHAPS_A_TITLE = re.compile(
    rf"(?i)\b({_GAMES}|charades|words|terms|wörter|begriffe|palabras|to draw)\b|"
    r"^(list of|liste de|[lmn]..? mots)|^(\w+_\w+|(column|colonne|spalte) ?\w|title|titre)$|"
    r"^(begriff|wort|palabra|palavra|parol[ae]|woord(en)?|ord|słow[oa]|hasł[oa]|kelime(ler)?|"
    r"слов\w|name|nom|items?|prompts?|answers?|texte?|vocabula(ry|ire)|english|français)$"
)


@lru_cache(maxsize=1024)
def heading_of(cell: str) -> str | None:
    """Return what stands under that heading, if it is known."""
    name = plain(cell[:200].partition("(")[0]).removesuffix("s")
    return _BY_NAME.get(name) or (
        KIND if _NUMBERED.fullmatch(name) or find_area(cell[:200]) else None
    )
