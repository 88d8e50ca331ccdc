"""Lists as people save them. Each gives the clean file's terms, or a message."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict
from odf import opendocument, table
from odf.text import P

from device.words import builtin
from device.words.areas import Area
from device.words.listing import Answer
from device.words.packs import Term
from device.words.reading.pack_file import read_pack
from tests.samples import sample
from ui.box.toolkit.fonts import unshowable

SAYING = "easy come, easy go"
TERMS = ["crème brûlée", "cat", SAYING, "hot-air balloon", "l'œuf", "fire truck"]
PLAIN = [term for term in TERMS if term != SAYING]


def read_listing(content, name="pack.txt", **answer):
    content = content.encode() if isinstance(content, str) else content
    return read_pack(content, name, Answer(**answer), unshowable)


def terms(result):
    pack, problems = result
    assert problems == []
    return [term.text for term in pack.terms]


def each(pattern, items=TERMS):
    return "".join(pattern.format(item, n=number) for number, item in enumerate(items, 1))


def sheet(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


FORMS = {
    "one a line": each("{}\n"),
    "old Mac line ends": each("{}\r"),
    "empty rows and padding": each("  {}\u00a0\t\r\n\r\n"),
    "trailing commas": each("{}, \n"),
    "trailing semicolons and empty cells": each("{};;\n;;\n"),
    "comments": "# ours, for Sunday\n" + each("{} # a note\n// more\n"),
    "repeats": each("{}\n") + each("{}\n").upper(),
    "bullets": each("- {}\n"),
    "numbers": each("{n}. {}\n"),
    "stars": each("{}*\n"),
    "curly quotes": each("“{}”\n").replace("'", "’"),
    "decomposed accents": each("{}\n").replace("è", "e\u0300"),
    "semicolons": ";".join(TERMS),
    "spaced semicolons": "; ".join(TERMS),
    "commas with quotes": sheet([TERMS]),
    "spaced commas with quotes": ", ".join(f'"{term}"' for term in TERMS),
    "tabs": "\t".join(TERMS),
    "one column": sheet([[term] for term in TERMS]),
    "one column with a header": "Words\n" + each("{}\n"),
    "a title set apart": "Our word list\n\n" + each("{}\n"),
    "headings": "Easy:\n" + each("{}\n", TERMS[:2]) + "[Hard]\n" + each("{}\n", TERMS[2:]),
    "further columns": sheet([["Notes", "Term", "Who"], *(["a, b\nc", t, "me"] for t in TERMS)]),
    "a title row": sheet([["Party", "", ""], [], ["#", "Mot", "Difficulté"]], ";")
    + each("{n};{};1,5\n"),
    "Excel's hint": "sep=;\n" + sheet([["term", "area"], *([t, ""] for t in TERMS)], ";"),
    "all quoted": sheet([["word", "x"], *([t, 1] for t in TERMS)], "\t", quoting=csv.QUOTE_ALL),
    "a header twice": sheet([["term", "by"], *([t, "me"] for t in TERMS)] * 2),
    "an unusual heading": sheet([["To draw", "Category"], *([t, "fun"] for t in TERMS)]),
    "Markdown": "| term | notes |\n| --- | --- |\n" + each("| {} | x |\n"),
    "pasted from a chat": "```text\n" + each("{}\n").replace(" ", "\u00a0") + "```",
    "a title right above": "Pictionary words\n" + each("{}\n"),
    "bullets from Word": each("o\t{} // mine\n"),
    "a checklist": each("- [ ] {}\n"),
    "notes in a column with no heading": sheet([["Word", "", ""], *([t, "", "ok"] for t in TERMS)]),
    "a total": sheet([["Mot à dessiner", "Niveau"], *([t, 1] for t in TERMS), ["Total", 6]], ";"),
    "a column for each kind": sheet(
        [["Mots", "Expressions"], TERMS[:2], TERMS[2:4], TERMS[4:]], ";"
    ),
    "JSON": json.dumps(TERMS),
    "JSON under a name": json.dumps({"name": "ours", "words": TERMS}),
    "JSON records": json.dumps([{"term": term, "area": None} for term in TERMS]),
}


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        page = book.create_sheet(f"Sheet{number}")
        for row in rows:
            page.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def libre_office(rows, repeats=1):
    book, page = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Ours")
    for cells in rows:
        page.addElement(row := table.TableRow(numberrowsrepeated=repeats))
        for cell in cells:
            row.addElement(
                box := table.TableCell(
                    valuetype="string", numbercolumnsrepeated=min(repeats, 16_000)
                )
            )
            box.addElement(P(text=cell))
    book.spreadsheet.addElement(page)
    book.save(file := io.BytesIO())
    return file.getvalue()


FORMS |= {
    "Excel": workbook([["Party"], [], ["No", "Word", "Area"], *([1.0, t] for t in TERMS)], []),
    "a list in one cell": workbook([[";".join(TERMS)]]),
    "a table pasted into one column": workbook([["term;area"], *([f"{t};"] for t in TERMS)]),
    "LibreOffice": libre_office([[term] for term in TERMS]),
    "YAML records": each('- word: "{}"\n  level: {n}\n'),
    "JSON records by number": json.dumps({str(n): {"word": t} for n, t in enumerate(TERMS)}),
    "JSON rows under a header": json.dumps([["word", "level"], *([t, 1] for t in TERMS)]),
    "JSON with facts about it": json.dumps({"locale": "en", "authors": ["Jo"], "words": TERMS}),
    "JSON with a record among texts": json.dumps([*TERMS[:-1], {"word": TERMS[-1]}]),
    "Markdown links": each("- [{}](page.html)\n"),
    "Markdown code": each("- `{}`\n"),
    "numbers in brackets": each("({n}) {}\n"),
    "dashes with no space": each("-{}\n"),
    "uneven indents": each("    {}\n", TERMS[:4]) + each("{}\n", TERMS[4:]),
    "a label before one row": "Words: " + ";".join(TERMS),
}


def under(first, second, item="{}\n"):
    return first + each(item, TERMS[:3]) + second + each(item, TERMS[3:])


AMBIGUOUS = {
    "nested bullets": under("- Small\n", "- Big\n", "  - {}\n"),
    "headings in bold type": under("**Small**\n", "**Big**\n"),
    "headings with no gap": under("SMALL\n", "BIG\n"),
    "headings of blocks": under("Small\n", "\nBig\n"),
    "headings in a sheet": workbook([[t] for t in under("SMALL\n", "BIG\n").splitlines()]),
    "a title over numbers": "Sunday\n" + each("{n}. {}\n"),
    "a title over one row": "Sunday\n" + ";".join(TERMS),
    "a line under bullets": each("- {}\n") + "\nHave fun!",
    "a program's header": "word_en\n" + each("{}\n"),
    "a kind as a title": "Animals\n" + each("{}\n"),
    "clues under each term": each("{}\n\tclue\n\thint\n"),
    "clues after a colon": each("{}: clue; hint; tip\n"),
    "headings before a colon": f"Small: {';'.join(TERMS[:3])}\nBig: {';'.join(TERMS[3:])}",
    "numbers with no mark": each("{n} {}\n"),
    "a school's terms": sheet([["Term", "Week", "Spelling"], *(["Autumn", 1, t] for t in TERMS)]),
    "a kind with no heading": sheet([["Easy", "Hard", ""], TERMS[:3], TERMS[3:]]),
    "a list for each language": json.dumps({"en": TERMS, "fr": ["chat"]}),
    "cards under a name": json.dumps({"cards": {term: ["a", "b"] for term in TERMS}}),
    "scores under kinds": json.dumps(
        {"A": dict.fromkeys(TERMS[:3], 1), "B": dict.fromkeys(TERMS[3:], 2)}
    ),
    "translations, and a saying": each("{} - x{n}\n"),
    "an object for each card": json.dumps([{term: ["a", "b"]} for term in TERMS]),
    "one column with a title and a header": "Sunday night\nterm\n" + each("{}\n"),
    "numbers beside, with no header": sheet([[n, t, 2] for n, t in enumerate(TERMS)]),
    "headings in capitals": "SWEET\n"
    + each("{}\n", TERMS[:3])
    + "\nBIG\n---\n"
    + each("{}\n", TERMS[3:]),
    "numbered columns": sheet(
        [["Card", "Word 1", "Word 2", "Word 3"], [1, *TERMS[:3]], [2, *TERMS[3:]]]
    ),
    "kinds beside, with no header": sheet([[term, "Food", "easy"] for term in TERMS]),
    "two languages": sheet([["Deutsch", "Polski"], *([t, f"x{n}"] for n, t in enumerate(TERMS))]),
    "clues under keys": json.dumps({term: ["a", "b"] for term in TERMS}),
    "rows in JSON": json.dumps([[term, "clue"] for term in TERMS]),
    "two sheets": workbook([["Notes"], ["none"]], [["Hasło"], *([t] for t in TERMS)]),
    "a word among the cells": sheet([TERMS[:3], TERMS[3:]]),
}


def answered(content, name="pack.txt", **answer):
    """Every list of terms that some way through the questions leads to."""
    listing = read_listing(content, name, **answer)
    answers = [a for each in listing.choices for a in (each.answer, each.if_headed) if a]
    further = [found for each in answers for found in answered(content, name, **asdict(each))]
    return further or [listing.texts]


@pytest.mark.parametrize("form", AMBIGUOUS)
def test_what_could_mean_several_things_is_asked_and_one_answer_gives_the_terms(form):
    assert read_listing(AMBIGUOUS[form]).pack is None
    assert TERMS in answered(AMBIGUOUS[form])


PLAIN_CASES = {
    "polish-cp1250.txt": "żółw/łódź podwodna/księżyc/ślimak/wąż/parasol",
    "russian-cp1251.txt": "кошка/зонтик/ракета/снеговик",
    "turkish-cp1254.txt": "kaşık/yağmur/şemsiye/kedi",
    "header-word-on-line-3.txt": "cat/dog/term/fish",
    "number-in-a-term.txt": "9 - 5 job/kite/ladder",
    "mot-nature.csv": "un phare/une luge/sauter/géant",
    "sharp-s.txt": "Maße/Masse/Buße/Busse",
    "records.yaml": "fyrtorn/igelkott/paraply",
    "json-after-comment.json": "walrus/oak tree/kite/snow globe",
    "json-in-fence.json": "walrus/kite",
    "object-keys.json": "Igel/Zelt/Geige",
    "nested.json": "Kirpi/Baykuş",
    "sheet.xlsx": "kite/ladder/walrus",
}
ASKED_CASES = {
    "header-word-in-row-2.txt": ("2", "chien/mot/soleil"),
    "title-over-one-column.csv": ("Birthday words", "birthday cake/balloon/party hat/candles"),
    "header-german-one-column.csv": ("Begriff", "Igel/Walross/Zelt/Geige"),
    "nested-lists.yaml": ("pairs", "rake/spade/tulip/daisy/crab/lobster/raft/canoe"),
    "taboo-keys.json": ("1", "Leuchtturm/Igel/Zelt/Geige"),
    "taboo-records.json": ("main", "Uçurtma/Kirpi"),
    "header-german.csv": ("Begriff", "Igel/Walross/Zelt/Geige"),
    "header-two-languages.csv": ("german", "Der Igel/Das Zelt/Die Geige/Der Drachen"),
    "category-first-no-header.txt": (
        "2",
        "Latający dom/Zimowa bajka/Skok o tyczce/Rzut dyskiem/Mały robot/Bieg przez płotki",
    ),
}


def read_case(name, **answer):
    return read_listing((Path(__file__).with_name("cases") / name).read_bytes(), name, **answer)


@pytest.mark.parametrize("name", PLAIN_CASES)
def test_a_strangers_plain_list(name):
    assert ("/".join((found := read_case(name)).texts), found.problems) == (PLAIN_CASES[name], [])


@pytest.mark.parametrize("name", ASKED_CASES)
def test_a_strangers_ambiguous_list(name):
    column, expected = ASKED_CASES[name]
    assert (read_case(name).pack, bool(read_case(name).choices)) == (None, True)
    assert "/".join(read_case(name, column=column).texts) == expected


@pytest.mark.parametrize("column", ["3", "0", "egr", "100"])
def test_a_column_that_is_not_there_is_named(column):
    listing = read_listing("Begriff;Art\nIgel;Tier\n", column=column)
    assert list(map(str, listing.problems)) == [f"there is no column {column!r}"]


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("Begriff;Art\nIgel;Tier\nZelt;Ding", "separated"),
        ("Sonntag\n\nBegriff\nIgel\nZelt", "auto"),
        ('{"Begriff": ["Igel", "Zelt"], "Art": ["Tier"]}', "auto"),
    ],
)
def test_a_named_column_gives_only_what_stands_under_it(text, layout):
    assert read_listing(text, column="begriff", layout=layout).texts == ["Igel", "Zelt"]


@pytest.mark.parametrize(
    "make",
    [lambda: "\r" * 4_000_000, lambda: "a\n" * 2_000_000, lambda: "a\n" + "=" * 4_000_000 + "x"],
)
def test_a_large_file_of_an_awkward_shape_is_soon_refused(make):
    assert read_listing(make()).problems


def test_bad_lines_are_named_and_the_rest_can_be_added():
    listing = read_case("one-garbled-line.txt")
    assert (listing.texts, listing.can_be_added) == (["kite", "ladder", "walrus"], True)
    assert [str(problem)[:7] for problem in listing.problems] == ["line 3:"]
    assert str(read_case("braces.json").problems[0]).startswith("line 2: this looks like JSON")


def test_yaml_and_spreadsheets_leave_a_term_as_it_was_typed():
    typed = ["no", "Mission: Impossible", "1984", "on"]
    assert read_listing(each("- {}\n", typed), "a.yml").texts == typed
    assert read_listing(workbook([["cat"], [1984], ["=1+1"], [2.5]])).texts == [
        "cat",
        "1984",
        "2.5",
    ]


def far_corner():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "cat"
    book.save(file := io.BytesIO())
    return file.getvalue()


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (far_corner, "a.xlsx"),
        (lambda: libre_office([["cat"]], repeats=1_000_000), "a.ods"),
        (lambda: LAUGHS, "a.yaml"),
        (lambda: "[" * 100_000, "a.yaml"),
        (lambda: "[" * 100_000, "a.json"),
    ],
)
def test_a_small_file_that_unpacks_to_something_huge_is_refused(make, name):
    assert re.search("too large|no spreadsheet|depth", str(read_listing(make(), name).problems[0]))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_terms(read, form):
    assert terms(read(FORMS[form])) == TERMS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encodings_of_notepad_and_excel(read, encoding):
    assert terms(read(each("{}\r\n").encode(encoding))) == TERMS


def test_a_list_from_a_baltic_windows(read):
    listed = ["šuo", "katė", "ąžuolas", "ežys", "žąsis"]
    assert terms(read("\n".join(listed).encode("cp1257"))) == listed


@pytest.mark.parametrize(
    "text",
    [
        ",".join(PLAIN),
        ", ".join(PLAIN) + ",",
        f"{', '.join(PLAIN[:3])},\n{', '.join(PLAIN[3:])}",
        f"Small: {', '.join(PLAIN[:2])}\nGros : {', '.join(PLAIN[2:])}",
        "Our words\n" + ",".join(PLAIN),
    ],
)
def test_commas_as_web_games_have_them(read, text):
    assert terms(read(text)) == PLAIN


@pytest.mark.parametrize(
    "listed",
    [
        ["cat", "word", "dog"],
        ["mots croisés", "Mission: Impossible, the film", "USA", "dog"],
        ["shopping list", "cat", "dog"],
        ["1. Mai", "Igel", "Zelt", "2. Weltkrieg", "Geige"],
        ["table à dessiner", "chat", "chien"],
        ["cat", "*NSYNC", "M*A*S*H"],
        ["cat", "rock, paper, scissors", "dog", "20,000 leagues"],
        ["to err is human; to forgive, divine", "cat", "dog", "owl"],
        ["pêche", "péché", "E=mc²", "3 little pigs", '6" nail', "'tis the season"],
    ],
)
def test_terms_that_look_like_something_else_stay_terms(read, listed):
    assert terms(read("\n".join(listed))) == listed


@pytest.mark.parametrize("separator", [",", ", ", ";"])
def test_a_list_that_holds_the_word_word_has_no_header(read, separator):
    rows = [["cat", "word", "dog", "sun", "hat", "pig", "cow"], ["fox", "owl"]]
    assert terms(read("\n".join(map(separator.join, rows)))) == rows[0] + rows[1]


@pytest.mark.parametrize(
    "text",
    [
        "term,area\nowl,Nature & Environment\nfork,home and food\n",
        "Domaine;Mot\nNATURE;owl\nMaison et cuisine;fork\n",
        "Nature,Home\nowl,fork\n",
        "Nature:\nowl\nHome & Food:\nfork\n",
        '{"nature": ["owl"], "home": ["fork"]}',
    ],
)
def test_areas(read, text):
    assert read(text)[0].terms == (Term("owl", Area.NATURE), Term("fork", Area.HOME))


def test_a_players_own_category_is_kept_but_is_no_area(read):
    assert read("word,category\nowl,Birds\nfork,\n")[0].terms == (
        Term("owl", None, "Birds"),
        Term("fork"),
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no terms"),
        ("term,area\n", "no terms"),
        ('"ice\ncream"\ncat', "line 1: '\"ice' has a stray"),
        ("# only this\n", "no terms"),
        ("cat\n\n" + "x" * 61, "line 3: 'xxx"),
        ("cat\n猫\n", "line 2: '猫' has characters that the box's font cannot show"),
        ("cat\nقطة\n", "line 2: 'قطة' has right-to-left text"),
        ("cat\nred\x1b[31m\n", r"line 2: 'red\x1b[31m'"),
        ("cafÃ©", "garbled"),
        ("café\nthé\n".encode("cp850"), "garbled"),
        ("cat\ndog\nfox,owl\nhen\n", "line 3: cannot tell"),
        (f"{SAYING}\nno pain, no gain\n", "cannot tell"),
        (SAYING, "cannot tell"),
        ("rock, paper, scissors\ncat", "cannot tell"),
        ("a\nb\nc\nd, e, f, g", "line 4: cannot tell"),
        (f"a, b, c, d\ne, f, g\n{SAYING}", "cannot tell"),
        ("Pets,Toys,Hats\ncat,top,cap\ndog,,\nowl,,", "cannot tell"),
        ("cat - it purrs\ndog - it barks\n", "cannot tell"),
        ("a,b,c;d,e,f", "cannot tell"),
        (" / ".join(TERMS), "cannot tell"),
        ("English,French\ncat,chat\n", "cannot tell"),
        (f"term,area\ncat,home\n{SAYING},home\n", "line 3: 'easy come, easy go,home' does not fit"),
        (f"term,area\n{SAYING}\n", "does not fit"),
        ('term,notes\ncat,"oops\ndog,\n', "line 2: a quotation mark"),
        ('term,area\n"cat,home\ndog,home\n"owl",home\n', "line 2: a quotation mark"),
        ("Pictionary\nChess\nLudo", "cannot tell"),
        ("crème\nthé\nforêt\n".encode() + "café".encode("cp1252"), "garbled"),
        ('["cat", "dog"', "JSON"),
        ("{\\rtf1 cat}", "not plain text"),
        ("cat\ndog".encode("utf-16-le"), "not plain text"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(read, text, complaint):
    assert complaint in read(text)[1][0]


def test_a_table_that_has_lost_its_terms_gives_no_areas_for_them(read):
    assert "whether 'area' is a heading" in read("area\nnature\nhome", name="a.csv")[1][0]


def test_a_layout_settles_what_is_ambiguous(read):
    text = "ice cream, hot dog\nno pain, no gain"
    assert len(terms(read(text, "lines"))) == 2
    assert len(terms(read(text, "separated"))) == 4


def test_the_limits(read):
    assert terms(read("x" * 60)) == ["x" * 60]
    assert "save it as CSV" in read(b"PK\x03\x04", name="words.xlsx")[1][0]


@pytest.mark.parametrize(
    ("name", "count", "one"),
    [("fr-objects", 22, "étui à lunettes"), ("fr-star-trek", 20, "Fédération Unie des Planètes")],
)
def test_other_peoples_lists(read, name, count, one):
    found = terms(read(sample(f"wordlists/{name}.txt").read_bytes()))
    assert (len(found), one in found) == (count, True)
    assert not any(term.endswith(("*", ",")) for term in found)


def test_a_list_in_arabic_is_refused(read):
    pack, problems = read(sample("wordlists/ar-words.txt").read_bytes())
    assert pack is None
    assert all("right-to-left" in problem for problem in problems)


FRENCH = [term.text for term in builtin.imago_deck("fr").terms]


@pytest.mark.parametrize("separator", ["\n", ",\n", ";"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_whole_deck_with_all_its_sayings_comes_back_whole(read, language, separator):
    listed = [term.text for term in builtin.imago_deck(language).terms]
    assert terms(read(separator.join(listed))) == listed


@given(
    st.lists(st.sampled_from(FRENCH), min_size=3, max_size=30, unique=True),
    st.sampled_from(["\n", "\r\n", ";", ",\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_part_of_the_french_deck_comes_back_whole(read, listed, separator, encoding):
    assert terms(read(separator.join(listed).encode(encoding))) == listed


@given(st.lists(st.sampled_from([*'\n\n,,;\t|"#:[]{}*é ', "term", "area", "square", "a b", "1"])))
def test_any_jumble_gives_terms_or_a_problem_and_its_questions_come_to_an_end(read, pieces):
    pack, problems = read("".join(pieces))
    assert problems or pack.terms
    assert answered("".join(pieces))
