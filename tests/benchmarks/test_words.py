"""What the word commands cost, as whole processes. Timings only: nothing here can fail."""

import itertools
import subprocess
import sys

import pytest

from device.words import builtin
from tests.device.words.test_reading import workbook

FORMS = {"lines": ("", "{}\n"), "commas": ("", '"{}",'), "table": ("term,area\n", '"{}",home\n')}


def time_command(benchmark, folder, *arguments):
    command = [sys.executable, "-m", "ui", *arguments, "--data", folder]
    benchmark.pedantic(subprocess.check_output, (command,), rounds=3)


@pytest.mark.parametrize("count", [100, 160_000], ids=["100-terms", "near-the-limit"])
@pytest.mark.parametrize("form", FORMS)
def test_packs_add(benchmark, tmp_path, form, count):
    header, pattern = FORMS[form]
    short = (term.text for term in builtin.imago_deck("fr").terms if len(term.text) < 40)
    terms = zip(itertools.cycle(short), range(count))
    rows = (pattern.format(f"{text} {number}") for text, number in terms)
    (tmp_path / "pack.txt").write_text(header + "".join(rows), "utf-8")
    time_command(benchmark, tmp_path, "packs", "add", tmp_path / "pack.txt", "--replace")


def test_packs_list(benchmark, tmp_path):
    time_command(benchmark, tmp_path, "packs", "list")


def test_board(benchmark, tmp_path):
    time_command(benchmark, tmp_path, "board", "-o", tmp_path / "board.pdf")


@pytest.mark.parametrize("count", [100, 160_000], ids=["100-terms", "near-the-limit"])
def test_packs_add_from_a_spreadsheet(benchmark, tmp_path, count):
    rows = [["term", "area"], *([f"owl {number}", "nature"] for number in range(count))]
    (tmp_path / "pack.xlsx").write_bytes(workbook(rows))
    time_command(benchmark, tmp_path, "packs", "add", tmp_path / "pack.xlsx", "--replace")
