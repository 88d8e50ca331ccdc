"""A player's own Imagym board, as a spreadsheet saves it."""

import pytest

from device.words import builtin


class TestBoards:
    TEXT = (builtin.FOLDER / "imagym.csv").read_text("utf-8")
    HEADER, FIRST, *REST = TEXT.splitlines()

    def with_first(self, row):
        return "\n".join([self.HEADER, row, *self.REST])

    @pytest.mark.parametrize("age", ["7-9", "9-Jul", "07-sept", "7/9/2027", "2027-07-09", "Jul-09"])
    def test_a_board_that_has_been_through_excel(self, read, age):
        rows = [self.HEADER.title(), *sorted([self.FIRST, *self.REST], key=len)]
        text = "Our board;;\r\n" + "\r\n".join(rows).replace(",", ";").replace(";7-9;", f";{age};")
        assert read(text.encode("cp1252")) == (builtin.imagym_board(), [])

    def test_an_article_may_stand_before_its_word(self, read):
        word = read(self.with_first("A1,1,7-9,gnu,le gnou,"))[0].words[0]
        assert (word.fr, word.article) == ("gnou", "le")

    @pytest.mark.parametrize(
        ("row", "complaint"),
        [
            ("", "this has 511; the first gap is A1, level 1, age 7-9"),
            ("A9,1,7-9,gnu,gnou,le", "line 2: the square must be A1 to H8"),
            ("A1,5,7-9,gnu,gnou,le", "line 2: the level must be 1 to 4"),
            ("A1,1,old,gnu,gnou,le", "line 2: the age must be 7-9 or 10+"),
            ("A1,1,7-9,gnu,gnou,der", "line 2: 'der' is not a French article"),
            ("A1,1,7-9,gnu,,", "line 2: an English and a French word"),
            ("A1,1,7-9,gnu,Theatre,le", "'théâtre' is already on line 2"),
            ("A7,2,7-9,gnu,gnou,le", "A7, level 2, age 7-9 is already on line 2"),
            (f"A1,1,7-9,{'u' * 31},gnou,le", "the limit is 30"),
        ],
    )
    def test_a_faulty_board_is_refused(self, read, row, complaint):
        (problem,) = read(self.with_first(row))[1]
        assert complaint in problem

    def test_a_missing_column_is_named(self, read):
        assert "has no 'fr'" in read("square,level,age,en\nA1,1,7-9,sun")[1][0]
